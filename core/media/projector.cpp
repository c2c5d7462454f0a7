#include "media/projector.h"

#include <cmath>

namespace stakeout {

Projector::Projector(std::shared_ptr<const Reel> reel, TrackLoader loadTracks, ProjectorOptions options)
    : m_reel(std::move(reel)), m_loadTracks(std::move(loadTracks)), m_reading(std::move(options.reading)),
      m_pictures(std::max<qsizetype>(1, options.cacheBytes)) {}

Shot Projector::shot(Frame frame, const Cast& cast, const QRectF& view, double scale, const std::stop_token& stop) {
    Shot shot{.frame = frame};
    const ReelPlace asked = m_reel->locate(frame);
    if (const std::optional<Picture> picture = pictureAt(frame, stop)) {
        shot.frame = *m_reel->find(asked.video.name, picture->frame());
        // Tracks may have been made on a copy of another size.
        const QTransform toFootage = QTransform::fromScale(double(picture->size().width()) / m_reel->size().width(),
                                                           double(picture->size().height()) / m_reel->size().height());
        const QRect region = toFootage.mapRect(view).toAlignedRect() & QRect({0, 0}, picture->size());
        shot.region = toFootage.inverted().mapRect(QRectF(region));
        shot.image = picture->image(Pixels::Screen, (shot.region.size() * scale).toSize().expandedTo({1, 1}), region);
    } else if (!asked.video.path.isEmpty()) {
        shot.problem = m_reader ? Text::tr("The footage has no picture here.") : m_problem;
    }
    const ReelPlace place = m_reel->locate(shot.frame);
    shot.figures = figuresAt(place.video, tracksAround(place), place.frame, cast);
    return shot;
}

Frame Projector::quickest(Frame ideal, FrameSpan within, const std::stop_token& stop) {
    if (within.count() <= 1 || m_pictures.contains(ideal.value)) {
        return ideal;
    }
    const auto [video, local] = m_reel->locate(ideal);
    const FrameReader* reader = readerFor(video, stop);
    if (reader == nullptr) {
        return ideal;
    }
    std::optional<Frame> best;
    for (const Frame from : {local, local + (within.last - ideal)}) {
        const Frame key = *m_reel->find(video.name, reader->footage().keyFrameBefore(from));
        if (within.contains(key) && (!best || std::abs(key - ideal) < std::abs(*best - ideal))) {
            best = key;
        }
    }
    return best.value_or(ideal);
}

Frame Projector::mostTelling(const Return& found) {
    const FrameSpan span = m_reel->spanOf(found).value_or(FrameSpan{});
    const Frame middle = span.first + span.count() / 2;
    const auto merit = [&](Frame frame) { return std::pair(castAt(frame, found).size(), -std::abs(frame - middle)); };
    std::vector<Frame> candidates{middle};
    for (const NodeMatch& node : found.nodes) {
        candidates.push_back(m_reel->find(node.video, node.frame).value_or(middle));
    }
    return std::ranges::max(candidates, {}, merit);
}

QRectF Projector::closeUp(Frame frame, const Return& found, QSizeF shape) {
    QRectF around;
    for (const Figure& figure : castAt(frame, found)) {
        around |= figure.box;
    }
    const Return moment{.volume = {.box = {around.x(), around.y(), around.width(), around.height()}}};
    return actionRegion(around.isEmpty() ? found : moment, m_reel->size(), shape);
}

std::vector<Figure> Projector::castAt(Frame frame, const Return& found) {
    const ReelPlace place = m_reel->locate(frame);
    std::vector<Figure> figures = figuresAt(place.video, tracksAround(place), place.frame, {found});
    std::erase_if(figures, [](const Figure& figure) { return !figure.colour.isValid(); });
    return figures;
}

void Projector::prepare(Frame frame, bool backwards, const std::stop_token& stop) {
    const auto [video, local] = m_reel->locate(frame);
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

FrameReader* Projector::readerFor(const Video& video, const std::stop_token& stop) {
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

std::optional<Picture> Projector::pictureAt(Frame frame, const std::stop_token& stop) {
    if (const Picture* known = m_pictures.object(frame.value)) {
        return *known;
    }
    const auto [video, local] = m_reel->locate(frame);
    FrameReader* reader = readerFor(video, stop);
    std::optional<Picture> picture = reader != nullptr ? reader->read(local, stop) : std::nullopt;
    if (picture) {
        // The latest is always kept, however large.
        const qsizetype cost = std::min(qsizetype(picture->bytes()), m_pictures.maxCost());
        m_pictures.insert(frame.value, new Picture(*picture), cost);
    }
    return picture;
}

const std::vector<Tracklet>& Projector::tracksAround(const ReelPlace& place) {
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

} // namespace stakeout
