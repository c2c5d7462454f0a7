#include "perception/motion/specks.h"

namespace stakeout::perception {

std::vector<Box> specksIn(const cv::Mat& foreground) {
    constexpr int leastArea = 3;
    constexpr int widest = 6;
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(foreground, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<Box> specks;
    for (const std::vector<cv::Point>& outline : outlines) {
        const cv::Rect rect = cv::boundingRect(outline);
        if (std::max(rect.width, rect.height) <= widest && cv::countNonZero(foreground(rect)) >= leastArea) {
            specks.push_back(boxOf(rect));
        }
    }
    return specks;
}

} // namespace stakeout::perception
