#pragma once

#include "query/query.h"

namespace stakeout::query {

/// Why a graph cannot be searched for, and where.
struct Problem {
    QString sentence;
    std::vector<NodeId> nodes;
    std::vector<EdgeId> edges;

    bool operator==(const Problem&) const = default;
};

/// Empty for a graph that can be searched for.
std::vector<Problem> problemsOf(const Query& query);
/// Throws Error with the first problem.
void requireValid(const Query& query);

/// Whether one entity cannot have both attributes at one instant.
bool areOpposites(const QString& attribute, const QString& other);
QString tooManyNodesSentence(qsizetype nodes);

} // namespace stakeout::query
