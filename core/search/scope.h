#pragma once

#include "index/catalogue.h"
#include "query/query.h"

#include <QTimeZone>

#include <map>

namespace stakeout {

/// Says which instants of an archive a scope lets the subject lie in.
class ScopeFilter {
public:
    ScopeFilter(const Scope& scope, const Catalogue& catalogue, const std::vector<Camera>& cameras);

    /// In order, on the recording's clock. A video whose start is unknown is outside every limit of date or time.
    std::vector<TickSpan> spansOf(const StretchEntry& stretch) const;

private:
    struct Clock {
        QTimeZone zone = QTimeZone::utc();
        Seconds offset{0};
    };

    const Scope& m_scope;
    const Catalogue& m_catalogue;
    bool m_limitsTime;
    std::map<QString, Clock> m_clocks;
};

} // namespace stakeout
