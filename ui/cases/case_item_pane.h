#pragma once

#include "scene/return.h"

#include <QWidget>

class QLineEdit;

namespace stakeout::ui {

class CaseBook;
class NoteField;
class PlayerPane;
class RedactionReview;
class Session;

/// The current item's title, note and redaction. While it is shown, the player follows that item, and trims it.
class CaseItemPane : public QWidget {
    Q_OBJECT

public:
    CaseItemPane(const Session& session, CaseBook& book, PlayerPane& player);

    RedactionReview& review() const { return *m_review; }
    QAction* removeAction() const { return m_remove; }
    /// From its start, wherever the player has gone since.
    void play();
    /// For before another pane takes the player.
    void releasePlayer();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followBook();
    /// Whether the player has the current item, and not something that was opened since.
    bool isInPlayer() const;

    const Session& m_session;
    CaseBook& m_book;
    PlayerPane& m_player;
    QLineEdit* m_title;
    NoteField* m_note;
    QAction* m_remove;
    RedactionReview* m_review;
    QString m_shownItem;
    /// As it was given to the player.
    Return m_played;
};

} // namespace stakeout::ui
