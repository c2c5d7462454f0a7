#include "perception/black_bars.h"

#include "perception/images.h"

namespace stakeout::perception {
namespace {

constexpr int framesChecked = 6;
constexpr int shortestBarredSide = 64;
constexpr int brightestBlack = 12;
constexpr int dimmestAfterEdge = 32;
// Shares of a line that are brighter. A bar may bear a caption.
constexpr double mostLitInBar = 0.3;
constexpr double mostLitBeforeEdge = 0.05;
constexpr double leastLitAfterEdge = 0.5;
/// Compression smears a bar's edge over so many lines.
constexpr int edgeLines = 3;
constexpr double thinnestBarShare = 0.02;
constexpr double thickestBarShare = 0.4;

/// The depth of the bars above and below, or 0. A night scene may be black at its sides too, but it does not begin at a
/// sharp edge, equally far in on both.
int barDepthIn(const cv::Mat& grey) {
    const auto litShares = [&](int depth, int level) {
        return std::minmax({cv::countNonZero(grey.row(depth) > level) / double(grey.cols),
                            cv::countNonZero(grey.row(grey.rows - 1 - depth) > level) / double(grey.cols)});
    };
    int depth = 0;
    while (depth < thickestBarShare * grey.rows && litShares(depth, brightestBlack).second <= mostLitInBar) {
        ++depth;
    }
    const bool isBar = depth >= std::max<double>(edgeLines, thinnestBarShare * grey.rows) &&
                       litShares(depth - edgeLines, brightestBlack).second <= mostLitBeforeEdge &&
                       litShares(depth + edgeLines, dimmestAfterEdge).first >= leastLitAfterEdge;
    return isBar ? depth : 0;
}

} // namespace

QRect areaWithinBars(const media::Reel& reel, const Progress& progress) {
    media::ReelReader reader(reel, {.threads = 1});
    std::optional<QPoint> depths;
    for (int i = 0; i < framesChecked && depths != QPoint(); ++i) {
        const Frame frame(int(std::int64_t(reel.video().frames - 1) * i / (framesChecked - 1)));
        const std::optional<media::Picture> picture = reader.read(reel.keyFrameBefore(frame), progress.stop);
        QImage image = picture ? picture->image(media::Pixels::Grey) : QImage();
        if (std::min(image.width(), image.height()) < shortestBarredSide) {
            return {{}, reel.size()};
        }
        const cv::Mat grey = viewOf(image);
        // Bars on one pair of sides darken the lines that cross them.
        const cv::Rect middle(grey.cols / 3, grey.rows / 3, grey.cols / 3 + 1, grey.rows / 3 + 1);
        const QPoint here(barDepthIn(grey.rowRange(middle.y, middle.br().y).t()),
                          barDepthIn(grey.colRange(middle.x, middle.br().x)));
        const QPoint before = depths.value_or(here);
        depths = QPoint(std::min(before.x(), here.x()), std::min(before.y(), here.y()));
    }
    return QRect({}, reel.size()).adjusted(depths->x(), depths->y(), -depths->x(), -depths->y());
}

} // namespace stakeout::perception
