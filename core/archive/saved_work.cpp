#include "archive/archive.h"
#include "archive/columns.h"

namespace stakeout::archive {
namespace {

SavedQuery savedQueryFromRow(const Statement& row) {
    return {row.text(0), row.text(1)};
}

} // namespace

std::vector<SavedQuery> Archive::savedQueries() const {
    return m_database->query("SELECT * FROM queries ORDER BY name").collect(savedQueryFromRow);
}

std::optional<SavedQuery> Archive::savedQuery(const QString& name) const {
    return firstOf(m_database->query("SELECT * FROM queries WHERE name = ?", name).collect(savedQueryFromRow));
}

void Archive::saveQuery(const SavedQuery& query) {
    if (query.name.isEmpty()) {
        throw Error(Text::tr("A query needs a name to be saved."));
    }
    m_database->run("INSERT OR REPLACE INTO queries VALUES (?, ?)", query.name, query.json);
}

void Archive::renameQuery(const QString& from, const QString& to) {
    if (from == to) {
        return;
    }
    Transaction transaction(*m_database);
    if (to.isEmpty() || savedQuery(to) || m_database->integer("SELECT 1 FROM marks WHERE query = ?", to) != 0) {
        throw Error(Text::tr("The name \"%1\" is not free. Choose another.").arg(to));
    }
    m_database->run("UPDATE queries SET name = ?1, json = iif(json_valid(json), json_replace(json, '$.name', ?1), json)"
                    " WHERE name = ?2",
                    to, from);
    m_database->run("UPDATE marks SET query = ? WHERE query = ?", to, from);
    m_database->run("UPDATE case_items SET query = ? WHERE query = ?", to, from);
    m_database->run("DELETE FROM mark_clearings WHERE query = ?", to);
    m_database->run("UPDATE mark_clearings SET query = ? WHERE query = ?", to, from);
    m_database->run("DELETE FROM query_versions WHERE query = ?", to);
    m_database->run("UPDATE query_versions SET query = ? WHERE query = ?", to, from);
    transaction.commit();
}

void Archive::removeQuery(const QString& name) {
    Transaction transaction(*m_database);
    m_database->run("DELETE FROM queries WHERE name = ?", name);
    m_database->run("DELETE FROM query_versions WHERE query = ?1 AND NOT EXISTS (SELECT 1 FROM marks WHERE query = ?1)",
                    name);
    transaction.commit();
}

std::vector<QueryVersion> Archive::queryVersions() const {
    return m_database->query("SELECT * FROM query_versions ORDER BY rowid").collect([](const Statement& row) {
        return QueryVersion{row.text(0), row.text(1), row.text(2)};
    });
}

void Archive::addQueryVersion(const QueryVersion& version) {
    m_database->run("INSERT OR IGNORE INTO query_versions VALUES (?, ?, ?)", version.query, version.origin,
                    version.json);
}

QStringList Archive::markedQueries() const {
    QStringList names;
    for (Statement rows = m_database->query("SELECT DISTINCT query FROM marks"); rows.step();) {
        names.append(rows.text(0));
    }
    return names;
}

std::vector<SavedEvaluation> Archive::evaluations() const {
    return m_database->query("SELECT * FROM evaluations ORDER BY name").collect([](const Statement& row) {
        return SavedEvaluation{row.text(0), row.text(1)};
    });
}

void Archive::saveEvaluation(const SavedEvaluation& evaluation) {
    m_database->run("INSERT OR REPLACE INTO evaluations VALUES (?, ?)", evaluation.name, evaluation.json);
}

void Archive::removeEvaluation(const QString& name) {
    m_database->run("DELETE FROM evaluations WHERE name = ?", name);
}

} // namespace stakeout::archive
