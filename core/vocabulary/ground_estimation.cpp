#include "vocabulary/ground_estimation.h"

#include "vocabulary/whole_bodies.h"

#include <numbers>

namespace stakeout::vocabulary {
namespace {

constexpr std::array elevationDegreesTried{3.0F,  5.0F,  7.0F,  10.0F, 13.0F, 17.0F, 22.0F,
                                           28.0F, 36.0F, 46.0F, 60.0F, 75.0F, 90.0F};
/// In widths of the picture.
constexpr std::array focalLengthsTried{0.6F, 1.0F, 1.7F, 4.0F};
constexpr std::size_t maxWitnesses = 24;
constexpr std::size_t maxSightings = 8;

/// In metres.
struct Solid {
    float length;
    float width;
    float height;
};
constexpr Solid usualVehicle{4.4F, 1.7F, 1.55F};
constexpr Solid usualPerson{0.5F, 0.5F, 1.7F};

/// A whole box on the move, with its step in the picture.
struct Sighting {
    BodyBox body;
    float right = 0;
    float down = 0;
};

struct Witness {
    Kind kind = Kind::Person;
    std::vector<Sighting> sightings;
};

template <typename Value>
void thinTo(std::vector<Value>& values, std::size_t most) {
    if (values.size() > most) {
        for (std::size_t i = 1; i < most; ++i) {
            std::swap(values[i], values[i * (values.size() - 1) / (most - 1)]);
        }
        values.resize(most);
    }
}

std::vector<Witness> witnessesAmong(std::span<const Entity> entities) {
    constexpr Tick reach = 3;
    constexpr float leastTravelSides = 0.3F;
    std::vector<Witness> witnesses;
    for (const Entity& entity : entities) {
        if (entity.kind == Kind::Object || entity.real < 0.5F) {
            continue;
        }
        const Video& video = *entity.chain.front().segment->video;
        const auto isCut = [&](const BodyBox& body) { return isCutAcross(body, video) || isCutDown(body, video); };
        Witness witness{entity.kind};
        for (Tick tick = entity.span.first + reach; tick + reach <= entity.span.last; tick += reach) {
            const BodyBox& from = entity.at(tick - reach).body;
            const BodyBox& to = entity.at(tick + reach).body;
            if (centreDistance(from, to) > leastTravelSides * from.side() && !isCut(from) && !isCut(to)) {
                witness.sightings.push_back({entity.at(tick).body, to.x - from.x, to.y - from.y});
            }
        }
        if (witness.sightings.size() > 1) {
            thinTo(witness.sightings, maxSightings);
            witnesses.push_back(std::move(witness));
        }
    }
    thinTo(witnesses, maxWitnesses);
    return witnesses;
}

/// The Cauchy loss, so that a bus or a bad box counts for little.
float cauchyLoss(float error, float scale) {
    return std::log(1 + error * error / (scale * scale));
}

struct TrialCamera {
    float elevation = 0;
    float focalLength = 0;

    GroundPlane planeIn(const Video& video) const {
        return {float(video.width) / 2, float(video.height) / 2, std::sin(elevation),
                std::cos(elevation) / (focalLength * float(video.width))};
    }
    /// Minus the logarithm of a log-normal prior around a usual camera.
    float rarity() const {
        return (std::pow(std::log(elevation / 0.4F) / 0.9F, 2.0F) +
                std::pow(std::log(focalLength / 1.1F) / 0.5F, 2.0F)) /
               2;
    }
};

/// How badly one camera explains the boxes.
class CameraMisfit {
public:
    CameraMisfit(const TrialCamera& camera, const Video& video)
        : m_plane(camera.planeIn(video)), m_cosine(std::cos(camera.elevation)),
          m_leanPerPixel(m_plane.centreSlant / (camera.focalLength * float(video.width))) {}

    float of(const std::vector<Witness>& witnesses) const {
        constexpr float scaleSpread = 0.25F;
        float misfit = 0;
        std::vector<float> logScales;
        for (const Witness& witness : witnesses) {
            misfit += ofOne(witness, logScales.emplace_back());
        }
        // Everything is seen from one height, so all should agree on the scale.
        std::ranges::sort(logScales);
        for (const float logScale : logScales) {
            misfit += 2 * cauchyLoss(logScale - logScales[logScales.size() / 2], scaleSpread);
        }
        return misfit;
    }

private:
    static constexpr float leastSlant = 0.02F;

    /// The logarithms of a box's width and height over those of the solid's projection.
    std::pair<float, float> logScalesOf(const Sighting& sighting, const Solid& solid) const {
        const BodyBox& body = sighting.body;
        const float slant = std::max(leastSlant, m_plane.slantAt(body));
        const GroundStep step = m_plane.step(body, sighting.right, sighting.down, 1 / leastSlant);
        const float cosine = step.x / step.length();
        const float sine = step.y / step.length();
        const float shear = m_plane.slantPerRow * (body.x - m_plane.centreX);
        const float width = solid.length * std::abs(cosine + shear * sine) +
                            solid.width * std::abs(sine - shear * cosine) +
                            solid.height * std::abs(m_leanPerPixel * (body.x - m_plane.centreX));
        const float height = slant * (solid.length * std::abs(sine) + solid.width * std::abs(cosine)) +
                             solid.height * std::abs(m_cosine - m_leanPerPixel * (body.y - m_plane.centreY));
        return {std::log(body.w / (width * slant)), std::log(body.h / (height * slant))};
    }

    float ofOne(const Witness& witness, float& meanLogScale) const {
        constexpr float shapeSpread = 0.25F;
        constexpr float sizeSpread = 0.15F;
        constexpr float aboveHorizonLoss = 3;
        // A person's width changes with every stride.
        const bool isVehicle = witness.kind == Kind::Vehicle;
        const float shapeWeight = isVehicle ? 1 : 0.3F;
        const float widthShare = isVehicle ? 0.3F : 0;
        const std::size_t count = witness.sightings.size();
        std::array<float, maxSightings> logScales{};
        float misfit = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const auto [across, down] = logScalesOf(witness.sightings[i], isVehicle ? usualVehicle : usualPerson);
            logScales[i] = down + widthShare * (across - down);
            meanLogScale += logScales[i] / float(count);
            misfit += shapeWeight * cauchyLoss(across - down, shapeSpread) +
                      (m_plane.slantAt(witness.sightings[i].body) < leastSlant ? aboveHorizonLoss : 0);
        }
        for (std::size_t i = 0; i < count; ++i) {
            misfit += cauchyLoss(logScales[i] - meanLogScale, sizeSpread);
        }
        // One entity's boxes are far from independent.
        return misfit / std::sqrt(float(count));
    }

    GroundPlane m_plane;
    float m_cosine;
    /// How an upright thing leans away from the picture's centre.
    float m_leanPerPixel;
};

} // namespace

// The posterior mean over a grid of cameras, which changes smoothly with the tracks where the best one would jump.
GroundPlane estimateGroundPlane(std::span<const Entity> entities) {
    const std::vector<Witness> witnesses = witnessesAmong(entities);
    if (witnesses.empty()) {
        return {};
    }
    const Video& video = *entities.front().chain.front().segment->video;
    std::vector<std::pair<float, TrialCamera>> trials;
    for (const float degrees : elevationDegreesTried) {
        for (const float focalLength : focalLengthsTried) {
            const TrialCamera camera{degrees * std::numbers::pi_v<float> / 180, focalLength};
            trials.emplace_back(camera.rarity() + CameraMisfit(camera, video).of(witnesses), camera);
        }
    }
    const float least = std::ranges::min(trials, {}, &std::pair<float, TrialCamera>::first).first;
    float total = 0;
    float logElevation = 0;
    float logFocalLength = 0;
    for (const auto& [misfit, camera] : trials) {
        const float weight = std::exp(least - misfit);
        total += weight;
        logElevation += weight * std::log(camera.elevation);
        logFocalLength += weight * std::log(camera.focalLength);
    }
    return TrialCamera{std::exp(logElevation / total), std::exp(logFocalLength / total)}.planeIn(video);
}

} // namespace stakeout::vocabulary
