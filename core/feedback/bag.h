#pragma once

#include "feedback/features.h"

#include <Eigen/Core>

namespace stakeout::feedback {

/// Instances from `first` to `last`, both included.
struct InstanceRange {
    int first = 0;
    int last = 0;

    bool operator==(const InstanceRange&) const = default;
    int count() const { return last - first + 1; }
    bool overlaps(InstanceRange other) const { return first <= other.last && other.first <= last; }
};

/// Where one track is at one tick.
struct TrackPoint {
    NodeId node;
    Kind kind = Kind::Person;
    TrackletId tracklet;
    QString track;
    Tick tick = 0;
    BodyBox body;
};

TrackPoint trackPointOf(const Trajectory& trajectory, Tick tick);

/// A bag of multiple-instance learning. It is one return, whose span is cut into a few moments. Each moment of the
/// return's entities is an instance.
struct Bag {
    RecordingSpan place;
    /// How many ticks each instance covers.
    Tick step = 1;
    /// The graph's score.
    float graphScore = 0;
    /// A column of momentFeatures() for each instance.
    Eigen::MatrixXf instances;
    /// returnFeatures(), then the probability of each factor.
    Eigen::VectorXf whole;
    /// For each instance: the box around its entities, and where each of them is.
    std::vector<Box> boxes;
    std::vector<TrackPoint> trackPoints;

    InstanceRange all() const { return {0, int(instances.cols()) - 1}; }
    InstanceRange instancesOver(TickSpan ticks) const;
    TickSpan ticksOf(InstanceRange range) const;
    Box boxOf(InstanceRange range) const;
    std::span<const TrackPoint> trackPointsAt(int instance) const;
};

/// Names a factor by its term and its nodes' names.
QString factorName(const Return& found, const Factor& factor);

Bag measureBag(index::TrackReader& reader, const RecordingClock& clock, const Return& found,
               const QStringList& factorNames);

/// A learner's output for one bag.
struct BagPrediction {
    /// From 0 to 1.
    double score = 0;

    /// The instances that score best.
    InstanceRange range;
    /// The track that contributes most to the best instance.
    TrackPoint cause;
};

/// A training example: a label on some instances of a bag.
struct LabelledBag {
    const Bag* bag = nullptr;
    InstanceRange range;
    bool relevant = false;
    QString video;
};

} // namespace stakeout::feedback
