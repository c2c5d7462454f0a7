#include "archive/cases.h"

#include "archive/archive.h"
#include "archive/columns.h"
#include "archive/path_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

#include <set>

namespace stakeout::archive {
namespace {

QString factorsToJson(const std::vector<Factor>& factors) {
    QJsonArray list;
    for (const auto& [term, node, other, probability] : factors) {
        list.append(QJsonArray{term, qint64(node.value), qint64(other.value), probability});
    }
    return QString::fromUtf8(QJsonDocument(list).toJson(QJsonDocument::Compact));
}

std::vector<Factor> factorsFromJson(const QString& json) {
    const QJsonArray list = QJsonDocument::fromJson(json.toUtf8()).array();
    std::vector<Factor> factors;
    std::ranges::transform(list, std::back_inserter(factors), [](const QJsonValue& factor) {
        return Factor{factor[0].toString(), NodeId(factor[1].toInteger()), NodeId(factor[2].toInteger()),
                      factor[3].toDouble()};
    });
    return factors;
}

/// Each list of an item's volumes, with its role as the table spells it.
auto volumeListsOf(auto& item) {
    return std::array{std::pair(QStringLiteral("part"), &item.parts), std::pair(QStringLiteral("cover"), &item.covers),
                      std::pair(QStringLiteral("marked"), &item.finding.marked)};
}

Case caseFromRow(const Statement& row) {
    return {row.text(0),        row.text(1), row.text(2), row.text(3), row.text(4), timeFromColumn(row, 5),
            row.integer(6) != 0};
}

CaseThing thingFromRow(const Statement& row) {
    return {
        NodeId(row.integer(2)),    row.text(3),        row.text(4), row.text(5), Frame(std::int32_t(row.integer(6))),
        pathFromJson(row.text(7)), row.integer(8) != 0};
}

std::vector<CaseItem> loadCaseItems(Database& database, Statement rows) {
    std::vector<CaseItem> items = rows.collect([](const Statement& row) {
        return CaseItem{.id = row.text(0),
                        .caseId = row.text(1),
                        .kind = CaseItem::Kind(caseItemKindNames().indexOf(row.text(2))),
                        .title = row.text(3),
                        .note = row.text(4),
                        .finding = {row.text(5), row.text(6), row.real(7), factorsFromJson(row.text(8))},
                        .reviewer = row.text(9),
                        .reviewedState = QByteArray::fromHex(row.text(10).toLatin1()),
                        .author = row.text(11),
                        .changed = timeFromColumn(row, 12),
                        .isRemoved = row.integer(13) != 0};
    });
    for (CaseItem& item : items) {
        for (const auto& [role, volumes] : volumeListsOf(item)) {
            *volumes =
                database
                    .query("SELECT * FROM case_volumes WHERE item = ? AND role = ? ORDER BY position", item.id, role)
                    .collect([](const Statement& row) { return volumeFromColumns(row, 3); });
        }
        item.things =
            database.query("SELECT * FROM case_things WHERE item = ? ORDER BY position", item.id).collect(thingFromRow);
        // Someone may have spoilt rows by hand.
        std::erase_if(item.things, [](const CaseThing& thing) { return thing.path.empty(); });
    }
    std::erase_if(items, [](const CaseItem& item) { return item.parts.empty() && !item.isRemoved; });
    return items;
}

void deleteItemContent(Database& database, const QString& id) {
    database.run("DELETE FROM case_volumes WHERE item = ?", id);
    database.run("DELETE FROM case_things WHERE item = ?", id);
}

void writeCaseItem(Database& database, CaseItem item) {
    if (item.isRemoved) {
        item = {.id = item.id, .caseId = item.caseId, .changed = item.changed, .isRemoved = true};
    }
    const CaseFinding& finding = item.finding;
    deleteItemContent(database, item.id);
    database.run("INSERT INTO case_items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
                 " (kind, title, note, query, query_json, score, factors, reviewer, reviewed_state, author, changed_ms,"
                 " removed) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)",
                 item.id, item.caseId, caseItemKindNames().at(int(item.kind)), item.title, item.note, finding.query,
                 finding.json, finding.score, factorsToJson(finding.factors), item.reviewer,
                 QString::fromLatin1(item.reviewedState.toHex()), item.author, millisecondsOrNow(item.changed),
                 item.isRemoved);
    for (const auto& [role, volumes] : volumeListsOf(item)) {
        for (int position = 0; const auto& [video, span, box] : *volumes) {
            database.run("INSERT INTO case_volumes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", item.id, role, position++,
                         video, span.first.value, span.last.value, box.x, box.y, box.w, box.h);
        }
    }
    for (int position = 0; const CaseThing& thing : item.things) {
        database.run("INSERT INTO case_things VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", item.id, position++,
                     thing.node.value, thing.name, thing.colour, thing.video, thing.frame.value, pathToJson(thing.path),
                     thing.isShown);
    }
}

void writeCase(Database& database, const Case& given) {
    database.run("INSERT INTO cases VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
                 " (number, title, notes, changed_ms, removed) = (?2, ?3, ?4, ?6, ?7)",
                 given.id, given.number, given.title, given.notes, given.author, millisecondsOrNow(given.changed),
                 given.isRemoved);
}

bool isNumberTaken(Database& database, const QString& number, const Case& asking) {
    return !asking.isRemoved &&
           database.integer("SELECT 1 FROM cases WHERE number = ? AND id != ? AND NOT removed", number, asking.id) != 0;
}

/// Of a case or an item. 1970 if there is none.
UtcTime lastCaseChange(Database& database, const QString& id) {
    return UtcTime(std::chrono::milliseconds(database.integer(
        "SELECT changed_ms FROM cases WHERE id = ?1 UNION ALL SELECT changed_ms FROM case_items WHERE id = ?1", id)));
}

void stampCaseChange(Database& database, auto& record) {
    if (record.id.isEmpty()) {
        record.id = QUuid::createUuid().toString(QUuid::Id128).right(12);
    }
    record.changed = nowButAfter(lastCaseChange(database, record.id));
}

} // namespace

std::vector<Case> cases(const Archive& archive) {
    return archive.database()
        .query("SELECT * FROM cases WHERE NOT removed ORDER BY max(changed_ms,"
               " (SELECT ifnull(max(changed_ms), 0) FROM case_items WHERE case_id = cases.id)) DESC, number")
        .collect(caseFromRow);
}

Case putCase(Archive& archive, Case given) {
    Database& database = archive.database();
    Transaction transaction(database);
    stampCaseChange(database, given);
    given.number = given.number.simplified();
    // A removed case's number may be on a report that was handed over, so it is not given out again.
    for (int next = 1; given.number.isEmpty(); ++next) {
        if (database.integer("SELECT 1 FROM cases WHERE number = ?", QString::number(next)) == 0) {
            given.number = QString::number(next);
        }
    }
    if (isNumberTaken(database, given.number, given)) {
        throw Error(Text::tr("There is a case “%1” already. Choose another number.").arg(given.number));
    }
    if (given.isRemoved) {
        given.title = given.notes = QString();
        for (CaseItem& item : caseItems(archive, given.id)) {
            item.isRemoved = true;
            putCaseItem(archive, item);
        }
    }
    writeCase(database, given);
    transaction.commit();
    return given;
}

std::vector<CaseItem> caseItems(const Archive& archive, const QString& caseId) {
    Database& database = archive.database();
    const Transaction snapshot(database, Transaction::Kind::Read);
    return loadCaseItems(
        database, database.query("SELECT * FROM case_items WHERE case_id = ? AND NOT removed ORDER BY rowid", caseId));
}

CaseItem putCaseItem(Archive& archive, CaseItem item) {
    Database& database = archive.database();
    Transaction transaction(database);
    if (database.integer("SELECT 1 FROM cases WHERE id = ? AND NOT removed", item.caseId) == 0) {
        throw Error(Text::tr("That case is no longer in %1.").arg(archive.path()));
    }
    stampCaseChange(database, item);
    writeCaseItem(database, item);
    transaction.commit();
    return item;
}

QStringList caseItemsOn(const Archive& archive, const QString& video) {
    const std::vector<QString> ids =
        archive.database()
            .query("SELECT DISTINCT item FROM case_volumes WHERE video = ? AND role = 'part'", video)
            .collect([](const Statement& row) { return row.text(0); });
    return {ids.begin(), ids.end()};
}

int adoptCases(Archive& archive, const Archive& source, const Renaming& renaming) {
    Database& database = archive.database();
    Transaction transaction(database);
    std::set<QString> changed;
    // Removals go first, since they free numbers.
    for (Case& other : source.database().query("SELECT * FROM cases ORDER BY removed DESC, id").collect(caseFromRow)) {
        if (other.changed > lastCaseChange(database, other.id)) {
            const QString wanted = other.number;
            for (int copy = 2; isNumberTaken(database, other.number, other); ++copy) {
                other.number = QStringLiteral("%1 (%2)").arg(wanted, QString::number(copy));
            }
            writeCase(database, other);
            changed.insert(other.id);
        }
    }
    for (CaseItem& item :
         loadCaseItems(source.database(), source.database().query("SELECT * FROM case_items ORDER BY rowid"))) {
        if (item.changed > lastCaseChange(database, item.id)) {
            for (const auto& [role, volumes] : volumeListsOf(item)) {
                std::ranges::for_each(*volumes, [&](Volume& volume) { volume.video = renaming.video(volume.video); });
            }
            std::ranges::for_each(item.things, [&](CaseThing& thing) { thing.video = renaming.video(thing.video); });
            item.finding.query = renaming.query(item.finding.query);
            writeCaseItem(database, item);
            changed.insert(item.caseId);
        }
    }
    // What one person added to a case that another removed is not lost: the case comes back with it.
    for (Case& removed : database
                             .query("SELECT * FROM cases WHERE removed"
                                    " AND id IN (SELECT case_id FROM case_items WHERE NOT removed)")
                             .collect(caseFromRow)) {
        removed.isRemoved = false;
        removed.number = isNumberTaken(database, removed.number, removed) ? QString() : removed.number;
        putCase(archive, removed);
    }
    transaction.commit();
    return int(changed.size());
}

void forgetCaseVideo(Archive& archive, const QString& video) {
    Database& database = archive.database();
    for (const QString& id : caseItemsOn(archive, video)) {
        deleteItemContent(database, id);
        database.run("DELETE FROM case_items WHERE id = ?", id);
    }
    database.run("DELETE FROM case_volumes WHERE video = ?", video);
    database.run("DELETE FROM case_things WHERE video = ?", video);
}

} // namespace stakeout::archive
