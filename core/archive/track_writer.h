#pragma once

#include "scene/tracklet.h"

namespace stakeout::archive {

class Database;

void insertTracklets(Database& database, VideoId video, const std::vector<Tracklet>& tracklets);
void deleteTracklets(Database& database, VideoId video);

} // namespace stakeout::archive
