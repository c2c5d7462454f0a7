#pragma once

#include "perception/tracking/fragment.h"

namespace stakeout::perception {

/// Where unnamed tracks keep springing up and getting nowhere, as in foliage, water and on screens. Any one of them
/// may look like someone's few steps, but people get somewhere more often than not.
class RestlessPlaces {
public:
    explicit RestlessPlaces(const std::vector<Fragment>& paths);

    /// How many like a path, itself among them, got nowhere beside it at about its time, for each that got somewhere.
    double idlersBeside(const Fragment& path) const;

private:
    struct Neighbour {
        Seconds start;
        Box hull;
        double size;
        bool gotSomewhere;
    };
    /// By their starts.
    std::vector<Neighbour> m_neighbours;
};

} // namespace stakeout::perception
