#pragma once

#include "search/scorer.h"

namespace stakeout {

/// One thing during part of one stretch. Unlike a Spot, it outlasts the reader that it came from.
struct Claim {
    int stretch = 0;
    std::uint32_t strand = 0;
    TickSpan span;
    /// If set, the claim holds only against groundings that pair the thing with this other strand.
    std::optional<std::uint32_t> partner;

    static Claim of(const Spot& spot) { return {spot.stretch->position(), spot.run->strand, {spot.tick, spot.tick}}; }
};

/// The things and times that returns already account for.
class Claims {
public:
    void add(const std::vector<Claim>& claims);
    bool meets(const Claim& claim) const;
    bool meetsAny(const std::vector<Claim>& claims) const {
        return std::ranges::any_of(claims, [this](const Claim& claim) { return meets(claim); });
    }

private:
    static std::int64_t keyOf(const Claim& claim) { return std::int64_t(claim.stretch) << 32 | claim.strand; }

    std::unordered_map<std::int64_t, std::vector<Claim>> m_claims;
};

struct Episode {
    Cost cost = 0;
    /// The seed's subject and its peers. The episode is suppressed if a better one claims any of them.
    std::vector<Claim> seeds;
    std::vector<Claim> claims;
    Return result;
};

std::vector<Claim> seedsOf(const Pattern& pattern, const Grounding& grounding);
/// Grows a return around one grounding, whatever else has been found.
Episode growEpisode(const Scorer& scorer, const Grounding& seed, Cost cost);

} // namespace stakeout
