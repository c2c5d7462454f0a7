#include "ui/cases/case_item_pane.h"

#include "ui/cases/case_book.h"
#include "ui/cases/note_field.h"
#include "ui/cases/redaction_review.h"
#include "ui/common/controls.h"
#include "ui/review/player_pane.h"
#include "ui/session/session.h"
#include "widgets/video/player.h"

#include <QLineEdit>
#include <QShowEvent>

namespace stakeout::ui {

CaseItemPane::CaseItemPane(const Session& session, CaseBook& book, PlayerPane& player)
    : m_session(session), m_book(book), m_player(player), m_title(new QLineEdit),
      m_note(new NoteField("itemNote", tr("A note on this item"))),
      m_remove(makeAction(this, {"removeItem", tr("Remove from the case"), "delete", {Qt::Key_Delete}},
                          [this] { m_book.removeCurrent(); })),
      m_review(new RedactionReview(session, book, player)) {
    m_title->setObjectName("itemTitle");
    m_title->setAccessibleName(tr("The item's title"));
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_remove->setAutoRepeat(false);
    setLayout(column({row({m_title, toolButton(m_remove, Qt::ToolButtonIconOnly)}), m_note, m_review, Spring()},
                     paneMargins));
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_book.editCurrent([text](const archive::Archive&, CaseItem& item) { item.title = text.trimmed(); });
    });
    connect(m_note, &NoteField::textEdited, this, [this](const QString& text) {
        m_book.editCurrent([text](const archive::Archive&, CaseItem& item) { item.note = text.trimmed(); });
    });
    connect(&player, &PlayerPane::spanTrimmed, this, [this](const std::vector<Volume>& pieces) {
        if (isInPlayer()) {
            m_book.editCurrent([parts = pieces](const archive::Archive&, CaseItem& item) { item.parts = parts; });
        }
    });
    connect(m_review, &RedactionReview::redactionChanged, this, [this] {
        const std::shared_ptr<const media::Redaction> redaction = m_review->redaction();
        widgets::Playback& playback = m_player.widget().playback();
        // A change is seen where it was made, and a review begins at the start.
        if (redaction && !(isInPlayer() && playback.highlight().redaction)) {
            play();
        } else {
            playback.setRedaction(redaction);
        }
    });
    connect(&book, &CaseBook::changed, this, &CaseItemPane::followBook);
    connect(&book, &CaseBook::currentChanged, this, &CaseItemPane::followBook);
    followBook();
}

bool CaseItemPane::isInPlayer() const {
    return isVisible() && m_book.currentEntry() != nullptr &&
           m_player.widget().playback().highlight().found == m_played;
}

void CaseItemPane::play() {
    const workflows::CaseEntry* entry = m_book.currentEntry();
    if (!isVisible() || entry == nullptr) {
        return;
    }
    m_played = entry->found;
    const media::Highlight highlight{.found = m_played, .colours = entry->colours, .redaction = m_review->redaction()};
    entry->item.kind == CaseItem::Kind::Frame ? m_player.showStill(highlight) : m_player.play(highlight);
}

void CaseItemPane::releasePlayer() {
    m_review->stop();
}

void CaseItemPane::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        play();
    }
}

void CaseItemPane::followBook() {
    const workflows::CaseEntry* entry = m_book.currentEntry();
    const CaseItem item = entry != nullptr ? entry->item : CaseItem();
    const bool isAnother = std::exchange(m_shownItem, item.id) != item.id;
    setEnabled(entry != nullptr);
    m_title->setReadOnly(!m_session.isWritable());
    m_note->setReadOnly(!m_session.isWritable());
    m_remove->setEnabled(entry != nullptr && m_session.isWritable());
    m_title->setPlaceholderText(entry != nullptr ? workflows::titleOf(item.kind) : QString());
    showStored(*m_title, item.title, isAnother);
    showStored(*m_note, item.note, isAnother);
    if (isAnother || (isInPlayer() && entry->found.nodes != m_played.nodes)) {
        play();
    }
}

} // namespace stakeout::ui
