#pragma once

#include "query/query_file.h"
#include "search/search.h"
#include "tests/support/tracks.h"

namespace stakeout::search {

/// Single quotes stand for double ones.
inline query::Query graphOf(const QByteArray& nodes, const QByteArray& edges = {}) {
    return query::queryFromJson(QByteArray("{'nodes':[" + nodes + "],'edges':[" + edges + "]}").replace('\'', '"'),
                                "test");
}

inline std::vector<Return> likely(const IndexedTracks& tracks, const query::Query& query,
                                  const SearchOptions& options = {}) {
    std::vector<Return> returns = search(*tracks.index, query, options).returns;
    std::erase_if(returns, [](const Return& match) { return match.score < 0.4; });
    return returns;
}

inline QStringList subjectsOf(const std::vector<Return>& returns) {
    QStringList names;
    for (const Return& match : returns) {
        names.append(match.nodes.front().track);
    }
    names.sort();
    return names;
}

inline TrackedVideo minuteOf(std::vector<Tracklet> tracklets) {
    return {plainVideo("minute", 60), std::move(tracklets)};
}

} // namespace stakeout::search
