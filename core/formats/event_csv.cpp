#include "formats/event_csv.h"

#include "formats/csv_writer.h"
#include "formats/table.h"
#include "scene/error.h"

namespace stakeout::formats {
namespace {

class VolumeColumns {
public:
    explicit VolumeColumns(const Table& table)
        : m_table(table), m_video(table.column("video")), m_first(table.column("start_frame")),
          m_last(table.column("end_frame")), m_box(table.boxColumns()) {}

    Volume read() const {
        const bool hasBox = std::ranges::any_of(m_box, [&](Column column) { return !m_table.text(column).empty(); });
        Volume volume{m_table.name(m_video),
                      {m_table.frame(m_first), m_table.frame(m_last)},
                      hasBox ? m_table.box(m_box) : Box()};
        if (volume.span.last < volume.span.first) {
            m_table.fail(Text::tr("end_frame comes before start_frame."));
        }
        return volume;
    }

private:
    const Table& m_table;
    Column m_video;
    Column m_first;
    Column m_last;
    BoxColumns m_box;
};

bool verdictIn(const Table& table, Column column) {
    const QString word = table.name(column).toLower();
    if (table.numberIfAny(column) == 1 || QStringList{"true", "yes", "y", "relevant"}.contains(word)) {
        return true;
    }
    if (table.numberIfAny(column) == 0 || QStringList{"false", "no", "n", "irrelevant"}.contains(word)) {
        return false;
    }
    table.fail(Text::tr("relevant is \"%1\", but must be 1 or 0.").arg(excerptOf(table.text(column))));
}

} // namespace

std::vector<Event> readEventsCsv(const QString& path) {
    TextFile file(path);
    return readEventsCsv(file);
}

std::vector<Event> readEventsCsv(TextFile& file) {
    Table table(file);
    table.readHeader({"video", "activity", "start_frame", "end_frame"});
    const VolumeColumns volume(table);
    const Column activity = table.column("activity");
    std::vector<Event> events;
    while (table.next()) {
        events.push_back({table.name(activity).toLower(), volume.read()});
    }
    return events;
}

void writeEventsCsv(QIODevice& device, const std::vector<Event>& events) {
    CsvWriter writer(device);
    writer.row("video,activity,start_frame,end_frame,x,y,w,h");
    for (const auto& [activity, volume] : events) {
        if (volume.box.isEmpty()) {
            writer.row(volume.video, activity, volume.span.first.value, volume.span.last.value, ",,,");
        } else {
            writer.row(volume.video, activity, volume.span.first.value, volume.span.last.value, volume.box);
        }
    }
    writer.flush();
}

std::vector<MarkRow> readMarksCsv(TextFile& file) {
    Table table(file);
    table.readHeader({"video", "start_frame", "end_frame", "relevant"});
    const VolumeColumns volume(table);
    const auto [relevant, purpose, author, note] =
        std::array{table.column("relevant"), table.column("purpose"), table.column("author"), table.column("note")};
    std::vector<MarkRow> rows;
    while (table.next()) {
        const Volume where = volume.read();
        if (table.text(relevant).empty()) {
            continue;
        }
        const bool blind = canonicalHeading(table.text(purpose)) == "blind";
        rows.push_back({{.volume = where,
                         .relevant = verdictIn(table, relevant),
                         .purpose = blind ? MarkPurpose::Blind : MarkPurpose::Feedback,
                         .author = checkedName(table.text(author), file),
                         .note = withoutFormulaGuard(QString::fromUtf8(table.text(note)))},
                        table.line()});
    }
    return rows;
}

} // namespace stakeout::formats
