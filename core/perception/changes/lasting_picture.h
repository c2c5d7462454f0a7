#pragma once

#include "perception/changes/scene_history.h"

#include <span>

namespace stakeout::perception {

/// Whether two colours differ by more than a cell drifts from one spell to the next.
inline bool isOtherColour(const CellColour& a, const CellColour& b) {
    return 4 * differenceOf(a, b) > 3 * (toleranceOf(a) + toleranceOf(b));
}

/// A colour of one cell, over all the spells in which it has shown.
struct LastingColour {
    CellColour colour{};
    bool isKnown = false;
    Seconds first{0};
    Seconds last{0};
    /// For how long it was seen.
    Seconds seen{0};
};

/// One cell went from one lasting colour to another, or drifted by less than makes another.
struct CellStep {
    std::int32_t cell = 0;
    LastingColour before;
    LastingColour after;
};

/// What lasts in a box and its surroundings: each cell's colour, without whatever stood there only briefly.
class LastingPicture {
public:
    /// The box is in cells of the chapter's grid.
    LastingPicture(const HistoryChapter& chapter, const QRect& box);

    QSize grid() const { return m_grid; }
    const QRect& area() const { return m_area; }
    /// From the area's corner.
    const QRect& box() const { return m_box; }
    bool isInBox(int cell) const { return m_box.contains(cell % m_area.width(), cell / m_area.width()); }
    std::vector<CellColour> colours() const;

    /// Moves into the place and light of the next chapter. False, and unchanged, if that shows something else.
    bool carryInto(const HistoryChapter& chapter);
    /// Takes a chapter's spells, given the time of each of its looks. A new colour counts once it is seen for `stay`.
    std::vector<CellStep> follow(const HistoryChapter& chapter, std::span<const Seconds> times, Seconds stay);
    /// The new colours that were still there at `end`, and had been seen for `stay`.
    std::vector<CellStep> unfinishedSteps(Seconds end, Seconds stay) const;

private:
    struct Cell {
        LastingColour held;
        LastingColour rival;
    };
    /// A cell's colour as the next chapter opens.
    struct Probe {
        QPoint place;
        CellColour colour;
    };

    std::vector<Probe> probesOf(const HistoryChapter& chapter) const;
    /// Null if it is unknown or outside the area.
    const CellColour* heldAt(QPoint place) const;
    QPoint shiftOnto(std::span<const Probe> probes) const;

    QSize m_grid;
    QRect m_area;
    QRect m_box;
    std::vector<Cell> m_cells;
};

} // namespace stakeout::perception
