#pragma once

#include "archive/index_store.h"
#include "index/roster.h"
#include "index/summary.h"
#include "scene/zone.h"

#include <QHash>

namespace stakeout::index {

/// A column of codes: an Attribute, or one of the catalogue's names counted on from attributeCount.
using ColumnId = int;

struct ChunkEntry {
    archive::ChunkKey key;
    /// Positions in the catalogue.
    int video = 0;
    int recording = 0;
    /// On the recording's clock.
    TickSpan span;
    std::int64_t signature = 0;
    /// Whether it is kept in a temporary file, as the archive cannot take it.
    bool isTemporary = false;
    Summary summary;
    std::optional<Roster> roster;
    /// In the order of the stored columns.
    std::vector<std::pair<ColumnId, TermSummary>> named;
};

/// Positions from `first` up to but not including `end`.
struct ChunkRange {
    int first = 0;
    int end = 0;
};

/// An archive's footage laid out as recordings and chunks of time.
struct Catalogue {
    Catalogue(std::vector<Video> allVideos, const std::vector<Zone>& zones, const QByteArray& vocabularyFingerprint);

    /// The chunks of a recording that meet a span of its clock.
    ChunkRange chunksOver(int recording, TickSpan span) const;
    TickSpan spanOf(int recording) const { return {0, chunks[recordings[recording].end - 1].span.last}; }
    Tick ticksIntoVideo(const ChunkEntry& chunk) const {
        return chunk.span.first - placeOfVideo[chunk.video].second.first;
    }
    /// The videos of a recording that meet a span of its clock, in order.
    std::vector<int> videosOver(int recording, TickSpan span) const;
    std::optional<int> positionOf(VideoId video) const;
    std::optional<ColumnId> columnNamed(const QString& name) const;

    std::vector<Video> videos;
    /// By camera.
    QHash<QString, std::vector<Zone>> ignoredAreas;
    /// For each video: its recording, and its span on that recording's clock.
    std::vector<std::pair<int, TickSpan>> placeOfVideo;
    /// For each video: when its camera moved or its recorder paused, on that clock.
    std::vector<std::vector<TickSpan>> blindSpansOfVideo;
    std::vector<ChunkRange> recordings;
    /// By recording and time.
    std::vector<ChunkEntry> chunks;
    /// Labels and narrower classes.
    QStringList names;
};

} // namespace stakeout::index
