#pragma once

#include "scene/units.h"

#include <QByteArray>
#include <QRect>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace stakeout::perception {

/// Blue, green and red.
using CellColour = std::array<std::uint8_t, 3>;

/// A cell at this level may truly be brighter, by any amount.
inline constexpr int clippedCellLevel = 246;

/// The greatest difference in any channel.
inline int differenceOf(const CellColour& a, const CellColour& b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

/// How far a cell of this colour may stray and still be the same. Changes of light grow with the level.
inline int toleranceOf(const CellColour& colour) {
    return 6 + colour[1] / 16;
}

/// How far it is from grey.
inline int tintOf(const CellColour& colour) {
    return std::ranges::max(colour) - std::ranges::min(colour);
}

/// One cell, earlier and later.
using ColourPair = std::pair<CellColour, CellColour>;

/// As when a camera switches to or from infrared.
bool isOneSideGrey(const std::vector<ColourPair>& pairs);

/// A time for which one cell of the picture kept its colour, though things may have passed in front.
struct StillSpell {
    /// Row by row across the chapter's area.
    std::int32_t cell = 0;
    /// Positions among the chapter's looks.
    std::int32_t first = 0;
    std::int32_t last = 0;
    /// In the light in which the chapter began.
    CellColour colour{};
    /// Someone was tracked there for nearly all of it, so it is likely to be their colour.
    bool isUnderPerson = false;

    bool operator==(const StillSpell&) const = default;
};

/// A part of a video with one view and about one light, as a coarse grid of cells.
struct HistoryChapter {
    QSize grid;
    /// The cells that `spells` covers.
    QRect area;
    /// The frames that were looked at, rising.
    std::vector<Frame> looks;
    /// By cell, then by time.
    std::vector<StillSpell> spells;

    bool operator==(const HistoryChapter&) const = default;
};

using SceneHistory = std::vector<HistoryChapter>;

/// Each chapter must cover its whole grid. Colours lose their lowest bit.
QByteArray encodeHistory(const SceneHistory& history);
/// Unpacks only the area that `areaOf` gives for each grid. Nothing if it is empty, damaged or of another version.
std::optional<SceneHistory> decodeHistory(const QByteArray& bytes, const std::function<QRect(QSize grid)>& areaOf);
/// Cuts off what lies outside `span`, and counts the frames from its first.
void confineHistory(SceneHistory& history, FrameSpan span);

} // namespace stakeout::perception
