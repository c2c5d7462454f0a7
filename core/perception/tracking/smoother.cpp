#include "perception/tracking/smoother.h"

#include "perception/statistics.h"
#include "perception/tracking/kalman.h"
#include "perception/tracking/tuning.h"

namespace stakeout::perception {
namespace {

/// One coordinate at one observation.
struct SmoothingPoint {
    /// Seconds since the point before.
    double step = 0;
    double measured = 0;
    double size = 0;
    double noiseVariance = 0;
    double wander = 0;
    AxisFilter estimate;
};

/// The Rauch-Tung-Striebel smoother: a Kalman filter forwards, then corrections backwards.
void estimate(std::vector<SmoothingPoint>& points) {
    points[0].estimate = {points[0].measured, 0, points[0].noiseVariance, 0, squared(20 * points[0].size)};
    for (std::size_t i = 1; i < points.size(); ++i) {
        points[i].estimate = points[i - 1].estimate.after(points[i].step, points[i].wander);
        points[i].estimate.update(points[i].measured, points[i].noiseVariance);
    }
    for (std::size_t i = points.size() - 1; i > 0; --i) {
        const SmoothingPoint& next = points[i];
        AxisFilter& here = points[i - 1].estimate;
        const AxisFilter predicted = here.after(next.step, next.wander);
        const double determinant = predicted.valueVariance * predicted.rateVariance - squared(predicted.covariance);
        const double value = next.estimate.value - predicted.value;
        const double rate = next.estimate.rate - predicted.rate;
        const double valuePull = (predicted.rateVariance * value - predicted.covariance * rate) / determinant;
        const double ratePull =
            (predicted.valueVariance * rate - predicted.covariance * value) / determinant + next.step * valuePull;
        here.value += here.valueVariance * valuePull + here.covariance * ratePull;
        here.rate += here.covariance * valuePull + here.rateVariance * ratePull;
    }
}

/// The track's own jitter in body sizes: how far each measurement is from the line between its neighbours.
double jitterOf(const std::vector<SmoothingPoint>& points) {
    std::vector<double> errors;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const double share = points[i].step / (points[i].step + points[i + 1].step);
        const double between = std::lerp(points[i - 1].measured, points[i + 1].measured, share);
        errors.push_back(std::abs(points[i].measured - between) / points[i].size);
    }
    // A detector's errors last for several frames, so neighbours show only a part of them.
    return std::max(0.003, 2 * quantile(errors, 0.7));
}

/// Reweighting gives both kinds of error heavy tails: a lone stray box counts for little, and where many boxes agree
/// on a sudden change of velocity, that change is allowed.
template <typename Coordinate>
std::vector<double> smoothed(const std::vector<Observation>& observations, Coordinate coordinate, double acceleration) {
    std::vector<SmoothingPoint> points;
    Seconds previous = observations.front().time;
    for (const Observation& observation : observations) {
        const double step = (observation.time - std::exchange(previous, observation.time)).count();
        points.push_back({step, std::invoke(coordinate, observation.box), bodySize(observation.box)});
    }
    const double jitter = jitterOf(points);
    for (int round = 0; round < 4; ++round) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            SmoothingPoint& point = points[i];
            point.noiseVariance = squared(jitter * point.size);
            point.wander = squared(acceleration * point.size);
            if (round > 0 && i > 0) {
                point.noiseVariance += squared(point.measured - point.estimate.value) / 2;
                point.wander += 2 * squared(point.estimate.rate - points[i - 1].estimate.rate) / point.step;
            }
        }
        estimate(points);
    }
    std::vector<double> values(points.size());
    std::ranges::transform(points, values.begin(), [](const SmoothingPoint& point) { return point.estimate.value; });
    return values;
}

} // namespace

void smooth(Fragment& fragment) {
    std::vector<Observation>& observations = fragment.observations;
    if (observations.size() < 4) {
        return;
    }
    const double agility =
        fragment.kind() == Kind::Vehicle ? tuning::vehicleAcceleration / tuning::personAcceleration : 1;
    const std::vector<double> x = smoothed(observations, &Box::centreX, agility * tuning::smoothAcceleration);
    const std::vector<double> y = smoothed(observations, &Box::centreY, agility * tuning::smoothAcceleration);
    const std::vector<double> w = smoothed(observations, &Box::w, squared(agility) * tuning::smoothGrowth);
    const std::vector<double> h = smoothed(observations, &Box::h, squared(agility) * tuning::smoothGrowth);
    for (std::size_t i = 0; i < observations.size(); ++i) {
        Box& box = observations[i].box;
        const double width = std::max(w[i], box.w / 2);
        const double height = std::max(h[i], box.h / 2);
        box = {x[i] - width / 2, y[i] - height / 2, width, height};
    }
}

} // namespace stakeout::perception
