#include "media/frame_reader.h"

#include "media/decoder.h"
#include "media/packet_source.h"

namespace stakeout {

class FrameReader::State {
public:
    State(Footage source, ReadOptions options)
        : footage(std::move(source)), m_index(footage.index()), m_options(std::move(options)),
          m_packets(openPackets(footage.path(), Probing::Least)),
          m_independent(
              (av().avcodec_descriptor_get(m_packets->parameters().codec_id)->props & AV_CODEC_PROP_INTRA_ONLY) != 0 ||
              m_packets->container() == nullptr) {}

    void seek(Frame frame) {
        const std::size_t key = m_index.keyBefore(frame);
        // Frames that were passed over on the way to the last target may not have been decoded.
        const bool ahead = m_decoder && frame >= m_target && m_index.keys[key].number <= m_packets->nextNumber();
        m_target = frame;
        if (!ahead) {
            m_decoder.reset();
            m_startKey = key;
        }
    }

    std::optional<Picture> next(bool filtered, const std::stop_token& stop) {
        while (m_target.value < m_index.frames) {
            if (stop.stop_requested()) {
                throw Cancelled();
            }
            if (!m_decoder) {
                start();
            }
            if (Owned<AVFrame> pixels = m_decoder->receive()) {
                const Frame frame(std::int32_t(std::clamp<std::int64_t>(pixels->pts, -1, m_index.frames)));
                if (accept(frame, *pixels) && (!filtered || isWanted(frame))) {
                    return Picture(std::move(pixels), m_index.geometry, frame, footage.timeOf(frame));
                }
            } else if (!m_drained) {
                feed(filtered);
            } else if (m_proven || !startEarlier()) {
                break;
            }
        }
        return std::nullopt;
    }

    /// Whether next() has passed over frames that a read() could ask for.
    bool filters() const { return m_options.wanted || m_options.referenceFramesOnly; }
    void restart() { m_decoder.reset(); }

    Footage footage;
    int faults = 0;
    Frame firstFault;
    bool lastWasFiltered = false;

private:
    bool isWanted(Frame frame) const { return !m_options.wanted || m_options.wanted(frame); }

    /// A new decoder has no memory of other frames, which would show through damaged ones.
    void start() {
        // With images, threads would only decode frames that nobody has asked for.
        const int threads = m_packets->container() == nullptr ? 1 : m_options.threads;
        m_packets->seek(m_index.keys, m_startKey);
        m_decoder.emplace(m_packets->parameters(), footage.path(), threads, m_options.approximate);
        m_drained = false;
        m_proven = m_startKey == 0 || m_independent;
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

    void feed(bool filtered) {
        const std::int32_t number = m_packets->nextNumber();
        if (number >= std::ssize(m_index.frameOfPacket) || !m_packets->read(*m_packet)) {
            m_decoder->drain();
            m_drained = true;
            return;
        }
        const Frame frame(m_index.frameOfPacket[number]);
        const bool unwanted = frame < m_target || (filtered && !isWanted(frame));
        if (unwanted && m_independent) {
            return;
        }
        // A second field has no number of its own, and is needed whenever the first is.
        const bool optional = frame.value >= 0 && (unwanted || (filtered && m_options.referenceFramesOnly));
        if (!m_decoder->send(*m_packet, frame.value, optional) && frame.value >= 0) {
            noteFault(frame);
        }
    }

    bool accept(Frame frame, const AVFrame& pixels) {
        // A key frame that is damaged, or only begins a gradual refresh, needs the frames before it after all.
        const bool unfinished = isDamaged(pixels) || (m_drained && pixels.pict_type != AV_PICTURE_TYPE_I);
        if (!std::exchange(m_proven, true) && (frame > m_target || unfinished) && startEarlier()) {
            return false;
        }
        if (frame < m_target || frame.value >= m_index.frames) {
            return false;
        }
        if (isDamaged(pixels) || (frame > m_target && !lastWasFiltered)) {
            noteFault(frame);
        }
        m_target = frame + 1;
        return true;
    }

    void noteFault(Frame frame) { firstFault = faults++ == 0 ? frame : std::min(firstFault, frame); }

    const FrameIndex& m_index;
    ReadOptions m_options;
    std::unique_ptr<PacketSource> m_packets;
    /// Whether every frame decodes on its own.
    bool m_independent;
    Owned<AVPacket> m_packet = own(av().av_packet_alloc());
    std::optional<Decoder> m_decoder;
    std::size_t m_startKey = 0;
    /// The first frame that is still to come.
    Frame m_target;
    bool m_drained = false;
    /// Whether decoding from m_startKey is known to give what decoding from the start would.
    bool m_proven = false;
};

FrameReader::FrameReader(const Footage& footage, ReadOptions options)
    : m_state(std::make_unique<State>(footage, std::move(options))) {}

FrameReader::FrameReader(FrameReader&&) noexcept = default;
FrameReader& FrameReader::operator=(FrameReader&&) noexcept = default;
FrameReader::~FrameReader() = default;

const Footage& FrameReader::footage() const {
    return m_state->footage;
}

std::optional<Picture> FrameReader::next() {
    m_state->lastWasFiltered = m_state->filters();
    return m_state->next(m_state->lastWasFiltered, {});
}

void FrameReader::seek(Frame frame) {
    m_state->seek(std::max(frame, Frame(0)));
}

std::optional<Picture> FrameReader::read(Frame frame, const std::stop_token& stop) {
    if (std::exchange(m_state->lastWasFiltered, false)) {
        m_state->restart();
    }
    seek(frame);
    return m_state->next(false, stop);
}

QString FrameReader::damageNotice() const {
    if (m_state->faults == 0) {
        return {};
    }
    return Text::tr("%1 is damaged, first at about %2 s. What decodes is kept.")
        .arg(footage().path(), QString::number(footage().timeOf(m_state->firstFault).count(), 'f', 1));
}

} // namespace stakeout
