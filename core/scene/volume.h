#pragma once

#include "scene/box.h"
#include "scene/units.h"

#include <QString>

namespace stakeout {

/// A piece of one video. An empty box means the whole picture.
struct Volume {
    QString video;
    FrameSpan span;
    Box box;

    bool operator==(const Volume&) const = default;
};

enum class OverlapRule {
    /// At least 10% of each, in time and in space.
    Tenth,
    /// Intersection over union above one half.
    Half
};

/// The volumes' intersection over union, or 0 where the rule is not met. With an empty box, time alone counts.
double overlap(const Volume& a, const Volume& b, OverlapRule rule = OverlapRule::Tenth);

/// Something that truly happened.
struct Event {
    QString activity;
    Volume volume;

    bool operator==(const Event&) const = default;
};

} // namespace stakeout
