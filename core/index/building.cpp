#include "index/building.h"

#include "archive/archive.h"
#include "index/encoding.h"
#include "index/packing.h"
#include "index/snapshot.h"
#include "scene/parallel.h"
#include "vocabulary/excerpt.h"

#include <atomic>
#include <mutex>

namespace stakeout::index {
namespace {

/// Small enough that another process, which may be writing a mark, never waits long.
constexpr qsizetype bytesPerTransaction = 24 << 20;

/// For each video over a chunk and its margins.
using TracksByVideo = std::vector<std::pair<int, std::vector<Tracklet>>>;

/// Nothing if the archive's videos are no longer the catalogue's.
std::optional<TracksByVideo> tracksAround(const archive::Archive& archive, const Catalogue& catalogue,
                                          const ChunkEntry& chunk) {
    const archive::Transaction oneState(archive.database(), archive::Transaction::Kind::Read);
    const TickSpan window = chunk.span.widened(vocabulary::conceptReach);
    TracksByVideo tracks;
    for (const int position : catalogue.videosOver(chunk.recording, window)) {
        const Video& video = catalogue.videos[position];
        if (archive.revisionOf(video.id) != video.revision) {
            return std::nullopt;
        }
        const Tick start = catalogue.placeOfVideo[position].second.first;
        const FrameSpan frames{video.frameAt(timeOf(window.first - start)), video.frameAt(timeOf(window.last - start))};
        tracks.emplace_back(position, archive.tracklets(video.id, frames));
    }
    return tracks;
}

archive::IndexStore::Row buildChunk(const TracksByVideo& tracks, const Catalogue& catalogue, const ChunkEntry& chunk,
                                    const vocabulary::Vocabulary& vocabulary) {
    std::vector<vocabulary::TrackSegment> segments;
    for (const auto& [position, tracklets] : tracks) {
        for (const Tracklet& tracklet : tracklets) {
            vocabulary::addSegments(segments, catalogue.videos[position], tracklet,
                                    catalogue.placeOfVideo[position].second.first,
                                    chunk.span.widened(vocabulary::conceptReach));
        }
    }
    const Video& video = catalogue.videos[chunk.video];
    const IgnoredAreas ignored(catalogue.ignoredAreas.value(video.camera), video);
    std::erase_if(segments, [&](const vocabulary::TrackSegment& segment) { return ignored.confine(segment); });
    vocabulary::Excerpt excerpt(std::move(segments), catalogue.spanOf(chunk.recording), vocabulary);
    excerpt.describe(vocabulary);
    archive::IndexStore::Row row{.key = chunk.key, .signature = chunk.signature};
    encode(row, pack(excerpt, chunk.span, ignored), QSizeF(video.width, video.height), vocabulary.nearness);
    return row;
}

struct Builder {
    std::optional<archive::Archive> archive;
    std::vector<archive::IndexStore::Row> rows;
    qsizetype bytes = 0;
};

} // namespace

void buildChunks(const QString& archivePath, const Snapshot* snapshot, const Catalogue& catalogue,
                 const std::vector<int>& chunks, const vocabulary::Vocabulary& vocabulary, archive::IndexStore& store,
                 const Progress& progress) {
    std::vector<Builder> builders(availableThreads());
    std::mutex storeMutex;
    std::atomic<int> done = 0;
    const auto flush = [&](Builder& builder) {
        const std::scoped_lock lock(storeMutex);
        if (!builder.rows.empty()) {
            store.put(std::exchange(builder.rows, {}));
        }
        builder.bytes = 0;
    };
    const QString activity = Text::tr("Indexing");
    parallelFor(chunks.size(), int(builders.size()), [&](std::size_t item, int worker) {
        progress.step(double(done++) / double(chunks.size()), activity);
        Builder& builder = builders[worker];
        if (!builder.archive) {
            builder.archive.emplace(archivePath);
        }
        const ChunkEntry& chunk = catalogue.chunks[chunks[item]];
        std::optional<TracksByVideo> tracks = tracksAround(*builder.archive, catalogue, chunk);
        if (!tracks && snapshot != nullptr) {
            tracks = snapshot->read([&](const archive::Archive& held) { return tracksAround(held, catalogue, chunk); });
        }
        if (!tracks) {
            return;
        }
        const archive::IndexStore::Row& row =
            builder.rows.emplace_back(buildChunk(*tracks, catalogue, chunk, vocabulary));
        for (const QByteArray& column : row.columns) {
            builder.bytes += column.size();
        }
        if (builder.bytes > bytesPerTransaction) {
            flush(builder);
        }
    });
    std::ranges::for_each(builders, flush);
}

} // namespace stakeout::index
