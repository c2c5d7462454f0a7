#pragma once

#include "ui/jobs/job.h"

namespace stakeout::widgets {
class Player;
} // namespace stakeout::widgets

namespace stakeout::ui {

class Session;

/// Keeps the player supplied with the activity of whichever recording it has open.
class ActivityFeed : public QObject {
    Q_OBJECT

public:
    ActivityFeed(const Session& session, widgets::Player& player);

private:
    void read();

    const Session& m_session;
    widgets::Player& m_player;
    Job m_job;
};

} // namespace stakeout::ui
