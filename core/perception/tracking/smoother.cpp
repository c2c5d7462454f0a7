#include "perception/tracking/smoother.h"

#include "perception/statistics.h"
#include "perception/tracking/kalman.h"
#include "perception/tracking/tuning.h"

namespace stakeout::perception {
namespace {

/// One coordinate at one sighting.
struct Knot {
    /// Seconds since the knot before.
    double step = 0;
    double measured = 0;
    double size = 0;
    double noiseVariance = 0;
    double wander = 0;
    AxisFilter estimate;
};

/// The Rauch-Tung-Striebel smoother: a Kalman filter forwards, then corrections backwards.
void estimate(std::vector<Knot>& knots) {
    knots[0].estimate = {knots[0].measured, 0, knots[0].noiseVariance, 0, squared(20 * knots[0].size)};
    for (std::size_t i = 1; i < knots.size(); ++i) {
        knots[i].estimate = knots[i - 1].estimate.after(knots[i].step, knots[i].wander);
        knots[i].estimate.update(knots[i].measured, knots[i].noiseVariance);
    }
    for (std::size_t i = knots.size() - 1; i > 0; --i) {
        const Knot& next = knots[i];
        AxisFilter& here = knots[i - 1].estimate;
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
double jitterOf(const std::vector<Knot>& knots) {
    std::vector<double> errors;
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        const double share = knots[i].step / (knots[i].step + knots[i + 1].step);
        const double between = std::lerp(knots[i - 1].measured, knots[i + 1].measured, share);
        errors.push_back(std::abs(knots[i].measured - between) / knots[i].size);
    }
    // A detector's errors last for several frames, so neighbours show only a part of them.
    return std::max(0.003, 2 * quantile(errors, 0.7));
}

/// Reweighting gives both kinds of error heavy tails: a lone stray box counts for little, and where many boxes agree
/// on a sudden change of velocity, that change is allowed.
template <typename Coordinate>
std::vector<double> smoothed(const std::vector<Sighting>& sightings, Coordinate coordinate, double acceleration) {
    std::vector<Knot> knots;
    Seconds previous = sightings.front().time;
    for (const Sighting& sighting : sightings) {
        const double step = (sighting.time - std::exchange(previous, sighting.time)).count();
        knots.push_back({step, std::invoke(coordinate, sighting.box), bodySize(sighting.box)});
    }
    const double jitter = jitterOf(knots);
    for (int round = 0; round < 4; ++round) {
        for (std::size_t i = 0; i < knots.size(); ++i) {
            Knot& knot = knots[i];
            knot.noiseVariance = squared(jitter * knot.size);
            knot.wander = squared(acceleration * knot.size);
            if (round > 0 && i > 0) {
                knot.noiseVariance += squared(knot.measured - knot.estimate.value) / 2;
                knot.wander += 2 * squared(knot.estimate.rate - knots[i - 1].estimate.rate) / knot.step;
            }
        }
        estimate(knots);
    }
    std::vector<double> values(knots.size());
    std::ranges::transform(knots, values.begin(), [](const Knot& knot) { return knot.estimate.value; });
    return values;
}

} // namespace

void smooth(Piece& piece) {
    std::vector<Sighting>& sightings = piece.sightings;
    if (sightings.size() < 4) {
        return;
    }
    const double agility = piece.kind() == Kind::Vehicle ? tuning::vehicleAcceleration / tuning::personAcceleration : 1;
    const std::vector<double> x = smoothed(sightings, &Box::centreX, agility * tuning::smoothAcceleration);
    const std::vector<double> y = smoothed(sightings, &Box::centreY, agility * tuning::smoothAcceleration);
    const std::vector<double> w = smoothed(sightings, &Box::w, squared(agility) * tuning::smoothGrowth);
    const std::vector<double> h = smoothed(sightings, &Box::h, squared(agility) * tuning::smoothGrowth);
    for (std::size_t i = 0; i < sightings.size(); ++i) {
        Box& box = sightings[i].box;
        const double width = std::max(w[i], box.w / 2);
        const double height = std::max(h[i], box.h / 2);
        box = {x[i] - width / 2, y[i] - height / 2, width, height};
    }
}

} // namespace stakeout::perception
