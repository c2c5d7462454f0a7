#include "media/frame_reader.h"

#include "media/decoder.h"
#include "media/packet_source.h"

namespace stakeout {

/// How damage is concealed depends on all that the decoder has done before. So a group of pictures in which a quick
/// pass meets any fault is decoded again, carefully: always from the same key, whole, and by a new decoder.
class FrameReader::State {
public:
    State(Footage source, FrameReaderOptions options)
        : footage(std::move(source)), m_index(footage.index()), m_options(std::move(options)),
          m_packets(openPackets(footage.path(), Probing::Least)) {
        const int properties = av().avcodec_descriptor_get(m_packets->parameters().codec_id)->props;
        m_independent = m_packets->container() == nullptr || (properties & AV_CODEC_PROP_INTRA_ONLY) != 0;
    }

    void seek(Frame frame) {
        const std::size_t key = m_index.keyBefore(frame);
        const bool ahead = m_decoder && frame >= m_target && m_index.keys[key].number <= m_packets->nextNumber();
        m_target = frame;
        if (!ahead || (m_carefulKey && key != m_carefulKey)) {
            restart(false);
        }
    }

    std::optional<Picture> next(bool filtered, const std::stop_token& stop) {
        filtered = filtered && (m_options.wanted || m_options.referenceFramesOnly);
        // Frames that were passed over cannot be had from this decoder any more.
        if (std::exchange(m_filtered, filtered) && !filtered) {
            restart(false);
        }
        while (m_target.value < m_index.frames) {
            Progress{stop}.throwIfCancelled();
            if (!m_decoder) {
                start();
            }
            Owned<AVFrame> pixels = m_decoder->receive();
            if (!m_carefulKey && (m_decoder->hasFailed() || (pixels && isDamaged(*pixels)))) {
                restart(true);
            } else if (pixels) {
                const Frame frame(std::int32_t(std::clamp<std::int64_t>(pixels->pts, -1, m_index.frames)));
                if (accept(frame, *pixels) && isWanted(frame)) {
                    return Picture(std::move(pixels), m_index.geometry, frame, footage.timeOf(frame));
                }
            } else if (!m_drained) {
                feed();
            } else if (m_proven || !startEarlier()) {
                noteFaultIf(m_decoder->hasFailed() || !m_filtered, m_target);
                break;
            }
        }
        return std::nullopt;
    }

    Frame startedFrom() const { return m_index.keys[m_startKey].frame; }

    Footage footage;
    std::optional<Frame> firstFault;

private:
    bool isWanted(Frame frame) const { return !m_filtered || !m_options.wanted || m_options.wanted(frame); }

    void restart(bool carefully) {
        m_decoder.reset();
        m_startKey = m_index.keyBefore(m_target);
        m_carefulKey = carefully ? std::optional(m_startKey) : std::nullopt;
    }

    bool startEarlier() {
        constexpr std::size_t mostKeysBack = 8;
        if (m_startKey == 0 || m_startKey + mostKeysBack < m_index.keyBefore(m_target)) {
            return false;
        }
        --m_startKey;
        m_decoder.reset();
        return true;
    }

    void start() {
        // With images, threads would only hold huge frames that nobody has asked for.
        const bool alone = m_carefulKey || m_packets->container() == nullptr;
        m_packets->seek(m_index.keys, m_startKey);
        m_decoder.emplace(m_packets->parameters(), footage.path(),
                          DecoderOptions{alone ? 1 : m_options.threads, m_options.approximate, !m_carefulKey});
        m_drained = false;
        m_proven = m_independent;
    }

    void feed() {
        const std::int32_t number = m_packets->nextNumber();
        if (number >= std::ssize(m_index.frameOfPacket) || !m_packets->read(*m_packet)) {
            // H.264's decoder forgets its last frames if the file ends soon after the open group that it started in.
            if (m_independent || m_startKey + 1 < m_index.keys.size() || !startEarlier()) {
                m_decoder->drain();
                m_drained = true;
            }
            return;
        }
        const Frame frame(m_index.frameOfPacket[number]);
        const bool unwanted = frame < m_target || !isWanted(frame);
        // A second field has no number of its own, and is needed whenever the first is.
        const bool optional = frame.value >= 0 && (unwanted || (m_filtered && m_options.referenceFramesOnly));
        if (!unwanted || !m_independent) {
            m_decoder->send(*m_packet, frame.value, optional && !m_carefulKey);
        }
    }

    /// Whether the first frame out shows that its key is damaged, or only begins a gradual refresh.
    bool needsEarlierKey(Frame frame, const AVFrame& pixels) const {
        if (m_carefulKey) {
            return frame > startedFrom() || isDamaged(pixels);
        }
        // Encoders let a little through one refresh, so it is given two.
        const bool gradual = pixels.pict_type != AV_PICTURE_TYPE_I && frame >= startedFrom();
        return frame > m_target || (gradual && m_startKey + 2 > m_index.keyBefore(m_target));
    }

    bool accept(Frame frame, const AVFrame& pixels) {
        if (!std::exchange(m_proven, true)) {
            // An open group's leading pictures fail without any damage.
            m_decoder->forgetFailure();
            if (needsEarlierKey(frame, pixels) && startEarlier()) {
                return false;
            }
        }
        if (frame < m_target || frame.value >= m_index.frames) {
            return false;
        }
        const bool gap = frame > m_target && !m_filtered;
        if (gap && !m_carefulKey) {
            restart(true);
            return false;
        }
        noteFaultIf(gap || m_decoder->hasFailed() || isDamaged(pixels), m_target);
        if (const std::size_t key = m_index.keyBefore(frame); m_carefulKey && key > *m_carefulKey) {
            m_target = m_index.keys[*m_carefulKey + 1].frame;
            restart(false);
            return false;
        }
        m_target = frame + 1;
        return true;
    }

    void noteFaultIf(bool faulty, Frame frame) {
        if (faulty) {
            firstFault = std::min(firstFault.value_or(frame), frame);
        }
    }

    const FrameIndex& m_index;
    FrameReaderOptions m_options;
    std::unique_ptr<PacketSource> m_packets;
    /// Whether every frame decodes on its own.
    bool m_independent = false;
    Owned<AVPacket> m_packet = own(av().av_packet_alloc());
    std::optional<Decoder> m_decoder;
    std::size_t m_startKey = 0;
    /// The group of pictures that is being decoded carefully.
    std::optional<std::size_t> m_carefulKey;
    /// The first frame that is still to come.
    Frame m_target;
    bool m_filtered = false;
    bool m_drained = false;
    /// Whether decoding from m_startKey is known to give what decoding from the start would.
    bool m_proven = false;
};

FrameReader::FrameReader(const Footage& footage, FrameReaderOptions options)
    : m_state(std::make_unique<State>(footage, std::move(options))) {}

FrameReader::FrameReader(FrameReader&&) noexcept = default;
FrameReader& FrameReader::operator=(FrameReader&&) noexcept = default;
FrameReader::~FrameReader() = default;

const Footage& FrameReader::footage() const {
    return m_state->footage;
}

std::optional<Picture> FrameReader::next() {
    return m_state->next(true, {});
}

void FrameReader::seek(Frame frame) {
    m_state->seek(std::max(frame, Frame(0)));
}

std::optional<Picture> FrameReader::read(Frame frame, const std::stop_token& stop) {

    seek(frame);
    return m_state->next(false, stop);
}

Frame FrameReader::startedFrom() const {
    return m_state->startedFrom();
}

QString FrameReader::damageNotice() const {
    if (!m_state->firstFault) {
        return {};
    }
    return Text::tr("%1 is damaged, first at about %2 s. What decodes is kept.")
        .arg(footage().path(), QString::number(footage().timeOf(*m_state->firstFault).count(), 'f', 1));
}

} // namespace stakeout
