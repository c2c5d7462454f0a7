#pragma once

#include "media/ffmpeg.h"

namespace stakeout {

/// Larger pictures are refused.
inline constexpr std::int64_t maxPicturePixels = 16'000LL * 16'000;

/// Turns packets into frames. A number given with each packet comes back as the `pts` of its frame.
class Decoder {
public:
    Decoder(const AVCodecParameters& parameters, const QString& path, int threads, bool approximate = false);

    /// Call receive() until it gives nothing before the next send(). False if the packet is damaged.
    bool send(AVPacket& packet, std::int64_t number, bool onlyIfReferenced = false);
    /// There are no more packets.
    void drain();
    /// Null if it needs another packet or, after drain(), has no more.
    Owned<AVFrame> receive();

private:
    Owned<AVCodecContext> m_codec;
};

inline bool isDamaged(const AVFrame& frame) {
    return frame.decode_error_flags != 0 || (frame.flags & AV_FRAME_FLAG_CORRUPT) != 0;
}

} // namespace stakeout
