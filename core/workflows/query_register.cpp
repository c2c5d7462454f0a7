#include "workflows/query_register.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "query/editing.h"
#include "query/query_file.h"
#include "query/templates.h"

#include <QRegularExpression>

#include <ranges>

namespace stakeout::workflows {

QString unnumberedName(const QString& name) {
    static const QRegularExpression numbers(R"((?<=.)( \(\d+\))+$)");
    return QString(name).remove(numbers);
}

QString numberedName(const QString& name, int number) {
    return number == 1 ? name : QStringLiteral("%1 (%2)").arg(name, QString::number(number));
}

QString graphOf(const QString& json) {
    try {
        return QString::fromUtf8(query::queryToJson(query::asSearched(query::queryFromJson(json.toUtf8(), {}))));
    } catch (const Error&) {
        return json;
    }
}

QString graphOf(const query::Query& query) {
    return graphOf(QString::fromUtf8(query::queryToJson(query)));
}

QueryRegister::QueryRegister(const archive::Archive& archive) {
    const archive::Transaction oneState(archive.database(), archive::Transaction::Kind::Read);
    m_saved = archive.savedQueries();
    m_versions = archive.queryVersions();
    m_marked = archive.markedQueries();
}

const archive::SavedQuery* QueryRegister::saved(const QString& name) const {
    const auto found = std::ranges::find(m_saved, name, &archive::SavedQuery::name);
    return found == m_saved.end() ? nullptr : &*found;
}

bool QueryRegister::has(const QString& name) const {
    return !versionsOf(name).empty();
}

QStringList QueryRegister::names() const {
    QStringList names = m_marked;
    std::ranges::transform(m_saved, std::back_inserter(names), &archive::SavedQuery::name);
    names.sort();
    names.removeDuplicates();
    return names;
}

std::vector<archive::QueryVersion> QueryRegister::versionsOf(const QString& name) const {
    std::vector<archive::QueryVersion> versions;
    std::ranges::copy_if(m_versions, std::back_inserter(versions),
                         [&](const auto& each) { return each.query == name; });
    // Archives of format 1 have no versions. In them, what has a template's name is that template, or an edit of it.
    if (versions.empty() && (saved(name) || m_marked.contains(name)) && query::templateNames().contains(name)) {
        const query::Query shipped = query::templateNamed(name);
        versions.push_back({name, shipped.origin.file, graphOf(shipped)});
    }
    if (const archive::SavedQuery* query = saved(name)) {
        versions.push_back({name, {}, graphOf(query->json)});
    }
    return versions;
}

QString QueryRegister::nameFor(const query::Query& query) const {
    if (!query.origin.keptAs.isEmpty() || query.name.isEmpty()) {
        return query.origin.keptAs;
    }
    const auto isNamesake = [&](const QString& name) {
        return name == query.name ||
               (name.startsWith(query.name + " (") && unnumberedName(name) == unnumberedName(query.name));
    };
    for (const archive::QueryVersion& version : std::views::reverse(m_versions)) {
        if (!version.origin.isEmpty() && version.origin == query.origin.file && isNamesake(version.query)) {
            return version.query;
        }
    }
    const QString graph = graphOf(query);
    const auto isThis = [&](const archive::QueryVersion& version) {
        return graphOf(version.json) == graph || (!version.origin.isEmpty() && version.origin == query.origin.file);
    };
    for (const QString& name : names()) {
        if (isNamesake(name) && std::ranges::any_of(versionsOf(name), isThis)) {
            return name;
        }
    }
    int number = 1;
    while (has(numberedName(query.name, number))) {
        ++number;
    }
    return numberedName(query.name, number);
}

} // namespace stakeout::workflows
