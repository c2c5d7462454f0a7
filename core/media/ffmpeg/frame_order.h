#pragma once

#include "media/ffmpeg/packet_source.h"

namespace stakeout::media {

/// What reading a packet tells, without decoding it.
struct PacketInfo {
    std::int64_t position = 0;
    std::int64_t pts = AV_NOPTS_VALUE;
    std::int64_t dts = AV_NOPTS_VALUE;
    std::int32_t size = 0;
    /// H.264's and HEVC's picture order count (POC), which restarts now and then.
    std::int32_t pictureOrder = 0;
    bool key = false;
    bool bidirectional = false;
    /// Cut by an edit list.
    bool hidden = false;
    bool secondField = false;
    bool damaged = false;
};

std::vector<PacketInfo> scanPackets(PacketSource& source, const QString& path, const Progress& progress);

/// The numbers of the packets that show a frame, in presentation order. `timestamps` holds each packet's time.
std::vector<std::int32_t> presentationOrder(const std::vector<PacketInfo>& packets,
                                            const std::vector<std::optional<Seconds>>& timestamps,
                                            const AVCodecParameters& parameters, const QString& path,
                                            const Progress& progress);

} // namespace stakeout::media
