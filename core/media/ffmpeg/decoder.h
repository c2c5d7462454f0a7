#pragma once

#include "media/ffmpeg/handles.h"

namespace stakeout::media {

/// Larger pictures are refused.
inline constexpr std::int64_t maxPicturePixels = 16'000LL * 16'000;

struct DecoderOptions {
    /// Zero for all cores.
    int threads = 0;
    /// Without the deblocking filter.
    bool approximate = false;
    /// Fails at faults that it could conceal.
    bool strict = false;
};

/// Turns packets into frames. A number given with each packet comes back as the `pts` of its frame.
class Decoder {
public:
    Decoder(const AVCodecParameters& parameters, const QString& path, const DecoderOptions& options);

    /// Call receive() until it gives nothing before the next send().
    void send(AVPacket& packet, std::int64_t number, bool onlyIfReferenced = false);
    /// There are no more packets.
    void drain();
    /// Null if it needs another packet or, after drain(), has no more.
    Owned<AVFrame> receive();

    /// Whether a packet has failed. With threads, this is known a few packets later, but before its frame is out.
    bool hasFailed() const { return m_failed; }
    void forgetFailure() { m_failed = false; }

private:
    bool m_failed = false;
    Owned<AVCodecContext> m_codec;
};

inline bool isDamaged(const AVFrame& frame) {
    return frame.decode_error_flags != 0 || (frame.flags & AV_FRAME_FLAG_CORRUPT) != 0;
}

} // namespace stakeout::media
