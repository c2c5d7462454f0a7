#pragma once

#include "index/catalogue.h"
#include "query/query.h"
#include "scene/zone.h"

#include <QSet>
#include <QTimeZone>

#include <map>

namespace stakeout::index {
class Index;
} // namespace stakeout::index

namespace stakeout::search {

/// The zones that a query names and a camera does not have. Nothing can be found on a camera that lacks any.
QStringList zonesLackedBy(const QString& camera, const query::Query& query, const std::vector<Zone>& zones);
/// The query without those cameras in its scope. Nothing if no camera would be left.
std::optional<query::Query> limitedToCamerasWithZones(query::Query query, const index::Index& index);

/// Says which instants of an archive a scope lets the subject lie in.
class ScopeFilter {
public:
    /// Throws Error if the scope names a camera that has no footage.
    ScopeFilter(const query::Scope& scope, const index::Catalogue& catalogue, const std::vector<Camera>& cameras);

    /// In order, on the recording's clock. A video whose start is unknown is outside every limit of date or time, and
    /// the time in which a camera moved or paused is outside every scope.
    std::vector<TickSpan> spansOf(const index::ChunkEntry& chunk) const;

private:
    std::vector<TickSpan> spansAskedFor(const index::ChunkEntry& chunk) const;

    struct Clock {
        QTimeZone zone = QTimeZone::utc();
        Seconds offset{0};
    };

    const query::Scope& m_scope;
    const index::Catalogue& m_catalogue;
    /// As the archive spells them. Empty for all.
    QSet<QString> m_cameras;
    bool m_limitsTime;
    std::map<QString, Clock> m_clocks;
};

} // namespace stakeout::search
