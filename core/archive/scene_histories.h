#pragma once

#include "scene/video.h"

#include <span>

namespace stakeout::archive {

class Database;

// A scene history belongs to footage, whatever its videos are called and however they were tracked. One history may run
// through several files.

struct HistoryPlace {
    /// The history's SHA-256.
    QByteArray history;
    /// Which of its frames is the file's first.
    Frame firstFrame;
};

/// Nothing if the footage has no history.
std::optional<HistoryPlace> placeInSceneHistory(Database& database, const QByteArray& footageSha256);
/// Empty if there is none.
QByteArray sceneHistory(Database& database, const QByteArray& historySha256);
/// For stored videos that follow each other. It takes the place of their earlier histories.
void setSceneHistory(Database& database, std::span<const Video> videos, const QByteArray& history);
/// Gives the target's footage the histories that it lacks.
void copySceneHistories(Database& source, Database& target);
void dropSceneHistoryIfUnused(Database& database, const QByteArray& footageSha256);

} // namespace stakeout::archive
