#pragma once

#include "scene/mark.h"
#include "scene/progress.h"

namespace stakeout::index {
class Index;
} // namespace stakeout::index

namespace stakeout::workflows {

/// The activity that a query is named after, in any letter case and with or without a number. Empty if there is none.
QString activityOfQuery(const QString& query, const std::vector<Event>& events);
/// Where the user has not chosen, a query's marks judge it, and then this is empty, or else the events of its activity.
QString defaultJudge(const QString& query, const std::vector<Mark>& marks, const std::vector<Event>& events);

struct JudgeRequest {
    /// An events.csv, in place of the archive's true events.
    QString truthFile;
    QString activity;
    bool blind = false;
};

/// The true events that judge a query, or none where its marks do. Throws Error if nothing does.
std::vector<Event> judgingEvents(const index::Index& index, const QString& query, const JudgeRequest& choice,
                                 const Progress& progress);

} // namespace stakeout::workflows
