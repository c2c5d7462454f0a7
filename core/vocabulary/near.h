#pragma once

#include "scene/body_box.h"
#include "scene/probability.h"

namespace stakeout::vocabulary {

/// What counts as near depends on what is near what.
enum class KindPairing : std::uint8_t { Alike, WithVehicle, WithObject };
inline constexpr int pairingCount = 3;

/// A vehicle is long, so what is near it is near its outline, however far from its centre. That goes for another too.
inline KindPairing pairingOf(Kind a, Kind b) {
    if (a == Kind::Vehicle || b == Kind::Vehicle) {
        return KindPairing::WithVehicle;
    }
    return a == b ? KindPairing::Alike : KindPairing::WithObject;
}

/// Two entities are measured by the one whose size says more of the scale: a person before a vehicle before an object.
inline float sharedSize(float sizeA, Kind a, float sizeB, Kind b) {
    if (a == b) {
        return (sizeA + sizeB) / 2;
    }
    const auto [surer, other] = a < b ? std::pair(sizeA, sizeB) : std::pair(sizeB, sizeA);
    // From above, or half inside it, someone at a vehicle shows little of their height.
    constexpr float leastShareOfVehicle = 0.45F;
    return std::max(a, b) == Kind::Vehicle ? std::max(surer, leastShareOfVehicle * other) : surer;
}

/// The gap between the outlines, the distance between the centres and that between the feet, in body sizes.
using NearFeatures = std::array<float, 3>;

inline NearFeatures nearFeatures(const BodyBox& a, Kind kindA, const BodyBox& b, Kind kindB) {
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
    /// No two entities whose outlines are this many body sizes apart do better. The slack covers rounding.
    float mostLogOdds(float gap) const { return bias + (weights[0] + weights[1]) * gap + 0.05F; }
};

struct Nearness {
    std::array<NearModel, pairingCount> models;

    const NearModel& model(Kind a, Kind b) const { return models[int(pairingOf(a, b))]; }
    float logOdds(const BodyBox& a, Kind kindA, const BodyBox& b, Kind kindB) const {
        return model(kindA, kindB).logOdds(nearFeatures(a, kindA, b, kindB));
    }
};

} // namespace stakeout::vocabulary
