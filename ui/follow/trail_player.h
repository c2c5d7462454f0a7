#pragma once

#include "media/track_overlay.h"

#include <QObject>

namespace stakeout::ui {

class PlayerPane;

/// Has the player run some returns one after another, whatever cameras they are on, until something else is played.
class TrailPlayer : public QObject {
    Q_OBJECT

public:
    TrailPlayer(PlayerPane& player, QObject* parent);

    void play(std::vector<media::Highlight> stops, int first);
    void stop();
    bool isPlaying() const { return !m_stops.empty(); }

signals:
    void reached(int position);

private:
    void playStop(int position);
    void followPlayback();

    PlayerPane& m_player;
    std::vector<media::Highlight> m_stops;
    int m_current = 0;
    /// The player loads a stop in the background.
    bool m_hasArrived = false;
};

} // namespace stakeout::ui
