#include "archive/corrections.h"

#include "archive/archive.h"
#include "archive/columns.h"
#include "archive/path_json.h"
#include "archive/track_writer.h"

#include <QUuid>

#include <set>

namespace stakeout::archive {
namespace {

std::vector<Correction> loadCorrections(Statement rows) {
    std::vector<Correction> all = rows.collect([](const Statement& row) {
        return Correction{.id = row.text(1),
                          .video = row.text(0),
                          .action = Correction::Action(correctionActionNames().indexOf(row.text(2))),
                          .frame = Frame(std::int32_t(row.integer(3))),
                          .className = row.text(4),
                          .path = pathFromJson(row.text(5)),
                          .otherPath = pathFromJson(row.text(6)),
                          .author = row.text(7),
                          .time = timeFromColumn(row, 8),
                          .undoneBy = row.isNull(9) ? std::nullopt : std::optional(row.text(9)),
                          .changed = timeFromColumn(row, 10),
                          .applies = row.integer(11) != 0};
    });
    // Someone may have spoilt a path by hand.
    std::erase_if(all, [](const Correction& correction) { return correction.path.empty(); });
    return all;
}

/// Whether it was new, or later than the one stored.
bool putCorrection(Database& database, const Correction& correction) {
    database.run("INSERT INTO corrections VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)"
                 " ON CONFLICT DO UPDATE SET undone_by = ?10, changed_ms = ?11 WHERE changed_ms < ?11",
                 correction.video, correction.id, correctionActionNames().at(int(correction.action)),
                 correction.frame.value, correction.className, pathToJson(correction.path),
                 pathToJson(correction.otherPath), correction.author, millisecondsOrNow(correction.time),
                 correction.undoneBy, millisecondsOrNow(correction.changed));
    return database.changes() > 0;
}

void applyCorrectionsOf(Archive& archive, const QString& name) {
    if (const std::optional<Video> video = archive.videoNamed(name)) {
        applyCorrections(archive, *video);
    }
}

std::vector<TrackletId> trackletIds(Statement rows) {
    return rows.collect([](const Statement& row) { return TrackletId(row.integer(0)); });
}

std::vector<TrackletId> correctedIn(Database& database, VideoId video) {
    return trackletIds(database.query(
        "SELECT id FROM tracklets WHERE video = ? AND id IN (SELECT tracklet FROM corrected_tracklets)", video.value));
}

} // namespace

std::vector<Correction> corrections(const Archive& archive) {
    return loadCorrections(archive.database().query("SELECT * FROM corrections ORDER BY time_ms, id"));
}

std::vector<Correction> corrections(const Archive& archive, const QString& video) {
    return loadCorrections(
        archive.database().query("SELECT * FROM corrections WHERE video = ? ORDER BY time_ms, id", video));
}

QStringList correctionsBehind(const Archive& archive, TrackletId tracklet) {
    const std::vector<QString> ids =
        archive.database()
            .query("SELECT correction FROM corrected_tracklets WHERE tracklet = ?", tracklet.value)
            .collect([](const Statement& row) { return row.text(0); });
    return {ids.begin(), ids.end()};
}

std::vector<Tracklet> originalTracklets(const Archive& archive, VideoId video) {
    const Transaction snapshot(archive.database(), Transaction::Kind::Read);
    std::vector<Tracklet> tracklets = archive.tracklets(video);
    for (const TrackletId id : correctedIn(archive.database(), video)) {
        std::erase_if(tracklets, [&](const Tracklet& tracklet) { return tracklet.id == id; });
    }
    std::ranges::move(replacedTracklets(archive.database(), video), std::back_inserter(tracklets));
    std::ranges::sort(tracklets, {}, &Tracklet::id);
    return tracklets;
}

std::optional<Video> videoOf(const Archive& archive, TrackletId tracklet) {
    return archive.video(
        VideoId(archive.database().integer("SELECT video FROM tracklets WHERE id = ?", tracklet.value)));
}

std::optional<Correction> addCorrection(Archive& archive, Correction correction) {
    Database& database = archive.database();
    Transaction transaction(database);
    if (correction.id.isEmpty()) {
        correction.id = QUuid::createUuid().toString(QUuid::Id128).right(12);
    }
    // It was made on the tracks as the others had left them, so it must come after them by any clock.
    Statement latest =
        database.query("SELECT ifnull(max(time_ms), 0) FROM corrections WHERE video = ?", correction.video);
    latest.step();
    correction.time = correction.changed = nowButAfter(timeFromColumn(latest, 0));
    latest.reset();
    putCorrection(database, correction);
    applyCorrectionsOf(archive, correction.video);
    correction = corrections(archive, correction.video).back();
    if (!correction.applies) {
        return std::nullopt;
    }
    transaction.commit();
    return correction;
}

void setUndone(Archive& archive, const QString& id, const std::optional<QString>& by) {
    Transaction transaction(archive.database());
    std::vector<Correction> found =
        loadCorrections(archive.database().query("SELECT * FROM corrections WHERE id = ?", id));
    if (found.empty()) {
        throw Error(
            Text::tr("%1 has no correction \"%2\". The command corrections lists them.").arg(archive.path(), id));
    }
    std::erase_if(found,
                  [&](const Correction& correction) { return correction.undoneBy.has_value() == by.has_value(); });
    for (Correction& correction : found) {
        correction.undoneBy = by;
        correction.changed = nowButAfter(correction.changed);
    }
    adoptCorrections(archive, found);
    transaction.commit();
}

int adoptCorrections(Archive& archive, const std::vector<Correction>& others) {
    Transaction transaction(archive.database());
    std::set<QString> videos;
    int adopted = 0;
    for (const Correction& correction : others) {
        if (putCorrection(archive.database(), correction)) {
            videos.insert(correction.video);
            ++adopted;
        }
    }
    for (const QString& video : videos) {
        applyCorrectionsOf(archive, video);
    }
    transaction.commit();
    return adopted;
}

void applyCorrections(Archive& archive, const Video& video) {
    const std::vector<Correction> all = corrections(archive, video.name);
    if (all.empty()) {
        return;
    }
    Database& database = archive.database();
    restoreOriginals(database, video.id);
    CorrectedTracks result = withCorrections(video, archive.tracklets(video.id), all);
    std::set<TrackletId> untouched;
    std::vector<Tracklet> made;
    for (Tracklet& tracklet : result.tracklets) {
        if (result.causes[tracklet.name].isEmpty()) {
            untouched.insert(tracklet.id);
        } else {
            made.push_back(std::move(tracklet));
        }
    }
    for (const TrackletId id :
         trackletIds(database.query("SELECT id FROM tracklets WHERE video = ?", video.id.value))) {
        if (!untouched.contains(id)) {
            moveTracklet(database, id, TrackTables::Present, TrackTables::Original);
        }
    }
    const std::vector<TrackletId> ids = insertTracklets(database, video.id, made, Ids::Kept);
    for (std::size_t i = 0; i < made.size(); ++i) {
        for (const QString& cause : result.causes[made[i].name]) {
            database.run("INSERT OR IGNORE INTO corrected_tracklets VALUES (?, ?)", ids[i].value, cause);
        }
    }
    for (const Correction& correction : all) {
        database.run("UPDATE corrections SET applies = ? WHERE video = ? AND id = ?",
                     result.applied.contains(correction.id), video.name, correction.id);
    }
    database.run("UPDATE videos SET revision = random() & 0x7fffffffffffffff WHERE id = ?", video.id.value);
}

void restoreOriginals(Database& database, VideoId video) {
    for (const TrackletId id : correctedIn(database, video)) {
        database.run("DELETE FROM corrected_tracklets WHERE tracklet = ?", id.value);
        deleteTracklet(database, id, TrackTables::Present);
    }
    for (const TrackletId id :
         trackletIds(database.query("SELECT id FROM original_tracklets WHERE video = ?", video.value))) {
        moveTracklet(database, id, TrackTables::Original, TrackTables::Present);
    }
}

} // namespace stakeout::archive
