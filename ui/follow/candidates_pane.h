#pragma once

#include "following/board.h"

#include <QWidget>

class QToolButton;

namespace stakeout::widgets {
class TileWall;
} // namespace stakeout::widgets

namespace stakeout::ui {

class FollowModel;
class PlayerPane;
class Session;
class Thumbnails;

/// Who else may be the one who is followed, the likeliest first, to be confirmed or rejected.
class CandidatesPane : public QWidget {
    Q_OBJECT

public:
    CandidatesPane(const Session& session, FollowModel& model, Thumbnails& thumbnails, PlayerPane& player);

    /// When another wall's tile is in the player. The keys must not judge one that is not in view.
    void letGo();

signals:
    void played();

private:
    const std::vector<following::Card>& cards() const;
    QString placeholder() const;
    void showCards(bool isAnother);
    void updateCommands();
    void play(int position);
    void judge(int position, bool isConfirmed);

    FollowModel& m_model;
    PlayerPane& m_player;
    widgets::TileWall* m_wall;
    QToolButton* m_showRejected;
    QAction* m_confirm;
    QAction* m_reject;
    QAction* m_undo;
    /// That of the current tile, which keeps the choice when the ranking changes by itself.
    TrackletId m_playing;
};

} // namespace stakeout::ui
