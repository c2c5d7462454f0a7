#pragma once

#include "vocabulary/entity.h"
#include "vocabulary/vocabulary.h"

namespace stakeout::vocabulary {

/// How far in time any concept looks from the instant that it describes.
inline constexpr Tick conceptReach = 20 * ticksPerSecond;

/// The entities in a window of one recording.
class Excerpt {
public:
    /// `recording` is the whole recording's span, on the same clock as the segments.
    Excerpt(std::vector<TrackSegment> segments, TickSpan recording, const Vocabulary& vocabulary);
    /// A whole video on its own, which must outlive the excerpt.
    Excerpt(const TrackedVideo& tracked, const Vocabulary& vocabulary);
    Excerpt(const Excerpt&) = delete;
    Excerpt& operator=(const Excerpt&) = delete;

    const std::vector<TrackSegment>& segments() const { return m_segments; }
    /// Ordered by first tick.
    const std::vector<Entity>& entities() const { return m_entities; }
    TickSpan recording() const { return m_recording; }
    /// The entities of a kind that exist at some time within a second or so of the tick.
    std::span<const Entity* const> entitiesAround(Kind kind, Tick tick) const;

    /// Works out every attribute of every entity.
    void describe(const Vocabulary& vocabulary);

private:
    void chainSegments(const Vocabulary& vocabulary);
    void sortIntoBuckets();

    std::vector<TrackSegment> m_segments;
    std::vector<Entity> m_entities;
    TickSpan m_recording;
    Tick m_origin = 0;
    std::array<std::vector<std::vector<const Entity*>>, kindCount> m_buckets;
};

} // namespace stakeout::vocabulary
