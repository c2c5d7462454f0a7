#include "widgets/video/clip.h"

#include "widgets/video/video_view.h"

#include <QPainter>

#include <cmath>

namespace stakeout::widgets {

Clip makeStill(media::FrameRenderer& renderer, const media::Highlight& highlight, QSize size,
               const std::stop_token& stop) {
    const Frame frame = renderer.representativeFrame(highlight.found);
    Clip clip{.view = renderer.closeUp(frame, highlight.found, size)};
    const double scale = media::fitted(clip.view, QRectF({0, 0}, size)).m11();
    clip.annotatedFrames.push_back(renderer.render(frame, highlight, clip.view, scale, stop));
    return clip;
}

Clip makeCrop(media::FrameRenderer& renderer, const media::Highlight& highlight, QSize size,
              const std::stop_token& stop) {
    const Frame frame = renderer.recording().spanOf(highlight.found).value_or(FrameSpan{}).first;
    Clip clip{.view = media::rectOf(highlight.found.volume.box)};
    const double scale = media::fitted(clip.view, QRectF({0, 0}, size)).m11();
    clip.annotatedFrames.emplace_back(renderer.render(frame, {}, clip.view, scale, stop)).overlays.clear();
    return clip;
}

Clip makeClip(media::FrameRenderer& renderer, const media::Highlight& highlight, QSize size,
              const std::stop_token& stop) {
    // Twenty clips of this many annotated frames and pixels take at most 300 MB, and most take a third of that.
    constexpr int maxFrames = 64;
    constexpr double maxPixels = 400 * 200;
    constexpr Seconds interval{0.125};
    const media::RecordingTimeline& recording = renderer.recording();
    const FrameSpan span = recording.widened(recording.spanOf(highlight.found).value_or(FrameSpan{}), Seconds(0.5));
    const Seconds duration = recording.timeOf(span.last) - recording.timeOf(span.first);
    const int count = std::clamp(int(std::min(duration / interval, 1e6)) + 1, 1, std::min(maxFrames, span.count()));
    const Seconds step = count > 1 ? duration / (count - 1) : interval;

    Clip clip{.view = media::actionRegion(highlight.found, recording.size(), size)};
    clip.interval = count == maxFrames ? interval : step;
    clip.speed = step / clip.interval;
    const double scale = std::min({1.0, media::fitted(clip.view, QRectF({0, 0}, size)).m11(),
                                   std::sqrt(maxPixels / (clip.view.width() * clip.view.height()))});
    for (int i = 0; i < count; ++i) {
        Progress{stop}.throwIfCancelled();
        const Frame ideal = recording.shifted(span.first, step * i);
        const Frame frame = renderer.quickestFrame(ideal, recording.widened({ideal, ideal}, step * 0.45), stop);
        media::AnnotatedFrame annotated = renderer.render(frame, highlight, clip.view, scale, stop);
        annotated.image.convertTo(QImage::Format_RGB888);
        clip.annotatedFrames.push_back(std::move(annotated));
    }
    return clip;
}

Clip makePortrait(media::FrameRenderer& renderer, const media::Highlight& highlight, QSize size,
                  const std::stop_token& stop) {
    const media::RecordingTimeline& recording = renderer.recording();
    const auto [frame, box] = renderer.nearestSight(highlight.found);
    if (box.isEmpty()) {
        return {};
    }
    // With no footage there is only the box to see, and which way it came.
    const double room = recording.locate(frame).video.path.isEmpty() ? 2.6 : 1.25;
    constexpr QSizeF leastCrop{24, 24};
    QRectF view({0, 0}, QSizeF(size).scaled((box.size() * room).expandedTo(leastCrop), Qt::KeepAspectRatioByExpanding));
    view.moveCenter(box.center());
    Clip clip{.view = media::keptOnPicture(view, recording.size())};
    const double scale = media::fitted(clip.view, QRectF({0, 0}, size)).m11();
    media::AnnotatedFrame& still =
        clip.annotatedFrames.emplace_back(renderer.render(frame, highlight, clip.view, scale, stop));
    if (!still.image.isNull()) {
        const auto areaInView = [&](const QRectF& other) {
            return (other & clip.view).width() * (other & clip.view).height();
        };
        const bool isAmongOthers = std::ranges::any_of(still.overlays, [&, own = areaInView(box)](const auto& other) {
            return !other.colour.isValid() && areaInView(other.box) > 0.6 * own;
        });
        std::erase_if(still.overlays, [&](const auto& overlay) { return !isAmongOthers || !overlay.colour.isValid(); });
        std::ranges::for_each(still.overlays, [](media::TrackOverlay& overlay) { overlay.trail.clear(); });
    }
    return clip;
}

void paintClip(QPainter& painter, const Clip& clip, Seconds time, const QRectF& target) {
    painter.fillRect(target, media::letterboxColour);
    if (clip.annotatedFrames.empty()) {
        return;
    }
    const media::AnnotatedFrame& annotated =
        clip.annotatedFrames[std::size_t(time / clip.interval) % clip.annotatedFrames.size()];
    media::OverlayStyle style = screenStyle();
    style.labels = false;
    style.bystanders = annotated.image.isNull();
    style.weight = target.width() < 160 ? 0.7 : 0.9;
    media::paintAnnotatedFrame(painter, annotated, clip.view, target, style);
}

} // namespace stakeout::widgets
