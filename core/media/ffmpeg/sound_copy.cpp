#include "media/ffmpeg/sound_copy.h"

#include <cmath>
#include <span>

namespace stakeout::media {
namespace {

/// How far ahead of its picture, or behind it, a file may store sound.
constexpr Seconds longestInterleave{5};

Seconds stampOf(const AVPacket& packet, const AVStream& stream) {
    const std::int64_t ticks = packet.pts != AV_NOPTS_VALUE ? packet.pts : packet.dts;
    return Seconds(ticks != AV_NOPTS_VALUE ? double(ticks) * av_q2d(stream.time_base) : NAN);
}

} // namespace

bool canHold(const AVOutputFormat& format, AVCodecID codec) {
    return avformat_query_codec(&format, codec, FF_COMPLIANCE_UNOFFICIAL) == 1;
}

SoundCopy::SoundCopy(const Footage& footage, FrameSpan frames)
    : m_footage(footage), m_start(footage.timeOf(frames.first)), m_length(footage.timeOf(frames.last + 1) - m_start),
      m_source(openPackets(footage.path(), Probing::Full)) {
    const FrameIndex& index = footage.index();
    const int lead = int(std::min(longestInterleave.count() * footage.fps(), double(frames.first.value)));
    m_source->seek(index.keys, index.keyBefore(frames.first - lead));
    for (AVStream* stream : std::span(m_source->container()->streams, m_source->container()->nb_streams)) {
        if (stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO && stream->codecpar->sample_rate > 0) {
            stream->discard = AVDISCARD_DEFAULT;
            m_tracks[stream->index] = {stream};
        }
    }
    m_source->onOtherPacket = [this](const AVPacket& packet) {
        if (const auto track = m_tracks.find(packet.stream_index); track != m_tracks.end() && track->second.target) {
            m_waiting.push_back(own(av_packet_clone(&packet)));
        }
    };
}

std::vector<AVCodecID> SoundCopy::codecs() const {
    std::vector<AVCodecID> codecs;
    std::ranges::transform(m_tracks, std::back_inserter(codecs),
                           [](const auto& track) { return track.second.source->codecpar->codec_id; });
    return codecs;
}

bool SoundCopy::describe(Muxer& muxer) {
    std::erase_if(m_tracks,
                  [&](const auto& track) { return !canHold(muxer.format(), track.second.source->codecpar->codec_id); });
    for (auto& [index, track] : m_tracks) {
        AVStream& stream = muxer.addStream();
        muxer.check(avcodec_parameters_copy(stream.codecpar, track.source->codecpar));
        stream.codecpar->codec_tag = 0;
        stream.time_base = {1, stream.codecpar->sample_rate};
        track.target = &stream;
    }
    return !m_tracks.empty();
}

void SoundCopy::writeUntil(Muxer& muxer, Seconds time) {
    // The end of the clip's sound may be stored after its last picture.
    const Seconds reach = time < m_length ? time : m_length + longestInterleave;
    for (bool more = !m_tracks.empty(); more && m_pictureTime < reach;) {
        more = readPicture();
        for (; m_pictureTime && !m_waiting.empty(); m_waiting.pop_front()) {
            write(muxer, *m_waiting.front());
        }
    }
}

bool SoundCopy::readPicture() {
    const std::vector<std::int32_t>& frames = m_footage.index().frameOfPacket;
    const Owned<AVPacket> packet = own(av_packet_alloc());
    if (!m_source->read(*packet) || m_source->nextNumber() > std::ssize(frames)) {
        return false;
    }
    const Seconds stamp = stampOf(*packet, *m_source->stream());
    if (const Frame frame(frames[m_source->nextNumber() - 1]); frame.value >= 0 && !std::isnan(stamp.count())) {
        m_pictureStamp = stamp;
        m_pictureTime = m_footage.timeOf(frame) - m_start;
    }
    return true;
}

void SoundCopy::write(Muxer& muxer, AVPacket& packet) {
    // The pictures' timestamps may jitter, which the sound is not to follow, or jump, which it is.
    constexpr Seconds leastJump{0.5};
    Track& track = m_tracks.at(packet.stream_index);
    const Seconds stamp = stampOf(packet, *track.source);
    const Seconds offset = *m_pictureTime - m_pictureStamp;
    const bool isByItsPicture = std::chrono::abs(stamp - m_pictureStamp) < longestInterleave;
    if (!track.offset || (isByItsPicture && std::chrono::abs(offset - *track.offset) > leastJump)) {
        track.offset = offset;
    }
    const Seconds time = stamp + *track.offset;
    const AVRational timeBase = track.source->time_base;
    const Seconds halfTick(av_q2d(timeBase) / 2);
    // No comparison holds for a packet with no timestamp.
    if (time > track.lastWritten.value_or(-2 * halfTick) + halfTick && time < m_length &&
        time < *m_pictureTime + longestInterleave) {
        track.lastWritten = time;
        packet.pts = packet.dts = std::llround(time.count() / av_q2d(timeBase));
        muxer.write(packet, timeBase, track.target->index);
    }
}

} // namespace stakeout::media
