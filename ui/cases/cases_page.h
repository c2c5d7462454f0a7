#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace stakeout::ui {

class CaseBook;
class CaseItemPane;
class CaseList;
class NoteField;
class PlayerPane;
class Session;
class Thumbnails;

/// The open case: its number, title and notes, its items, and its export.
class CasesPage : public QWidget {
    Q_OBJECT

public:
    CasesPage(Session& session, CaseBook& book, Thumbnails& thumbnails, PlayerPane& player);

    /// It goes under the player.
    CaseItemPane& itemPane() const { return *m_item; }
    /// Those on a whole case.
    QList<QAction*> caseActions() const { return {m_new, m_delete, m_export}; }

signals:
    /// A command needs the page to be in view.
    void wanted();
    void exportWanted(const QString& caseId, bool withClips, bool isRedacted);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void connectFields();
    void followBook();
    void askAboutDeleting();
    void askAboutExport();
    void exportOnceReviewed(bool withClips, bool isRedacted);

    Session& m_session;
    CaseBook& m_book;
    QAction* m_new;
    QAction* m_delete;
    QAction* m_export;
    QAction* m_restore;
    QComboBox* m_chooser;
    QLineEdit* m_number;
    QLineEdit* m_title;
    NoteField* m_notes;
    QWidget* m_fields;
    QLabel* m_summary;
    CaseList* m_list;
    CaseItemPane* m_item;
    QString m_shownCase;
};

} // namespace stakeout::ui
