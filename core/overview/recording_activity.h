#pragma once

#include "scene/activity.h"
#include "scene/progress.h"

#include <memory>

namespace stakeout::index {
class Index;
} // namespace stakeout::index

namespace stakeout::media {
class RecordingTimeline;
} // namespace stakeout::media

namespace stakeout::overview {

/// Times are those of the recording.
struct RecordingActivity {
    std::shared_ptr<const Activity> activity;
    /// What is worth playing, in order: all activity and every move of the camera, with a second on each side.
    std::vector<TimeSpan> busyTimes;
};

/// Nothing unless the index has just the videos that the recording has.
std::optional<RecordingActivity> activityOf(const index::Index& index, const media::RecordingTimeline& recording,
                                            const Progress& progress = {});

} // namespace stakeout::overview
