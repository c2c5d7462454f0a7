#include "media/recording_timeline.h"

#include "scene/error.h"

#include <cmath>

namespace stakeout::media {

RecordingTimeline::RecordingTimeline(std::vector<Video> videos, Camera camera)
    : m_videos(std::move(videos)), m_camera(std::move(camera)),
      m_zone(m_camera.timeZone.isEmpty() ? QTimeZone::utc() : QTimeZone(m_camera.timeZone.toUtf8())) {
    Frame first;
    Seconds start{0};
    for (const Video& video : m_videos) {
        m_fileNamed.insert(video.name, m_firstFrames.size());
        m_firstFrames.push_back(first);
        m_startTimes.push_back(start);
        first = first + std::min(std::max(1, video.frames), INT_MAX - first.value);
        start += video.duration();
    }
    m_last = first - 1;
}

std::size_t RecordingTimeline::fileAt(Frame frame) const {
    return std::size_t(std::ranges::upper_bound(m_firstFrames, std::max(frame, Frame(0))) - m_firstFrames.begin()) - 1;
}

VideoFrame RecordingTimeline::locate(Frame frame) const {
    const std::size_t file = fileAt(frame);
    return {m_videos[file], Frame(frame - m_firstFrames[file])};
}

std::optional<Frame> RecordingTimeline::find(const QString& video, Frame frame) const {
    const auto file = m_fileNamed.find(video);
    if (file == m_fileNamed.end()) {
        return std::nullopt;
    }
    const Frame first = m_firstFrames[*file];
    return first + std::clamp(frame.value, 0, std::max(0, std::min(m_videos[*file].frames - 1, m_last - first)));
}

std::optional<FrameSpan> RecordingTimeline::spanOf(const Return& found) const {
    const Volume& opening = found.parts.empty() ? found.volume : found.parts.front();
    const Volume& closing = found.parts.empty() ? found.volume : found.parts.back();
    const std::optional<Frame> first = find(opening.video, opening.span.first);
    const std::optional<Frame> last = find(closing.video, closing.span.last);
    return first && last ? std::optional(FrameSpan{*first, std::max(*first, *last)}) : std::nullopt;
}

std::vector<Volume> RecordingTimeline::volumesOf(FrameSpan span, const Box& box) const {
    std::vector<Volume> volumes;
    for (std::size_t file = fileAt(span.first); file <= fileAt(span.last); ++file) {
        const Frame first(std::max(0, span.first - m_firstFrames[file]));
        const Frame last(std::min(std::max(0, m_videos[file].frames - 1), span.last - m_firstFrames[file]));
        volumes.push_back({m_videos[file].name, {first, last}, box});
    }
    return volumes;
}

Volume RecordingTimeline::longestVolumeOf(FrameSpan span, const Box& box) const {
    return std::ranges::max(volumesOf(span, box), {}, [](const Volume& volume) { return volume.span.count(); });
}

Seconds RecordingTimeline::timeOf(Frame frame) const {
    const VideoFrame place = locate(frame);
    return m_startTimes[fileAt(frame)] + place.video.timeOf(place.frame);
}

Frame RecordingTimeline::frameAt(Seconds time) const {
    const auto file = std::ranges::upper_bound(m_startTimes, std::max(time, Seconds(0))) - m_startTimes.begin() - 1;
    const Frame frame = *find(m_videos[file].name, m_videos[file].frameAt(time - m_startTimes[file]));
    const bool nextIsNearer = frame < m_last && timeOf(frame + 1) - time < time - timeOf(frame);
    return nextIsNearer ? frame + 1 : frame;
}

QDateTime RecordingTimeline::clockAt(Frame frame) const {
    const auto [video, local] = locate(frame);
    if (!video.start) {
        return {};
    }
    const UtcTime time =
        *video.start + std::chrono::round<std::chrono::milliseconds>(m_camera.clockOffset + video.timeOf(local));
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(),
                                          m_zone.isValid() ? m_zone : QTimeZone::utc());
}

QString RecordingTimeline::timeText(Frame frame) const {
    const auto [video, local] = locate(frame);
    const QDateTime clock = clockAt(frame);
    if (!clock.isValid()) {
        return elapsedText(video.timeOf(local), true);
    }
    const QString text = clock.toString(u"yyyy-MM-dd HH:mm:ss.zzz").chopped(2) + u' ' + clock.timeZoneAbbreviation();
    return video.startSource == StartSource::Assumed ? Text::tr("%1 (assumed)").arg(text) : text;
}

QString elapsedText(Seconds time, bool tenths) {
    const auto count = qint64(std::floor(std::max(0.0, time.count()) * 10 + 1e-3));
    const qint64 seconds = count / 10;
    QString text = seconds >= 3600
                       ? QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60)
                       : QString::asprintf("%lld:%02lld", seconds / 60, seconds % 60);
    return tenths ? text + u'.' + QString::number(count % 10) : text;
}

} // namespace stakeout::media
