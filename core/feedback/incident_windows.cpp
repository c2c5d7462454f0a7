#include "feedback/incident_windows.h"

#include "vocabulary/curve_fit.h"

#include <numbers>
#include <numeric>

namespace stakeout::mil {
namespace {

/// The fitted curve and its differences need this much beyond a window.
constexpr Tick fittingTicks = 5;
/// In body sizes a second, for each sampling point: the change of speed that counts as 1.
constexpr float greatestSpeedChange = 1.5F;

std::vector<Path> pathsIn(TrackReader& reader, const Place& place, const Box& box) {
    std::vector<Path> paths;
    reader.forRuns(reader.catalogue().stretchesOver(place.recording, place.span), place.span, [&](const Spot& spot) {
        const auto isSame = [&](const Path& known) { return known.spotAt(spot.tick) == spot; };
        if ((box.isEmpty() || overlapArea(spot.run->hull.box(), box) > 0) && std::ranges::none_of(paths, isSame)) {
            paths.push_back(pathOf(reader, spot, place.span.widened(fittingTicks)));
            paths.back().bodies = fittedCurve(paths.back().bodies);
        }
    });
    return paths;
}

Eigen::Vector3f incidentFeatures(const Path& path, const std::vector<Path>& all, Tick tick) {
    float nearness = 0;
    for (const Path& other : all) {
        if (&other != &path && other.kind == Kind::Vehicle && other.span.contains(tick)) {
            nearness = std::max(nearness, path.sizeAt(tick) / (centreDistance(path.at(tick), other.at(tick)) + 1e-3F));
        }
    }
    if (!path.span.widened(-1).contains(tick)) {
        return {std::min(nearness, 1.0F), 0, 0};
    }
    const auto [x0, y0] = path.velocityOver({tick - 1, tick});
    const auto [x1, y1] = path.velocityOver({tick, tick + 1});
    const float turn = std::abs(std::atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1)) / (std::numbers::pi_v<float> / 2);
    // Jitter points a standing thing every way.
    const float heads = exceeds(std::min(length(x0, y0), length(x1, y1)), 0.6F);
    return Eigen::Vector3f(nearness, std::abs(length(x1, y1) - length(x0, y0)) / greatestSpeedChange, turn * heads)
        .cwiseMin(1);
}

} // namespace

Trajectories trajectoriesIn(TrackReader& reader, const Place& place, const Box& box, std::size_t mostEach) {
    const std::vector<Path> paths = pathsIn(reader, place, box);
    Trajectories found;
    for (const Path& path : paths) {
        const TickSpan span = path.span.within(place.span);
        Windows windows(windowFeatures, (span.count() + windowPoints - 1) / windowPoints);
        for (Tick point = 0; point < windows.cols() * windowPoints; ++point) {
            windows.reshaped(pointFeatures, Eigen::AutoSize).col(point) =
                incidentFeatures(path, paths, span.nearest(span.first + point));
        }
        const Eigen::VectorXf sums = squaredSums(windows);
        std::vector<int> order(windows.cols());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int window) { return sums[window]; });
        order.resize(std::min(order.size(), mostEach));
        found.windows.conservativeResize(Eigen::NoChange, found.windows.cols() + Eigen::Index(order.size()));
        found.windows.rightCols(Eigen::Index(order.size())) = windows(Eigen::all, order);
        for (const int window : order) {
            found.sightings.push_back(sightingOf(path, span.nearest(span.first + window * windowPoints + 1)));
        }
    }
    return found;
}

} // namespace stakeout::mil
