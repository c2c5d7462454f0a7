#pragma once

#include "vocabulary/thing.h"
#include "vocabulary/vocabulary.h"

namespace stakeout {

/// How far in time any concept looks from the instant that it describes.
inline constexpr Tick conceptReach = 20 * ticksPerSecond;

/// The things in a window of one recording.
class Excerpt {
public:
    /// `recording` is the whole recording's span, on the same clock as the pieces.
    Excerpt(std::vector<Piece> pieces, TickSpan recording, const Vocabulary& vocabulary);
    /// A whole video on its own, which must outlive the excerpt.
    Excerpt(const TrackedVideo& tracked, const Vocabulary& vocabulary);
    Excerpt(const Excerpt&) = delete;
    Excerpt& operator=(const Excerpt&) = delete;

    const std::vector<Piece>& pieces() const { return m_pieces; }
    /// Ordered by first tick.
    const std::vector<Thing>& things() const { return m_things; }
    TickSpan recording() const { return m_recording; }
    /// The things of a kind that exist at some time within a second or so of the tick.
    std::span<const Thing* const> thingsAround(Kind kind, Tick tick) const;

    /// Works out every attribute of every thing.
    void describe(const Vocabulary& vocabulary);

private:
    void chainPieces(const Vocabulary& vocabulary);
    void sortIntoBuckets();

    std::vector<Piece> m_pieces;
    std::vector<Thing> m_things;
    TickSpan m_recording;
    Tick m_origin = 0;
    std::array<std::vector<std::vector<const Thing*>>, kindCount> m_buckets;
};

} // namespace stakeout
