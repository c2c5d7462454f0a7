#include "workflows/queries.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "query/query_file.h"
#include "query/templates.h"

#include <QFileInfo>

namespace stakeout {
namespace {

Query queryOfSaved(const SavedQuery& saved, const Archive& archive) {
    Query query = queryFromJson(saved.json.toUtf8(), Text::tr("%1, query \"%2\"").arg(archive.path(), saved.name));
    query.name = saved.name;
    return query;
}

} // namespace

Query resolveQuery(const Archive& archive, const QString& fileOrName) {
    if (const QFileInfo file(fileOrName); file.exists() && !file.isDir()) {
        return readQueryFile(fileOrName);
    }
    if (const std::optional<SavedQuery> saved = archive.savedQuery(fileOrName)) {
        return queryOfSaved(*saved, archive);
    }
    for (const SavedQuery& saved : archive.savedQueries()) {
        if (saved.name.compare(fileOrName, Qt::CaseInsensitive) == 0) {
            return queryOfSaved(saved, archive);
        }
    }
    const bool meantAsFile = fileOrName.contains('/') || fileOrName.endsWith(".json");
    return meantAsFile ? readQueryFile(fileOrName) : templateNamed(fileOrName);
}

QString keepQueryForMarks(Archive& archive, Query query) {
    Transaction transaction(archive.database());
    for (int number = 1; query.name.isEmpty(); ++number) {
        const QString name = Text::tr("Untitled %1").arg(number);
        if (!archive.savedQuery(name) && archive.marks(name).empty()) {
            query.name = name;
        }
    }
    if (!archive.savedQuery(query.name) && !templateNames().contains(query.name)) {
        archive.saveQuery({query.name, QString::fromUtf8(queryToJson(query))});
    }
    transaction.commit();
    return query.name;
}

} // namespace stakeout
