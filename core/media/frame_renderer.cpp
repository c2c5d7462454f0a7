#include "media/frame_renderer.h"

#include "media/redaction.h"

#include <cmath>

namespace stakeout::media {
namespace {

QRectF boundsOf(const std::vector<TrackOverlay>& overlays) {
    QRectF bounds;
    for (const TrackOverlay& overlay : overlays) {
        bounds |= overlay.box;
    }
    return bounds;
}

/// The whole picture is redacted before it is cropped, so that a close-up has the same coarse tiles.
QImage redactedRegion(const Picture& picture, QSize size, QRect region, const Redaction& redaction, QSize tracked,
                      Frame frame) {
    const double scale = std::min(1.0, double(size.width()) / std::max(1, region.width()));
    const QImage whole =
        redacted(picture.image(Pixels::Screen, (picture.size() * scale).expandedTo({1, 1})), tracked, redaction, frame);
    return whole.copy(QTransform::fromScale(scale, scale).mapRect(region) & whole.rect())
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

FrameRenderer::FrameRenderer(std::shared_ptr<const RecordingTimeline> recording, TrackLoader loadTracks,
                             RendererOptions options)
    : m_recording(std::move(recording)), m_loadTracks(std::move(loadTracks)), m_reading(std::move(options.reading)),
      m_pictures(std::max<qsizetype>(1, options.cacheBytes)) {}

AnnotatedFrame FrameRenderer::render(Frame frame, const Highlight& highlight, const QRectF& view, double scale,
                                     const std::stop_token& stop) {
    AnnotatedFrame annotated{.frame = frame};
    const VideoFrame asked = m_recording->locate(frame);
    if (const std::optional<Picture> picture = pictureAt(frame, stop)) {
        annotated.frame = *m_recording->find(asked.video.name, picture->frame());
        // Tracks may have been made on a copy of another size.
        const QTransform toFootage =
            QTransform::fromScale(double(picture->size().width()) / m_recording->size().width(),
                                  double(picture->size().height()) / m_recording->size().height());
        const QRect region = toFootage.mapRect(view).toAlignedRect() & QRect({0, 0}, picture->size());
        annotated.region = toFootage.inverted().mapRect(QRectF(region));
        const QSize size = (annotated.region.size() * scale).toSize().expandedTo({1, 1});
        annotated.image = highlight.redaction ? redactedRegion(*picture, size, region, *highlight.redaction,
                                                               m_recording->size(), annotated.frame)
                                              : picture->image(Pixels::Screen, size, region);
    } else if (!asked.video.path.isEmpty()) {
        annotated.problem = m_reader ? Text::tr("The footage has no picture here.") : m_problem;
    }
    const VideoFrame place = m_recording->locate(annotated.frame);
    annotated.overlays = overlaysAt(place.video, tracksAround(place), place.frame, highlight);
    return annotated;
}

Frame FrameRenderer::quickestFrame(Frame ideal, FrameSpan within, const std::stop_token& stop) {
    if (within.count() <= 1 || m_pictures.contains(ideal.value)) {
        return ideal;
    }
    const auto [video, local] = m_recording->locate(ideal);
    const FrameReader* reader = readerFor(video, stop);
    if (reader == nullptr) {
        return ideal;
    }
    std::optional<Frame> best;
    for (const Frame from : {local, local + (within.last - ideal)}) {
        const Frame key = *m_recording->find(video.name, reader->footage().keyFrameBefore(from));
        if (within.contains(key) && (!best || std::abs(key - ideal) < std::abs(*best - ideal))) {
            best = key;
        }
    }
    return best.value_or(ideal);
}

Frame FrameRenderer::representativeFrame(const Return& found) {
    const FrameSpan span = m_recording->spanOf(found).value_or(FrameSpan{});
    const Frame middle = span.first + span.count() / 2;
    std::vector<Frame> candidates{middle};
    for (const NodeMatch& node : found.nodes) {
        candidates.push_back(m_recording->find(node.video, node.frame).value_or(middle));
    }
    // An encounter may have lapsed at its middle. Its entities are then spread much wider than where they matched.
    constexpr double apartFactor = 1.5;
    QRectF matched;
    for (const NodeMatch& node : found.nodes) {
        matched |= QRectF(node.box.x, node.box.y, node.box.w, node.box.h);
    }
    const auto merit = [&](Frame frame) {
        const std::vector<TrackOverlay> shown = highlightedAt(frame, found);
        const QRectF around = boundsOf(shown);
        const bool areTogether = around.width() + around.height() <= apartFactor * (matched.width() + matched.height());
        return std::tuple(shown.size(), shown.size() < 2 || areTogether, -std::abs(frame - middle));
    };
    return std::ranges::max(candidates, {}, merit);
}

std::pair<Frame, QRectF> FrameRenderer::nearestSight(const Return& found) {
    constexpr int reach = 12;
    const Frame instant = m_recording->find(found.nodes.front().video, found.nodes.front().frame).value_or(Frame(0));
    for (int distance = 0; distance <= reach; ++distance) {
        for (const Frame near : {instant - distance, instant + distance}) {
            const Frame frame = std::clamp(near, Frame(0), m_recording->whole().last);
            if (const QRectF box = boundsOf(highlightedAt(frame, found)); !box.isEmpty()) {
                return {frame, box};
            }
        }
    }
    return {instant, {}};
}

QRectF FrameRenderer::closeUp(Frame frame, const Return& found, QSizeF shape) {
    const QRectF around = boundsOf(highlightedAt(frame, found));
    const Return moment{.volume = {.box = {around.x(), around.y(), around.width(), around.height()}}};
    return actionRegion(around.isEmpty() ? found : moment, m_recording->size(), shape);
}

std::vector<TrackOverlay> FrameRenderer::highlightedAt(Frame frame, const Return& found) {
    const VideoFrame place = m_recording->locate(frame);
    std::vector<TrackOverlay> overlays = overlaysAt(place.video, tracksAround(place), place.frame, {found});
    std::erase_if(overlays, [](const TrackOverlay& overlay) { return !overlay.colour.isValid(); });
    return overlays;
}

void FrameRenderer::prepare(Frame frame, bool backwards, const std::stop_token& stop) {
    const auto [video, local] = m_recording->locate(frame);
    const FrameReader* reader = m_pictures.contains(frame.value) ? nullptr : readerFor(video, stop);
    if (reader != nullptr && local.value < reader->footage().frames()) {
        const QSize size = reader->footage().size();
        const auto cacheableFrames = std::int32_t(m_pictures.maxCost() / (qsizetype(size.width()) * size.height() * 2));
        const std::int32_t framesBefore =
            backwards ? std::min(cacheableFrames, local - reader->footage().keyFrameBefore(local)) : 0;
        for (Frame next = frame - framesBefore; next <= frame; ++next) {
            pictureAt(next, stop);
        }
    }
    tracksAround({video, local});
}

FrameReader* FrameRenderer::readerFor(const Video& video, const std::stop_token& stop) {
    if (m_openVideo != &video) {
        m_reader.reset();
        m_openVideo = nullptr;
        try {
            if (!video.path.isEmpty()) {
                m_reader.emplace(Footage(video.path, video.fps, {.stop = stop}), m_reading);
            }
        } catch (const Error& error) {
            m_problem = error.message();
        }
        m_openVideo = &video;
    }
    return m_reader ? &*m_reader : nullptr;
}

std::optional<Picture> FrameRenderer::pictureAt(Frame frame, const std::stop_token& stop) {
    if (const Picture* known = m_pictures.object(frame.value)) {
        return *known;
    }
    const auto [video, local] = m_recording->locate(frame);
    FrameReader* reader = readerFor(video, stop);
    std::optional<Picture> picture = reader != nullptr ? reader->read(local, stop) : std::nullopt;
    if (picture) {
        // The latest is always kept, however large.
        const qsizetype cost = std::min(qsizetype(picture->bytes()), m_pictures.maxCost());
        m_pictures.insert(frame.value, new Picture(*picture), cost);
    }
    return picture;
}

const std::vector<Tracklet>& FrameRenderer::tracksAround(const VideoFrame& place) {
    const auto length = std::int32_t(std::clamp(8 * place.video.fps, 1.0, 1000.0));
    const std::pair<qint64, std::int32_t> key(place.video.id.value, place.frame.value / length);
    if (!m_tracks.contains(key)) {
        const Frame first(key.second * length);
        const FrameSpan span{place.video.frameAt(place.video.timeOf(first) - trailLength),
                             first + std::min(length - 1, INT_MAX - first.value)};
        m_tracks.insert(key, new std::vector<Tracklet>(m_loadTracks(place.video.id, span)));
    }
    return *m_tracks.object(key);
}

} // namespace stakeout::media
