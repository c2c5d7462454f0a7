#pragma once

#include "perception/boxes.h"
#include "scene/tracklet.h"

namespace stakeout::perception {

/// A Kalman filter for one coordinate that moves at a nearly constant rate.
struct AxisFilter {
    double value = 0;
    double rate = 0;
    double valueVariance = 0;
    double covariance = 0;
    double rateVariance = 0;

    /// `wander` is the variance that the rate gains in a second.
    AxisFilter after(double seconds, double wander) const;
    void update(double measured, double noiseVariance);
};

/// Where a box is, how it moves and how large it is, with the uncertainty of each.
class BoxFilter {
public:
    BoxFilter(const Box& box, Kind kind);

    /// A box that the border cuts off grows or shrinks as fast as it moves.
    BoxFilter after(Seconds time, bool atBorder) const;
    void update(const Box& box);
    /// The same motion, with time running the other way.
    BoxFilter reversed() const;

    Box box() const;
    /// In body sizes a second.
    double speed() const;
    /// How far to either side a box's centre could plausibly be.
    double reach() const;
    /// The log density, in body sizes and up to a constant, of measuring this box now.
    double fit(const Box& box) const;
    /// The same for an independent estimate of the same instant, which also has a velocity.
    double fit(const BoxFilter& other) const;

private:
    AxisFilter m_x;
    AxisFilter m_y;
    double m_logWidth;
    double m_logHeight;
    double m_sizeVariance;
    double m_size;
    bool m_isVehicle;
};

} // namespace stakeout::perception
