#pragma once

#include "archive/gallery.h"
#include "scene/identity.h"

namespace stakeout::following {

/// When and where something was seen.
struct Visit {
    VideoId video;
    QString camera;
    /// As that of a Shelf.
    std::optional<Seconds> videoStart;
    archive::Stay stay;

    static Visit of(const JudgedSighting& sighting);
};

/// What time says of a candidate, beside an example.
enum class Timing : std::uint8_t {
    Nothing,
    /// On the same camera, soon after or before, and about where the example left off.
    Continues,
    /// At the same moment, on a camera that is known to overlap.
    SeenByBoth,
    /// About as long after or before as that way has taken.
    UsualTransit,
    /// At the same moment on the same camera, or sooner than the way has ever taken.
    Elsewhere
};

struct TimePrior {
    /// Added to the odds that any one thing in the archive is the example.
    double odds = 0;
    /// Multiplies the probability, however alike they look: twins and uniforms exist.
    double factor = 1;
    Timing timing = Timing::Nothing;

    /// With what another example says.
    void combine(const TimePrior& other);
    /// The posterior, after a log-likelihood ratio.
    double oddsGiven(double oddsOfAny, double evidence) const;
};

/// How long it takes from one camera to another, learned from confirmed trails.
class Transits {
public:
    Transits() = default;
    explicit Transits(std::span<const Trail> trails);

    /// False only if priorOf says nothing of anything on the shelf.
    static bool mayBearOn(const Visit& example, const archive::Shelf& shelf);
    TimePrior priorOf(const Visit& example, const archive::Shelf& shelf, const archive::Stay& stay) const;

private:
    /// From leaving the one to reaching the other, either way round. Below zero, both saw it at once.
    std::map<std::pair<QString, QString>, std::vector<Seconds>> m_gaps;
};

} // namespace stakeout::following
