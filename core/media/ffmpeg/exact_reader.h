#pragma once

#include "media/backend.h"
#include "media/ffmpeg/decoder.h"
#include "media/ffmpeg/packet_source.h"

namespace stakeout::media {

/// Frame-accurate decoding. Invariant: a frame has the same pixels however it was reached.
///
/// Error concealment depends on all that the decoder has done before. So the fast pass, which is threaded and may skip
/// frames, stops at any fault. That group of pictures (GOP) is then decoded again in a recovery pass: whole, from the
/// same key frame, by a new decoder on one thread.
class ExactReader : public FrameDecoder {
public:
    ExactReader(Footage footage, FrameReaderOptions options);

    void seek(Frame frame) override;
    std::optional<Picture> next(bool filtered, const std::stop_token& stop) override;
    std::optional<Frame> firstFault() const override { return m_firstFault; }
    /// The key frame from which the latest frame was decoded.
    Frame startedFrom() const { return m_index.keys[m_startKey].frame; }

private:
    enum class Pass : std::uint8_t { Fast, Recovery };

    bool isWanted(Frame frame) const { return !m_filtered || m_options.wanted(frame); }
    /// Drops the decoder, so that the next one starts at the key frame before the target.
    void restart(Pass pass);
    /// Drops the decoder, so that the next one starts a key frame earlier. False if that is too far back.
    bool startEarlier();
    void openDecoder();
    void sendPacket();
    /// Whether the first frame out shows that its key frame is damaged, or only begins a gradual refresh.
    bool needsEarlierKey(Frame frame, const AVFrame& pixels) const;
    /// Whether a decoded frame is the next to give. If so, the target moves past it. If not, decoding may restart.
    bool accept(Frame frame, const AVFrame& pixels);
    void noteFault();

    Footage m_footage;
    const FrameIndex& m_index;
    FrameReaderOptions m_options;
    std::unique_ptr<PacketSource> m_packets;
    /// Whether every frame decodes on its own.
    bool m_intraOnly = false;
    Owned<AVPacket> m_packet = own(av_packet_alloc());
    std::optional<Decoder> m_decoder;
    std::size_t m_startKey = 0;
    /// During a recovery pass, the key of its GOP.
    std::optional<std::size_t> m_recoveryKey;
    /// The first frame that is still to come.
    Frame m_target;
    bool m_filtered = false;
    bool m_drained = false;
    /// Whether decoding from m_startKey is known to give what decoding from the start of the file would.
    bool m_startVerified = false;
    std::optional<Frame> m_firstFault;
};

} // namespace stakeout::media
