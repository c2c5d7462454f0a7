#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace stakeout::widgets {
class TileWall;
} // namespace stakeout::widgets

namespace stakeout::ui {

class FollowModel;
class PlayerPane;
class Session;
class Thumbnails;
class TrailPlayer;

/// The examples: any photographs, and then the confirmed sightings in order of time.
class TrailPane : public QWidget {
    Q_OBJECT

public:
    TrailPane(const Session& session, FollowModel& model, Thumbnails& thumbnails, PlayerPane& player);

    void play(int position);
    /// When another wall's tile is in the player.
    void letGo();

signals:
    void played();

private:
    int photographCount() const;
    void showTrail();
    void updateCommands();
    void playThrough();
    void takeOut(int position);

    const Session& m_session;
    FollowModel& m_model;
    PlayerPane& m_player;
    TrailPlayer* m_trailPlayer;
    widgets::TileWall* m_wall;
    QLabel* m_summary;
    QToolButton* m_join;
    QAction* m_playThrough;
    QAction* m_takeOut;
};

} // namespace stakeout::ui
