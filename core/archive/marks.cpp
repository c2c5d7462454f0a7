#include "archive/archive.h"
#include "archive/columns.h"

namespace stakeout::archive {
namespace {

QString purposeName(MarkPurpose purpose) {
    return purpose == MarkPurpose::Blind ? QStringLiteral("blind") : QStringLiteral("feedback");
}

Volume volumeFromColumns(const Statement& row, int first) {
    return {row.text(first), spanFromColumns(row, first + 1), boxFromColumns(row, first + 3)};
}

/// The volume fills parameters 1 to 7.
template <typename... Rest>
Statement queryWithVolume(Database& database, std::string_view sql, const Volume& volume, const Rest&... rest) {
    const Box& box = volume.box;
    return database.query(sql, volume.video, volume.span.first.value, volume.span.last.value, box.x, box.y, box.w,
                          box.h, rest...);
}

Mark markFromRow(const Statement& row) {
    return {.id = MarkId(row.integer(0)),
            .query = row.text(1),
            .volume = volumeFromColumns(row, 2),
            .relevant = row.integer(11) != 0,
            .purpose = row.text(10) == purposeName(MarkPurpose::Blind) ? MarkPurpose::Blind : MarkPurpose::Feedback,
            .author = row.text(9),
            .time = timeFromColumn(row, 12),
            .note = row.text(13)};
}

} // namespace

std::vector<Mark> Archive::marks() const {
    return m_database->query("SELECT * FROM marks ORDER BY id").collect(markFromRow);
}

std::vector<Mark> Archive::marks(const QString& query) const {
    return m_database->query("SELECT * FROM marks WHERE query = ? ORDER BY id", query).collect(markFromRow);
}

std::optional<Mark> Archive::markLike(const Mark& mark) const {
    return firstOf(queryWithVolume(*m_database,
                                   "SELECT * FROM marks WHERE (video, first_frame, last_frame, x, y, w, h, query,"
                                   " author, purpose) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                   mark.volume, mark.query, mark.author, purposeName(mark.purpose))
                       .collect(markFromRow));
}

Mark Archive::putMark(const Mark& mark) {
    if (mark.query.isEmpty()) {
        throw Error(Text::tr("A mark needs a named query. Save the query first."));
    }
    Transaction transaction(*m_database);
    queryWithVolume(*m_database,
                    "INSERT INTO marks (video, first_frame, last_frame, x, y, w, h, query, author, purpose, relevant,"
                    " time_ms, note) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET relevant = ?11, time_ms = ?12, note = ?13",
                    mark.volume, mark.query, mark.author, purposeName(mark.purpose), mark.relevant,
                    millisecondsOrNow(mark.time), mark.note)
        .run();
    Mark stored = markLike(mark).value();
    transaction.commit();
    return stored;
}

void Archive::removeMark(MarkId id) {
    m_database->run("DELETE FROM marks WHERE id = ?", id.value);
}

std::vector<Event> Archive::events() const {
    return m_database->query("SELECT * FROM events ORDER BY video, first_frame, last_frame, activity, x, y, w, h")
        .collect([](const Statement& row) { return Event{row.text(0), volumeFromColumns(row, 1)}; });
}

void Archive::addEvents(const std::vector<Event>& events) {
    Transaction transaction(*m_database);
    for (const Event& event : events) {
        queryWithVolume(*m_database,
                        "INSERT INTO events VALUES (?8, ?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO NOTHING",
                        event.volume, event.activity)
            .run();
    }
    transaction.commit();
}

void Archive::removeEvents(const QString& activity) {
    m_database->run("DELETE FROM events WHERE activity = ?", activity);
}

} // namespace stakeout::archive
