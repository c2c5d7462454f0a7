#include "archive/archive.h"
#include "archive/cases.h"
#include "archive/columns.h"
#include "archive/corrections.h"
#include "archive/scene_histories.h"
#include "archive/track_writer.h"
#include "archive/video_checks.h"

#include <QRandomGenerator>

namespace stakeout::archive {
namespace {

const QStringList& startSourceNames() {
    static const QStringList names{"unknown", "assumed", "file name", "metadata", "user"};
    return names;
}

// Random, not a counter, so that no revision repeats even in a restored copy of the archive.
std::int64_t freshRevision() {
    return std::int64_t(QRandomGenerator::global()->generate64() >> 1);
}

std::optional<std::int64_t> startMilliseconds(std::optional<UtcTime> start) {
    return start ? std::optional<std::int64_t>(start->time_since_epoch().count()) : std::nullopt;
}

Video videoFromRow(const Statement& row) {
    return {.id = VideoId(row.integer(0)),
            .name = row.text(1),
            .camera = row.text(2),
            .fps = row.real(3),
            .width = int(row.integer(4)),
            .height = int(row.integer(5)),
            .frames = std::int32_t(row.integer(6)),
            .start = row.isNull(7) ? std::nullopt : std::optional(timeFromColumn(row, 7)),
            .startSource = StartSource(std::max<qsizetype>(0, startSourceNames().indexOf(row.text(8)))),
            .path = row.text(9),
            .footageSha256 = row.blob(10),
            .detector = row.text(11),
            .precision = row.text(14),
            .lackedModel = row.integer(15) != 0,
            .revision = row.integer(12),
            .frameTimes = row.isNull(13) ? nullptr : std::make_shared<std::vector<Seconds>>(row.array<Seconds>(13))};
}

std::vector<Video> loadVideos(Database& database, Statement rows) {
    Statement moves =
        database.prepare("SELECT first_frame, last_frame FROM camera_moves WHERE video = ? ORDER BY 1, 2");
    return rows.collect([&](const Statement& row) {
        Video video = videoFromRow(row);
        video.cameraMoves =
            moves.with(video.id.value).collect([](const Statement& move) { return spanFromColumns(move, 0); });
        return video;
    });
}

void ensureCamera(Database& database, const QString& name) {
    database.run("INSERT OR IGNORE INTO cameras (name) VALUES (?)", name);
}

// A camera that the user has configured is kept after its last video is removed.
void dropCameraIfUnused(Database& database, const QString& name) {
    database.run("DELETE FROM cameras WHERE name = ?1 AND time_zone = '' AND clock_offset_s = 0"
                 " AND NOT EXISTS (SELECT 1 FROM zones WHERE camera = ?1)"
                 " AND NOT EXISTS (SELECT 1 FROM videos WHERE camera = ?1)",
                 name);
}

/// Takes the place of the row with the video's id, if it has one.
VideoId writeVideo(Database& database, const Video& video, const std::vector<Tracklet>& tracklets) {
    ensureCamera(database, video.camera);
    database.run("INSERT OR REPLACE INTO videos VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 video.id.value, video.name, video.camera, video.fps, video.width, video.height, video.frames,
                 startMilliseconds(video.start), startSourceNames().at(int(video.startSource)), video.path,
                 video.footageSha256, video.detector, freshRevision(),
                 video.frameTimes ? blobOrNull(*video.frameTimes) : std::nullopt, video.precision, video.lackedModel);
    const VideoId id(database.lastRowId());
    insertTracklets(database, id, tracklets);
    for (const auto [first, last] : video.cameraMoves) {
        database.run("INSERT OR IGNORE INTO camera_moves VALUES (?, ?, ?)", id.value, first.value, last.value);
    }
    database.run("DELETE FROM failed_files WHERE path = ?", video.path);
    return id;
}

void deleteWhatWasTracked(Database& database, VideoId video) {
    restoreOriginals(database, video);
    deleteTracklets(database, video);
    database.run("DELETE FROM camera_moves WHERE video = ?", video.value);
}

void keepWhatIsKnown(Video& video, const Video& old) {
    const bool corrected = old.startSource == StartSource::User && video.startSource != StartSource::User;
    if (corrected || !video.start || (old.start && video.startSource == StartSource::Assumed)) {
        video.start = old.start;
        video.startSource = old.startSource;
    }
    if (video.path.isEmpty()) {
        video.path = old.path;
        video.footageSha256 = old.footageSha256;
    }
}

/// Its file now holds other footage, so it has none until relink finds a copy.
void setAside(Archive& archive, const Video& video) {
    QString name = video.name + '~' + video.footageSha256.toHex().left(8);
    while (archive.videoNamed(name)) {
        name += '~';
    }
    for (const char* sql :
         {"UPDATE videos SET name = ?, path = '' WHERE name = ?", "UPDATE marks SET video = ? WHERE video = ?",
          "UPDATE OR REPLACE mark_clearings SET video = ? WHERE video = ?",
          "UPDATE events SET video = ? WHERE video = ?", "UPDATE corrections SET video = ? WHERE video = ?",
          "UPDATE identifications SET video = ? WHERE video = ?", "UPDATE case_volumes SET video = ? WHERE video = ?",
          "UPDATE case_things SET video = ? WHERE video = ?"}) {
        archive.database().run(sql, name, video.name);
    }
}

} // namespace

VideoId Archive::addVideo(const TrackedVideo& tracked) {
    Video given = checkedVideo(tracked);
    Transaction transaction(*m_database);
    const std::optional<Video> old = videoNamed(given.name);
    if (!old) {
        given.id = {};
        const VideoId id = writeVideo(*m_database, given, tracked.tracklets);
        transaction.commit();
        return id;
    }
    // The corrected tracks, exported and imported again, are no news either.
    const bool areAsCorrected =
        !corrections(*this, old->name).empty() && sameTracks(tracklets(old->id), tracked.tracklets);
    const QString difference = differenceBetween(
        {*old, areAsCorrected ? tracked.tracklets : originalTracklets(*this, old->id)}, given, tracked.tracklets);
    if (!difference.isEmpty()) {
        throw VideoConflict(Text::tr("%1 already has a video named \"%2\", with %3. Give the new one another name, or "
                                     "use --replace; marks are kept.")
                                .arg(path(), given.name, difference));
    }
    if (old->path.isEmpty() && !given.path.isEmpty()) {
        setFootage(old->id, given.path, given.footageSha256);
    }
    transaction.commit();
    return old->id;
}

VideoId Archive::replaceVideo(const TrackedVideo& tracked) {
    Video given = checkedVideo(tracked);
    Transaction transaction(*m_database);
    const std::optional<Video> old = videoNamed(given.name);
    given.id = {};
    if (old && given.camera == given.name) {
        given.camera = old->camera;
    }
    if (old && mayBeSameFootage(old->footageSha256, given.footageSha256)) {
        given.id = old->id;
        keepWhatIsKnown(given, *old);
        deleteWhatWasTracked(*m_database, old->id);
    } else if (old) {
        const bool wasReviewed =
            m_database->integer("SELECT 1 FROM marks WHERE video = ?1 UNION ALL SELECT 1 FROM events WHERE video = ?1"
                                " UNION ALL SELECT 1 FROM corrections WHERE video = ?1"
                                " UNION ALL SELECT 1 FROM identifications WHERE video = ?1"
                                " UNION ALL SELECT 1 FROM case_volumes WHERE video = ?1",
                                old->name);
        wasReviewed ? setAside(*this, *old) : removeVideo(old->id);
    }
    const VideoId id = writeVideo(*m_database, given, tracked.tracklets);
    if (old) {
        given.id = id;
        applyCorrections(*this, given);
        dropSceneHistoryIfUnused(*m_database, old->footageSha256);
        dropCameraIfUnused(*m_database, old->camera);
    }
    transaction.commit();
    return id;
}

void Archive::removeVideo(VideoId video) {
    Transaction transaction(*m_database);
    if (const std::optional<Video> old = this->video(video)) {
        deleteWhatWasTracked(*m_database, video);
        m_database->run("DELETE FROM marks WHERE video = ?", old->name);
        m_database->run("DELETE FROM mark_clearings WHERE video = ?", old->name);
        m_database->run("DELETE FROM events WHERE video = ?", old->name);
        m_database->run("DELETE FROM corrections WHERE video = ?", old->name);
        m_database->run("DELETE FROM identifications WHERE video = ?", old->name);
        forgetCaseVideo(*this, old->name);
        m_database->run("DELETE FROM videos WHERE id = ?", video.value);
        m_database->run("DELETE FROM footage_files WHERE path = ?", old->path);
        forgetFailure(old->path);
        dropSceneHistoryIfUnused(*m_database, old->footageSha256);
        dropCameraIfUnused(*m_database, old->camera);
    }
    transaction.commit();
}

std::vector<Video> Archive::videos() const {
    std::vector<Video> all = loadVideos(*m_database, m_database->query("SELECT * FROM videos ORDER BY name"));
    // SQLite's order is that of UTF-8, which parts from QString's beyond the basic plane.
    if (!std::ranges::is_sorted(all, {}, &Video::name)) {
        std::ranges::sort(all, {}, &Video::name);
    }
    return all;
}

std::optional<Video> Archive::video(VideoId id) const {
    return firstOf(loadVideos(*m_database, m_database->query("SELECT * FROM videos WHERE id = ?", id.value)));
}

std::optional<Video> Archive::videoNamed(const QString& name) const {
    return firstOf(loadVideos(*m_database, m_database->query("SELECT * FROM videos WHERE name = ?", name)));
}

std::optional<std::int64_t> Archive::revisionOf(VideoId video) const {
    Statement row = m_database->query("SELECT revision FROM videos WHERE id = ?", video.value);
    return row.step() ? std::optional(row.integer(0)) : std::nullopt;
}

void Archive::setVideoStart(VideoId video, std::optional<UtcTime> start, StartSource source) {
    m_database->run("UPDATE videos SET start_ms = ?, start_source = ?, revision = ? WHERE id = ?",
                    startMilliseconds(start), startSourceNames().at(int(start ? source : StartSource::Unknown)),
                    freshRevision(), video.value);
}

void Archive::setVideoCamera(VideoId video, const QString& camera) {
    Transaction transaction(*m_database);
    if (const std::optional<Video> old = this->video(video)) {
        const QString& name = camera.isEmpty() ? old->name : camera;
        ensureCamera(*m_database, name);
        m_database->run("UPDATE videos SET camera = ?, revision = ? WHERE id = ?", name, freshRevision(), video.value);
        dropCameraIfUnused(*m_database, old->camera);
    }
    transaction.commit();
}

void Archive::setFootage(VideoId video, const QString& path, const QByteArray& sha256) {
    m_database->run("UPDATE videos SET path = ?, footage_sha256 = ? WHERE id = ?", path, sha256, video.value);
}

std::optional<FootageFingerprint> Archive::footageFingerprint(const QByteArray& sha256) const {
    return firstOf(
        m_database->query("SELECT * FROM footage WHERE sha256 = ?", sha256).collect([](const Statement& row) {
            return FootageFingerprint{row.blob(0), row.blob(1), std::int32_t(row.integer(2)), row.blob(3)};
        }));
}

void Archive::addFootageFingerprint(const FootageFingerprint& fingerprint) {
    m_database->run("INSERT INTO footage VALUES (?1, ?2, ?3, ?4)"
                    " ON CONFLICT DO UPDATE SET first_sha256 = ?2 WHERE first_sha256 = sha256",
                    fingerprint.sha256, fingerprint.firstSha256, fingerprint.packets, fingerprint.packetsSha256);
}

bool Archive::mayBeSameFootage(const QByteArray& sha256, const QByteArray& otherSha256) const {
    const auto first = [this](const QByteArray& hash) {
        return footageFingerprint(hash).value_or(FootageFingerprint{hash, hash}).firstSha256;
    };
    return sha256.isEmpty() || otherSha256.isEmpty() || first(sha256) == first(otherSha256);
}

std::map<QString, FootageFile> Archive::footageFiles() const {
    std::map<QString, FootageFile> files;
    for (Statement row = m_database->query("SELECT * FROM footage_files"); row.step();) {
        files[row.text(0)] = {{row.integer(1), timeFromColumn(row, 2), timeFromColumn(row, 3)}, row.blob(4)};
    }
    return files;
}

void Archive::setFootageFile(const QString& path, const FootageFile& file) {
    m_database->run("INSERT OR REPLACE INTO footage_files VALUES (?, ?, ?, ?, ?)", path, file.stamp.bytes,
                    startMilliseconds(file.stamp.modified), startMilliseconds(file.stamp.changed), file.sha256);
}

std::vector<FailedFile> Archive::failedFiles() const {
    return m_database->query("SELECT * FROM failed_files ORDER BY path").collect([](const Statement& row) {
        return FailedFile{row.text(0), row.text(1), row.integer(2) != 0, timeFromColumn(row, 3)};
    });
}

void Archive::recordFailure(const FailedFile& failure) {
    m_database->run("INSERT OR REPLACE INTO failed_files VALUES (?, ?, ?, ?)", failure.path, failure.reason,
                    failure.partlyKept, millisecondsOrNow(failure.time));
}

void Archive::forgetFailure(const QString& path) {
    m_database->run("DELETE FROM failed_files WHERE path = ?", path);
}

} // namespace stakeout::archive
