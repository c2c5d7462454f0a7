#include "widgets/video/clip.h"

#include "widgets/video/video_view.h"

#include <QPainter>

#include <cmath>

namespace stakeout {

Clip makeStill(Projector& projector, const Cast& cast, QSize size, const std::stop_token& stop) {
    const Frame frame = projector.mostTelling(cast.found);
    Clip clip{.view = projector.closeUp(frame, cast.found, size)};
    const double scale = fitted(clip.view, QRectF({0, 0}, size)).m11();
    clip.shots.push_back(projector.shot(frame, cast, clip.view, scale, stop));
    return clip;
}

Clip makeClip(Projector& projector, const Cast& cast, QSize size, const std::stop_token& stop) {
    // Twenty clips of this many shots and pixels take at most 300 MB, and most take a third of that.
    constexpr int maxShots = 64;
    constexpr double maxPixels = 400 * 200;
    constexpr Seconds interval{0.125};
    const Reel& reel = projector.reel();
    const FrameSpan span = reel.widened(reel.spanOf(cast.found).value_or(FrameSpan{}), Seconds(0.5));
    const Seconds duration = reel.timeOf(span.last) - reel.timeOf(span.first);
    const int count = std::clamp(int(std::min(duration / interval, 1e6)) + 1, 1, std::min(maxShots, span.count()));
    const Seconds step = count > 1 ? duration / (count - 1) : interval;

    Clip clip{.view = actionRegion(cast.found, reel.size(), size)};
    clip.interval = count == maxShots ? interval : step;
    clip.speed = step / clip.interval;
    const double scale = std::min({1.0, fitted(clip.view, QRectF({0, 0}, size)).m11(),
                                   std::sqrt(maxPixels / (clip.view.width() * clip.view.height()))});
    for (int i = 0; i < count; ++i) {
        Progress{stop}.throwIfCancelled();
        const Frame ideal = reel.shifted(span.first, step * i);
        const Frame frame = projector.quickest(ideal, reel.widened({ideal, ideal}, step * 0.45), stop);
        Shot shot = projector.shot(frame, cast, clip.view, scale, stop);
        shot.image.convertTo(QImage::Format_RGB888);
        clip.shots.push_back(std::move(shot));
    }
    return clip;
}

void paintClip(QPainter& painter, const Clip& clip, Seconds time, const QRectF& target) {
    painter.fillRect(target, letterboxColour);
    if (clip.shots.empty()) {
        return;
    }
    const Shot& shot = clip.shots[std::size_t(time / clip.interval) % clip.shots.size()];
    ShotStyle style = screenStyle();
    style.labels = false;
    style.bystanders = shot.image.isNull();
    style.weight = target.width() < 160 ? 0.7 : 0.9;
    paintShot(painter, shot, clip.view, target, style);
}

} // namespace stakeout
