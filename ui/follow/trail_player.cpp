#include "ui/follow/trail_player.h"

#include "ui/review/player_pane.h"
#include "widgets/video/player.h"

namespace stakeout::ui {

TrailPlayer::TrailPlayer(PlayerPane& player, QObject* parent) : QObject(parent), m_player(player) {
    connect(&player.widget().playback(), &widgets::Playback::moved, this, &TrailPlayer::followPlayback);
}

void TrailPlayer::play(std::vector<media::Highlight> stops, int first) {
    m_stops = std::move(stops);
    playStop(first);
}

void TrailPlayer::stop() {
    m_stops.clear();
}

void TrailPlayer::playStop(int position) {
    m_current = position;
    m_hasArrived = false;
    m_player.play(m_stops[position].found, m_stops[position].colours);
    emit reached(position);
}

void TrailPlayer::followPlayback() {
    if (!isPlaying()) {
        return;
    }
    widgets::Playback& playback = m_player.widget().playback();
    const std::optional<FrameSpan> span = playback.span();
    if (!span || playback.highlight().found != m_stops[m_current].found) {
        if (m_hasArrived) {
            stop();
        }
    } else if (playback.position() < span->last || span->count() == 1) {
        m_hasArrived = true;
    }
    if (!isPlaying() || !m_hasArrived || !span || !playback.isPlaying() || playback.position() < span->last) {
        return;
    }
    if (m_current + 1 < std::ssize(m_stops)) {
        playStop(m_current + 1);
    } else {
        playback.pause();
        stop();
    }
}

} // namespace stakeout::ui
