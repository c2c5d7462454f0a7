#include "archive/scene_histories.h"

#include "archive/database.h"

#include <QCryptographicHash>

namespace stakeout::archive {
namespace {

bool hasFootage(Database& database, const QByteArray& footageSha256) {
    return database.integer("SELECT 1 FROM videos WHERE footage_sha256 = ?", footageSha256) != 0;
}

void forgetPlace(Database& database, const QByteArray& footageSha256) {
    if (const std::optional<HistoryPlace> place = placeInSceneHistory(database, footageSha256)) {
        database.run("DELETE FROM footage_histories WHERE footage_sha256 = ?", footageSha256);
        database.run("DELETE FROM scene_histories WHERE sha256 = ?1"
                     " AND NOT EXISTS (SELECT 1 FROM footage_histories WHERE history = ?1)",
                     place->history);
    }
}

/// `historyOf` is called only if the database lacks the history.
template <typename HistoryOf>
void addPlace(Database& database, const QByteArray& footageSha256, const HistoryPlace& place,
              const HistoryOf& historyOf) {
    if (database.integer("SELECT 1 FROM scene_histories WHERE sha256 = ?", place.history) == 0) {
        database.run("INSERT INTO scene_histories VALUES (?, ?)", place.history, historyOf());
    }
    database.run("INSERT INTO footage_histories VALUES (?, ?, ?)", footageSha256, place.history,
                 place.firstFrame.value);
}

} // namespace

std::optional<HistoryPlace> placeInSceneHistory(Database& database, const QByteArray& footageSha256) {
    Statement row =
        database.query("SELECT history, first_frame FROM footage_histories WHERE footage_sha256 = ?", footageSha256);
    return row.step() ? std::optional(HistoryPlace{row.blob(0), Frame(std::int32_t(row.integer(1)))}) : std::nullopt;
}

QByteArray sceneHistory(Database& database, const QByteArray& historySha256) {
    Statement row = database.query("SELECT history FROM scene_histories WHERE sha256 = ?", historySha256);
    return row.step() ? row.blob(0) : QByteArray();
}

void setSceneHistory(Database& database, std::span<const Video> videos, const QByteArray& history) {
    Transaction transaction(database);
    HistoryPlace place{QCryptographicHash::hash(history, QCryptographicHash::Sha256)};
    for (const Video& video : videos) {
        if (hasFootage(database, video.footageSha256)) {
            forgetPlace(database, video.footageSha256);
            addPlace(database, video.footageSha256, place, [&] { return history; });
        }
        place.firstFrame = place.firstFrame + video.frames;
    }
    transaction.commit();
}

void copySceneHistories(Database& source, Database& target) {
    // Anyone marking the target meanwhile waits for one transaction at most.
    constexpr int filesPerCommit = 200;
    Statement row = source.query("SELECT footage_sha256, history, first_frame FROM footage_histories");
    for (bool hasMore = row.step(); hasMore;) {
        Transaction transaction(target);
        for (int files = 0; hasMore && files < filesPerCommit; ++files, hasMore = row.step()) {
            if (const QByteArray footage = row.blob(0);
                hasFootage(target, footage) && !placeInSceneHistory(target, footage)) {
                addPlace(target, footage, {row.blob(1), Frame(std::int32_t(row.integer(2)))},
                         [&] { return sceneHistory(source, row.blob(1)); });
            }
        }
        transaction.commitAndGiveWay();
    }
}

void dropSceneHistoryIfUnused(Database& database, const QByteArray& footageSha256) {
    if (!hasFootage(database, footageSha256)) {
        forgetPlace(database, footageSha256);
    }
}

} // namespace stakeout::archive
