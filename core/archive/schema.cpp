#include "archive/schema.h"

#include "archive/database.h"
#include "scene/error.h"

#include <array>

namespace stakeout::archive {
namespace {

constexpr std::int64_t applicationId = 0x53544B4F; // "STKO"

constexpr const char* firstFormat = R"(
CREATE TABLE cameras (
    name TEXT PRIMARY KEY,
    time_zone TEXT NOT NULL DEFAULT '',
    clock_offset_s REAL NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE videos (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    camera TEXT NOT NULL REFERENCES cameras,
    fps REAL NOT NULL CHECK (fps > 0),
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    frames INTEGER NOT NULL,
    start_ms INTEGER,           -- since 1970 UTC, by the camera's clock
    start_source TEXT NOT NULL,
    path TEXT NOT NULL,
    footage_sha256 BLOB NOT NULL,
    detector TEXT NOT NULL,
    revision INTEGER NOT NULL,  -- drawn at random whenever the tracks or their timing change
    frame_times BLOB            -- 64-bit floats, in seconds, where frames do not follow evenly
);

CREATE TABLE tracklets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    video INTEGER NOT NULL REFERENCES videos,
    name TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    box_count INTEGER NOT NULL,
    appearance BLOB             -- 32-bit floats
);
CREATE INDEX tracklets_by_time ON tracklets (video, last_frame, first_frame, box_count);

CREATE TABLE tracklet_classes (
    tracklet INTEGER NOT NULL REFERENCES tracklets,
    class_index INTEGER NOT NULL,
    class TEXT NOT NULL,
    probability REAL NOT NULL,
    PRIMARY KEY (tracklet, class_index)
) WITHOUT ROWID;

CREATE TABLE labels (
    tracklet INTEGER NOT NULL REFERENCES tracklets,
    position INTEGER NOT NULL,
    label TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    probability REAL NOT NULL,
    PRIMARY KEY (tracklet, position)
) WITHOUT ROWID;

CREATE TABLE boxes (
    tracklet INTEGER NOT NULL REFERENCES tracklets,
    frame INTEGER NOT NULL,
    x REAL NOT NULL,
    y REAL NOT NULL,
    w REAL NOT NULL,
    h REAL NOT NULL,
    score REAL NOT NULL DEFAULT 1,
    class_index INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tracklet, frame)
) WITHOUT ROWID;

CREATE TABLE zones (
    camera TEXT NOT NULL REFERENCES cameras,
    name TEXT NOT NULL,
    points TEXT NOT NULL,       -- JSON [[x, y], ...], from 0 to 1 across the picture
    PRIMARY KEY (camera, name)
) WITHOUT ROWID;

CREATE TABLE failed_files (
    path TEXT PRIMARY KEY,
    reason TEXT NOT NULL,
    partly_kept INTEGER NOT NULL,
    time_ms INTEGER NOT NULL
);

CREATE TABLE queries (name TEXT PRIMARY KEY, json TEXT NOT NULL, learner TEXT NOT NULL DEFAULT '');
CREATE TABLE evaluations (name TEXT PRIMARY KEY, json TEXT NOT NULL);

-- Marks and events name their video, so that they outlast its tracks.
CREATE TABLE marks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    query TEXT NOT NULL,
    video TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    x REAL NOT NULL,
    y REAL NOT NULL,
    w REAL NOT NULL,
    h REAL NOT NULL,
    author TEXT NOT NULL,
    purpose TEXT NOT NULL CHECK (purpose IN ('feedback', 'blind')),
    relevant INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    note TEXT NOT NULL,
    UNIQUE (query, video, first_frame, last_frame, x, y, w, h, author, purpose)
);
CREATE INDEX marks_by_video ON marks (video);

CREATE TABLE events (
    activity TEXT NOT NULL,
    video TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    x REAL NOT NULL,
    y REAL NOT NULL,
    w REAL NOT NULL,
    h REAL NOT NULL,
    UNIQUE (video, first_frame, last_frame, activity, x, y, w, h)
);

CREATE TRIGGER video_edited AFTER UPDATE OF camera, fps, width, height, frames, start_ms, start_source, frame_times
ON videos BEGIN
    UPDATE videos SET revision = random() & 0x7fffffffffffffff WHERE id = NEW.id;
END;
)";

constexpr QStringView touchVideo = u"UPDATE videos SET revision = random() & 0x7fffffffffffffff WHERE id = %1.video;";
constexpr QStringView touchTracklet = u"UPDATE tracklets SET name = name WHERE id = %1.tracklet;";

void createTriggers(Database& database, const QString& table, const QString& onOld, const QString& onNew) {
    database.execute(qUtf8Printable(QString("CREATE TRIGGER %1_inserted AFTER INSERT ON %1 BEGIN %3 END;"
                                            "CREATE TRIGGER %1_updated AFTER UPDATE ON %1 BEGIN %2 %3 END;"
                                            "CREATE TRIGGER %1_deleted AFTER DELETE ON %1 BEGIN %2 END;")
                                        .arg(table, onOld, onNew)));
}

// Edits made with other programs keep the tracklets' summaries true, and mark the video's index as stale.
void createEditTriggers(Database& database) {
    const QString summarise = R"(
        UPDATE tracklets SET box_count = box_count %2 1,
            first_frame = ifnull((SELECT min(frame) FROM boxes WHERE tracklet = %1.tracklet), 0),
            last_frame = ifnull((SELECT max(frame) FROM boxes WHERE tracklet = %1.tracklet), 0)
        WHERE id = %1.tracklet;)";
    createTriggers(database, "tracklets", touchVideo.arg(u"OLD"), touchVideo.arg(u"NEW"));
    createTriggers(database, "tracklet_classes", touchTracklet.arg(u"OLD"), touchTracklet.arg(u"NEW"));
    createTriggers(database, "labels", touchTracklet.arg(u"OLD"), touchTracklet.arg(u"NEW"));
    createTriggers(database, "boxes", summarise.arg("OLD", "-"), summarise.arg("NEW", "+"));
}

void createFirstFormat(Database& database) {
    database.execute(firstFormat);
    createEditTriggers(database);
    database.execute(qUtf8Printable(QString("PRAGMA application_id = %1").arg(applicationId)));
}

// A step must leave the tables of tracks as they are: see migrateInMemory.
constexpr const char* secondFormat = R"(
ALTER TABLE queries DROP COLUMN learner;
ALTER TABLE zones ADD COLUMN ignored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE videos ADD COLUMN precision TEXT NOT NULL DEFAULT '';
ALTER TABLE videos ADD COLUMN lacked_model INTEGER NOT NULL DEFAULT 0;

-- Each form in which a query was saved or marked, by which it is known again.
CREATE TABLE query_versions (
    query TEXT NOT NULL,
    origin TEXT NOT NULL,       -- the file or template that it was read from, if any
    json TEXT NOT NULL,
    UNIQUE (query, origin, json)
);

-- What tells a file that has grown from other footage under its name.
CREATE TABLE footage (
    sha256 BLOB PRIMARY KEY,
    first_sha256 BLOB NOT NULL, -- of the file that it grew from, or else its own
    packets INTEGER NOT NULL,
    packets_sha256 BLOB NOT NULL
) WITHOUT ROWID;

-- What was at a path when ingest last read it, so that it need not be read again.
CREATE TABLE footage_files (
    path TEXT PRIMARY KEY,
    bytes INTEGER NOT NULL,
    modified_ms INTEGER NOT NULL,
    changed_ms INTEGER NOT NULL,
    sha256 BLOB NOT NULL
) WITHOUT ROWID;

-- What the footage's pixels showed of a tracklet.
CREATE TABLE track_evidence (
    tracklet INTEGER NOT NULL REFERENCES tracklets,
    position INTEGER NOT NULL,
    fact TEXT NOT NULL,         -- followed, resting, hidden, left by or taken by
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    other TEXT NOT NULL DEFAULT '', -- the name of another tracklet of the video
    PRIMARY KEY (tracklet, position)
) WITHOUT ROWID;

-- When a mark was last cleared, or made again after that, so that a merge can tell which act was the later.
CREATE TABLE mark_clearings (
    video TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    x REAL NOT NULL,
    y REAL NOT NULL,
    w REAL NOT NULL,
    h REAL NOT NULL,
    query TEXT NOT NULL,
    author TEXT NOT NULL,
    purpose TEXT NOT NULL,
    time_ms INTEGER NOT NULL,
    PRIMARY KEY (video, first_frame, last_frame, x, y, w, h, query, author, purpose)
) WITHOUT ROWID;

-- When the camera panned, zoomed or was knocked.
CREATE TABLE camera_moves (
    video INTEGER NOT NULL REFERENCES videos,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    PRIMARY KEY (video, first_frame, last_frame)
) WITHOUT ROWID;
)";

void createSecondFormat(Database& database) {
    database.execute(secondFormat);
    createTriggers(database, "track_evidence", touchTracklet.arg(u"OLD"), touchTracklet.arg(u"NEW"));
    createTriggers(database, "camera_moves", touchVideo.arg(u"OLD"), touchVideo.arg(u"NEW"));
}

constexpr const char* thirdFormat = R"(
-- How each part of the picture looked whenever it kept still, for finding when it changed.
CREATE TABLE scene_histories (
    sha256 BLOB PRIMARY KEY,
    history BLOB NOT NULL
);

-- One history may run through several files.
CREATE TABLE footage_histories (
    footage_sha256 BLOB PRIMARY KEY,
    history BLOB NOT NULL REFERENCES scene_histories,
    first_frame INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX footage_by_history ON footage_histories (history);
CREATE INDEX videos_by_footage ON videos (footage_sha256);

-- What people have put right in the tracks. Like a mark, a correction names its video and refers to no tracklet.
CREATE TABLE corrections (
    video TEXT NOT NULL,
    id TEXT NOT NULL,           -- drawn at random, and the same in every archive that it is merged into
    action TEXT NOT NULL CHECK (action IN ('class', 'split', 'join', 'delete', 'draw')),
    frame INTEGER NOT NULL,
    class TEXT NOT NULL,
    path TEXT NOT NULL,         -- JSON [[frame, x, y, w, h], ...]: where the thing went
    other_path TEXT NOT NULL,
    author TEXT NOT NULL,
    time_ms INTEGER NOT NULL,
    undone_by TEXT,             -- NULL while it stands
    changed_ms INTEGER NOT NULL,-- when it was last made, undone or redone
    applies INTEGER NOT NULL,   -- whether it changes the present tracks
    PRIMARY KEY (video, id)
);

-- The tracklets that corrections have made or changed.
CREATE TABLE corrected_tracklets (
    tracklet INTEGER NOT NULL REFERENCES tracklets,
    correction TEXT NOT NULL,
    PRIMARY KEY (tracklet, correction)
) WITHOUT ROWID;

-- The tracklets that corrections have changed or deleted, as they were.
CREATE TABLE original_tracklets (
    id INTEGER PRIMARY KEY,
    video INTEGER NOT NULL REFERENCES videos,
    name TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    box_count INTEGER NOT NULL,
    appearance BLOB
);
CREATE INDEX original_tracklets_by_video ON original_tracklets (video);

CREATE TABLE original_tracklet_classes (
    tracklet INTEGER NOT NULL REFERENCES original_tracklets,
    class_index INTEGER NOT NULL,
    class TEXT NOT NULL,
    probability REAL NOT NULL,
    PRIMARY KEY (tracklet, class_index)
) WITHOUT ROWID;

CREATE TABLE original_labels (
    tracklet INTEGER NOT NULL REFERENCES original_tracklets,
    position INTEGER NOT NULL,
    label TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    probability REAL NOT NULL,
    PRIMARY KEY (tracklet, position)
) WITHOUT ROWID;

CREATE TABLE original_track_evidence (
    tracklet INTEGER NOT NULL REFERENCES original_tracklets,
    position INTEGER NOT NULL,
    fact TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    other TEXT NOT NULL,
    PRIMARY KEY (tracklet, position)
) WITHOUT ROWID;

CREATE TABLE original_boxes (
    tracklet INTEGER NOT NULL REFERENCES original_tracklets,
    frame INTEGER NOT NULL,
    x REAL NOT NULL,
    y REAL NOT NULL,
    w REAL NOT NULL,
    h REAL NOT NULL,
    score REAL NOT NULL,
    class_index INTEGER NOT NULL,
    PRIMARY KEY (tracklet, frame)
) WITHOUT ROWID;
)";

void createThirdFormat(Database& database) {
    database.execute(thirdFormat);
}

constexpr const char* fourthFormat = R"(
-- What a tracklet looks like, for knowing it again. Only descriptors of one maker can be compared.
CREATE TABLE descriptors (
    tracklet INTEGER PRIMARY KEY REFERENCES tracklets,
    maker TEXT NOT NULL,
    descriptor BLOB NOT NULL
);

CREATE TABLE original_descriptors (
    tracklet INTEGER PRIMARY KEY REFERENCES original_tracklets,
    maker TEXT NOT NULL,
    descriptor BLOB NOT NULL
);

-- A person or vehicle that someone follows.
CREATE TABLE identities (
    id TEXT PRIMARY KEY,        -- drawn at random, and the same in every archive that it is merged into
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    author TEXT NOT NULL,
    changed_ms INTEGER NOT NULL,-- when it was last made, renamed or removed
    removed INTEGER NOT NULL
) WITHOUT ROWID;

-- Whether a thing is an identity. Like a correction, it names its video and refers to no tracklet.
CREATE TABLE identifications (
    identity TEXT NOT NULL REFERENCES identities,
    video TEXT NOT NULL,
    path TEXT NOT NULL,         -- JSON [[frame, x, y, w, h], ...]: where the thing went
    verdict TEXT NOT NULL CHECK (verdict IN ('confirmed', 'rejected', 'withdrawn')),
    author TEXT NOT NULL,
    time_ms INTEGER NOT NULL,
    PRIMARY KEY (identity, video, path)
);

-- A trimmed span that has to do with a cut, in the frames of the mark's video, counted on beyond its ends.
ALTER TABLE marks ADD COLUMN trim_first INTEGER;
ALTER TABLE marks ADD COLUMN trim_last INTEGER;

CREATE TABLE cases (
    id TEXT PRIMARY KEY,        -- drawn at random, and the same in every archive that it is merged into
    number TEXT NOT NULL,
    title TEXT NOT NULL,
    notes TEXT NOT NULL,
    author TEXT NOT NULL,
    changed_ms INTEGER NOT NULL,-- when it was last made, edited or removed
    removed INTEGER NOT NULL
);

CREATE TABLE case_items (
    id TEXT PRIMARY KEY,        -- likewise
    case_id TEXT NOT NULL REFERENCES cases,
    kind TEXT NOT NULL CHECK (kind IN ('return', 'sighting', 'span', 'frame', 'event')),
    title TEXT NOT NULL,
    note TEXT NOT NULL,
    query TEXT NOT NULL,        -- of a return: the name that its marks are kept under
    query_json TEXT NOT NULL,
    score REAL NOT NULL,
    factors TEXT NOT NULL,      -- JSON [[term, node, other node, probability], ...]
    reviewer TEXT NOT NULL,     -- of its redaction
    reviewed_state TEXT NOT NULL, -- a hash of all that the redaction then depended on
    author TEXT NOT NULL,
    changed_ms INTEGER NOT NULL,
    removed INTEGER NOT NULL
);
CREATE INDEX case_items_by_case ON case_items (case_id);

-- An item's piece of each file, the regions that redaction is to cover, and the volumes that its marks lie on.
CREATE TABLE case_volumes (
    item TEXT NOT NULL REFERENCES case_items,
    role TEXT NOT NULL CHECK (role IN ('part', 'cover', 'marked')),
    position INTEGER NOT NULL,
    video TEXT NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    x REAL NOT NULL,
    y REAL NOT NULL,
    w REAL NOT NULL,
    h REAL NOT NULL,
    PRIMARY KEY (item, role, position)
) WITHOUT ROWID;

-- The people, vehicles and objects of an item.
CREATE TABLE case_things (
    item TEXT NOT NULL REFERENCES case_items,
    position INTEGER NOT NULL,
    node INTEGER NOT NULL,      -- 0 for one that gets no box
    name TEXT NOT NULL,
    colour TEXT NOT NULL,
    video TEXT NOT NULL,
    frame INTEGER NOT NULL,
    path TEXT NOT NULL,         -- JSON [[frame, x, y, w, h], ...]: where the thing went
    shown INTEGER NOT NULL,     -- whether redaction spares it
    PRIMARY KEY (item, position)
);
)";

void createFourthFormat(Database& database) {
    database.execute(fourthFormat);
    createTriggers(database, "descriptors", touchTracklet.arg(u"OLD"), touchTracklet.arg(u"NEW"));
}

// Step n takes an archive from format n to n + 1. A step that has been released never changes.
constexpr std::array migrationSteps{createFirstFormat, createSecondFormat, createThirdFormat, createFourthFormat};

void runMigrationSteps(Database& database, std::int64_t lastVersion) {
    for (auto version = database.integer("PRAGMA user_version"); version < lastVersion; ++version) {
        migrationSteps.at(version)(database);
        database.execute(qUtf8Printable(QString("PRAGMA user_version = %1").arg(version + 1)));
    }
}

} // namespace

int currentFormatVersion() {
    return int(migrationSteps.size());
}

int checkedFormatVersion(Database& database) {
    const int version = int(database.integer("PRAGMA user_version"));
    if (database.integer("PRAGMA application_id") != applicationId || version < 1) {
        throw Error(Text::tr("%1: this is not a Stakeout archive. It was left as it is.").arg(database.path()));
    }
    if (version > currentFormatVersion()) {
        throw Error(Text::tr("%3: this archive is from a newer release (format %1; this release reads up to %2). It "
                             "was left as it is. Update Stakeout to open it.")
                        .arg(version)
                        .arg(currentFormatVersion())
                        .arg(database.path()));
    }
    return version;
}

void migrate(Database& database) {
    database.execute("PRAGMA journal_mode = WAL");
    Transaction transaction(database);
    runMigrationSteps(database, currentFormatVersion());
    transaction.commit();
}

void migrateInMemory(Database& database) {
    database.overlay();
    runMigrationSteps(database,
                      std::min<std::int64_t>(database.integer("PRAGMA stored.user_version"), currentFormatVersion()));
    // A name that is not found in memory is looked for in the file.
    database.execute("DROP TABLE main.boxes; DROP TABLE main.labels; DROP TABLE main.tracklet_classes;"
                     "DROP TABLE IF EXISTS main.track_evidence; DROP TABLE main.tracklets;"
                     "CREATE TABLE main.concept_weights (json BLOB NOT NULL)");
    const std::vector<QString> tables =
        database
            .query("SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name != 'sqlite_sequence'"
                   " AND name IN (SELECT name FROM stored.sqlite_schema)")
            .collect([](const Statement& row) { return row.text(0); });
    for (const QString& table : tables) {
        database.execute(qUtf8Printable(QString("INSERT INTO main.%1 SELECT * FROM stored.%1").arg(table)));
    }
    runMigrationSteps(database, currentFormatVersion());
    database.execute("PRAGMA query_only = ON");
}

} // namespace stakeout::archive
