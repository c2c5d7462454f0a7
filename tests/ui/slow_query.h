#pragma once

#include "query/query.h"

namespace stakeout {

/// Eight people, each within ten minutes of the last and apart from them: far too many ways to match.
inline query::Query slowQuery() {
    query::Query query;
    for (int i = 1; i <= 8; ++i) {
        query.nodes.push_back(
            {.id = NodeId(i), .name = QString::number(i), .className = "person", .attributes = {"moving"}});
        if (i > 1) {
            query.edges.push_back({.id = EdgeId(i),
                                   .from = NodeId(i - 1),
                                   .to = NodeId(i),
                                   .spatial = {query::Relation::NotNear},
                                   .later = query::TimeWindow{Seconds(0), Seconds(600)}});
        }
    }
    return query;
}

} // namespace stakeout
