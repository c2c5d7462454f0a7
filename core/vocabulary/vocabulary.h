#pragma once

#include "vocabulary/mlp.h"
#include "vocabulary/near.h"
#include "vocabulary/terms.h"

#include <QByteArray>

#include <map>

namespace stakeout::vocabulary {

/// The features that a learned attribute is decided from.
enum class Family : std::uint8_t {
    /// A vehicle's path around an instant.
    Driving,
    /// The end of a track, and what is beside it.
    Arrival,
    /// A person and the people around.
    Company
};

/// The attributes that a family's outputs stand for, in order. Arrival has one, which serves both ends of a track.
std::span<const Attribute> outputsOf(Family family);

struct LearnedAttributes {
    Family family = Family::Driving;
    Mlp network;
    /// Which of the family's attributes it decides.
    std::vector<Attribute> attributes;
};

using ExtentNetworks = std::map<std::pair<Attribute, Kind>, Mlp>;

/// The shares of true examples that the thresholds of a search's successive steps let through.
inline constexpr std::array recallTargets{0.5, 0.8, 0.9, 0.97};
using Thresholds = std::array<float, recallTargets.size()>;

/// Every concept's classifier. As constructed it has hand-set rules alone, and no re-identification.
struct Vocabulary {
    std::optional<Mlp> sameEntity;
    /// A later entry overrides an earlier one, and any entry overrides a rule.
    std::vector<LearnedAttributes> learned;
    /// Where each kind's momentary acts begin and end. Any that has no network keeps its term's fixed extent.
    ExtentNetworks extents;
    /// Weights from before version 3 were learned with the usual slant for every camera, and need it still.
    bool estimatesGround = true;
    Nearness nearness{{{{{0, -6, 0}, 7.5F}, {{-12, 0, 0}, 4}, {{-20, 0, 0}, 4}}}};
    /// By the concept's name, where they have been measured.
    std::map<QString, Thresholds> thresholds;

    Thresholds thresholdsOf(const QString& conceptName) const;
    QByteArray toJson() const;
    /// Throws Error for anything that toJson() did not write.
    static Vocabulary fromJson(const QByteArray& json);
};

/// The weights that Stakeout comes with, as JSON.
QByteArray shippedWeights();

} // namespace stakeout::vocabulary
