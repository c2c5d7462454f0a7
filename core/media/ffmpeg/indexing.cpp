#include "media/ffmpeg/indexing.h"

#include "media/ffmpeg/decoder.h"
#include "media/ffmpeg/frame_order.h"
#include "media/frame_times.h"
#include "media/image_sequence.h"
#include "scene/error.h"

#include <QDateTime>
#include <QImageReader>

#include <array>
#include <cmath>
#include <numeric>
#include <ranges>
#include <span>

namespace stakeout::media {
namespace {

using Timestamps = std::vector<std::optional<Seconds>>;

/// The first frame that decodes, with its packet's number as `pts`.
Owned<AVFrame> firstFrameOf(PacketSource& source, const QString& path, const Progress& progress) {
    Decoder decoder(source.parameters(), path, {.threads = 1});
    const Owned<AVPacket> packet = own(av_packet_alloc());
    bool started = false;
    while (source.read(*packet)) {
        progress.throwIfCancelled();
        started = started || (packet->flags & AV_PKT_FLAG_KEY) != 0;
        if (started) {
            decoder.send(*packet, source.nextNumber() - 1);
        }
        if (Owned<AVFrame> frame = decoder.receive()) {
            return frame;
        }
    }
    decoder.drain();
    if (Owned<AVFrame> frame = decoder.receive()) {
        return frame;
    }
    throw Error(Text::tr("No frame of %1 can be decoded: it is damaged, or larger than 16,000 × 16,000 pixels. "
                         "Export it again.")
                    .arg(path));
}

Geometry geometryOf(const PacketSource& source, AVFrame& first) {
    Geometry geometry{.shown = {first.width, first.height}};
    if (source.stream() == nullptr) {
        return geometry;
    }
    const double aspect = av_q2d(av_guess_sample_aspect_ratio(source.container(), source.stream(), &first));
    if (aspect >= 0.25 && aspect <= 4) {
        geometry.shown.setWidth(std::max(1, int(std::lround(first.width * aspect))));
    }
    std::array<std::int32_t, 9> matrix{};
    if (const std::span stored = displayMatrixOf(*source.stream()); stored.size() >= sizeof matrix) {
        std::memcpy(matrix.data(), stored.data(), sizeof matrix);
        // A negative determinant is a reflection.
        geometry.mirrored = double(matrix[0]) * matrix[4] < double(matrix[1]) * matrix[3];
        const double sign = geometry.mirrored ? -1 : 1;
        const double rotation = std::atan2(sign * matrix[1], sign * matrix[0]);
        geometry.quarterTurns = int(std::lround(rotation / M_PI_2) + 4) % 4;
    }
    if (geometry.quarterTurns % 2 == 1) {
        geometry.shown.transpose();
    }
    return geometry;
}

std::optional<UtcTime> creationTimeOf(const AVFormatContext& container) {
    const AVDictionaryEntry* entry = av_dict_get(container.metadata, "creation_time", nullptr, 0);
    QDateTime time = QDateTime::fromString(QString::fromUtf8(entry != nullptr ? entry->value : ""), Qt::ISODateWithMs);
    // Earlier dates are those of a clock that was never set.
    if (!time.isValid() || time.timeSpec() == Qt::LocalTime || time.date().year() <= 2000) {
        return std::nullopt;
    }
    return UtcTime(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
}

std::optional<ClockReading> wallClockOf(std::optional<Seconds> timestamp) {
    using namespace std::chrono;
    const UtcTime shown(round<milliseconds>(timestamp.value_or(Seconds(0))));
    return shown >= sys_days(2001y / 1 / 1) ? std::optional(ClockReading{shown}) : std::nullopt;
}

/// Presentation times or, where most are missing, decoding times.
Timestamps timestampsOf(const std::vector<PacketInfo>& packets, const PacketSource& source) {
    Timestamps timestamps(packets.size());
    const AVInputFormat& format = *source.container()->iformat;
    if ((format.flags & AVFMT_NOTIMESTAMPS) != 0 || QByteArrayView(format.name).endsWith("jpeg")) {
        return timestamps;
    }
    const bool byPts = std::ranges::count(packets, AV_NOPTS_VALUE, &PacketInfo::pts) <=
                       std::ranges::count(packets, AV_NOPTS_VALUE, &PacketInfo::dts);
    for (std::size_t i = 0; i < packets.size(); ++i) {
        if (const std::int64_t stamp = byPts ? packets[i].pts : packets[i].dts; stamp != AV_NOPTS_VALUE) {
            timestamps[i] = Seconds(double(stamp) * av_q2d(source.stream()->time_base));
        }
    }
    return timestamps;
}

void addTimes(FrameIndex& index, const PacketSource& source, const Timestamps& ofPackets,
              const std::vector<std::int32_t>& order) {
    Timestamps timestamps;
    std::vector<Seconds> rising;
    for (const std::int32_t number : order) {
        timestamps.push_back(ofPackets[number]);
        if (timestamps.back()) {
            rising.push_back(*timestamps.back());
        }
    }
    // Some recorders stamp B-frames in the order of the file.
    std::ranges::sort(rising);
    for (std::size_t next = 0; auto& stamp : timestamps) {
        if (stamp) {
            stamp = rising[next++];
        }
    }
    const AVStream& stream = *source.stream();
    const AVRational stated = stream.avg_frame_rate.num > 0 ? stream.avg_frame_rate : stream.r_frame_rate;
    FrameTimes times =
        frameTimesFrom(timestamps, Seconds(av_q2d(stream.time_base)), stated.den > 0 ? av_q2d(stated) : 0);
    index.fps = times.fps;
    index.times = std::move(times.times);
    const AVFormatContext& container = *source.container();
    if (index.fps > 0 && container.duration_estimation_method == AVFMT_DURATION_FROM_STREAM) {
        const double statedDuration = stream.duration > 0 ? double(stream.duration) * av_q2d(stream.time_base)
                                                          : double(container.duration) / AV_TIME_BASE;
        // Sound may run on a little after the picture.
        const Seconds missing = Seconds(statedDuration - 1 / index.fps) - rising.back();
        index.missing = missing > std::max(Seconds(1), Seconds(3 / index.fps)) ? missing : Seconds(0);
    }
}

void numberFrames(FrameIndex& index, const std::vector<PacketInfo>& packets, const std::vector<std::int32_t>& order,
                  std::int32_t firstKey) {
    index.frames = std::int32_t(order.size());
    for (const PacketInfo& packet : packets) {
        index.frameOfPacket.push_back(packet.secondField ? FrameIndex::secondField : FrameIndex::noFrame);
    }
    for (std::int32_t frame = 0; frame < index.frames; ++frame) {
        index.frameOfPacket[order[frame]] = frame;
    }
    for (std::int32_t number = firstKey; number < std::ssize(packets); ++number) {
        const PacketInfo& packet = packets[number];
        const Frame frame(number == firstKey ? 0 : index.frameOfPacket[number]);
        if (number == firstKey || (packet.key && frame > index.keys.back().frame)) {
            index.keys.push_back(
                {number, frame, packet.position, packet.pts != AV_NOPTS_VALUE ? packet.pts : packet.dts, packet.size});
        }
    }
}

std::vector<Frame> framesAfterLeaps(const Timestamps& stamped, const Timestamps& closed,
                                    const std::vector<std::int32_t>& order) {
    std::vector<Frame> frames;
    std::optional<Seconds> leftOutBefore;
    for (Frame frame; frame.value < std::ssize(order); ++frame) {
        const std::optional<Seconds>& from = stamped[order[frame.value]];
        const std::optional<Seconds>& to = closed[order[frame.value]];
        if (from && to) {
            if (leftOutBefore && *from - *to > *leftOutBefore + Seconds(1)) {
                frames.push_back(frame);
            }
            leftOutBefore = *from - *to;
        }
    }
    return frames;
}

/// Where two streams were joined the demuxer sees a fault too, but a key frame follows at once.
bool hasDamagedPacket(std::span<const PacketInfo> packets) {
    for (std::size_t i = 0; i < packets.size(); ++i) {
        if (packets[i].damaged &&
            std::ranges::none_of(packets.subspan(i + 1) | std::views::take(2), &PacketInfo::key)) {
            return true;
        }
    }
    return false;
}

void turnAsExifSays(Geometry& geometry, const QString& image) {
    const QImageIOHandler::Transformations exif = QImageReader(image).transformation();
    // A flip from top to bottom is a mirroring and a half turn.
    const bool flipped = exif.testFlag(QImageIOHandler::TransformationFlip);
    geometry.mirrored = exif.testFlag(QImageIOHandler::TransformationMirror) != flipped;
    geometry.quarterTurns = flipped ? 2 : 0;
    if (exif.testFlag(QImageIOHandler::TransformationRotate90)) {
        ++geometry.quarterTurns;
        geometry.shown.transpose();
    }
}

FrameIndex indexImages(const QString& folder, const Progress& progress) {
    const std::unique_ptr<PacketSource> source = openPackets(folder, Probing::Least);
    FrameIndex index{.geometry = geometryOf(*source, *firstFrameOf(*source, folder, progress))};
    const QStringList images = imagesIn(folder);
    turnAsExifSays(index.geometry, images.first());
    std::vector<std::int32_t> order(images.size());
    std::iota(order.begin(), order.end(), 0);
    numberFrames(index, std::vector(order.size(), PacketInfo{.key = true}), order, 0);
    return index;
}

} // namespace

FrameIndex indexFootage(const QString& path, const Progress& progress) {
    const std::unique_ptr<PacketSource> source = openPackets(path, Probing::Full);
    if (source->container() == nullptr) {
        return indexImages(path, progress);
    }
    const Owned<AVFrame> first = firstFrameOf(*openPackets(path, Probing::Least), path, progress);
    FrameIndex index{.geometry = geometryOf(*source, *first), .created = creationTimeOf(*source->container())};
    const std::vector<PacketInfo> packets = scanPackets(*source, path, progress);
    index.damaged = source->hasSkipped() || hasDamagedPacket(packets);
    const Timestamps stamped = timestampsOf(packets, *source);
    Timestamps timestamps = stamped;
    const AVInputFormat& format = *source->container()->iformat;
    // Dahua stamps each frame with the time of day, so a step forward is a pause.
    const bool byWallClock = QByteArrayView(format.name) == "dhav";
    index.clockJumps = closeClockJumps(timestamps, !byWallClock && (format.flags & AVFMT_TS_DISCONT) != 0);

    // A file may start in the middle of a group of pictures. What cannot be shown there is not counted.
    std::vector<std::int32_t> order = presentationOrder(packets, timestamps, source->parameters(), path, progress);
    const auto firstKey = std::int32_t(std::ranges::find_if(packets, &PacketInfo::key) - packets.begin());
    if (const auto shown = std::ranges::find(order, first->pts); shown != order.end()) {
        order.erase(order.begin(), shown);
    }
    if (order.empty() || firstKey == std::ssize(packets)) {
        throw Error(Text::tr("%1 holds no video.").arg(path));
    }
    numberFrames(index, packets, order, firstKey);
    addTimes(index, *source, timestamps, order);
    index.framesAfterLeaps = framesAfterLeaps(stamped, timestamps, order);
    if (byWallClock) {
        index.stamped = wallClockOf(timestamps[order.front()]);
    }
    return index;
}

} // namespace stakeout::media
