#include "archive/archive.h"
#include "archive/columns.h"
#include "archive/track_writer.h"

#include <limits>

namespace stakeout::archive {
namespace {

constexpr FrameSpan everyFrame{Frame(0), Frame(std::numeric_limits<std::int32_t>::max())};

/// Makes whole tracklets from rows of: id, name, first_frame, last_frame, box_count, appearance.
class TrackletLoader {
public:
    /// The original tables are read only whole.
    TrackletLoader(Database& database, FrameSpan span, const std::string& prefix = {})
        : m_span(span), m_classes(database.prepare("SELECT class, probability FROM " + prefix +
                                                   "tracklet_classes WHERE tracklet = ? ORDER BY class_index")),
          m_labels(database.prepare("SELECT label, first_frame, last_frame, probability FROM " + prefix +
                                    "labels WHERE tracklet = ? ORDER BY position")),
          m_evidence(database.prepare("SELECT fact, first_frame, last_frame, other FROM " + prefix +
                                      "track_evidence WHERE tracklet = ? ORDER BY position")),
          m_descriptor(database.prepare("SELECT maker, descriptor FROM " + prefix + "descriptors WHERE tracklet = ?")),
          m_allBoxes(database.prepare("SELECT frame, class_index, x, y, w, h, score FROM " + prefix +
                                      "boxes WHERE tracklet = ? ORDER BY frame")),
          m_boxesAround(database.prepare(
              "SELECT frame, class_index, x, y, w, h, score FROM boxes WHERE tracklet = ?1 AND frame"
              " BETWEEN ifnull((SELECT max(frame) FROM boxes WHERE tracklet = ?1 AND frame < ?2), ?2)"
              " AND ifnull((SELECT min(frame) FROM boxes WHERE tracklet = ?1 AND frame > ?3), ?3) ORDER BY frame")) {}

    std::vector<Tracklet> load(Statement rows) {
        std::vector<Tracklet> tracklets = rows.collect([&](const Statement& row) { return loadOne(row); });
        // Someone may have deleted the boxes by hand.
        std::erase_if(tracklets, [](const Tracklet& tracklet) { return tracklet.boxes.empty(); });
        return tracklets;
    }

private:
    Tracklet loadOne(const Statement& row) {
        Tracklet tracklet{.id = TrackletId(row.integer(0)), .name = row.text(1), .appearance = row.array<float>(5)};
        const std::int64_t id = tracklet.id.value;
        tracklet.classes =
            m_classes.with(id).collect([](const Statement& r) { return ClassProbability{r.text(0), r.real(1)}; });
        if (tracklet.classes.empty()) {
            tracklet.classes.push_back({nameOf(Kind::Object)});
        }
        tracklet.labels = m_labels.with(id).collect(
            [](const Statement& r) { return Label{r.text(0), spanFromColumns(r, 1), r.real(3)}; });
        for (m_evidence.with(id); m_evidence.step();) {
            if (const qsizetype fact = factNames().indexOf(m_evidence.text(0)); fact >= 0) {
                tracklet.evidence.push_back(
                    {TrackEvidence::Fact(fact), spanFromColumns(m_evidence, 1), m_evidence.text(3)});
            }
        }
        for (m_descriptor.with(id); m_descriptor.step();) {
            tracklet.descriptor = {m_descriptor.text(0), m_descriptor.array<std::uint8_t>(1)};
        }

        const FrameSpan life = spanFromColumns(row, 2);
        const bool whole = m_span.contains(life.first) && m_span.contains(life.last);
        if (whole) {
            tracklet.boxes.reserve(std::size_t(std::clamp<std::int64_t>(row.integer(4), 0, 1 << 22)));
        }
        Statement& boxes = whole ? m_allBoxes.with(id) : m_boxesAround.with(id, m_span.first.value, m_span.last.value);
        while (boxes.step()) {
            const auto classIndex = std::size_t(boxes.integer(1));
            tracklet.boxes.push_back({Frame(std::int32_t(boxes.integer(0))),
                                      std::uint16_t(classIndex < tracklet.classes.size() ? classIndex : 0),
                                      boxFromColumns(boxes, 2), boxes.real(6)});
        }
        return tracklet;
    }

    FrameSpan m_span;
    Statement m_classes;
    Statement m_labels;
    Statement m_evidence;
    Statement m_descriptor;
    Statement m_allBoxes;
    Statement m_boxesAround;
};

std::vector<Tracklet> trackletsWhere(Database& database, const std::string& key, std::int64_t value, FrameSpan span) {
    const Transaction snapshot(database, Transaction::Kind::Read);
    return TrackletLoader(database, span)
        .load(database.query("SELECT id, name, first_frame, last_frame, box_count, appearance FROM tracklets WHERE " +
                                 key + " = ? AND last_frame >= ? AND first_frame <= ? ORDER BY id",
                             value, span.first.value, span.last.value));
}

} // namespace

std::vector<Tracklet> replacedTracklets(Database& database, VideoId video) {
    return TrackletLoader(database, everyFrame, prefixOf(TrackTables::Original))
        .load(database.query("SELECT id, name, first_frame, last_frame, box_count, appearance FROM original_tracklets"
                             " WHERE video = ?",
                             video.value));
}

std::vector<Tracklet> Archive::tracklets(VideoId video, std::optional<FrameSpan> span) const {
    return trackletsWhere(*m_database, "video", video.value, span.value_or(everyFrame));
}

std::optional<Tracklet> Archive::tracklet(TrackletId id, std::optional<FrameSpan> span) const {
    return firstOf(trackletsWhere(*m_database, "id", id.value, span.value_or(everyFrame)));
}

std::vector<Handover> Archive::handovers(TrackletId id) const {
    Statement row = m_database->query(
        "SELECT v.name, t.first_frame, t.first_frame FROM tracklets t JOIN videos v ON v.id = t.video WHERE t.id = ?",
        id.value);
    // Its first frame spares reading all its boxes.
    const std::optional<Tracklet> found = row.step() ? tracklet(id, spanFromColumns(row, 1)) : std::nullopt;
    return found ? handoversOf(*found, row.text(0)) : std::vector<Handover>();
}

} // namespace stakeout::archive
