#include "ui/cases/cases_page.h"

#include "ui/cases/case_book.h"
#include "ui/cases/case_item_pane.h"
#include "ui/cases/case_list.h"
#include "ui/cases/note_field.h"
#include "ui/cases/redaction_review.h"
#include "ui/common/controls.h"
#include "ui/common/form_dialog.h"
#include "ui/session/session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHideEvent>
#include <QLineEdit>
#include <QPushButton>

namespace stakeout::ui {

CasesPage::CasesPage(Session& session, CaseBook& book, Thumbnails& thumbnails, PlayerPane& player)
    : m_session(session), m_book(book), m_new(makeAction(this, {"newCase", tr("&New case"), "plus"},
                                                         [this] {
                                                             emit wanted();
                                                             m_book.makeCase([this] { m_title->setFocus(); });
                                                         })),
      m_delete(makeAction(this, {"deleteCase", tr("&Delete the case…"), "delete"}, [this] { askAboutDeleting(); })),
      m_export(makeAction(this,
                          {"exportCase",
                           tr("&Export the case…"),
                           "export",
                           {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                           tr("Clips, stills, a page and a PDF to hand over")},
                          [this] { askAboutExport(); })),
      m_restore(makeAction(this, {"restoreItem", tr("Put back what was removed"), "undo", {QKeySequence::Undo}},
                           [this] { m_book.restore(); })),
      m_chooser(comboBox("caseChooser", tr("The open case"))), m_number(new QLineEdit), m_title(new QLineEdit),
      m_notes(new NoteField("caseNotes", tr("Notes on the case"))),
      m_fields(widgetOf(column({row({m_number, m_title}), m_notes}))), m_summary(textLabel({}, "muted")),
      m_list(new CaseList(book, session.inventory(), thumbnails)), m_item(new CaseItemPane(session, book, player)) {
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_chooser->setPlaceholderText(tr("No cases yet"));
    m_summary->setObjectName("caseSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_restore->setShortcutContext(Qt::WidgetShortcut);
    m_list->addActions({m_item->removeAction(), m_restore});
    QHBoxLayout* footer =
        row({m_summary, toolButton(m_restore, Qt::ToolButtonIconOnly), pushButton(m_export, "primary")}, paneMargins);
    footer->setStretch(0, 1);
    setLayout(
        column({column({row({m_chooser, toolButton(m_new), toolButton(m_delete, Qt::ToolButtonIconOnly)}), m_fields},
                       paneMargins),
                horizontalRule(), m_list, horizontalRule(), footer},
               {}, 0));
    setFocusProxy(m_list);
    connectFields();
    connect(m_list, &CaseList::activated, m_item, &CaseItemPane::play);
    connect(&book, &CaseBook::changed, this, &CasesPage::followBook);
    followBook();
}

void CasesPage::connectFields() {
    for (const auto& [field, id, name] :
         {std::tuple(m_number, "caseNumber", tr("Number")), {m_title, "caseTitle", tr("Title")}}) {
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
        field->setToolTip(name);
    }
    m_number->setMaximumWidth(120);
    connect(m_chooser, &QComboBox::activated, this, [this] { m_book.openCase(m_chooser->currentData().toString()); });
    // Half a number may be another case's.
    connect(m_number, &QLineEdit::editingFinished, this, [this] {
        if (const QString number = m_number->text().simplified(); m_number->isModified() && !number.isEmpty()) {
            m_number->setModified(false);
            m_book.editCase([number](Case& edited) { edited.number = number; });
        }
        m_book.whenSettled([this] {
            showStored(*m_number, m_book.open() ? m_book.open()->number : QString(), !m_number->isModified());
        });
    });
    connect(m_title, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_book.editCase([text](Case& edited) { edited.title = text.trimmed(); }); });
    connect(m_notes, &NoteField::textEdited, this,
            [this](const QString& text) { m_book.editCase([text](Case& edited) { edited.notes = text.trimmed(); }); });
}

void CasesPage::followBook() {
    const Case open = m_book.open() ? *m_book.open() : Case();
    const bool isAnother = std::exchange(m_shownCase, open.id) != open.id;
    const bool mayEdit = m_book.open() && m_session.isWritable();
    const std::vector<workflows::CaseEntry>& entries = m_book.entries();
    m_chooser->clear();
    for (const Case& each : m_book.cases()) {
        m_chooser->addItem(workflows::titleOf(each), each.id);
    }
    m_chooser->setCurrentIndex(m_chooser->findData(open.id));
    m_chooser->setEnabled(m_book.open() != nullptr);
    m_fields->setVisible(m_book.open() != nullptr);
    m_fields->setEnabled(mayEdit);
    showStored(*m_number, open.number, isAnother);
    showStored(*m_title, open.title, isAnother);
    showStored(*m_notes, open.notes, isAnother);
    m_new->setEnabled(m_session.isWritable());
    m_delete->setEnabled(mayEdit);
    m_restore->setEnabled(m_book.canRestore());
    m_export->setEnabled(!entries.empty());
    const int reviewed = int(std::ranges::count_if(entries, &workflows::CaseEntry::isReviewed));
    m_summary->setText(dotted({tr("%n item(s)", nullptr, int(entries.size())),
                               reviewed > 0 ? tr("redaction of %1 reviewed").arg(reviewed) : QString()}));
}

void CasesPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && window()->isVisible()) {
        m_item->releasePlayer();
    }
}

void CasesPage::askAboutDeleting() {
    auto* dialog =
        new FormDialog(window(), tr("Delete the Case?"),
                       tr("“%1” and its %n item(s) would be lost for good. Marks and footage are not touched.", nullptr,
                          int(m_book.entries().size()))
                           .arg(workflows::titleOf(*m_book.open())));
    dialog->addDestructiveChoice(tr("&Delete"), [this, id = m_shownCase] {
        m_book.editCase([id](Case& edited) { edited.isRemoved = edited.id == id; });
    });
    dialog->open();
}

void CasesPage::askAboutExport() {
    auto* dialog =
        new FormDialog(window(), tr("Export the Case"),
                       tr("Writes a folder with a report that plays in a browser, a PDF, stills, tables, and "
                          "a manifest with the SHA-256 of every source and file."));
    QCheckBox* clips = dialog->addField({}, new QCheckBox(tr("&Clips")));
    QCheckBox* redact = dialog->addField({}, new QCheckBox(tr("&Redact: hide everyone but the chosen people")));
    QLabel* effect = wrappedLabel({}, "muted");
    dialog->addWideField(effect);
    effect->setMinimumHeight(2 * effect->fontMetrics().lineSpacing());
    QPushButton* go = dialog->addChoice({}, [=, this] { exportOnceReviewed(clips->isChecked(), redact->isChecked()); });
    const auto describe = [=, this](bool isRedacted) {
        go->setText(isRedacted && m_book.nextUnreviewed() >= 0 ? tr("Re&view, then export…") : tr("&Export…"));
        effect->setText(isRedacted ? tr("There will be no original clips, and no sound.")
                                   : tr("Everyone in the footage can be seen, and heard in the original clips."));
    };
    connect(redact, &QCheckBox::toggled, dialog, describe);
    redact->setObjectName("redact");
    clips->setChecked(true);
    // Whoever has begun to review a redaction means to hand that over.
    redact->setChecked(m_item->review().isOn() ||
                       std::ranges::any_of(m_book.entries(), [](const workflows::CaseEntry& entry) {
                           return !entry.item.reviewer.isEmpty() || !entry.item.covers.empty();
                       }));
    describe(redact->isChecked());
    dialog->open();
}

void CasesPage::exportOnceReviewed(bool withClips, bool isRedacted) {
    const auto go = [=, this, id = m_shownCase] {
        if (id == m_shownCase) {
            emit exportWanted(id, withClips, isRedacted);
        }
    };
    if (isRedacted && m_book.nextUnreviewed() >= 0) {
        emit wanted();
        m_item->review().start(go);
    } else {
        go();
    }
}

} // namespace stakeout::ui
