#pragma once

#include "perception/tracking/fragment.h"

namespace stakeout::perception {

/// How tall the people were who walked by each place. Unlike a fitted ground plane, it says nothing of places where
/// nobody walked.
class PassingHeights {
public:
    PassingHeights(const std::vector<Fragment>& paths, const Box& picture);

    /// Of someone who stood where the box does. Zero if fewer than two people passed there.
    double at(const Box& box) const;

private:
    struct Sample {
        Box box;
        std::size_t path;
    };
    std::vector<Sample> m_samples;
};

} // namespace stakeout::perception
