#include "perception/pixels/backtracking.h"

namespace stakeout::perception {
namespace {

constexpr Seconds historyLength{6};
constexpr double historyPixels = 20e6;
/// Stricter than going forwards, where a later detection can put a slip right.
constexpr double backtrackCorrelation = 0.75;
constexpr double backtrackShareInPicture = 0.3;

PixelStep reversed(PixelStep step) {
    step.shiftX = -step.shiftX;
    step.shiftY = -step.shiftY;
    step.growth = 1 / (1 + step.growth) - 1;
    return step;
}

} // namespace

void ViewHistory::add(const SceneView& view) {
    m_views.push_front({.frame = view.frame, .time = -view.time, .grey = view.grey, .foreground = view.foreground});
    while (!m_views.empty() && (m_views.back().time + view.time > historyLength ||
                                double(m_views.size() * view.foreground.total()) > historyPixels)) {
        m_views.pop_back();
    }
}

std::vector<Observation> ViewHistory::pastOf(Observation& first, bool mayRest, const IsTaken& isTaken) const {
    std::vector<Observation> past;
    auto view = std::ranges::find(m_views, first.frame, &SceneView::frame);
    if (view == m_views.end()) {
        return past;
    }
    const Box picture = boxOf({{}, view->foreground.size()});
    Follower follower(first.box, view->time);
    follower.remember(*view, {}, false);
    while (++view != m_views.end()) {
        const PixelStep step = follower.follow(*view, {}, false);
        const Box& box = follower.box();
        if (!isVouchedFor(step, box, *view, mayRest) || step.correlation < backtrackCorrelation ||
            shareWithin(box, picture) < backtrackShareInPicture || isTaken(box, -view->time)) {
            break;
        }
        (past.empty() ? first : past.back()).step = reversed(step);
        past.push_back({.time = -view->time, .box = box, .frame = view->frame, .source = BoxSource::Carried});
        follower.remember(*view, {}, false);
    }
    std::ranges::reverse(past);
    return past;
}

std::optional<Seconds> ViewHistory::firstShowing(const Follower& follower) const {
    for (auto i = std::ssize(m_views) - 1; i >= 0; i -= 2) {
        if (follower.isShownBy(m_views[i])) {
            return -m_views[i].time;
        }
    }
    return std::nullopt;
}

} // namespace stakeout::perception
