#pragma once

#include "perception/images.h"
#include "scene/units.h"

#include <optional>

namespace stakeout::perception {

/// A part of the close view, and where it goes in the network's input.
struct Patch {
    cv::Rect source;
    cv::Rect target;
};

/// One run of the network.
using Pass = std::vector<Patch>;

struct Plan {
    /// Whether to run the network on the whole picture, shrunk to fit.
    bool whole = false;
    std::vector<Pass> closerLooks;
    /// The cells of the close view that have changed since the frame before.
    cv::Mat changedCells;

    /// Those that have not changed for half a minute.
    cv::Mat frozenCells;

    double shareChanged(const Box& box) const;
    bool isFrozen(const Box& box) const;
};

/// Decides where the network is spent. Plans depend on pixels alone, so many frames can be in the network at once.
/// Everything is in the pixels of the close view: the picture at the largest scale that the network sees.
class Attention {
public:
    Attention(cv::Size closeView, cv::Size input);

    /// The small grey picture that plan() compares.
    static cv::Mat glanceAt(const cv::Mat& closeView);
    Plan plan(const cv::Mat& glance, Seconds time);
    /// Whether the close view shows enough more than the whole picture's pass to be worth looking at.
    bool looksCloser() const;

private:
    cv::Mat changedCells(const cv::Mat& glance);
    std::vector<cv::Rect> smallMovingRegions(const cv::Mat& changed) const;
    std::vector<Pass> mosaicsOf(std::vector<cv::Rect> regions) const;
    std::vector<Pass> tiles(bool evenUnchanged);

    cv::Size m_view;
    cv::Size m_input;
    /// How much larger things are in the close view than in the whole picture's pass.
    double m_zoom;
    cv::Mat m_lastSeen;
    cv::Mat m_changedSinceTiling;
    /// In seconds, for each cell.
    cv::Mat m_lastChanged;
    Seconds m_nextWhole{0};
    Seconds m_nextCloser{0};
    Seconds m_nextTiling{0};
    int m_tilings = 0;
};

} // namespace stakeout::perception
