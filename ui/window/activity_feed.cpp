#include "ui/window/activity_feed.h"

#include "overview/recording_activity.h"
#include "ui/session/session.h"
#include "widgets/video/player.h"

namespace stakeout::ui {

ActivityFeed::ActivityFeed(const Session& session, widgets::Player& player) : m_session(session), m_player(player) {
    connect(&session, &Session::indexChanged, this, &ActivityFeed::read);
    connect(&player, &widgets::Player::recordingChanged, this, &ActivityFeed::read);
    connect(&m_job, &Job::failed, &session, &Session::failed);
}

void ActivityFeed::read() {
    m_job.abandon();
    if (!m_session.index() || !m_player.playback().recording()) {
        return;
    }
    m_job.start([index = m_session.index(), recording = m_player.playback().recording()](
                    const Progress& progress) { return overview::activityOf(*index, *recording, progress); },
                [this](std::optional<overview::RecordingActivity> found) {
                    if (found) {
                        m_player.setActivity(found->activity, std::move(found->busyTimes));
                    }
                });
}

} // namespace stakeout::ui
