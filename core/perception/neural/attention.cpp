#include "perception/neural/attention.h"

namespace stakeout::perception {
namespace {

constexpr int glanceShrink = 2;
constexpr int cellSide = 8;
constexpr int leastLevelChange = 14;
/// Below this height in its input, the network starts to miss people.
constexpr double comfortableHeight = 64;
constexpr double leastUsefulZoom = 1.4;
constexpr Seconds timeToFreeze{30};
constexpr Seconds wholeRefresh{5};
constexpr Seconds closerInterval{0.35};
constexpr Seconds tilingInterval{10};
constexpr int tilingsPerRefresh = 6;

cv::Rect cellsOf(const Box& box, const cv::Mat& cells) {
    return pixelsOf(scaledBox(box, 1.0 / cellSide), cells.size());
}

/// Joins rectangles where one around both is no larger than the two.
void joinOverlapping(std::vector<cv::Rect>& rects, cv::Size largest) {
    for (std::size_t i = 0; i < rects.size(); ++i) {
        for (std::size_t j = i + 1; j < rects.size(); ++j) {
            const cv::Rect both = rects[i] | rects[j];
            if (both.area() <= rects[i].area() + rects[j].area() && both.width <= largest.width &&
                both.height <= largest.height) {
                rects[i] = both;
                rects.erase(rects.begin() + std::ptrdiff_t(j));
                j = i;
            }
        }
    }
}

/// Starts of windows that cover a length, overlapping by at least a fifth.
std::vector<int> windowStarts(int length, int window) {
    const int steps = length <= window ? 0 : cvCeil((length - window) / (0.8 * window));
    std::vector<int> starts{0};
    for (int step = 1; step <= steps; ++step) {
        starts.push_back((length - window) * step / steps);
    }
    return starts;
}

} // namespace

double Plan::shareChanged(const Box& box) const {
    const cv::Rect cells = cellsOf(box, changedCells);
    return cells.empty() ? 1 : double(cv::countNonZero(changedCells(cells))) / cells.area();
}

bool Plan::isFrozen(const Box& box) const {
    const cv::Rect cells = cellsOf(box, frozenCells);
    return !cells.empty() && cv::countNonZero(frozenCells(cells)) == cells.area();
}

Attention::Attention(cv::Size closeView, cv::Size input)
    : m_view(closeView), m_input(input),
      m_zoom(std::max(double(closeView.width) / input.width, double(closeView.height) / input.height)) {}

bool Attention::looksCloser() const {
    return m_zoom >= leastUsefulZoom;
}

cv::Mat Attention::glanceAt(const cv::Mat& closeView) {
    cv::Mat grey;
    cv::Mat glance;
    cv::cvtColor(closeView, grey, cv::COLOR_BGR2GRAY);
    cv::copyMakeBorder(grey, grey, 0, -grey.rows & (cellSide - 1), 0, -grey.cols & (cellSide - 1),
                       cv::BORDER_REPLICATE);
    cv::resize(grey, glance, grey.size() / glanceShrink, 0, 0, cv::INTER_AREA);
    return glance;
}

Plan Attention::plan(const cv::Mat& glance, Seconds time) {
    Plan plan{.changedCells = changedCells(glance)};
    m_lastChanged.setTo(time.count(), plan.changedCells);
    plan.frozenCells = m_lastChanged < (time - timeToFreeze).count();
    plan.whole = cv::countNonZero(plan.changedCells) > 0 || time >= m_nextWhole;
    if (plan.whole) {
        m_nextWhole = time + wholeRefresh;
    }
    if (looksCloser() && time >= m_nextTiling) {
        plan.closerLooks = tiles(m_tilings++ % tilingsPerRefresh == 0);
        m_nextTiling = time + tilingInterval;
    } else if (looksCloser() && time >= m_nextCloser) {
        plan.closerLooks = mosaicsOf(smallMovingRegions(plan.changedCells));
        m_nextCloser = time + closerInterval;
    }
    return plan;
}

/// A cell is compared with how it was when it last changed, so slow movement adds up until it shows.
cv::Mat Attention::changedCells(const cv::Mat& glance) {
    const cv::Size cells = glance.size() / (cellSide / glanceShrink);
    if (m_lastSeen.empty()) {
        m_lastSeen = glance.clone();
        m_changedSinceTiling = cv::Mat::zeros(cells, CV_8U);
        m_lastChanged = cv::Mat::zeros(cells, CV_32F);
    }
    cv::Mat difference;
    cv::absdiff(glance, m_lastSeen, difference);
    cv::Mat shares;
    cv::resize(difference > leastLevelChange, shares, cells, 0, 0, cv::INTER_AREA);
    cv::Mat changed = shares > 40;
    cv::Mat pixels;
    cv::resize(changed, pixels, glance.size(), 0, 0, cv::INTER_NEAREST);
    glance.copyTo(m_lastSeen, pixels);
    m_changedSinceTiling |= changed;
    return changed;
}

std::vector<cv::Rect> Attention::smallMovingRegions(const cv::Mat& changed) const {
    cv::Mat closed;
    cv::morphologyEx(changed, closed, cv::MORPH_CLOSE, cv::Mat::ones(3, 1, CV_8U));
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(closed, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Rect> regions;
    for (const std::vector<cv::Point>& outline : outlines) {
        const cv::Rect cells = cv::boundingRect(outline);
        const cv::Rect moving(cells.tl() * cellSide, cells.size() * cellSide);
        const cv::Rect region = grownRect(moving, 16, m_view);
        if (cells.area() > 1 && moving.height < comfortableHeight * m_zoom && region.width <= m_input.width &&
            region.height <= m_input.height) {
            regions.push_back(region);
        }
    }
    joinOverlapping(regions, m_input);
    return regions;
}

/// Packs regions on shelves, tallest first. What does not fit in a few passes is left to the whole picture's pass.
std::vector<Pass> Attention::mosaicsOf(std::vector<cv::Rect> regions) const {
    const auto mostPasses = std::size_t(std::max(1.0, m_zoom / 2 + 0.25));
    std::ranges::stable_sort(regions, std::greater(), &cv::Rect::height);
    std::vector<Pass> passes;
    while (!regions.empty() && passes.size() < mostPasses) {
        Pass& pass = passes.emplace_back();
        for (int top = 0, shelf = 1; shelf > 0; top += shelf) {
            shelf = 0;
            int left = 0;
            for (cv::Rect& region : regions) {
                if (left + region.width <= m_input.width && top + region.height <= m_input.height) {
                    pass.push_back({region, {{left, top}, region.size()}});
                    left += region.width;
                    shelf = std::max(shelf, region.height);
                    region = {};
                }
            }
            std::erase_if(regions, [](const cv::Rect& region) { return region.empty(); });
        }
    }
    return passes;
}

/// Finds what is small and never moves, such as far parked cars.
std::vector<Pass> Attention::tiles(bool evenUnchanged) {
    std::vector<Pass> passes;
    for (const int y : windowStarts(m_view.height, m_input.height)) {
        for (const int x : windowStarts(m_view.width, m_input.width)) {
            const cv::Rect tile = cv::Rect({x, y}, m_input) & cv::Rect({}, m_view);
            if (evenUnchanged ||
                cv::countNonZero(m_changedSinceTiling(cellsOf(boxOf(tile), m_changedSinceTiling))) > 0) {
                passes.push_back({{tile, {{}, tile.size()}}});
            }
        }
    }
    m_changedSinceTiling = 0;
    return passes;
}

} // namespace stakeout::perception
