#pragma once

#include "scene/activity.h"
#include "scene/progress.h"
#include "scene/tick.h"

namespace stakeout::index {
class Index;
} // namespace stakeout::index

namespace stakeout::overview {

/// Some neighbours in a list.
struct Extent {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    template <typename Value>
    std::span<const Value> of(const std::vector<Value>& list) const {
        return std::span(list).subspan(first, count);
    }
};

struct SliceAddress {
    /// In the index's catalogue.
    int chunk = 0;
    std::uint32_t slice = 0;
};

/// One entity, from its arrival until it has gone.
struct Sighting {
    TimeSpan time;
    /// Where it is best seen. The video is a position in the index's catalogue, and the tick counts from its start.
    TrackletId portraitTracklet;
    int portraitVideo = 0;
    Tick portraitTick = 0;
    Extent slices;
    Extent active;
    Extent names;
    Kind kind = Kind::Person;
    /// It is less likely than not to be anything.
    bool isDoubtful = false;
};

/// A few long lists, since there may be a million sightings.
struct Sightings {
    /// By recording and chunk.
    std::vector<Sighting> all;
    std::vector<SliceAddress> slices;
    Activity active;
    /// Positions among the catalogue's names, a sighting's likeliest first.
    std::vector<int> names;
};

/// Those of some recordings, with the slices of each entity joined. `startOf` gives the time at which a video of the
/// catalogue starts, on whatever clock the caller keeps.
Sightings readSightings(const index::Index& index, std::span<const int> recordings,
                        const std::function<Seconds(int video)>& startOf, const Progress& progress);

} // namespace stakeout::overview
