#pragma once

#include "media/packet_source.h"

namespace stakeout {

/// What reading a packet tells, without decoding it.
struct PacketFacts {
    std::int64_t position = 0;
    std::int64_t pts = AV_NOPTS_VALUE;
    std::int64_t dts = AV_NOPTS_VALUE;
    std::int32_t size = 0;
    /// H.264's and HEVC's own order of pictures, which starts again now and then.
    std::int32_t pictureOrder = 0;
    bool key = false;
    bool bidirectional = false;
    /// Cut by an edit list.
    bool hidden = false;
    bool secondField = false;
    bool damaged = false;
};

std::vector<PacketFacts> scanPackets(PacketSource& source, const QString& path, const Progress& progress);

/// The numbers of the packets that show a frame, in presentation order. `stamps` holds each packet's time.
std::vector<std::int32_t> presentationOrder(const std::vector<PacketFacts>& packets,
                                            const std::vector<std::optional<Seconds>>& stamps,
                                            const AVCodecParameters& parameters, const QString& path,
                                            const Progress& progress);

} // namespace stakeout
