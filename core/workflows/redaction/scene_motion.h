#pragma once

#include "media/frame_renderer.h"
#include "workflows/redaction/cell_grid.h"

namespace stakeout::workflows {

/// What the pixels show during a fifth of a second or so.
struct MotionStep {
    FrameSpan frames;
    /// Surely unlike the last frame of the step before.
    CellGrid moving;
    /// Possibly unlike that frame, or the empty scene before, during or after the span.
    CellGrid unlikeAny;
    /// Surely unlike all of those scenes.
    CellGrid unlikeAll;
    /// Nothing can be said, as the camera moved or there was no picture.
    bool isUnknown = false;
};

/// Someone who was standing still when their track began or ended, and so may be part of the empty scene.
struct Lingerer {
    TrackletId tracklet;
    QRectF box;
    /// All the time before the track began, or after it ended.
    FrameSpan untracked;
    /// The steps at which the picture there looks as it did then.
    std::vector<std::size_t> stepsSeen;
};

/// Where the footage itself says that someone may be, whatever was tracked. Frames are the recording's.
struct SceneMotion {
    FrameSpan span;
    /// Without a gap, from a little before the span to a little after.
    std::vector<MotionStep> steps;
    std::vector<Lingerer> lingerers;
};

inline constexpr Seconds motionStepLength{0.2};

/// Decodes the span, and samples the time around it. This is the slow part of redaction, and the same whoever is shown.
SceneMotion measureMotion(const std::shared_ptr<const media::RecordingTimeline>& recording,
                          const media::TrackLoader& loadTracks, FrameSpan span, const Progress& progress = {});

/// A tracklet whose frames are numbered as the recording's.
struct RecordedTrack {
    Tracklet tracklet;
    /// The recording's frame at which its video begins.
    Frame videoStart;

    /// Whether any of its votes says so.
    bool mayBePerson() const;
    /// How far it goes between two frames, as far as it lasts, in its own heights.
    double travel(Frame from, Frame to) const;
};

std::vector<RecordedTrack> tracksOver(const media::RecordingTimeline& recording, const media::TrackLoader& loadTracks,
                                      FrameSpan span);

} // namespace stakeout::workflows
