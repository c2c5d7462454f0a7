#pragma once

#include "scene/volume.h"

#include <vector>

namespace stakeout {

/// The thing and the instant that one node was matched to.
struct NodeMatch {
    NodeId node;
    QString name;
    QString video;
    /// The tracklet's name in that video.
    QString track;
    Frame frame;
    Box box;
    /// Every tracklet that is this thing during the return: a broken track has several.
    std::vector<TrackletId> tracklets;

    bool operator==(const NodeMatch&) const = default;
};

/// One probability of the product that is a return's score.
struct Factor {
    /// A class, attribute or relation as query files spell it, or "duration", "absence", "different".
    QString term;
    NodeId node;
    /// The second node of a relation.
    NodeId other;
    double probability = 0;

    bool operator==(const Factor&) const = default;
};

/// An episode that matches a query.
struct Return {
    double score = 0;
    /// The longest of the parts.
    Volume volume;
    /// The pieces in each file, in order of time. Empty unless the return crosses a cut.
    std::vector<Volume> parts;
    std::vector<NodeMatch> nodes;
    std::vector<Factor> factors;

    bool operator==(const Return&) const = default;
};

} // namespace stakeout
