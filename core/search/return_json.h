#pragma once

#include "scene/return.h"
#include "scene/video.h"

#include <QJsonObject>

namespace stakeout::search {

/// A return as `search --json` prints it. `videos` is ordered by name, as an archive lists them.
QJsonObject returnToJson(const Return& match, int rank, const std::vector<Video>& videos);

} // namespace stakeout::search
