#pragma once

#include "scene/video.h"
#include "scene/volume.h"

namespace stakeout {

enum class MarkPurpose : std::uint8_t {
    Feedback,
    /// Made without seeing ranks or scores. It never trains anything.
    Blind
};

/// One person's verdict on a volume, under a named query.
struct Mark {
    /// Set by the archive.
    MarkId id;
    QString query;
    Volume volume;
    bool relevant = false;
    MarkPurpose purpose = MarkPurpose::Feedback;
    QString author;
    UtcTime time;
    QString note;
    /// Where a trimmed span has to do with a cut between files: all of it, in the frames of the volume's video, counted
    /// on beyond that video's ends. The volume is the piece within them.
    std::optional<FrameSpan> trim;

    bool operator==(const Mark&) const = default;
};

} // namespace stakeout
