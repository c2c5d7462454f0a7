#include "perception/motion/box_cover.h"

namespace stakeout::perception {
namespace {

/// Every box is tried, so the blob is first shrunk to a grid of cells.
constexpr double cellsPerBlob = 500;
constexpr double smallestCellPixels = 3;
constexpr int fewestCellsAcross = 3;
/// A cell pays for its place in a box only if the blob fills more of it than this.
constexpr double breakEvenFill = 0.6;
// Shares of the blob that one box holds.
constexpr double leastCoveredShare = 0.08;
constexpr double wholeCoveredShare = 0.7;
constexpr std::size_t mostCoveringBoxes = 8;
/// The fullest box leaves out a vehicle's rounded corners.
constexpr double coverMargin = 0.05;

cv::Rect fullestBox(const cv::Mat& cells) {
    constexpr int toll = int(255 * breakEvenFill);
    cv::Mat_<int> sums;
    cv::integral(cells, sums, CV_32S);
    cv::Rect best;
    int most = 0;
    for (int w = 2; w <= cells.cols; ++w) {
        for (int h = std::max(2, int(w * flattestVehicle)); h <= std::min(cells.rows, int(w * tallestVehicle)); ++h) {
            for (int y = 0; y + h <= cells.rows; ++y) {
                for (int x = 0; x + w <= cells.cols; ++x) {
                    const int gain = sums(y + h, x + w) - sums(y, x + w) - sums(y + h, x) + sums(y, x) - toll * w * h;
                    if (gain > most) {
                        most = gain;
                        best = {x, y, w, h};
                    }
                }
            }
        }
    }
    return best;
}

} // namespace

std::vector<Box> coveringBoxes(const Blob& blob) {
    const double cell = std::max(smallestCellPixels, std::sqrt(blob.rect.area() / cellsPerBlob));
    const cv::Size grid(cvCeil(blob.rect.width / cell), cvCeil(blob.rect.height / cell));
    cv::Mat rest;
    cv::resize(blob.mask, rest, grid, 0, 0, cv::INTER_AREA);
    const double all = cv::sum(rest)[0];
    const double across = double(blob.rect.width) / grid.width;
    const double down = double(blob.rect.height) / grid.height;
    std::vector<Box> boxes;
    while (boxes.size() < mostCoveringBoxes) {
        const cv::Rect cells = fullestBox(rest);
        const double share = cells.empty() ? 0 : cv::sum(rest(cells))[0] / all;
        if (share < leastCoveredShare || share > wholeCoveredShare ||
            std::min(cells.width, cells.height) < fewestCellsAcross) {
            break;
        }
        rest(cells) = 0;
        const Box box{blob.rect.x + cells.x * across, blob.rect.y + cells.y * down, cells.width * across,
                      cells.height * down};
        boxes.push_back(grownBox(box, coverMargin));
    }
    return boxes;
}

} // namespace stakeout::perception
