#pragma once

#include "synthetic/ground_camera.h"
#include "synthetic/scenario.h"

#include <functional>

namespace stakeout::synthetic {

/// The ground in front of one camera, on which scenarios are put and then filmed.
class SceneBuilder {
public:
    /// Proposes where a scenario's origin goes and which way it faces.
    using Siting = std::function<Pose()>;

    explicit SceneBuilder(const GroundCamera& camera) : m_camera(camera) {}

    const GroundCamera& camera() const { return m_camera; }
    const std::vector<Scenario>& scenarios() const { return m_scenarios; }
    /// When the last thing has left.
    double end() const { return m_end; }

    /// Puts a scenario where and when it is written.
    void put(Scenario scenario);
    /// Puts a scenario at the best of several sites, in view and clear of others, no sooner than `earliest`.
    /// Returns the time at which its script begins.
    double schedule(const Scenario& scenario, double earliest, const Siting& siting);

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

    void leadInAndOut(Scenario& scenario) const;
    void keep(Scenario scenario);
    double awkwardness(const Scenario& scenario, const std::vector<Stand>& stands) const;

    GroundCamera m_camera;
    std::vector<Scenario> m_scenarios;
    std::vector<Stand> m_stands;
    double m_end = 0;
};

} // namespace stakeout::synthetic
