#include "archive/archive.h"
#include "archive/columns.h"

namespace stakeout::archive {
namespace {

QString purposeName(MarkPurpose purpose) {
    return purpose == MarkPurpose::Blind ? QStringLiteral("blind") : QStringLiteral("feedback");
}

/// The volume fills parameters 1 to 7.
template <typename... Rest>
Statement queryWithVolume(Database& database, std::string_view sql, const Volume& volume, const Rest&... rest) {
    const Box& box = volume.box;
    return database.query(sql, volume.video, volume.span.first.value, volume.span.last.value, box.x, box.y, box.w,
                          box.h, rest...);
}

MarkPurpose purposeNamed(const QString& name) {
    return name == purposeName(MarkPurpose::Blind) ? MarkPurpose::Blind : MarkPurpose::Feedback;
}

const std::string whereMarkKey = " WHERE (video, first_frame, last_frame, x, y, w, h, query, author, purpose)"
                                 " = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

/// The mark's key fills parameters 1 to 10.
template <typename... Rest>
Statement queryWithKey(Database& database, std::string_view sql, const Mark& mark, const Rest&... rest) {
    return queryWithVolume(database, sql, mark.volume, mark.query, mark.author, purposeName(mark.purpose), rest...);
}

std::optional<UtcTime> clearingTime(Database& database, const Mark& mark) {
    Statement row = queryWithKey(database, "SELECT time_ms FROM mark_clearings" + whereMarkKey, mark);
    return row.step() ? std::optional(timeFromColumn(row, 0)) : std::nullopt;
}

void setClearingTime(Database& database, const Mark& mark, UtcTime time) {
    queryWithKey(database, "INSERT OR REPLACE INTO mark_clearings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", mark,
                 time.time_since_epoch().count())
        .run();
}

UtcTime lastChangeOf(Database& database, const Mark& stored) {
    return std::max(stored.time, clearingTime(database, stored).value_or(stored.time));
}

Mark markFromRow(const Statement& row) {
    return {.id = MarkId(row.integer(0)),
            .query = row.text(1),
            .volume = volumeFromColumns(row, 2),
            .relevant = row.integer(11) != 0,
            .purpose = purposeNamed(row.text(10)),
            .author = row.text(9),
            .time = timeFromColumn(row, 12),
            .note = row.text(13),
            .trim = row.isNull(14) ? std::nullopt : std::optional(spanFromColumns(row, 14))};
}

} // namespace

std::vector<Mark> Archive::marks() const {
    return m_database->query("SELECT * FROM marks ORDER BY id").collect(markFromRow);
}

std::vector<Mark> Archive::marks(const QString& query) const {
    return m_database->query("SELECT * FROM marks WHERE query = ? ORDER BY id", query).collect(markFromRow);
}

std::optional<Mark> Archive::markLike(const Mark& mark) const {
    return firstOf(queryWithKey(*m_database, "SELECT * FROM marks" + whereMarkKey, mark).collect(markFromRow));
}

Mark Archive::putMark(const Mark& mark) {
    if (mark.query.isEmpty()) {
        throw Error(Text::tr("A mark needs a named query. Save the query first."));
    }
    Transaction transaction(*m_database);
    if (const std::optional<UtcTime> cleared = clearingTime(*m_database, mark); cleared && !markLike(mark)) {
        setClearingTime(*m_database, mark, nowButAfter(*cleared));
    }
    queryWithKey(
        *m_database,
        "INSERT INTO marks (video, first_frame, last_frame, x, y, w, h, query, author, purpose, relevant,"
        " time_ms, note, trim_first, trim_last) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT"
        " DO UPDATE SET relevant = ?11, time_ms = ?12, note = ?13, trim_first = ?14, trim_last = ?15",
        mark, mark.relevant, millisecondsOrNow(mark.time), mark.note,
        mark.trim ? std::optional(mark.trim->first.value) : std::nullopt,
        mark.trim ? std::optional(mark.trim->last.value) : std::nullopt)
        .run();
    Mark stored = markLike(mark).value();
    transaction.commit();
    return stored;
}

void Archive::removeMark(MarkId id) {
    Transaction transaction(*m_database);
    for (const Mark& mark :
         m_database->query("DELETE FROM marks WHERE id = ? RETURNING *", id.value).collect(markFromRow)) {
        setClearingTime(*m_database, mark, nowButAfter(lastChangeOf(*m_database, mark)));
    }
    transaction.commit();
}

std::vector<MarkChange> Archive::markChanges() const {
    const Transaction snapshot(*m_database, Transaction::Kind::Read);
    std::vector<MarkChange> changes;
    for (const Mark& mark : marks()) {
        changes.push_back({mark, false, lastChangeOf(*m_database, mark)});
    }
    for (Statement row = m_database->query("SELECT * FROM mark_clearings"); row.step();) {
        const Mark mark{.query = row.text(7),
                        .volume = volumeFromColumns(row, 0),
                        .purpose = purposeNamed(row.text(9)),
                        .author = row.text(8)};
        if (!markLike(mark)) {
            changes.push_back({mark, true, timeFromColumn(row, 10)});
        }
    }
    return changes;
}

bool Archive::adoptIfLater(const MarkChange& change) {
    Transaction transaction(*m_database);
    const std::optional<Mark> own = markLike(change.mark);
    const std::optional<UtcTime> cleared = clearingTime(*m_database, change.mark);
    if ((own && own->time >= change.time) || (cleared && *cleared >= change.time)) {
        return false;
    }
    const bool changesMark = change.isCleared ? own.has_value() : !own || own->time < change.mark.time;
    if (changesMark && !change.isCleared) {
        putMark(change.mark);
    } else if (changesMark && own) {
        removeMark(own->id);
    }
    if (cleared || change.isCleared || change.time != change.mark.time) {
        setClearingTime(*m_database, change.mark, change.time);
    }
    transaction.commit();
    return changesMark;
}

QStringList Archive::queriesWithClearings() const {
    const std::vector<QString> names =
        m_database->query("SELECT DISTINCT query FROM mark_clearings").collect([](const Statement& row) {
            return row.text(0);
        });
    return {names.begin(), names.end()};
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
