#include "media/ffmpeg/frame_order.h"

#include "media/ffmpeg/decoder.h"
#include "scene/error.h"

#include <QFileInfo>

#include <numeric>

namespace stakeout::media {
namespace {

// A week at 30 frames a second.
constexpr std::size_t maxPackets = 20'000'000;

bool hasPictureOrderCount(const AVCodecParameters& parameters) {
    return parameters.codec_id == AV_CODEC_ID_H264 || parameters.codec_id == AV_CODEC_ID_HEVC;
}

/// Reads the headers of H.264 and HEVC pictures.
class HeaderParser {
public:
    explicit HeaderParser(const AVCodecParameters& parameters)
        : m_parser(own(av_parser_init(parameters.codec_id))), m_codec(own(avcodec_alloc_context3(nullptr))) {
        m_parser->flags |= PARSER_FLAG_COMPLETE_FRAMES;
        avcodec_parameters_to_context(m_codec.get(), &parameters);
    }

    void addTo(PacketInfo& info, const AVPacket& packet) {
        std::uint8_t* data = nullptr;
        int size = 0;
        av_parser_parse2(m_parser.get(), m_codec.get(), &data, &size, packet.data, packet.size, 0, 0, 0);
        info.pictureOrder = m_parser->output_picture_number;
        info.bidirectional = m_parser->pict_type == AV_PICTURE_TYPE_B;
        const bool field =
            m_codec->codec_id == AV_CODEC_ID_H264 && (m_parser->picture_structure == AV_PICTURE_STRUCTURE_TOP_FIELD ||
                                                      m_parser->picture_structure == AV_PICTURE_STRUCTURE_BOTTOM_FIELD);
        // Some containers hold both fields in one packet, and then every packet starts with the same one.
        const bool second = field && m_openField && *m_openField != m_parser->picture_structure;
        m_openField = field && !second ? std::optional(m_parser->picture_structure) : std::nullopt;
        info.secondField = second;
    }

private:
    Owned<AVCodecParserContext> m_parser;
    Owned<AVCodecContext> m_codec;
    std::optional<AVPictureStructure> m_openField;
};

/// Whether the timestamps are whole, distinct, and out of the file's order as those of B-frames are.
bool timestampsShowOrder(const std::vector<PacketInfo>& packets, const std::vector<std::int32_t>& numbers,
                         const std::vector<std::optional<Seconds>>& timestamps) {
    std::vector<Seconds> times;
    for (const std::int32_t number : numbers) {
        if (packets[number].pts == AV_NOPTS_VALUE) {
            return false;
        }
        times.push_back(*timestamps[number]);
    }
    if (std::ranges::is_sorted(times)) {
        return false;
    }
    std::ranges::sort(times);
    return std::ranges::adjacent_find(times) == times.end();
}

void sortByPictureOrder(const std::vector<PacketInfo>& packets, std::vector<std::int32_t>& numbers) {
    // No picture is shown this far before one that precedes it in the file, so the count has started again.
    constexpr std::int64_t deepestReordering = 64;
    std::vector<std::pair<int, std::int32_t>> sortKeys(packets.size());
    int run = 0;
    std::int64_t highest = 0;
    for (const std::int32_t number : numbers) {
        const PacketInfo& packet = packets[number];
        if (packet.pictureOrder <= highest - (packet.key ? 0 : deepestReordering)) {
            ++run;
            highest = packet.pictureOrder;
        }
        highest = std::max<std::int64_t>(highest, packet.pictureOrder);
        sortKeys[number] = {run, packet.pictureOrder};
    }
    std::ranges::stable_sort(numbers, {}, [&](std::int32_t number) { return sortKeys[number]; });
}

std::vector<std::int32_t> orderByDecoding(const QString& path, std::size_t count, const Progress& progress) {
    const std::unique_ptr<PacketSource> source = openPackets(path, Probing::Least);
    Decoder decoder(source->parameters(), path, {.approximate = true});
    const Owned<AVPacket> packet = own(av_packet_alloc());
    std::vector<std::int32_t> numbers;
    std::vector<bool> seen(count);
    for (bool more = true; more;) {
        progress.throwIfCancelled();
        more = source->read(*packet);
        if (more) {
            decoder.send(*packet, source->nextNumber() - 1);
        } else {
            decoder.drain();
        }
        while (const Owned<AVFrame> frame = decoder.receive()) {
            if (frame->pts >= 0 && std::size_t(frame->pts) < count && !seen[frame->pts]) {
                seen[frame->pts] = true;
                numbers.push_back(std::int32_t(frame->pts));
            }
        }
    }
    return numbers;
}

} // namespace

std::vector<PacketInfo> scanPackets(PacketSource& source, const QString& path, const Progress& progress) {
    std::optional<HeaderParser> parser;
    if (hasPictureOrderCount(source.parameters())) {
        parser.emplace(source.parameters());
    }
    const QFileInfo file(path);
    const QString activity = Text::tr("Indexing %1").arg(file.fileName());
    const Owned<AVPacket> packet = own(av_packet_alloc());
    std::vector<PacketInfo> packets;
    while (source.read(*packet)) {
        if (packets.size() % 256 == 0) {
            progress.step(std::clamp(double(packet->pos) / double(file.size()), 0.0, 1.0), activity);
        }
        if (packets.size() == maxPackets) {
            throw Error(Text::tr("%1 has more than %L2 frames. Split it.").arg(path).arg(maxPackets));
        }
        packets.push_back({.position = packet->pos,
                           .pts = packet->pts,
                           .dts = packet->dts,
                           .size = packet->size,
                           .key = (packet->flags & AV_PKT_FLAG_KEY) != 0,
                           .hidden = (packet->flags & AV_PKT_FLAG_DISCARD) != 0,
                           .damaged = (packet->flags & AV_PKT_FLAG_CORRUPT) != 0});
        if (parser) {
            parser->addTo(packets.back(), *packet);
        }
    }
    return packets;
}

std::vector<std::int32_t> presentationOrder(const std::vector<PacketInfo>& packets,
                                            const std::vector<std::optional<Seconds>>& timestamps,
                                            const AVCodecParameters& parameters, const QString& path,
                                            const Progress& progress) {
    const auto isHidden = [&](std::int32_t number) { return packets[number].hidden || packets[number].secondField; };
    std::vector<std::int32_t> numbers(packets.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    std::erase_if(numbers, isHidden);
    const bool hasOrderCount = hasPictureOrderCount(parameters);
    const bool reordered =
        hasOrderCount ? std::ranges::any_of(packets, &PacketInfo::bidirectional) : parameters.video_delay > 0;
    if (reordered && timestampsShowOrder(packets, numbers, timestamps)) {
        std::ranges::sort(numbers, {}, [&](std::int32_t number) { return *timestamps[number]; });
    } else if (hasOrderCount) {
        sortByPictureOrder(packets, numbers);
    } else if (reordered) {
        numbers = orderByDecoding(path, packets.size(), progress);
        std::erase_if(numbers, isHidden);
    }
    return numbers;
}

} // namespace stakeout::media
