#include "perception/motion/median_scene.h"

namespace stakeout::perception {
namespace {

/// Each pixel's median, by sorting whole rows at once.
cv::Mat medianPlane(const std::vector<Planes>& pictures, std::size_t channel) {
    cv::Mat result(pictures[0][0].size(), CV_8U);
    std::vector<cv::Mat> bands(pictures.size());
    cv::Mat lesser;
    constexpr int bandHeight = 16;
    for (int y = 0; y < result.rows; y += bandHeight) {
        const cv::Range rows(y, std::min(result.rows, y + bandHeight));
        for (std::size_t i = 0; i < bands.size(); ++i) {
            pictures[i][channel].rowRange(rows).copyTo(bands[i]);
            for (std::size_t j = i; j > 0; --j) {
                cv::min(bands[j - 1], bands[j], lesser);
                cv::max(bands[j - 1], bands[j], bands[j]);
                std::swap(bands[j - 1], lesser);
            }
        }
        bands[bands.size() / 2].copyTo(result.rowRange(rows));
    }
    return result;
}

} // namespace

Planes medianScene(const std::vector<Planes>& samples) {
    Planes scene;
    for (std::size_t channel = 0; channel < samples[0].size(); ++channel) {
        scene.push_back(medianPlane(samples, channel));
    }
    return scene;
}

} // namespace stakeout::perception
