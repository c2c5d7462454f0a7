#pragma once

#include "scene/tracklet.h"

namespace stakeout::archive {

class Database;

enum class Ids : std::uint8_t { New, Kept };
/// Those that search reads, or those that keep what corrections have replaced.
enum class TrackTables : std::uint8_t { Present, Original };

std::string prefixOf(TrackTables tables);

/// Returns their ids. One that has none gets a new one.
std::vector<TrackletId> insertTracklets(Database& database, VideoId video, const std::vector<Tracklet>& tracklets,
                                        Ids ids = Ids::New);
void deleteTracklets(Database& database, VideoId video);
void deleteTracklet(Database& database, TrackletId id, TrackTables from);
void moveTracklet(Database& database, TrackletId id, TrackTables from, TrackTables to);
/// Those of the original tables.
std::vector<Tracklet> replacedTracklets(Database& database, VideoId video);

} // namespace stakeout::archive
