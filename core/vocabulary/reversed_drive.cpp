#include "vocabulary/reversed_drive.h"

namespace stakeout::vocabulary {
namespace {

/// Only its path. Tick t becomes -t.
Entity mirroredAndReversed(const Entity& entity) {
    Entity reversed{.span = {-entity.span.last, -entity.span.first}, .kind = entity.kind};
    const auto mirrored = [&](BodyBox body) {
        body.x = 2 * entity.ground.centreX - body.x;
        return body;
    };
    for (Tick tick = entity.span.last; tick >= entity.span.first; --tick) {
        reversed.bodies.push_back(mirrored(entity.bodyAt(tick)));
        reversed.motion.push_back({.body = mirrored(entity.at(tick).body)});
    }
    measureMotion(reversed, entity.ground);
    return reversed;
}

Attribute counterpartOf(Attribute attribute) {
    if (attribute == Attribute::Starting) {
        return Attribute::Stopping;
    }
    return attribute == Attribute::Stopping ? Attribute::Starting : attribute;
}

} // namespace

void averageWithReversedDrive(std::vector<float>& logOdds, const Mlp& network, const Entity& entity,
                              std::span<const Instant> instants) {
    if (instants.empty()) {
        return;
    }
    const Entity reversed = mirroredAndReversed(entity);
    FeatureRows rows;
    for (const Instant& instant : instants) {
        addDrivingRow(rows, reversed, -instant.tick);
    }
    const std::vector<float> ofReversed = network.logOdds(rows);
    const std::span outputs = outputsOf(Family::Driving);
    for (std::size_t output = 0; output < outputs.size(); ++output) {
        const auto counterpart =
            std::size_t(std::ranges::find(outputs, counterpartOf(outputs[output])) - outputs.begin());
        for (std::size_t row = 0; row < logOdds.size(); row += outputs.size()) {
            logOdds[row + output] = (logOdds[row + output] + ofReversed[row + counterpart]) / 2;
        }
    }
}

} // namespace stakeout::vocabulary
