#pragma once

#include "perception/pixels/scene_view.h"
#include "perception/tracking/fragment.h"

namespace stakeout::perception {

/// Whether the pixels show that a thing is in `box`, with no detector to say so: it is itself still, and either differs
/// from the empty scene or `mayRest` as a part of it.
bool isVouchedFor(const PixelStep& step, const Box& box, const SceneView& view, bool mayRest);

/// Follows one thing by its pixels alone. A template is kept for as long as the thing does not move, so a resting
/// thing cannot drift, and the slowest creeping adds up until it shows.
class Follower {
public:
    Follower(const Box& box, Seconds time) : m_box(box), m_time(time), m_movedAt(time) {}

    const Box& box() const { return m_box; }
    bool isResting() const;
    Seconds movedAt() const { return m_movedAt; }
    /// Whether its last move was slow and in clear view, as a car's is that parks, and a slip's is not.
    bool stoppedGently() const { return m_movedGently; }
    /// Where it will be if it goes on as it was going.
    Box expectedAt(Seconds time) const;

    /// Whether another picture shows, in the thing's present place, just what is there now.
    bool isShownBy(const SceneView& view) const;

    /// Finds the thing in the next picture. A resting thing stays put until its own pixels are seen elsewhere.
    /// Among others who look alike (`isJostled`), a sudden change of course is taken for a slip onto one of them.
    PixelStep follow(const SceneView& view, std::span<const Box> occluders, bool isJostled);
    /// Moves the box some of the way to where a detector saw the thing.
    void correct(const Box& seen, double gain);
    /// For when the pixels have led astray.
    void restartAt(const Box& seen, cv::Point2d velocity);
    /// Takes a new template if the old one is out of date. Call it last for each picture.
    void remember(const SceneView& view, std::span<const Box> occluders, bool wasDetected);

private:
    TemplateFit bestFit(const SceneView& view, const TemplateFit& unmoved, const Pose& expected,
                        std::span<const Box> occluders) const;
    bool isConvincingMove(const TemplateFit& moved, const TemplateFit& unmoved) const;
    PixelStep moveTo(const TemplateFit& fit, Seconds elapsed);
    PixelStep coast(const Pose& expected);
    void setPose(const Pose& pose);

    Box m_box;
    PatchTemplate m_template;
    Pose m_pose;
    /// In pixels a second. Nothing until the thing has been followed once.
    std::optional<cv::Point2d> m_velocity;
    Seconds m_time;
    Seconds m_movedAt;
    PixelStep m_lastStep;
    bool m_needsTemplate = true;
    bool m_wasForeground = false;
    bool m_movedGently = false;
};

} // namespace stakeout::perception
