#pragma once

#include "workflows/ingest.h"
#include "workflows/ingest_sources.h"

#include <set>

namespace stakeout::workflows {

/// A camera's files that follow each other are tracked as one, until they fill this time.
inline constexpr Seconds reelLength{300};

/// For each of a camera's starts, the first start of the reel that it may belong to.
std::map<UtcTime, UtcTime> reelStartsOf(const std::set<UtcTime>& starts);

inline bool shareReel(const FootageSource& a, const FootageSource& b) {
    return a.reelStart && a.reelStart == b.reelStart && a.camera == b.camera;
}

/// Positions in `sources`: in their own order, but with each reel's files together.
std::vector<std::size_t> inOrderOfReels(const std::vector<FootageSource>& sources);

/// A reel goes whole to the shard of its first file.
std::vector<FootageSource> sourcesOfShard(const std::vector<FootageSource>& sources, Shard shard);

/// Whether the tracker can go on from one video into the other. With `laidEndToEnd`, their starts do not count.
bool canTrackAcross(const Video& earlier, const Video& later, bool laidEndToEnd);

} // namespace stakeout::workflows
