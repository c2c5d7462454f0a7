#pragma once

#include "synthetic/ground_camera.h"
#include "synthetic/play.h"

#include <functional>

namespace stakeout::script {

/// The ground in front of one camera, on which plays are put and then filmed.
class Stage {
public:
    /// Proposes where a play's origin goes and which way it faces.
    using Siting = std::function<Pose()>;

    explicit Stage(const GroundCamera& camera) : m_camera(camera) {}

    const GroundCamera& camera() const { return m_camera; }
    const std::vector<Play>& plays() const { return m_plays; }
    /// When the last thing has left.
    double end() const { return m_end; }

    /// Puts a play where and when it is written.
    void put(Play play);
    /// Puts a play at the best of several sites, in view and clear of others, no sooner than `earliest`.
    /// Returns the time at which its script begins.
    double schedule(const Play& play, double earliest, const Siting& siting);

    /// Zero boxes a second means every frame.
    GeneratedScene film(const QString& name, double seconds, double boxesPerSecond) const;

private:
    /// Ground that something stands on for a while.
    struct Stand {
        QPointF at;
        double radius = 0;
        double from = 0;
        double until = 0;
    };

    void leadInAndOut(Play& play) const;
    void keep(Play play);
    double awkwardness(const Play& play, const std::vector<Stand>& stands) const;

    GroundCamera m_camera;
    std::vector<Play> m_plays;
    std::vector<Stand> m_stands;
    double m_end = 0;
};

} // namespace stakeout::script
