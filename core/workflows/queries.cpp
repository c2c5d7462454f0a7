#include "workflows/queries.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "query/query_file.h"
#include "query/templates.h"
#include "workflows/query_register.h"

#include <QFileInfo>

namespace stakeout::workflows {

using query::Query;

namespace {

Query queryOfSaved(const archive::SavedQuery& saved, const archive::Archive& archive) {
    Query query =
        query::queryFromJson(saved.json.toUtf8(), Text::tr("%1, query \"%2\"").arg(archive.path(), saved.name));
    query.name = query.origin.keptAs = saved.name;
    return query;
}

Query queryMeantBy(const archive::Archive& archive, const QString& fileOrName) {
    if (const QFileInfo file(fileOrName); file.exists() && !file.isDir()) {
        return query::readQueryFile(fileOrName);
    }
    if (const std::optional<archive::SavedQuery> saved = archive.savedQuery(fileOrName)) {
        return queryOfSaved(*saved, archive);
    }
    for (const archive::SavedQuery& saved : archive.savedQueries()) {
        if (saved.name.compare(fileOrName, Qt::CaseInsensitive) == 0) {
            return queryOfSaved(saved, archive);
        }
    }
    const bool meantAsFile = fileOrName.contains('/') || fileOrName.endsWith(".json");
    return meantAsFile ? query::readQueryFile(fileOrName) : query::templateNamed(fileOrName);
}

void addVersion(archive::Archive& archive, const QueryRegister& known, const query::Query& query) {
    for (const archive::QueryVersion& version : known.versionsOf(query.name)) {
        archive.addQueryVersion(version);
    }
    archive.addQueryVersion({query.name, query.origin.file, graphOf(query)});
}

} // namespace

Query resolveQuery(const archive::Archive& archive, const QString& fileOrName) {
    Query query = queryMeantBy(archive, fileOrName);
    const QueryRegister known(archive);
    // A name that is still free is chosen again when the first mark is stored.
    if (query.name = known.nameFor(query); known.has(query.name)) {
        query.origin.keptAs = query.name;
    }
    return query;
}

Query resolveEditedQuery(const QString& file) {
    Query query = query::readQueryFile(file);
    query.origin.keptAs = query.name;
    return query;
}

QString keepQueryForMarks(archive::Archive& archive, Query query) {
    archive::Transaction transaction(archive.database());
    const QueryRegister known(archive);
    query.name = known.nameFor(query);
    for (int number = 1; query.name.isEmpty(); ++number) {
        const QString name = Text::tr("Untitled %1").arg(number);
        if (!known.has(name) && !known.names().contains(name)) {
            query.name = name;
        }
    }
    addVersion(archive, known, query);
    const bool isShipped =
        query::templateNames().contains(query.name) && graphOf(query::templateNamed(query.name)) == graphOf(query);
    if (!known.saved(query.name) && !isShipped) {
        archive.saveQuery({query.name, QString::fromUtf8(query::queryToJson(query))});
    }
    transaction.commit();
    return query.name;
}

QString saveQuery(archive::Archive& archive, Query query) {
    archive::Transaction transaction(archive.database());
    const QueryRegister known(archive);
    query.name = known.nameFor(query);
    addVersion(archive, known, query);
    archive.saveQuery({query.name, QString::fromUtf8(query::queryToJson(query))});
    transaction.commit();
    return query.name;
}

QString rememberQueryFile(archive::Archive& archive, Query query, const QString& path) {
    archive::Transaction transaction(archive.database());
    const QueryRegister known(archive);
    query.name = known.nameFor(query);
    query.origin.file = QFileInfo(path).canonicalFilePath();
    if (known.has(query.name)) {
        addVersion(archive, known, query);
    }
    transaction.commit();
    return query.name;
}

} // namespace stakeout::workflows
