#include "archive/track_writer.h"

#include "archive/columns.h"

#include <sqlite3.h>

#include <array>
#include <bit>

namespace stakeout::archive {
namespace {

constexpr std::array trackletParts{"boxes", "descriptors", "labels", "track_evidence", "tracklet_classes"};
constexpr int valuesPerBox = 7;
constexpr int boxBatchSizes = 7;

// Many rows to a statement keep SQLite's cursor at the end of the table, and take half the time of one each.
// OR FAIL spares it a journal per statement: the enclosing transaction is rolled back in any case.
const std::string& insertBoxesSql(int log2Rows) {
    static const auto statements = [] {
        std::array<std::string, boxBatchSizes> texts;
        for (int size = 0; size < boxBatchSizes; ++size) {
            texts[size] = "INSERT OR FAIL INTO boxes VALUES (?1,?,?,?,?,?,?,?)";
            for (int row = 1; row < 1 << size; ++row) {
                texts[size] += ",(?1,?,?,?,?,?,?,?)";
            }
        }
        return texts;
    }();
    return statements[log2Rows];
}

void insertBoxes(std::vector<Statement>& batches, std::int64_t tracklet, std::span<const TrackBox> boxes) {
    while (!boxes.empty()) {
        const int log2Rows = std::min(int(std::bit_width(boxes.size())), boxBatchSizes) - 1;
        const std::size_t rows = std::size_t(1) << log2Rows;
        sqlite3_stmt* const handle = batches[log2Rows].with(tracklet).handle();
        int parameter = 2;
        for (const TrackBox& box : boxes.first(rows)) {
            sqlite3_bind_int(handle, parameter, box.frame.value);
            sqlite3_bind_double(handle, parameter + 1, box.box.x);
            sqlite3_bind_double(handle, parameter + 2, box.box.y);
            sqlite3_bind_double(handle, parameter + 3, box.box.w);
            sqlite3_bind_double(handle, parameter + 4, box.box.h);
            sqlite3_bind_double(handle, parameter + 5, box.score);
            sqlite3_bind_int(handle, parameter + 6, box.classIndex);
            parameter += valuesPerBox;
        }
        batches[log2Rows].run();
        boxes = boxes.subspan(rows);
    }
}

} // namespace

std::string prefixOf(TrackTables tables) {
    return tables == TrackTables::Original ? "original_" : "";
}

std::vector<TrackletId> insertTracklets(Database& database, VideoId video, const std::vector<Tracklet>& tracklets,
                                        Ids ids) {
    Statement insertTracklet =
        database.prepare("INSERT OR FAIL INTO tracklets VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?)");
    Statement insertClass = database.prepare("INSERT OR FAIL INTO tracklet_classes VALUES (?, ?, ?, ?)");
    Statement insertLabel = database.prepare("INSERT OR FAIL INTO labels VALUES (?, ?, ?, ?, ?, ?)");
    Statement insertEvidence = database.prepare("INSERT OR FAIL INTO track_evidence VALUES (?, ?, ?, ?, ?, ?)");
    Statement insertDescriptor = database.prepare("INSERT OR FAIL INTO descriptors VALUES (?, ?, ?)");
    std::vector<Statement> boxBatches;
    boxBatches.reserve(boxBatchSizes);
    for (int size = 0; size < boxBatchSizes; ++size) {
        boxBatches.push_back(database.prepare(insertBoxesSql(size)));
    }
    std::vector<TrackletId> inserted;
    for (const Tracklet& tracklet : tracklets) {
        const auto [first, last] = tracklet.span();
        insertTracklet
            .with(ids == Ids::Kept ? tracklet.id.value : 0, video.value, tracklet.name, first.value, last.value,
                  tracklet.boxes.size(), blobOrNull(tracklet.appearance))
            .run();
        const std::int64_t id = inserted.emplace_back(database.lastRowId()).value;
        for (int index = 0; const ClassProbability& share : tracklet.classes) {
            insertClass.with(id, index++, share.name, share.probability).run();
        }
        for (int position = 0; const Label& label : tracklet.labels) {
            insertLabel
                .with(id, position++, label.name, label.span.first.value, label.span.last.value, label.probability)
                .run();
        }
        for (int position = 0; const auto& [fact, span, other] : tracklet.evidence) {
            insertEvidence.with(id, position++, factNames().at(int(fact)), span.first.value, span.last.value, other)
                .run();
        }
        if (const auto values = blobOrNull(tracklet.descriptor.values)) {
            insertDescriptor.with(id, tracklet.descriptor.maker, values).run();
        }
        insertBoxes(boxBatches, id, tracklet.boxes);
    }
    return inserted;
}

void deleteTracklets(Database& database, VideoId video) {
    for (const std::string table : trackletParts) {
        database.run("DELETE FROM " + table + " WHERE tracklet IN (SELECT id FROM tracklets WHERE video = ?)",
                     video.value);
    }
    database.run("DELETE FROM tracklets WHERE video = ?", video.value);
}

void deleteTracklet(Database& database, TrackletId id, TrackTables from) {
    for (const char* table : trackletParts) {
        database.run("DELETE FROM " + prefixOf(from) + table + " WHERE tracklet = ?", id.value);
    }
    database.run("DELETE FROM " + prefixOf(from) + "tracklets WHERE id = ?", id.value);
}

void moveTracklet(Database& database, TrackletId id, TrackTables from, TrackTables to) {
    const auto copy = [&](const std::string& table, const char* key) {
        database.run("INSERT INTO " + prefixOf(to) + table + " SELECT * FROM " + prefixOf(from) + table + " WHERE " +
                         key + " = ?",
                     id.value);
    };
    copy("tracklets", "id");
    for (const char* table : trackletParts) {
        copy(table, "tracklet");
    }
    deleteTracklet(database, id, from);
}

} // namespace stakeout::archive
