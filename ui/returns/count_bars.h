#pragma once

#include "widgets/plots/bar_chart.h"
#include "workflows/counting.h"

namespace stakeout::ui {

enum class CountSplit : std::uint8_t { None, Camera, Direction };

/// A tally's bins as a chart shows them, with the cameras' bins of one time in one bar.
struct CountBars {
    CountBars(const workflows::Tally& tally, Seconds per, CountSplit split);

    std::vector<workflows::CountBin> bins;
    widgets::Bars chart;
    /// For each bar, the positions of its returns in the tally, best first.
    std::vector<std::vector<int>> entries;
};

} // namespace stakeout::ui
