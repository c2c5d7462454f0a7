#include "archive/gallery.h"

#include "archive/archive.h"
#include "archive/columns.h"

#include <cmath>
#include <cstring>

namespace stakeout::archive {
namespace {

struct PackHead {
    std::uint32_t count = 0;
    float lastSecond = 0;
    DescriptorValues mean{};
};

using PacksByKind = std::array<Gallery::Pack, kindCount>;

// Two tables, so that the pages which every search reads hold nothing else.
constexpr const char* descriptorPacks = "index_gallery_descriptors";
constexpr const char* stayPacks = "index_gallery_stays";

std::int64_t packKey(VideoId video, Kind kind) {
    return video.value * kindCount + int(kind);
}

bool hasPacks(Database& database) {
    return database.hasTable("index_gallery") && database.hasTable(descriptorPacks) && database.hasTable(stayPacks);
}

/// The heads of the video `v`, by the maker ?1. NULL if they are stale or missing.
std::string freshHeadsSql(Database& database) {
    return hasPacks(database)
               ? "(SELECT heads FROM index_gallery WHERE video = v.id AND revision = v.revision AND maker = ?1)"
               : "nullif(?1, ?1)";
}

PackHead headOf(const Gallery::Pack& pack) {
    PackHead head{std::uint32_t(pack.descriptors.size())};
    for (const Stay& stay : pack.stays) {
        head.lastSecond = std::max(head.lastSecond, float(stay.to.count()));
    }
    for (int i = 0; i < descriptorSize && head.count > 0; ++i) {
        std::uint64_t sum = head.count / 2;
        for (const DescriptorValues& values : pack.descriptors) {
            sum += values[i];
        }
        head.mean[i] = std::uint8_t(sum / head.count);
    }
    return head;
}

PacksByKind packsOf(const Archive& archive, const Video& video) {
    Statement row = archive.database().query(
        "SELECT t.id, d.descriptor, t.first_frame, t.last_frame, a.x, a.y, a.w, a.h, z.x, z.y, z.w, z.h,"
        " (SELECT class FROM tracklet_classes WHERE tracklet = t.id ORDER BY probability DESC, class_index)"
        " FROM tracklets t CROSS JOIN descriptors d ON d.tracklet = t.id"
        " CROSS JOIN boxes a ON a.tracklet = t.id AND a.frame = t.first_frame"
        " CROSS JOIN boxes z ON z.tracklet = t.id AND z.frame = t.last_frame"
        " WHERE t.video = ? AND d.maker = ? AND length(CAST(d.descriptor AS BLOB)) = ?",
        video.id.value, QString(descriptorMaker), descriptorSize);
    PacksByKind packs;
    while (row.step()) {
        Gallery::Pack& pack = packs[int(kindOf(row.text(12)))];
        const auto [first, last] = spanFromColumns(row, 2);
        pack.descriptors.push_back(row.array<DescriptorValues>(1).at(0));
        pack.stays.push_back({TrackletId(row.integer(0)), video.timeOf(first), video.timeOf(last),
                              Footing::of(boxFromColumns(row, 4)), Footing::of(boxFromColumns(row, 8))});
    }
    return packs;
}

void removePacks(Database& database, VideoId video) {
    database.run("DELETE FROM index_gallery WHERE video = ?", video.value);
    for (const std::string table : {descriptorPacks, stayPacks}) {
        database.run("DELETE FROM " + table + " WHERE id >= ?1 AND id < ?1 + ?2", packKey(video, Kind()), kindCount);
    }
}

void storePacks(Database& database, const Video& video, const PacksByKind& packs) {
    std::vector<PackHead> heads;
    for (const Gallery::Pack& pack : packs) {
        const auto kind = Kind(heads.size());
        heads.push_back(headOf(pack));
        if (!pack.stays.empty()) {
            const std::int64_t key = packKey(video.id, kind);
            database.run("INSERT INTO index_gallery_descriptors VALUES (?, ?)", key, blobOrNull(pack.descriptors));
            database.run("INSERT INTO index_gallery_stays VALUES (?, ?)", key, blobOrNull(pack.stays));
        }
    }
    database.run("INSERT INTO index_gallery VALUES (?, ?, ?, ?)", video.id.value, video.revision,
                 QString(descriptorMaker), blobOrNull(heads));
}

std::vector<VideoId> videoIds(Statement rows) {
    return rows.collect([](const Statement& row) { return VideoId(row.integer(0)); });
}

void storeStalePacks(const Archive& archive, const Progress& progress) {
    constexpr std::size_t videosPerCommit = 200;
    Database& database = archive.database();
    if (!hasPacks(database)) {
        Transaction transaction(database);
        database.execute(R"(
            DROP TABLE IF EXISTS index_gallery;
            DROP TABLE IF EXISTS index_gallery_descriptors;
            DROP TABLE IF EXISTS index_gallery_stays;
            CREATE TABLE index_gallery (video INTEGER PRIMARY KEY, revision INTEGER NOT NULL, maker TEXT NOT NULL,
                heads BLOB NOT NULL);
            CREATE TABLE index_gallery_descriptors (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
            CREATE TABLE index_gallery_stays (id INTEGER PRIMARY KEY, data BLOB NOT NULL);)");
        transaction.commit();
    }
    const std::vector<VideoId> stale = videoIds(database.query(
        "SELECT id FROM videos v WHERE NOT EXISTS (SELECT 1 FROM index_gallery WHERE video = v.id AND revision ="
        " v.revision AND maker = ?) UNION ALL SELECT video FROM index_gallery WHERE video NOT IN (SELECT id FROM "
        "videos)",
        QString(descriptorMaker)));
    for (std::size_t next = 0; next < stale.size();) {
        progress.throwIfCancelled();
        Transaction transaction(database);
        for (const std::size_t end = std::min(stale.size(), next + videosPerCommit); next < end; ++next) {
            removePacks(database, stale[next]);
            if (const std::optional<Video> video = archive.video(stale[next])) {
                storePacks(database, *video, packsOf(archive, *video));
            }
        }
        transaction.commitAndGiveWay();
    }
}

Statement packRow(const Archive& archive, const std::string& table, std::int64_t key, std::size_t bytes) {
    Statement row = archive.database().query("SELECT data FROM " + table + " WHERE id = ?", key);
    if (!row.step() || row.bytes(0).size() != bytes) {
        throw Error(Text::tr("The index of %1 is damaged. Drop its table index_gallery with sqlite3, and it will be "
                             "rebuilt.")
                        .arg(archive.path()));
    }
    return row;
}

} // namespace

Footing Footing::of(const Box& box) {
    return {float(box.centreX()), float(box.bottom()), float(std::max({1.0, box.w, box.h}))};
}

Gallery::Gallery(const Archive& archive, Kind kind, const Progress& progress) : m_archive(archive), m_kind(kind) {
    Database& database = archive.database();
    Statement row = database.query(
        "SELECT v.id, v.camera, iif(v.start_source = 'assumed', NULL, v.start_ms / 1e3 + c.clock_offset_s), " +
            freshHeadsSql(database) + " FROM videos v CROSS JOIN cameras c ON c.name = v.camera ORDER BY v.id",
        QString(descriptorMaker));
    while (row.step()) {
        const VideoId id(row.integer(0));
        PackHead head;
        if (const std::span<const std::byte> stored = row.bytes(3); stored.size() == kindCount * sizeof head) {
            std::memcpy(&head, stored.data() + int(kind) * sizeof head, sizeof head);
        } else if (const std::optional<Video> video = archive.video(id)) {
            progress.throwIfCancelled();
            head = headOf(m_unstored[id] = std::move(packsOf(archive, *video)[int(kind)]));
        }
        if (head.count > 0) {
            m_shelves.push_back({id, row.text(1), row.isNull(2) ? std::nullopt : std::optional(Seconds(row.real(2))),
                                 Seconds(head.lastSecond), head.count, head.mean});
        }
    }
}

std::span<const DescriptorValues> Gallery::descriptorsOn(const Shelf& shelf) {
    if (const auto unstored = m_unstored.find(shelf.video); unstored != m_unstored.end()) {
        return unstored->second.descriptors;
    }
    m_row.reset();
    m_row.emplace(
        packRow(m_archive, descriptorPacks, packKey(shelf.video, m_kind), shelf.count * sizeof(DescriptorValues)));
    return {reinterpret_cast<const DescriptorValues*>(m_row->bytes(0).data()), shelf.count};
}

std::vector<Stay> Gallery::staysOn(const Shelf& shelf) const {
    if (const auto unstored = m_unstored.find(shelf.video); unstored != m_unstored.end()) {
        return unstored->second.stays;
    }
    return packRow(m_archive, stayPacks, packKey(shelf.video, m_kind), shelf.count * sizeof(Stay)).array<Stay>(0);
}

void updateGallery(const Archive& archive, const Progress& progress) {
    try {
        if (!archive.isReadOnly()) {
            storeStalePacks(archive, progress);
        }
    } catch (const DiskFull&) {
        // They are made up as they are read, as for a read-only archive.
        progress.throwIfCancelled();
    }
}

std::vector<VideoId> undescribedVideos(const Archive& archive) {
    // Heads that are not all zero spare a look at the tracks, which would take longer than a search.
    return videoIds(archive.database().query(
        "SELECT id FROM videos v WHERE CASE WHEN path = '' OR " + freshHeadsSql(archive.database()) +
            " != zeroblob(?2) THEN 0 ELSE EXISTS (SELECT 1 FROM tracklets WHERE video = v.id)"
            " AND NOT EXISTS (SELECT 1 FROM tracklets t CROSS JOIN descriptors d ON d.tracklet = t.id"
            " WHERE t.video = v.id AND d.maker = ?1) END",
        QString(descriptorMaker), kindCount * sizeof(PackHead)));
}

std::vector<VideoId> videosLackingDescriptors(const Archive& archive) {
    return videoIds(archive.database().query(
        "SELECT id FROM videos v WHERE path != '' AND EXISTS (SELECT 1 FROM tracklets t WHERE video = v.id"
        " AND NOT EXISTS (SELECT 1 FROM descriptors WHERE tracklet = t.id AND maker = ?)) ORDER BY name",
        QString(descriptorMaker)));
}

void setDescriptor(Archive& archive, TrackletId tracklet, const Descriptor& descriptor) {
    Database& database = archive.database();
    Transaction transaction(database);
    database.run("INSERT OR REPLACE INTO descriptors SELECT id, ?, ? FROM tracklets WHERE id = ?", descriptor.maker,
                 blobOrNull(descriptor.values), tracklet.value);
    database.run("UPDATE videos SET revision = random() & 0x7fffffffffffffff"
                 " WHERE id = (SELECT video FROM tracklets WHERE id = ?)",
                 tracklet.value);
    transaction.commit();
}

} // namespace stakeout::archive
