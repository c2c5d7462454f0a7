#include "feedback/incident_windows.h"

#include "vocabulary/curve_fit.h"

#include <numbers>
#include <numeric>

namespace stakeout::feedback {
namespace {

/// The fitted curve and its differences need this much beyond a window.
constexpr Tick fittingTicks = 5;
/// In body sizes a second, for each sampling point: the change of speed that counts as 1.
constexpr float fullSpeedChange = 1.5F;

std::vector<Trajectory> trajectoriesIn(index::TrackReader& reader, const RecordingSpan& place, const Box& box) {
    std::vector<Trajectory> trajectories;
    reader.forRuns(reader.catalogue().chunksOver(place.recording, place.span), place.span,
                   [&](const index::Observation& observation) {
                       const auto isSame = [&](const Trajectory& known) {
                           return known.observationAt(observation.tick) == observation;
                       };
                       if ((box.isEmpty() || overlapArea(observation.run->hull.box(), box) > 0) &&
                           std::ranges::none_of(trajectories, isSame)) {
                           trajectories.push_back(trajectoryOf(reader, observation, place.span.widened(fittingTicks)));
                           trajectories.back().bodies = vocabulary::fittedCurve(trajectories.back().bodies);
                       }
                   });
    return trajectories;
}

Eigen::Vector3f incidentFeatures(const Trajectory& trajectory, const std::vector<Trajectory>& all, Tick tick) {
    float nearness = 0;
    for (const Trajectory& other : all) {
        if (&other != &trajectory && other.kind == Kind::Vehicle && other.span.contains(tick)) {
            nearness = std::max(nearness, trajectory.sizeAt(tick) /
                                              (centreDistance(trajectory.at(tick), other.at(tick)) + 1e-3F));
        }
    }
    if (!trajectory.span.widened(-1).contains(tick)) {
        return {std::min(nearness, 1.0F), 0, 0};
    }
    const auto [x0, y0] = trajectory.velocityOver({tick - 1, tick});
    const auto [x1, y1] = trajectory.velocityOver({tick, tick + 1});
    const float turn = std::abs(std::atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1)) / (std::numbers::pi_v<float> / 2);
    // The heading of a standing entity is only jitter, so a turn counts only at speed.
    const float isMoving = exceeds(std::min(length(x0, y0), length(x1, y1)), 0.6F);
    return Eigen::Vector3f(nearness, std::abs(length(x1, y1) - length(x0, y0)) / fullSpeedChange, turn * isMoving)
        .cwiseMin(1);
}

} // namespace

TrajectoryWindows windowsIn(index::TrackReader& reader, const RecordingSpan& place, const Box& box,
                            std::size_t maxPerTrajectory) {
    const std::vector<Trajectory> trajectories = trajectoriesIn(reader, place, box);
    TrajectoryWindows found;
    for (const Trajectory& trajectory : trajectories) {
        const TickSpan span = trajectory.span.within(place.span);
        Windows windows(windowFeatures, (span.count() + windowPoints - 1) / windowPoints);
        for (Tick point = 0; point < windows.cols() * windowPoints; ++point) {
            windows.reshaped(pointFeatures, Eigen::AutoSize).col(point) =
                incidentFeatures(trajectory, trajectories, span.nearest(span.first + point));
        }
        const Eigen::VectorXf sums = squaredSums(windows);
        std::vector<int> order(windows.cols());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int window) { return sums[window]; });
        order.resize(std::min(order.size(), maxPerTrajectory));
        found.windows.conservativeResize(Eigen::NoChange, found.windows.cols() + Eigen::Index(order.size()));
        found.windows.rightCols(Eigen::Index(order.size())) = windows(Eigen::all, order);
        for (const int window : order) {
            found.trackPoints.push_back(trackPointOf(trajectory, span.nearest(span.first + window * windowPoints + 1)));
        }
    }
    return found;
}

} // namespace stakeout::feedback
