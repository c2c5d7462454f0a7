#pragma once

#include "workflows/redaction/scene_motion.h"

namespace stakeout::workflows {

struct ShownTrack {
    TrackletId tracklet;
    /// In its video's frames. At other times it is covered like any other.
    FrameSpan span;

    bool operator==(const ShownTrack&) const = default;
};

/// What the user has decided about a redaction.
struct RedactionChoice {
    std::vector<ShownTrack> shown;
    /// Covered whatever they hold.
    std::vector<Volume> covers;

    bool operator==(const RedactionChoice&) const = default;
};

/// Hides every other track and all motion, and leaves the empty scene and the shown tracks. Where someone else may be
/// in a shown track's box, that part is hidden too. Frames outside the motion's span are hidden whole.
std::shared_ptr<const media::Redaction> planRedaction(const media::RecordingTimeline& recording,
                                                      const media::TrackLoader& loadTracks, const SceneMotion& motion,
                                                      const RedactionChoice& choice);

} // namespace stakeout::workflows
