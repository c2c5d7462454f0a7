#include "media/ffmpeg/stream_copy.h"

#include "media/ffmpeg/decoder.h"
#include "media/ffmpeg/exact_reader.h"
#include "media/ffmpeg/muxer.h"
#include "media/ffmpeg/packet_source.h"
#include "media/ffmpeg/sound_copy.h"
#include "media/image_sequence.h"

#include <QDir>

#include <cmath>
#include <span>

namespace stakeout::media {
namespace {

constexpr AVRational clipTimeBase{1, 90'000};

/// The packets from a key on, up to the first place where they show an unbroken run of frames that reaches `last`.
std::span<const std::int32_t> packetsUpTo(const FrameIndex& index, const KeyPacket& key, Frame last) {
    const auto rest = std::span(index.frameOfPacket).subspan(key.number);
    std::int32_t highest = 0;
    std::int32_t shown = 0;
    std::size_t count = 0;
    for (; count < rest.size(); ++count) {
        const bool reachesLast = highest >= last.value;
        const bool isUnbroken = shown > highest - key.frame.value;
        if (reachesLast && isUnbroken && rest[count] != FrameIndex::secondField) {
            break;
        }
        highest = std::max(highest, rest[count]);
        shown += int(rest[count] >= key.frame.value);
    }
    return rest.first(count);
}

/// New timestamps, from the index: the file's own may be missing, repeated or broken.
std::vector<std::int64_t> clipTimes(const Footage& footage, std::span<const std::int32_t> frames, FrameSpan covered) {
    const auto ticks = [&](Frame frame) {
        return std::llround((footage.timeOf(frame) - footage.timeOf(covered.first)).count() * clipTimeBase.den);
    };
    // Packets that show nothing, but that others may need, go before the start or after the end.
    const auto isHidden = [&](std::int32_t frame) {
        return frame < covered.first.value && frame != FrameIndex::secondField;
    };
    const auto opening =
        std::ranges::find_if(frames, [&](std::int32_t frame) { return frame > covered.first.value + 16; });
    Frame before = covered.first - int(std::count_if(frames.begin(), opening, isHidden));
    Frame after = covered.last + 1;
    std::vector<std::int64_t> times;
    for (auto frame = frames.begin(); frame != frames.end(); ++frame) {
        if (isHidden(*frame)) {
            Frame& next = frame < opening ? before : after;
            times.push_back(ticks(next));
            ++next;
        } else {
            times.push_back(*frame == FrameIndex::secondField ? times.back() + 90 : ticks(Frame(*frame)));
        }
    }
    return times;
}

/// Rising, and never after the presentation time of the same packet.
std::vector<std::int64_t> decodingTimes(const std::vector<std::int64_t>& presentation) {
    std::vector<std::int64_t> times = presentation;
    std::ranges::sort(times);
    std::int64_t delay = 0;
    for (std::size_t i = 0; i < times.size(); ++i) {
        delay = std::max(delay, times[i] - presentation[i]);
    }
    for (std::int64_t& time : times) {
        time -= delay;
    }
    return times;
}

/// Whether the packet just read is one of an open GOP's leading pictures, which need the GOP before.
bool isLeading(const FrameIndex& index, const KeyPacket& key, const PacketSource& source, const AVPacket& packet) {
    const std::int32_t number = source.nextNumber() - 1;
    return number > key.number && index.frameOfPacket[number] < key.frame.value &&
           (packet.flags & AV_PKT_FLAG_DISCARD) == 0;
}

/// An open GOP may refer to pictures from before its key frame. It decodes the same without them, but players log
/// errors. So this looks a little earlier for a key frame from which strict decoding succeeds.
std::size_t cleanKeyFrom(const Footage& footage, PacketSource& source, std::size_t latest) {
    constexpr Seconds longestLead{20};
    constexpr int packetsTried = 12;
    const FrameIndex& index = footage.index();
    const Seconds earliest = footage.timeOf(index.keys[latest].frame) - longestLead;
    const Owned<AVPacket> packet = own(av_packet_alloc());
    for (std::size_t key = latest + 1; key-- > 0 && footage.timeOf(index.keys[key].frame) >= earliest;) {
        source.seek(index.keys, key);
        Decoder decoder(source.parameters(), footage.path(), {.threads = 1, .approximate = true, .strict = true});
        for (int tried = 0;
             tried < packetsTried && source.nextNumber() < std::ssize(index.frameOfPacket) && source.read(*packet);
             ++tried) {
            if (!isLeading(index, index.keys[key], source, *packet)) {
                decoder.send(*packet, tried);
            }
            while (decoder.receive()) {
            }
        }
        if (!decoder.hasFailed()) {
            return key;
        }
    }
    return latest;
}

/// The most widely played container that holds the pictures, and the sound too if any does.
QString suffixFor(AVCodecID codec, const std::vector<AVCodecID>& sound) {
    const auto formatOf = [](const QString& suffix) { return av_guess_format(nullptr, qPrintable(suffix), nullptr); };
    QStringList suffixes{".mkv", ".avi"};
    if (codec == AV_CODEC_ID_H264 || codec == AV_CODEC_ID_HEVC || codec == AV_CODEC_ID_MPEG4) {
        suffixes = {".mp4", ".mov", ".mkv"};
    } else if (codec == AV_CODEC_ID_RAWVIDEO || avformat_query_codec(formatOf(".mkv"), codec, 0) != 1) {
        suffixes = {".avi"};
    }
    const auto best = std::ranges::find_if(suffixes, [&](const QString& suffix) {
        return std::ranges::all_of(sound, [&](AVCodecID each) { return canHold(*formatOf(suffix), each); });
    });
    return best != suffixes.end() ? *best : suffixes.front();
}

void describeLike(Muxer& muxer, const AVStream& source) {
    AVStream& stream = muxer.stream();
    muxer.check(avcodec_parameters_copy(stream.codecpar, source.codecpar));
    if (source.codecpar->codec_id != AV_CODEC_ID_RAWVIDEO) {
        stream.codecpar->codec_tag = 0;
    }
    stream.time_base = clipTimeBase;
    stream.sample_aspect_ratio =
        source.sample_aspect_ratio.num > 0 ? source.sample_aspect_ratio : source.codecpar->sample_aspect_ratio;
#if !STAKEOUT_SIDE_DATA_IN_PARAMETERS
    if (const std::span matrix = displayMatrixOf(source); !matrix.empty()) {
        std::uint8_t* copy = av_stream_new_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, matrix.size());
        muxer.check(copy != nullptr ? 0 : AVERROR(ENOMEM));
        std::ranges::copy(matrix, copy);
    }
#endif
}

CopiedClip copyImages(const Footage& footage, FrameSpan span, const QString& folder, const Progress& progress) {
    QDir().mkpath(folder);
    for (const QString& image : imagesIn(footage.path()).mid(span.first.value, span.count())) {
        progress.throwIfCancelled();
        if (QFile file(image); !file.copy(QDir(folder).filePath(QFileInfo(image).fileName()))) {
            throw Error(
                Text::tr("%1 could not be copied (%2). Check that the disk has room.").arg(image, file.errorString()));
        }
    }
    return {folder, span};
}

} // namespace

CopiedClip copyStream(const Footage& footage, FrameSpan span, const QString& stem, const Progress& progress) {
    span.last = std::min(span.last, Frame(footage.frames() - 1));
    const std::unique_ptr<PacketSource> source = openPackets(footage.path(), Probing::Full);
    ExactReader reader(footage, {.threads = 1});
    reader.seek(std::max(span.first, Frame(0)));
    if (span.first > span.last || !reader.next(false, progress.stop)) {
        throw Error(
            Text::tr("%1 has no pictures from frame %2 on.").arg(footage.path(), QString::number(span.first.value)));
    }
    if (source->container() == nullptr) {
        return copyImages(footage, span, stem, progress);
    }
    const FrameIndex& index = footage.index();
    const std::size_t key = cleanKeyFrom(footage, *source, index.keyBefore(reader.startedFrom()));
    const std::span<const std::int32_t> frames = packetsUpTo(index, index.keys[key], span.last);
    CopiedClip clip{.frames = {index.keys[key].frame, Frame(std::ranges::max(frames))}};
    SoundCopy sound(footage, clip.frames);
    clip.path = stem + suffixFor(source->parameters().codec_id, sound.codecs());
    const std::vector<std::int64_t> presentation = clipTimes(footage, frames, clip.frames);
    const std::vector<std::int64_t> decoding = decodingTimes(presentation);

    Muxer muxer(clip.path);
    describeLike(muxer, *source->stream());
    if (index.times.empty()) {
        muxer.stream().avg_frame_rate = {int(std::lround(footage.fps() * 1001)), 1001};
    }
    clip.hasSound = sound.describe(muxer);
    muxer.start();
    source->seek(index.keys, key);
    const Owned<AVPacket> packet = own(av_packet_alloc());
    bool leading = false;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        progress.throwIfCancelled();
        if (!source->read(*packet)) {
            throw Error(Text::tr("%1 could not be read to the end of the clip. Check the disk.").arg(footage.path()));
        }
        if (frames[i] != FrameIndex::secondField) {
            leading = isLeading(index, index.keys[key], *source, *packet);
        }
        if (!leading) {
            packet->pts = presentation[i];
            packet->dts = decoding[i];
            packet->duration =
                i + 1 < frames.size() ? decoding[i + 1] - decoding[i] : std::llround(clipTimeBase.den / footage.fps());
            packet->flags &= AV_PKT_FLAG_KEY;
            muxer.write(*packet, clipTimeBase);
            sound.writeUntil(muxer, Seconds(double(decoding[i]) / clipTimeBase.den));
        }
    }
    sound.writeUntil(muxer, Seconds::max());
    muxer.finish();
    return clip;
}

} // namespace stakeout::media
