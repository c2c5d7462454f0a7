#include "index/building.h"

#include "archive/archive.h"
#include "index/encoding.h"
#include "index/packing.h"
#include "index/snapshot.h"
#include "scene/parallel.h"
#include "vocabulary/excerpt.h"

#include <atomic>
#include <mutex>

namespace stakeout {
namespace {

/// Small enough that another process, which may be writing a mark, never waits long.
constexpr qsizetype bytesPerTransaction = 24 << 20;

/// For each video over a stretch and its margins.
using TracksByVideo = std::vector<std::pair<int, std::vector<Tracklet>>>;

/// Nothing if the archive's videos are no longer the catalogue's.
std::optional<TracksByVideo> tracksAround(const Archive& archive, const Catalogue& catalogue,
                                          const StretchEntry& stretch) {
    const Transaction oneState(archive.database(), Transaction::Kind::Read);
    const TickSpan window = stretch.span.widened(conceptReach);
    TracksByVideo tracks;
    for (const int position : catalogue.videosOver(stretch.recording, window)) {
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

IndexStore::Row buildStretch(const TracksByVideo& tracks, const Catalogue& catalogue, const StretchEntry& stretch,
                             const Vocabulary& vocabulary) {
    std::vector<Piece> pieces;
    for (const auto& [position, tracklets] : tracks) {
        for (const Tracklet& tracklet : tracklets) {
            addPieces(pieces, catalogue.videos[position], tracklet, catalogue.placeOfVideo[position].second.first,
                      stretch.span.widened(conceptReach));
        }
    }
    Excerpt excerpt(std::move(pieces), catalogue.spanOf(stretch.recording), vocabulary);
    excerpt.describe(vocabulary);
    IndexStore::Row row{.key = stretch.key, .signature = stretch.signature};
    encode(row, pack(excerpt, stretch.span), vocabulary.nearness);
    return row;
}

struct Builder {
    std::optional<Archive> archive;
    std::vector<IndexStore::Row> rows;
    qsizetype bytes = 0;
};

} // namespace

void buildStretches(const QString& archivePath, const Snapshot* snapshot, const Catalogue& catalogue,
                    const std::vector<int>& stretches, const Vocabulary& vocabulary, IndexStore& store,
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
    parallelFor(stretches.size(), int(builders.size()), [&](std::size_t item, int worker) {
        progress.step(double(done++) / double(stretches.size()), activity);
        Builder& builder = builders[worker];
        if (!builder.archive) {
            builder.archive.emplace(archivePath);
        }
        const StretchEntry& stretch = catalogue.stretches[stretches[item]];
        std::optional<TracksByVideo> tracks = tracksAround(*builder.archive, catalogue, stretch);
        if (!tracks && snapshot != nullptr) {
            tracks = snapshot->read([&](const Archive& held) { return tracksAround(held, catalogue, stretch); });
        }
        if (!tracks) {
            return;
        }
        const IndexStore::Row& row = builder.rows.emplace_back(buildStretch(*tracks, catalogue, stretch, vocabulary));
        for (const QByteArray& column : row.columns) {
            builder.bytes += column.size();
        }
        if (builder.bytes > bytesPerTransaction) {
            flush(builder);
        }
    });
    std::ranges::for_each(builders, flush);
}

} // namespace stakeout
