#pragma once

#include "feedback/trajectory.h"

#include <QStringList>

#include <span>

/// What the default learner sees of a return. Every feature lies from 0 to about 1, and is measured in body sizes and
/// seconds. Entities are told apart by kind and not by node, so that what was learned outlasts an edit of the graph.
namespace stakeout::feedback {

/// How far from a return its entities are looked at.
inline constexpr Tick contextTicks = 15 * ticksPerSecond;

/// A feature's group sets the prior scale of its weight.
enum class FeatureGroup : std::uint8_t { Event, State, Heading, Motion, Geometry, Bystander, Context, Factor };

struct Feature {
    QString name;
    FeatureGroup group = FeatureGroup::State;
    /// The kind of the matched entities that it describes, if it is about one kind.
    std::optional<Kind> kind;
};

/// The features of an instance: the matched entities at one moment of a return.
const std::vector<Feature>& momentFeatures();
/// The features of a return as a whole, other than the graph's factors.
const std::vector<Feature>& returnFeatures();

/// Both fill in values that start as zeros.
void measureMoment(index::TrackReader& reader, std::span<const Trajectory> trajectories, TickSpan moment,
                   std::span<float> values);
void measureReturn(std::span<const Trajectory> trajectories, TickSpan span, std::span<float> values);

} // namespace stakeout::feedback
