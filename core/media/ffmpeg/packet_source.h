#pragma once

#include "media/ffmpeg/handles.h"
#include "media/frame_index.h"

namespace stakeout::media {

/// The packets of a footage's video stream, numbered in the order of the file.
class PacketSource {
public:
    virtual ~PacketSource() = default;

    virtual const AVCodecParameters& parameters() const = 0;
    /// Both are null for a folder of images.
    virtual AVFormatContext* container() const { return nullptr; }
    virtual AVStream* stream() const { return nullptr; }

    /// Whether it has had to skip something since its header.
    virtual bool hasSkipped() const { return false; }

    /// False at the end.
    virtual bool read(AVPacket& packet) = 0;
    /// Makes `keys[key]` the next packet.
    virtual void seek(const std::vector<KeyPacket>& keys, std::size_t key) = 0;
    std::int32_t nextNumber() const { return m_next; }

    /// Is shown what read() passes over of the streams that are not discarded, as at first all others are.
    std::function<void(const AVPacket&)> onOtherPacket;

protected:
    std::int32_t m_next = 0;
};

enum class Probing : std::uint8_t {
    /// Enough to decode, which most containers' headers are.
    Least,
    Full
};

std::unique_ptr<PacketSource> openPackets(const QString& path, Probing probing);

} // namespace stakeout::media
