#include "workflows/query_merging.h"

#include "archive/archive.h"
#include "workflows/query_register.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace stakeout::workflows {
namespace {

QString renamedJson(const QString& json, const QString& name) {
    QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    if (!object.contains("name") || object["name"] == name) {
        return json;
    }
    object["name"] = name;
    return QString::fromUtf8(QJsonDocument(object).toJson());
}

QString firstFreeName(const QString& name, const std::function<bool(const QString&)>& isTaken) {
    QString free = name;
    for (int number = 2; isTaken(free); ++number) {
        free = numberedName(unnumberedName(name), number);
    }
    return free;
}

bool hasGraph(const std::vector<archive::QueryVersion>& versions, const QString& json) {
    const QString graph = graphOf(json);
    return std::ranges::any_of(versions,
                               [&](const archive::QueryVersion& version) { return graphOf(version.json) == graph; });
}

/// A query whose marks have all been cleared must still meet its counterpart.
QStringList namesIn(const archive::Archive& archive, const QueryRegister& queries) {
    QStringList names = queries.names() + archive.queriesWithClearings();
    names.removeDuplicates();
    return names;
}

class QueryMerger {
public:
    QueryMerger(archive::Archive& target, const archive::Archive& source, const Progress& progress)
        : m_target(target), m_source(source), m_own(target), m_theirs(source), m_progress(progress) {}

    MergedQueries merge() {
        const QStringList names = namesIn(m_source, m_theirs);
        const QStringList ownNames = namesIn(m_target, m_own);
        // The same name is preferred, and two of the source's queries never become one.
        for (const QString& name : names) {
            if (isSame(name, name)) {
                m_merged.names.insert(name, name);
            }
        }
        for (const QString& name : names) {
            for (const QString& ownName : ownNames) {
                if (!m_merged.names.contains(name) && unnumberedName(ownName) == unnumberedName(name) &&
                    !isClaimed(ownName) && isSame(name, ownName)) {
                    m_merged.names.insert(name, ownName);
                }
            }
        }
        for (const QString& name : names) {
            if (!m_merged.names.contains(name)) {
                m_merged.names.insert(name, firstFreeName(name, [this](const QString& each) {
                                          return m_own.has(each) || isClaimed(each);
                                      }));
            }
            copy(name, m_merged.names.value(name));
        }
        return m_merged;
    }

private:
    bool isClaimed(const QString& ownName) const { return !m_merged.names.key(ownName).isEmpty(); }

    bool isSame(const QString& name, const QString& ownName) const {
        // Marks whose query is not known have only their name.
        if (!m_theirs.has(name)) {
            return name == ownName;
        }
        const std::vector<archive::QueryVersion> own = m_own.versionsOf(ownName);
        const bool bothAreSaved = m_theirs.saved(name) && m_own.saved(ownName);
        return std::ranges::any_of(m_theirs.versionsOf(name), [&](const archive::QueryVersion& version) {
            // Two people who each edit a template make two queries, unless one's graph is among the other's.
            if (version.origin.startsWith(':')) {
                return bothAreSaved ? hasGraph(own, m_theirs.saved(name)->json)
                                    : std::ranges::count(own, version.origin, &archive::QueryVersion::origin) > 0;
            }
            return hasGraph(own, version.json);
        });
    }

    void copy(const QString& name, const QString& ownName) {
        std::vector<archive::QueryVersion> versions = m_own.versionsOf(ownName);
        const std::vector<archive::QueryVersion> theirs = m_theirs.versionsOf(name);
        const archive::SavedQuery* own = m_own.saved(ownName);
        if (const archive::SavedQuery* query = m_theirs.saved(name);
            query && !(own && hasGraph(versions, query->json))) {
            if (!own || hasGraph(theirs, own->json)) {
                m_target.saveQuery({ownName, renamedJson(query->json, ownName)});
                ++m_merged.added;
            } else {
                m_progress.notice(Text::tr("%1 has edited the query \"%2\" differently. The graph in %3 is kept.")
                                      .arg(m_source.path(), name, m_target.path()));
            }
        }
        versions.insert(versions.end(), theirs.begin(), theirs.end());
        for (const archive::QueryVersion& version : versions) {
            // A path that another query has been read from here stays that query's.
            const QString owner = m_own.nameFor({.name = unnumberedName(ownName), .origin = {version.origin}});
            const bool isAnothers = owner != ownName && m_own.has(owner);
            m_target.addQueryVersion({ownName, isAnothers ? QString() : version.origin, version.json});
        }
    }

    archive::Archive& m_target;
    const archive::Archive& m_source;
    const QueryRegister m_own;
    const QueryRegister m_theirs;
    const Progress& m_progress;
    MergedQueries m_merged;
};

} // namespace

MergedQueries mergeQueries(archive::Archive& target, const archive::Archive& source, const Progress& progress) {
    return QueryMerger(target, source, progress).merge();
}

void mergeEvaluations(archive::Archive& target, const archive::Archive& source) {
    const std::vector<archive::SavedEvaluation> before = target.evaluations();
    QStringList taken;
    std::ranges::transform(before, std::back_inserter(taken), &archive::SavedEvaluation::name);
    for (const archive::SavedEvaluation& evaluation : source.evaluations()) {
        const auto isThis = [&](const archive::SavedEvaluation& own) {
            return unnumberedName(own.name) == unnumberedName(evaluation.name) &&
                   renamedJson(own.json, {}) == renamedJson(evaluation.json, {});
        };
        if (std::ranges::none_of(before, isThis)) {
            taken.append(firstFreeName(evaluation.name, [&](const QString& name) { return taken.contains(name); }));
            target.saveEvaluation({taken.last(), evaluation.json});
        }
    }
}

} // namespace stakeout::workflows
