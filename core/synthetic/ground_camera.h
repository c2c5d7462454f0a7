#pragma once

#include "synthetic/actor.h"
#include "synthetic/generator.h"
#include "synthetic/rng.h"

namespace stakeout::synthetic {

/// A pinhole camera aimed at the ground's origin. The horizon is always above the picture.
class GroundCamera {
public:
    GroundCamera(const CameraOptions& options, Rng& rng);

    int width() const { return m_width; }
    int height() const { return m_height; }
    double fps() const { return m_fps; }
    Box picture() const { return {0, 0, double(m_width), double(m_height)}; }

    QPointF project(QPointF ground, double lift = 0) const;
    double pixelsPerMetre(QPointF ground) const { return m_focal / depthOf(ground, 0); }
    /// The ground under a point of the picture, given from 0 to 1 across and down.
    QPointF groundAt(double across, double down) const;
    /// The actor's box, which may reach outside the picture.
    Box boxOf(const Actor& actor, double time) const;
    /// How much of that box is inside the picture, from 0 to 1.
    double shareInView(const Actor& actor, double time) const;

private:
    double depthOf(QPointF ground, double lift) const;

    int m_width;
    int m_height;
    double m_fps;
    double m_skew;
    double m_sine = 0;
    double m_cosine = 0;
    double m_focal = 0;
    double m_distance = 0;
};

} // namespace stakeout::synthetic
