#pragma once

#include "vocabulary/body.h"
#include "vocabulary/probability.h"

namespace stakeout {

/// What counts as near depends on what is near what.
enum class Pairing : std::uint8_t { Alike, WithVehicle, WithObject };
inline constexpr int pairingCount = 3;

inline Pairing pairingOf(Kind a, Kind b) {
    if (a == b) {
        return Pairing::Alike;
    }
    return a == Kind::Vehicle || b == Kind::Vehicle ? Pairing::WithVehicle : Pairing::WithObject;
}

/// Two things are measured by the one whose size says more of the scale: a person before a vehicle before an object.
inline float sharedSize(float sizeA, Kind a, float sizeB, Kind b) {
    return a == b ? (sizeA + sizeB) / 2 : (a < b ? sizeA : sizeB);
}

/// The gap between the outlines, the distance between the centres and that between the feet, in body sizes.
using NearFeatures = std::array<float, 3>;

inline NearFeatures nearFeatures(const Body& a, Kind kindA, const Body& b, Kind kindB) {
    const float perSize = 1 / sharedSize(bodySize(a, kindA), kindA, bodySize(b, kindB), kindB);
    return {gapBetween(a, b) * perSize, centreDistance(a, b) * perSize, std::abs(a.bottom() - b.bottom()) * perSize};
}

/// A linear classifier with Platt's scaling folded in. No weight is positive, which lets a gap bound it.
struct NearModel {
    NearFeatures weights{};
    float bias = 0;

    float logOdds(const NearFeatures& features) const {
        return bias + weights[0] * features[0] + weights[1] * features[1] + weights[2] * features[2];
    }
    /// No two things whose outlines are this many body sizes apart do better. The slack covers rounding.
    float mostLogOdds(float gap) const { return bias + (weights[0] + weights[1]) * gap + 0.05F; }
};

struct Nearness {
    std::array<NearModel, pairingCount> models;

    const NearModel& model(Kind a, Kind b) const { return models[int(pairingOf(a, b))]; }
    float logOdds(const Body& a, Kind kindA, const Body& b, Kind kindB) const {
        return model(kindA, kindB).logOdds(nearFeatures(a, kindA, b, kindB));
    }
};

} // namespace stakeout
