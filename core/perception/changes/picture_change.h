#pragma once

#include "perception/changes/scene_history.h"

namespace stakeout::perception {

/// A box and its surroundings at two times, row by row.
struct PicturePair {
    QSize size;
    QRect box;
    std::vector<CellColour> before;
    std::vector<CellColour> after;
    /// The cells in which the two may differ, each once.
    std::vector<int> stepped;
    /// The two were steadied apart, and so may be up to half a cell out.
    bool mayBeOffset = false;
};

struct PictureChange {
    /// Those of the box.
    std::vector<int> cells;
    /// From 0 to 1.
    double plainness = 0;
    /// The patch had an outline and has lost it, as when a thing goes.
    bool isRemoval = false;
};

/// The patches of the box that differ in a way that light does not explain.
std::vector<PictureChange> changesBetween(const PicturePair& pair);

} // namespace stakeout::perception
