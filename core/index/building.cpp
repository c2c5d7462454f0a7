#include "index/building.h"

#include "archive/archive.h"
#include "index/encoding.h"
#include "index/packing.h"
#include "scene/parallel.h"
#include "vocabulary/excerpt.h"

#include <atomic>
#include <deque>
#include <mutex>

namespace stakeout {
namespace {

/// Small enough that another process, which may be writing a mark, never waits long.
constexpr qsizetype bytesPerTransaction = 24 << 20;

IndexStore::Row buildStretch(const Archive& archive, const Catalogue& catalogue, const StretchEntry& stretch,
                             const Vocabulary& vocabulary) {
    const TickSpan window = stretch.span.widened(conceptReach);
    std::deque<std::vector<Tracklet>> tracklets;
    std::vector<Piece> pieces;
    for (const int position : catalogue.videosOver(stretch.recording, window)) {
        const Video& video = catalogue.videos[position];
        const Tick start = catalogue.placeOfVideo[position].second.first;
        const FrameSpan frames{video.frameAt(timeOf(window.first - start)), video.frameAt(timeOf(window.last - start))};
        for (const Tracklet& tracklet : tracklets.emplace_back(archive.tracklets(video.id, frames))) {
            addPieces(pieces, video, tracklet, start, window);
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

void buildStretches(const QString& archivePath, const Catalogue& catalogue, const std::vector<int>& stretches,
                    const Vocabulary& vocabulary, IndexStore& store, const Progress& progress) {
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
        const IndexStore::Row& row = builder.rows.emplace_back(
            buildStretch(*builder.archive, catalogue, catalogue.stretches[stretches[item]], vocabulary));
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
