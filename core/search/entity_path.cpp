#include "search/entity_path.h"

namespace stakeout::search {
namespace {

/// A tracker's jitter would add a tenth to the box's area, so boxes are first averaged over this many ticks each way.
constexpr Tick smoothingReach = 3;
/// Over a longer span, the runs' own hulls save reading every box.
constexpr Tick longestSmoothed = 60 * ticksPerSecond;

Box smoothedBoxOver(index::TrackReader& reader, const index::Observation& entity, TickSpan span) {
    const EntityPath path = pathOf(reader, entity, span.widened(smoothingReach));
    const TickSpan shown = span.within(path.span);
    Box box;
    for (Tick tick = shown.first; tick <= shown.last; ++tick) {
        // The window narrows at a track's ends, so that they are not pulled inwards.
        const Tick reach = std::min({smoothingReach, tick - path.span.first, path.span.last - tick});
        BodyBox mean;
        for (Tick step = 0; step <= 2 * reach; ++step) {
            mean = mean.towards(path.bodies[tick - reach + step - path.span.first], 1 / float(step + 1));
        }
        box = united(box, mean.box());
    }
    return box;
}

} // namespace

EntityPath pathOf(index::TrackReader& reader, const index::Observation& entity, TickSpan span) {
    EntityPath path;
    reader.forRunsOf(entity, span, [&](index::Observation observation) {
        path.span.first = path.bodies.empty() ? observation.tick : path.span.first;
        path.span.last = std::min(observation.run->span.last, span.last);
        for (; observation.tick <= path.span.last; ++observation.tick) {
            path.bodies.push_back(observation.body());
        }
    });
    return path;
}

Box boxOver(index::TrackReader& reader, const index::Observation& entity, TickSpan span) {
    // The box of the instant that is shown must lie inside, whatever smoothing makes of it.
    Box box = span.contains(entity.tick) ? entity.body().box() : Box();
    if (span.count() <= longestSmoothed) {
        return united(box, smoothedBoxOver(reader, entity, span));
    }
    reader.forRunsOf(entity, span, [&](const index::Observation& observation) {
        const TickSpan part = observation.run->span.within(span);
        box = united(box, part == observation.run->span ? observation.run->hull.box()
                                                        : smoothedBoxOver(reader, observation, part));
    });
    return box;
}

} // namespace stakeout::search
