#include "query/templates.h"

#include "query/json_field.h"
#include "query/query_file.h"
#include "scene/error.h"

#include <QDir>

namespace stakeout::query {

QStringList templateNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(":/templates").entryInfoList(QDir::Files)) {
        names << file.completeBaseName();
    }
    names.sort();
    return names;
}

std::optional<Query> findTemplate(const QString& name) {
    if (!templateNames().contains(keywordOf(name))) {
        return std::nullopt;
    }
    Query query = readQueryFile(":/templates/" + keywordOf(name) + ".json");
    query.description = QCoreApplication::translate("templates", query.description.toUtf8().constData());
    return query;
}

Query templateNamed(const QString& name) {
    std::optional<Query> query = findTemplate(name);
    if (!query) {
        throw Error(Text::tr("There is no template named “%1”. %2").arg(name, hintFor(name, templateNames())));
    }
    return std::move(*query);
}

} // namespace stakeout::query
