#include "media/ffmpeg/exact_reader.h"

#include "media/ffmpeg/decoded_frame.h"

namespace stakeout::media {

ExactReader::ExactReader(Footage footage, FrameReaderOptions options)
    : m_footage(std::move(footage)), m_index(m_footage.index()), m_options(std::move(options)),
      m_packets(openPackets(m_footage.path(), Probing::Least)) {
    const int properties = avcodec_descriptor_get(m_packets->parameters().codec_id)->props;
    m_intraOnly = m_packets->container() == nullptr || (properties & AV_CODEC_PROP_INTRA_ONLY) != 0;
}

void ExactReader::seek(Frame frame) {
    const std::size_t key = m_index.keyBefore(frame);
    const bool canDecodeOn = m_decoder && frame >= m_target && m_index.keys[key].number <= m_packets->nextNumber();
    m_target = frame;
    if (!canDecodeOn || (m_recoveryKey && key != m_recoveryKey)) {
        restart(Pass::Fast);
    }
}

std::optional<Picture> ExactReader::next(bool filtered, const std::stop_token& stop) {
    const bool wasFiltered = std::exchange(m_filtered, filtered && m_options.wanted);
    // Frames that were passed over cannot be had from this decoder any more.
    if (wasFiltered && !m_filtered) {
        restart(Pass::Fast);
    }
    while (m_target.value < m_index.frames) {
        Progress{stop}.throwIfCancelled();
        if (!m_decoder) {
            openDecoder();
        }
        Owned<AVFrame> pixels = m_decoder->receive();
        if (!m_recoveryKey && (m_decoder->hasFailed() || (pixels && isDamaged(*pixels)))) {
            restart(Pass::Recovery);
        } else if (pixels) {
            const Frame frame(std::int32_t(std::clamp<std::int64_t>(pixels->pts, -1, m_index.frames)));
            if (accept(frame, *pixels) && isWanted(frame)) {
                return Picture(std::make_shared<DecodedFrame>(std::move(pixels)), m_index.geometry, frame,
                               m_footage.timeOf(frame));
            }
        } else if (!m_drained) {
            sendPacket();
        } else if (m_startVerified || !startEarlier()) {
            // The stream has ended before its last frame, which is no fault if that was filtered out.
            if (m_decoder->hasFailed() || !m_filtered) {
                noteFault();
            }
            break;
        }
    }
    return std::nullopt;
}

void ExactReader::restart(Pass pass) {
    m_decoder.reset();
    m_startKey = m_index.keyBefore(m_target);
    m_recoveryKey = pass == Pass::Recovery ? std::optional(m_startKey) : std::nullopt;
}

bool ExactReader::startEarlier() {
    constexpr std::size_t maxKeysBack = 8;
    if (m_startKey == 0 || m_startKey + maxKeysBack < m_index.keyBefore(m_target)) {
        return false;
    }
    --m_startKey;
    m_decoder.reset();
    return true;
}

void ExactReader::openDecoder() {
    // With images, threads would only hold huge frames that nobody has asked for.
    const bool singleThreaded = m_recoveryKey || m_packets->container() == nullptr;
    m_packets->seek(m_index.keys, m_startKey);
    m_decoder.emplace(m_packets->parameters(), m_footage.path(),
                      DecoderOptions{.threads = singleThreaded ? 1 : m_options.threads,
                                     .approximate = m_options.approximate,
                                     .strict = !m_recoveryKey});
    m_drained = false;
    m_startVerified = m_intraOnly;
}

void ExactReader::sendPacket() {
    const std::int32_t number = m_packets->nextNumber();
    if (number >= std::ssize(m_index.frameOfPacket) || !m_packets->read(*m_packet)) {
        // H.264's decoder forgets its last frames if the file ends soon after the open GOP that it started in.
        if (m_intraOnly || m_startKey + 1 < m_index.keys.size() || !startEarlier()) {
            m_decoder->drain();
            m_drained = true;
        }
        return;
    }
    const Frame frame(m_index.frameOfPacket[number]);
    const bool unwanted = frame < m_target || !isWanted(frame);
    // A second field has no number of its own, and is needed whenever the first is.
    const bool maySkip = unwanted && frame.value >= 0 && !m_recoveryKey;
    if (!unwanted || !m_intraOnly) {
        m_decoder->send(*m_packet, frame.value, maySkip);
    }
}

bool ExactReader::needsEarlierKey(Frame frame, const AVFrame& pixels) const {
    if (m_recoveryKey) {
        return frame > startedFrom() || isDamaged(pixels);
    }
    // Encoders leak a little of the past through one intra refresh, so decoding starts two refreshes back.
    const bool isGradualRefresh = pixels.pict_type != AV_PICTURE_TYPE_I && frame >= startedFrom();
    return frame > m_target || (isGradualRefresh && m_startKey + 2 > m_index.keyBefore(m_target));
}

bool ExactReader::accept(Frame frame, const AVFrame& pixels) {
    if (!m_startVerified) {
        m_startVerified = true;
        // An open GOP's leading pictures fail without any damage.
        m_decoder->forgetFailure();
        if (needsEarlierKey(frame, pixels) && startEarlier()) {
            return false;
        }
    }
    if (frame < m_target || frame.value >= m_index.frames) {
        return false;
    }
    const bool framesAreMissing = frame > m_target && !m_filtered;
    if (framesAreMissing && !m_recoveryKey) {
        restart(Pass::Recovery);
        return false;
    }
    if (framesAreMissing || m_decoder->hasFailed() || isDamaged(pixels)) {
        noteFault();
    }
    if (m_recoveryKey && m_index.keyBefore(frame) > *m_recoveryKey) {
        // The damaged GOP is over.
        m_target = m_index.keys[*m_recoveryKey + 1].frame;
        restart(Pass::Fast);
        return false;
    }
    m_target = frame + 1;
    return true;
}

void ExactReader::noteFault() {
    m_firstFault = std::min(m_firstFault.value_or(m_target), m_target);
}

} // namespace stakeout::media
