#include "synthetic/ground_camera.h"

namespace stakeout::synthetic {

GroundCamera::GroundCamera(const CameraOptions& options, Rng& rng)
    : m_width(options.widthPixels.value_or(rng.oneOf({960, 1280, 1920}))), m_height(m_width * 9 / 16),
      m_fps(options.fps.value_or(rng.oneOf({10.0, 15.0, 25.0, 30.0}))), m_skew(options.skew) {
    const double elevation = options.elevationDegrees.value_or(rng.between(18, 60)) * pi / 180;
    const double groundMetres = options.groundMetres.value_or(rng.between(45, 75));
    const double halfView = std::min(rng.between(0.15, 0.32), 0.45 * elevation);
    m_sine = std::sin(elevation);
    m_cosine = std::cos(elevation);
    m_focal = m_height / 2.0 / std::tan(halfView);
    m_distance = groundMetres * m_focal / m_width;
}

double GroundCamera::depthOf(QPointF ground, double lift) const {
    // What is behind the camera is far outside the picture anyway.
    return std::max(1.0, m_distance + ground.y() * m_cosine - lift * m_sine);
}

QPointF GroundCamera::project(QPointF ground, double lift) const {
    const double scale = m_focal / depthOf(ground, lift);
    return {m_width / 2.0 + scale * ground.x(),
            m_height / 2.0 - scale * (ground.y() * m_sine + lift * m_cosine + ground.x() * m_skew)};
}

QPointF GroundCamera::groundAt(double across, double down) const {
    const double rise = (0.5 - down) * m_height / m_focal;
    const double y = rise * m_distance / (m_sine - rise * m_cosine);
    return {(across - 0.5) * m_width / pixelsPerMetre({0, y}), y};
}

Box GroundCamera::boxOf(const Actor& actor, double time) const {
    const Pose pose = actor.poseAt(time);
    const ActorShape& body = actor.body;
    const bool isPerson = body.kind == Kind::Person;
    const double stride = isPerson ? 0.3 * std::min(actor.speedAt(time), 1.5) * std::abs(std::sin(5.7 * time)) : 0;
    // Heads and car roofs are narrower than what is under them.
    const double taper = body.kind == Kind::Object ? 1 : 0.6;
    Box box;
    for (const double ahead : {-0.5, 0.5}) {
        for (const double left : {-0.5, 0.5}) {
            for (const bool top : {false, true}) {
                const QPointF corner =
                    project(pose.offset(ahead * (top ? taper * body.length : body.length + stride), left * body.width),
                            pose.lift + (top ? body.height : 0));
                box = united(box, {corner.x(), corner.y(), 1e-3, 1e-3});
            }
        }
    }
    return box;
}

double GroundCamera::shareInView(const Actor& actor, double time) const {
    const Box box = boxOf(actor, time);
    return overlapArea(box, picture()) / box.area();
}

} // namespace stakeout::synthetic
