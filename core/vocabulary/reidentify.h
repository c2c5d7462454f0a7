#pragma once

#include "vocabulary/network.h"
#include "vocabulary/piece.h"

namespace stakeout {

/// An earlier and a later piece that may be one thing, by their places in the list of pieces.
struct PiecePair {
    std::size_t earlier = 0;
    std::size_t later = 0;
    float probability = 0;
};

/// The pairs that are close enough in time and place to be worth judging. `pieces` is ordered by first tick.
std::vector<PiecePair> candidatePairs(const std::vector<Piece>& pieces);
FeatureRows pairFeatures(const std::vector<Piece>& pieces, const std::vector<PiecePair>& pairs);

/// Sets each piece's `resumed` and `continued`, and returns the likeliest links: at most one into and one out of
/// each piece.
std::vector<PiecePair> reidentify(std::vector<Piece>& pieces, const Network& sameEntity);

} // namespace stakeout
