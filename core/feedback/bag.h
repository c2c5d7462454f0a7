#pragma once

#include "feedback/features.h"

#include <Eigen/Core>

namespace stakeout::mil {

/// Instances from `first` to `last`, both included.
struct InstanceRange {
    int first = 0;
    int last = 0;

    bool operator==(const InstanceRange&) const = default;
    int count() const { return last - first + 1; }
    bool overlaps(InstanceRange other) const { return first <= other.last && other.first <= last; }
};

/// Where one track is at one tick.
struct Sighting {
    NodeId node;
    Kind kind = Kind::Person;
    TrackletId tracklet;
    QString track;
    Tick tick = 0;
    Body body;
};

Sighting sightingOf(const Path& path, Tick tick);

/// A return, whose instances are its things at each of a few moments that divide its span.
struct Bag {
    Place place;
    /// How many ticks each instance covers.
    Tick step = 1;
    /// The graph's score.
    float prior = 0;
    /// A column of momentFeatures() for each instance.
    Eigen::MatrixXf instances;
    /// returnFeatures(), then the probability of each factor.
    Eigen::VectorXf whole;
    /// For each instance: the box around its things, and one sighting of each.
    std::vector<Box> boxes;
    std::vector<Sighting> sightings;

    InstanceRange all() const { return {0, int(instances.cols()) - 1}; }
    InstanceRange instancesOver(TickSpan ticks) const;
    TickSpan ticksOf(InstanceRange range) const;
    Box boxOf(InstanceRange range) const;
    std::span<const Sighting> sightingsAt(int instance) const;
};

/// Names a factor by its term and its nodes' names.
QString factorName(const Return& found, const Factor& factor);

Bag measureBag(TrackReader& reader, const Clock& clock, const Return& found, const QStringList& factorNames);

/// What a learner makes of one bag.
struct Opinion {
    /// From 0 to 1.
    double score = 0;

    /// The part of the bag that it prefers.
    InstanceRange range;
    Sighting cause;
};

/// A verdict on a part of a bag.
struct Lesson {
    const Bag* bag = nullptr;
    InstanceRange range;
    bool relevant = false;
    QString video;
};

} // namespace stakeout::mil
