#include "perception/tracking/kalman.h"

#include "perception/tracking/tuning.h"

namespace stakeout::perception {
namespace {

/// Boxes are less sure along their longer side, and never surer than the pixel grid.
double centreVariance(double side, double size) {
    return squared(tuning::positionNoise) * side * size + 0.25;
}

double studentLogDensity(double squaredDistance, int dimensions) {
    return -(tuning::tailWeight + dimensions) / 2 * std::log1p(squaredDistance / tuning::tailWeight);
}

struct AxisGap {
    double squaredDistance;
    double determinant;
};

AxisGap gapBetween(const AxisFilter& a, const AxisFilter& b, double extraVariance) {
    const double valueVariance = a.valueVariance + b.valueVariance + extraVariance;
    const double covariance = a.covariance + b.covariance;
    const double rateVariance = a.rateVariance + b.rateVariance;
    const double determinant = valueVariance * rateVariance - squared(covariance);
    const double value = a.value - b.value;
    const double rate = a.rate - b.rate;
    return {(squared(value) * rateVariance - 2 * value * rate * covariance + squared(rate) * valueVariance) /
                determinant,
            determinant};
}

} // namespace

AxisFilter AxisFilter::after(double seconds, double wander) const {
    return {value + rate * seconds, rate,
            valueVariance + seconds * (2 * covariance + seconds * (rateVariance + seconds * wander / 3)),
            covariance + seconds * (rateVariance + seconds * wander / 2), rateVariance + seconds * wander};
}

void AxisFilter::update(double measured, double noiseVariance) {
    const double valueGain = valueVariance / (valueVariance + noiseVariance);
    const double rateGain = covariance / (valueVariance + noiseVariance);
    const double surprise = measured - value;
    value += valueGain * surprise;
    rate += rateGain * surprise;
    rateVariance -= rateGain * covariance;
    covariance *= 1 - valueGain;
    valueVariance *= 1 - valueGain;
}

BoxFilter::BoxFilter(const Box& box, Kind kind)
    : m_logWidth(std::log(box.w)), m_logHeight(std::log(box.h)), m_sizeVariance(squared(tuning::sizeNoise)),
      m_size(bodySize(box)), m_isVehicle(kind == Kind::Vehicle) {
    const double rateVariance = squared((m_isVehicle ? tuning::vehicleSpeed : tuning::personSpeed) * m_size);
    m_x = {box.centreX(), 0, centreVariance(box.w, m_size), 0, rateVariance};
    m_y = {box.centreY(), 0, centreVariance(box.h, m_size), 0, rateVariance};
}

BoxFilter BoxFilter::after(Seconds time, bool atBorder) const {
    const double wander = squared((m_isVehicle ? tuning::vehicleAcceleration : tuning::personAcceleration) * m_size);
    BoxFilter later = *this;
    later.m_x = m_x.after(time.count(), wander);
    later.m_y = m_y.after(time.count(), wander);
    later.m_sizeVariance += squared(tuning::sizeDrift * (1 + speed() / 2)) * time.count();
    if (atBorder) {
        later.m_sizeVariance += squared(std::min(0.5, 1.5 * speed() * time.count()));
    }
    return later;
}

void BoxFilter::update(const Box& box) {
    // A box of the wrong size is cut off or takes in a neighbour, so its centre is off as well.
    const Box expected = this->box();
    m_x.update(box.centreX(), centreVariance(box.w, m_size) + squared((box.w - expected.w) / 2));
    m_y.update(box.centreY(), centreVariance(box.h, m_size) + squared((box.h - expected.h) / 2));
    const double gain = m_sizeVariance / (m_sizeVariance + squared(tuning::sizeNoise));
    m_logWidth += gain * (std::log(box.w) - m_logWidth);
    m_logHeight += gain * (std::log(box.h) - m_logHeight);
    m_sizeVariance *= 1 - gain;
    m_size = std::exp((m_logWidth + m_logHeight) / 2);
}

BoxFilter BoxFilter::reversed() const {
    BoxFilter other = *this;
    for (AxisFilter* axis : {&other.m_x, &other.m_y}) {
        axis->rate = -axis->rate;
        axis->covariance = -axis->covariance;
    }
    return other;
}

Box BoxFilter::box() const {
    const double w = std::exp(m_logWidth);
    const double h = std::exp(m_logHeight);
    return {m_x.value - w / 2, m_y.value - h / 2, w, h};
}

double BoxFilter::speed() const {
    return std::sqrt(squared(m_x.rate) + squared(m_y.rate)) / m_size;
}

double BoxFilter::reach() const {
    return 4 * std::sqrt(std::max(m_x.valueVariance, m_y.valueVariance)) + m_size;
}

double BoxFilter::fit(const Box& box) const {
    const Box expected = this->box();
    const double xVariance = m_x.valueVariance + centreVariance(box.w, m_size) + squared((box.w - expected.w) / 3);
    const double yVariance = m_y.valueVariance + centreVariance(box.h, m_size) + squared((box.h - expected.h) / 3);
    const double place =
        squared(box.centreX() - m_x.value) / xVariance + squared(box.centreY() - m_y.value) / yVariance;
    // Arms and legs make the width the less steady side.
    const double shape = (squared(std::log(box.w) - m_logWidth) / 4 + squared(std::log(box.h) - m_logHeight)) /
                         (m_sizeVariance + squared(tuning::sizeNoise));
    return studentLogDensity(place + shape, 4) - std::log(xVariance * yVariance / squared(squared(m_size))) / 2;
}

double BoxFilter::fit(const BoxFilter& other) const {
    const double area = m_size * other.m_size;
    // Tracks break where something hides them, so their last boxes are their worst.
    const double endVariance = squared(2 * tuning::positionNoise) * area;
    const AxisGap x = gapBetween(m_x, other.m_x, endVariance);
    const AxisGap y = gapBetween(m_y, other.m_y, endVariance);
    const double shape = (squared(m_logWidth - other.m_logWidth) / 4 + squared(m_logHeight - other.m_logHeight)) /
                         (m_sizeVariance + other.m_sizeVariance + squared(tuning::sizeNoise));
    return studentLogDensity(x.squaredDistance + y.squaredDistance + shape, 6) -
           std::log(x.determinant * y.determinant / squared(squared(area))) / 2;
}

} // namespace stakeout::perception
