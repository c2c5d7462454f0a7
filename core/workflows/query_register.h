#pragma once

#include "archive/records.h"
#include "query/query.h"

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

/// "name (2) (3)" gives "name".
QString unnumberedName(const QString& name);
/// The name itself for 1, and otherwise "name (2)" and so on.
QString numberedName(const QString& name, int number);

/// The queries that an archive has saved or has marks under, and how each is known again.
///
/// A query is one of them if it was opened from the archive as that one. So it is if it has that name, and comes from
/// a file or template, or has a graph, that was saved or marked as that one. Any other is another query.
class QueryRegister {
public:
    explicit QueryRegister(const archive::Archive& archive);

    /// The name that a query's marks are kept under: its own, or "name (2)" and so on where that is another's.
    QString nameFor(const query::Query& query) const;
    /// Whether a name is some query's.
    bool has(const QString& name) const;
    /// Also of marks whose query is not known.
    QStringList names() const;
    /// Each form in which a query is known, the saved one last.
    std::vector<archive::QueryVersion> versionsOf(const QString& name) const;
    const archive::SavedQuery* saved(const QString& name) const;

private:
    std::vector<archive::SavedQuery> m_saved;
    std::vector<archive::QueryVersion> m_versions;
    QStringList m_marked;
};

/// The text of a query file without what search ignores, so that the same graph always has the same text.
QString graphOf(const QString& json);
QString graphOf(const query::Query& query);

} // namespace stakeout::workflows
