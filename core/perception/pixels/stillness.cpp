#include "perception/pixels/stillness.h"

#include "perception/statistics.h"

namespace stakeout::perception {

void Stillness::update(const cv::Mat& halfSizeGrey, int changeLevels, Seconds time) {
    m_now = time;
    if (m_reference.empty()) {
        m_reference = halfSizeGrey.clone();
        m_changedAtSeconds = cv::Mat_<float>(halfSizeGrey.size(), float(time.count()));
    }
    cv::Mat difference;
    cv::absdiff(halfSizeGrey, m_reference, difference);
    const cv::Mat changed = difference > changeLevels;
    halfSizeGrey.copyTo(m_reference, changed);
    m_changedAtSeconds.setTo(time.count(), changed);
}

Seconds Stillness::since(const Box& box, double share, const cv::Mat& mask) const {
    constexpr int gridSide = 12;
    std::vector<float> times;
    times.reserve(gridSide * gridSide);
    for (int row = 0; row < gridSide; ++row) {
        for (int column = 0; column < gridSide; ++column) {
            const cv::Point2d unit((column + 0.5) / gridSide, (row + 0.5) / gridSide);
            const cv::Point place(cvFloor((box.x + unit.x * box.w) / 2), cvFloor((box.y + unit.y * box.h) / 2));
            if (cv::Rect({}, m_reference.size()).contains(place) &&
                (mask.empty() || mask.at<uchar>(int(unit.y * mask.rows), int(unit.x * mask.cols)) != 0)) {
                times.push_back(m_changedAtSeconds(place));
            }
        }
    }
    return times.empty() ? m_now : std::min(m_now, Seconds(quantile(times, share)));
}

} // namespace stakeout::perception
