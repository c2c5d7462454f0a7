#include "ui/marking/marker.h"

#include "ui/common/controls.h"
#include "ui/common/form_dialog.h"
#include "ui/marking/mark_book.h"
#include "ui/returns/returns_model.h"
#include "ui/session/session.h"

#include <QLineEdit>

namespace stakeout::ui {

Marker::Marker(const Session& session, MarkBook& book, ReturnsModel& returns, QWidget* window)
    : m_session(session), m_book(book), m_returns(returns), m_window(window) {
    createActions();
    connect(&book, &MarkBook::changed, this, [this] { m_returns.setMarks(m_book.marks()); });
    connect(&book, &MarkBook::revisited, this,
            [this](const Volume& volume) { m_returns.setCurrent(m_returns.positionOf(volume)); });
    connect(&returns, &ReturnsModel::listingChanged, this, [this] { m_listedVideos = m_session.searchedVideos(); });
    connect(&returns, &ReturnsModel::currentChanged, this, &Marker::updateActions);
    connect(&session, &Session::inventoryChanged, this, &Marker::updateActions);
    updateActions();
}

void Marker::createActions() {
    const auto toUnmarked = [this] {
        if (!m_returns.stepToUnmarked()) {
            emit remarked(tr("Every return in the list is marked."));
        }
    };
    m_actions = {
        makeAction(this, {"markRelevant", tr("&Relevant"), "check", {Qt::Key_R}, tr("Mark as relevant and move on")},
                   [this] { markCurrent(true); }),
        makeAction(this,
                   {"markIrrelevant", tr("&Irrelevant"), "close", {Qt::Key_X}, tr("Mark as irrelevant and move on")},
                   [this] { markCurrent(false); }),
        makeAction(this, {"clearMark", tr("&Clear my mark"), nullptr, {Qt::Key_C}},
                   [this] { mark(m_returns.current(), std::nullopt); }),
        makeAction(this, {"note", tr("N&ote…"), "note", {Qt::Key_M}, tr("Write a note on the mark")},
                   [this] { askForNote(); }),
        makeAction(this, {"undoMark", tr("&Undo mark"), "undo", {Qt::Key_U}}, [this] { m_book.undo(); }),
        makeAction(this, {"redoMark", tr("Re&do mark"), "redo", {Qt::SHIFT | Qt::Key_U}}, [this] { m_book.redo(); }),
        makeAction(this, {"nextReturn", tr("&Next return"), "chevron-down", {Qt::CTRL | Qt::Key_Down}},
                   [this] { m_returns.step(1); }),
        makeAction(this, {"previousReturn", tr("&Previous return"), "chevron-up", {Qt::CTRL | Qt::Key_Up}},
                   [this] { m_returns.step(-1); }),
        makeAction(this, {"nextUnmarked", tr("Next un&marked"), nullptr, {Qt::Key_N}}, toUnmarked)};
    // A key held down must not mark returns that nobody has seen.
    m_actions.relevant->setAutoRepeat(false);
    m_actions.irrelevant->setAutoRepeat(false);
}

void Marker::setActive(bool active) {
    m_active = active;
    updateActions();
}

void Marker::updateActions() {
    const bool hasCurrent = m_active && m_returns.current() != ReturnsModel::none;
    for (QAction* action : {m_actions.relevant, m_actions.irrelevant, m_actions.clear, m_actions.note}) {
        action->setEnabled(hasCurrent && m_session.isWritable());
    }
    for (QAction* action : {m_actions.undo, m_actions.redo}) {
        action->setEnabled(m_active && m_session.isWritable());
    }
    for (QAction* action : {m_actions.next, m_actions.previous, m_actions.nextUnmarked}) {
        action->setEnabled(hasCurrent);
    }
}

void Marker::mark(int position, std::optional<bool> relevant) {
    edit(position, [relevant](const workflows::OwnMarks& own) { return own.judged(relevant); });
}

void Marker::trimCurrent(const std::vector<Volume>& pieces) {
    edit(m_returns.current(), [pieces](const workflows::OwnMarks& own) { return own.trimmed(pieces); });
}

void Marker::markMissed(const Volume& volume) {
    markAll({{volume, true}}, MarkBook::blank(MarkPurpose::Feedback).author,
            [this] { emit remarked(tr("Marked as a relevant event. Evaluate lists it among the misses.")); });
}

void Marker::markAll(std::vector<std::pair<Volume, bool>> verdicts, const QString& author, std::function<void()> then) {
    if (!prepare()) {
        return;
    }
    workflows::MarkEdit all{.seen = m_session.searchedVideos()};
    Mark mark = MarkBook::blank(MarkPurpose::Feedback);
    mark.author = author;
    for (auto& [volume, relevant] : verdicts) {
        mark.volume = std::move(volume);
        mark.relevant = relevant;
        all.put.push_back(mark);
    }
    m_book.edit([all](const std::vector<Mark>&) { return all; }, std::move(then));
}

bool Marker::prepare() {
    if (!m_session.isWritable()) {
        emit remarked(tr("The archive is read-only, so marks cannot be kept."));
        return false;
    }
    emit aboutToMark();
    return true;
}

void Marker::edit(int position, std::function<workflows::MarkEdit(const workflows::OwnMarks&)> step) {
    const SharedListing listing = m_returns.listing();
    if (position == ReturnsModel::none || !prepare()) {
        return;
    }
    m_book.edit([listing, position, step = std::move(step), seen = m_listedVideos,
                 blank = MarkBook::blank(listing->purpose())](const std::vector<Mark>& marks) {
        workflows::MarkEdit edit = step(workflows::OwnMarks(listing->returns, position, marks, blank));
        edit.seen = seen;
        return edit;
    });
}

void Marker::markCurrent(bool relevant) {
    mark(m_returns.current(), relevant);
    emit currentMarked();
}

void Marker::askForNote() {
    const Volume volume = m_returns.listing()->returns[m_returns.current()].volume;
    std::optional<Mark> own;
    for (const Mark& mark : m_returns.marksAt(m_returns.current())) {
        if (mark.author == MarkBook::blank(mark.purpose).author) {
            own = mark;
        }
    }
    auto* dialog = new FormDialog(m_window, tr("Note"),
                                  tr("A note is kept with your mark on return %1.").arg(m_returns.current() + 1));
    const QLineEdit* field = dialog->addField(tr("Note"), new QLineEdit(own ? own->note : QString()));
    const bool wasRelevant = !own || own->relevant;
    for (const bool relevant : {wasRelevant, !wasRelevant}) {
        dialog->addChoice(relevant ? tr("Save as &relevant") : tr("Save as &irrelevant"), [=, this] {
            // The list may have been refreshed meanwhile.
            edit(m_returns.positionOf(volume),
                 [relevant, note = field->text().trimmed()](const workflows::OwnMarks& marks) {
                     return marks.noted(relevant, note);
                 });
        });
    }
    dialog->open();
}

} // namespace stakeout::ui
