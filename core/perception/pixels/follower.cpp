#include "perception/pixels/follower.h"

namespace stakeout::perception {
namespace {

constexpr Seconds timeToRest{0.9};
constexpr double leastVisibleShare = 0.22;
// A shift below both of these is noise.
constexpr double leastShiftPixels = 0.35;
constexpr double leastShiftBodies = 0.008;
// How far to search around the expected place, in body sizes.
constexpr double reachWhenKnown = 0.45;
constexpr double reachWhenUnknown = 1.0;
/// A fit this good where the thing was needs no search.
constexpr double evidentCost = 0.12;
/// And one this good needs no alignment either.
constexpr double unchangedCost = 0.04;
/// Plain clothes correlate with nothing, so a low cost will do as well.
constexpr double followedCost = 0.4;
constexpr double mostStillCost = 0.5;
// Correlations with the template.
constexpr double sameLookCorrelation = 0.6;
constexpr double followedCorrelation = 0.5;
constexpr double leftRestCorrelation = 0.7;
/// A fit better than both of these is of the very same thing, and no look-alike.
constexpr double shownCorrelation = 0.85;
constexpr double shownCost = 0.3;
/// To leave its rest, a thing must fit its new place this much better than the old.
constexpr double leftRestCostRatio = 0.72;
constexpr double leftRestCostGain = 0.1;
constexpr double leftRestCorrelationGain = 0.05;
constexpr double longestLeapBodies = 0.25;
/// One fit beats another by this ratio of costs, and by more if it lies off the expected course.
constexpr double betterCostRatio = 0.92;
constexpr double costRatioPerBodyStrayed = 0.5;
constexpr double leastVisibleRatio = 0.6;
constexpr double mostJostledSwerveBodies = 0.1;
constexpr double clearVelocityGain = 0.7;
constexpr double unclearVelocityGain = 0.4;
/// A resting thing's template is renewed when it has aged this much, or no longer covers the box.
constexpr double agedCorrelation = 0.9;
constexpr double outgrownOverlap = 0.7;
/// In body sizes a second.
constexpr double gentleSpeed = 0.2;
/// Shares of a box: that has not changed lately, and that is foreground.
constexpr double calmShare = 0.92;
constexpr double bareGroundShare = 0.1;

} // namespace

bool isVouchedFor(const PixelStep& step, const Box& box, const SceneView& view, bool mayRest) {
    constexpr double leastCorrelation = 0.7;
    constexpr double leastForeground = 0.2;
    return step.isSeen() && step.correlation > leastCorrelation &&
           ((mayRest && step.state == PixelState::Still) || shareSet(view.foreground, box) > leastForeground);
}

bool Follower::isResting() const {
    return m_time - m_movedAt >= timeToRest;
}

Box Follower::expectedAt(Seconds time) const {
    const cv::Point2d shift = m_velocity.value_or(cv::Point2d()) * (time - m_time).count();
    return {m_box.x + shift.x, m_box.y + shift.y, m_box.w, m_box.h};
}

bool Follower::isShownBy(const SceneView& view) const {
    const TemplateFit fit = m_template.fitAt(view.grey, m_pose, {});
    return fit.correlation > shownCorrelation && fit.cost < shownCost;
}

PixelStep Follower::follow(const SceneView& view, std::span<const Box> occluders, bool isJostled) {
    const bool wasResting = isResting();
    const Seconds elapsed = view.time - m_time;
    const Pose expected{m_pose.centre + m_velocity.value_or(cv::Point2d()) * elapsed.count(), m_pose.scale};
    const TemplateFit unmoved = m_template.fitAt(view.grey, m_pose, occluders);
    const TemplateFit best = bestFit(view, unmoved, expected, occluders);
    const bool hasMoved = isConvincingMove(best, unmoved);
    // What has been moving and no longer differs from the empty scene has gone, whatever is left in its box.
    const bool isBareGround = !wasResting && m_wasForeground && unmoved.correlation < agedCorrelation &&
                              shareSet(view.foreground, m_box) < bareGroundShare;
    const bool isSeenInPlace = unmoved.visibleShare >= leastVisibleShare && !isBareGround &&
                               (unmoved.correlation >= sameLookCorrelation || unmoved.cost < evidentCost) &&
                               (wasResting || unmoved.cost < mostStillCost);
    m_time = view.time;
    const double swerve = cv::norm((hasMoved ? best.pose : m_pose).centre - expected.centre) / bodySize(m_box);
    if (isJostled && m_velocity && swerve > mostJostledSwerveBodies && !wasResting) {
        return m_lastStep = coast(expected);
    }
    if (hasMoved) {
        return m_lastStep = moveTo(best, elapsed);
    }
    if (isSeenInPlace || wasResting) {
        m_velocity = cv::Point2d();
        return m_lastStep = {.state = isSeenInPlace ? PixelState::Still : PixelState::Hidden,
                             .correlation = float(unmoved.correlation)};
    }
    return m_lastStep = coast(expected);
}

TemplateFit Follower::bestFit(const SceneView& view, const TemplateFit& unmoved, const Pose& expected,
                              std::span<const Box> occluders) const {
    if (isResting() && unmoved.cost < unchangedCost) {
        return unmoved;
    }
    const TemplateFit nearby = m_template.refined(view.grey, expected, occluders);
    if (std::min(nearby.cost, unmoved.cost) < evidentCost && m_velocity) {
        return nearby;
    }
    const TemplateFit farther =
        m_template.searched(view.grey, expected, m_velocity ? reachWhenKnown : reachWhenUnknown, occluders);
    const double straying = m_velocity ? cv::norm(farther.pose.centre - expected.centre) / bodySize(m_box) : 0;
    const bool isBetter = farther.cost < (betterCostRatio - costRatioPerBodyStrayed * straying) * nearby.cost &&
                          farther.visibleShare > leastVisibleRatio * nearby.visibleShare;
    return isBetter ? farther : nearby;
}

bool Follower::isConvincingMove(const TemplateFit& moved, const TemplateFit& unmoved) const {
    const double size = bodySize(m_box);
    const double shift =
        cv::norm(moved.pose.centre - m_pose.centre) + std::abs(moved.pose.scale - m_pose.scale) * size / 4;
    if (moved.visibleShare < leastVisibleShare || shift < std::max(leastShiftPixels, leastShiftBodies * size)) {
        return false;
    }
    if (isResting()) {

        const bool fitsWell = moved.correlation >= leftRestCorrelation && moved.cost < leftRestCostRatio * unmoved.cost;
        // A neighbour in the template spoils every fit alike.
        const bool fitsBetter =
            moved.correlation >= std::max(sameLookCorrelation, unmoved.correlation + leftRestCorrelationGain) &&
            moved.cost < unmoved.cost - leftRestCostGain;
        // Nothing leaps from a standstill: a fair fit far off is a look-alike.
        return (fitsWell || fitsBetter) && (shift < longestLeapBodies * size || moved.cost < evidentCost);
    }
    return (moved.correlation >= followedCorrelation || moved.cost < followedCost) &&
           (moved.cost < betterCostRatio * unmoved.cost || unmoved.visibleShare < leastVisibleShare);
}

PixelStep Follower::moveTo(const TemplateFit& fit, Seconds elapsed) {
    const Box before = m_box;
    const bool wasCoasting =
        m_lastStep.state == PixelState::Unknown && m_velocity && m_pose.centre != m_template.ownPose().centre;
    const cv::Point2d shift = fit.pose.centre - m_pose.centre;
    const cv::Point2d velocity = shift / (m_lastStep.isAtRest() ? m_time - m_movedAt : elapsed).count();
    const double gain = fit.correlation > agedCorrelation ? clearVelocityGain : unclearVelocityGain;
    m_velocity = m_velocity ? (1 - gain) * *m_velocity + gain * velocity : velocity;
    m_movedGently =
        !wasCoasting && fit.correlation > agedCorrelation && cv::norm(*m_velocity) < gentleSpeed * bodySize(m_box);
    setPose(fit.pose);
    m_movedAt = m_time;
    m_needsTemplate = true;
    // After coasting, the shift is from a guessed place, and so measures nothing.
    return {.state = wasCoasting ? PixelState::Found : PixelState::Moved,
            .shiftX = float(m_box.centreX() - before.centreX()),
            .shiftY = float(m_box.centreY() - before.centreY()),
            .growth = float(m_box.w / before.w - 1),
            .correlation = float(fit.correlation)};
}

PixelStep Follower::coast(const Pose& expected) {
    setPose(expected);
    m_movedGently = false;
    m_movedAt = m_time;
    return {};
}

void Follower::setPose(const Pose& pose) {
    const double growth = pose.scale / m_pose.scale;
    m_box = {pose.centre.x + (m_box.x - m_pose.centre.x) * growth, pose.centre.y + (m_box.y - m_pose.centre.y) * growth,
             m_box.w * growth, m_box.h * growth};
    m_pose = pose;
}

void Follower::correct(const Box& seen, double gain) {
    m_box = interpolated(m_box, seen, gain);
}

void Follower::restartAt(const Box& seen, cv::Point2d velocity) {
    m_box = seen;
    m_velocity = velocity;
    m_movedGently = false;
    m_movedAt = m_time;
    m_lastStep = {};
    m_needsTemplate = true;
}

void Follower::remember(const SceneView& view, std::span<const Box> occluders, bool wasDetected) {
    const bool isOutgrown = intersectionOverUnion(m_template.box(), m_box) < outgrownOverlap;
    if (!isResting()) {
        m_needsTemplate |= wasDetected && (isOutgrown || m_lastStep.state == PixelState::Unknown);
    } else if (isOutgrown || m_lastStep.correlation < agedCorrelation) {
        // Only while nothing stirs in the box: a passer-by in the template would carry the thing off.
        const bool isStillItself = wasDetected || m_lastStep.correlation > leftRestCorrelation;
        m_needsTemplate |= isStillItself && view.time - view.stillness.since(m_box, calmShare) >= timeToRest;
    }
    if (std::exchange(m_needsTemplate, false)) {
        m_template = PatchTemplate(view.grey, m_box, view.foreground, occluders);
        m_pose = m_template.ownPose();
        m_wasForeground = shareSet(view.foreground, m_box) > 3 * bareGroundShare;
    }
}

} // namespace stakeout::perception
