#pragma once

#include "app/command.h"
#include "workflows/evidence.h"

#include <set>

namespace stakeout::app {

/// The options with which a command picks some of a query's returns.
class ReturnChoice {
public:
    struct Answer {
        std::vector<workflows::RankedReturn> chosen;
        std::vector<Return> ranking;
        /// As they were searched.
        std::vector<Video> videos;
    };

    void declare(Arguments& arguments);
    bool isGiven() const { return m_top > 0 || !m_ranks.isEmpty() || m_relevant; }
    /// Throws UsageError if the options make no sense.
    void checkUsage() const { ranks(); }
    /// Throws Error if it comes to none.
    Answer search(const QString& archivePath, const query::Query& query, const Progress& progress) const;

private:
    std::set<int> ranks() const;

    int m_top = 0;
    QString m_ranks;
    bool m_relevant = false;
};

} // namespace stakeout::app
