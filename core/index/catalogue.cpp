#include "index/catalogue.h"

#include "scene/error.h"
#include "scene/pauses.h"
#include "vocabulary/excerpt.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <bit>

namespace stakeout::index {
namespace {

constexpr int maxChunksPerVideo = 1 << 16;

/// Covers all that a chunk is derived from, so a new neighbour makes only the chunks beside it stale.
std::int64_t signatureOf(const Catalogue& catalogue, const ChunkEntry& chunk, const QByteArray& vocabularyFingerprint) {
    const TickSpan window = chunk.span.widened(vocabulary::conceptReach);
    const TickSpan recorded = catalogue.spanOf(chunk.recording).within(window).shifted(-window.first);
    std::vector<std::int64_t> facts{indexVersion, sizeof(Summary), sizeof(Run), recorded.first, recorded.last};
    for (const int video : catalogue.videosOver(chunk.recording, window)) {
        facts.insert(facts.end(), {catalogue.videos[video].id.value, catalogue.videos[video].revision,
                                   catalogue.placeOfVideo[video].second.first - window.first});
    }
    for (const Zone& area : catalogue.ignoredAreas.value(catalogue.videos[chunk.video].camera)) {
        facts.push_back(std::ssize(area.points));
        for (const QPointF point : area.points) {
            facts.insert(facts.end(), {std::bit_cast<std::int64_t>(point.x()), std::bit_cast<std::int64_t>(point.y())});
        }
    }
    const QByteArray bytes(reinterpret_cast<const char*>(facts.data()), qsizetype(facts.size() * sizeof(std::int64_t)));
    return qFromLittleEndian<qint64>(
        QCryptographicHash::hash(bytes + vocabularyFingerprint, QCryptographicHash::Md5).constData());
}

std::vector<TickSpan> blindSpansOf(const Video& video, Tick start) {
    std::vector<TickSpan> spans;
    const auto add = [&](Seconds from, Seconds to) {
        spans.push_back(TickSpan{ticksIn(from), ticksIn(to) - 1}.shifted(start));
    };
    for (const auto [first, last] : video.cameraMoves) {
        add(video.timeOf(first), video.timeOf(last + 1));
    }
    const std::vector<Burst> bursts = burstsOf(video);
    for (std::size_t next = 1; next < bursts.size(); ++next) {
        add(bursts[next - 1].to, bursts[next].from);
    }
    return spans;
}

} // namespace

Catalogue::Catalogue(std::vector<Video> allVideos, const std::vector<Zone>& zones,
                     const QByteArray& vocabularyFingerprint)
    : videos(std::move(allVideos)), placeOfVideo(videos.size()), blindSpansOfVideo(videos.size()) {
    for (const Zone& area : ignoredAreasAmong(zones)) {
        ignoredAreas[area.camera].push_back(area);
    }
    chunks.reserve(videos.size());
    for (const Recording& recording : recordingsOf(videos)) {
        const int first = int(chunks.size());
        Tick start = 0;
        for (const std::size_t position : recording) {
            const Video& video = videos[position];
            if (!(video.duration() < timeOf(maxChunksPerVideo * chunkTicks))) {
                throw Error(Text::tr("The video \"%1\" lasts more than 230 days. Check its frame rate, and remove it "
                                     "or import it in parts.")
                                .arg(video.name));
            }
            const TickSpan span = TickSpan{0, ticksIn(video) - 1}.shifted(start);
            placeOfVideo[position] = {int(recordings.size()), span};
            blindSpansOfVideo[position] = blindSpansOf(video, start);
            for (int ordinal = 0; ordinal * chunkTicks < span.count(); ++ordinal) {
                chunks.push_back(
                    {.key = {video.id.value * maxChunksPerVideo + ordinal},
                     .video = int(position),
                     .recording = int(recordings.size()),
                     .span = TickSpan{0, chunkTicks - 1}.shifted(start + ordinal * chunkTicks).within(span)});
            }
            start = span.last + 1;
        }
        recordings.push_back({first, int(chunks.size())});
    }
    for (ChunkEntry& chunk : chunks) {
        chunk.signature = signatureOf(*this, chunk, vocabularyFingerprint);
    }
}

ChunkRange Catalogue::chunksOver(int recording, TickSpan span) const {
    const auto begin = chunks.begin() + recordings[recording].first;
    const auto end = chunks.begin() + recordings[recording].end;
    const auto first =
        std::partition_point(begin, end, [&](const ChunkEntry& entry) { return entry.span.last < span.first; });
    const auto last = std::find_if(first, end, [&](const ChunkEntry& entry) { return entry.span.first > span.last; });
    return {int(first - chunks.begin()), int(last - chunks.begin())};
}

std::vector<int> Catalogue::videosOver(int recording, TickSpan span) const {
    std::vector<int> found;
    const ChunkRange range = chunksOver(recording, span);
    for (int chunk = range.first; chunk < range.end; ++chunk) {
        if (found.empty() || found.back() != chunks[chunk].video) {
            found.push_back(chunks[chunk].video);
        }
    }
    return found;
}

std::optional<int> Catalogue::positionOf(VideoId video) const {
    const auto found = std::ranges::find(videos, video, &Video::id);
    return found != videos.end() ? std::optional(int(found - videos.begin())) : std::nullopt;
}

std::optional<ColumnId> Catalogue::columnNamed(const QString& name) const {
    if (const std::optional<vocabulary::Attribute> attribute = vocabulary::attributeNamed(name)) {
        return ColumnId(*attribute);
    }
    const qsizetype position = names.indexOf(name);
    return position >= 0 ? std::optional(ColumnId(vocabulary::attributeCount + position)) : std::nullopt;
}

} // namespace stakeout::index
