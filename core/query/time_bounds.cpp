#include "query/time_bounds.h"

#include "query/graph.h"

#include <limits>

namespace stakeout::query {
namespace {

/// Absorbs the rounding of sums such as 0.1 + 0.2, and is far below one frame.
constexpr Seconds boundSlack{1e-6};

} // namespace

TimeBounds::TimeBounds(const Query& query)
    : m_count(int(query.nodes.size())),
      m_most(query.nodes.size() * query.nodes.size(), Seconds(std::numeric_limits<double>::infinity())) {
    for (int node = 0; node < m_count; ++node) {
        tighten(node, node, Seconds(0));
    }
    for (const Edge& edge : query.edges) {
        const int first = indexOf(query, edge.from);
        const int second = indexOf(query, edge.to);
        if (first >= 0 && second >= 0) {
            const TimeWindow window = edge.later.value_or(TimeWindow{Seconds(0), Seconds(0)});
            tighten(first, second, window.most);
            tighten(second, first, -window.least);
        }
    }
    // Floyd-Warshall. Stopping at a contradiction keeps rounding errors from feeding on themselves.
    for (int via = 0; via < m_count && isConsistent(); ++via) {
        for (int from = 0; from < m_count; ++from) {
            for (int to = 0; to < m_count; ++to) {
                tighten(from, to, most(from, via) + most(via, to));
            }
        }
    }
}

bool TimeBounds::areSimultaneous(int a, int b) const {
    return most(a, b) < boundSlack && most(b, a) < boundSlack;
}

bool TimeBounds::isConsistent() const {
    for (int node = 0; node < m_count; ++node) {
        if (most(node, node) < -boundSlack) {
            return false;
        }
    }
    return true;
}

void TimeBounds::tighten(int from, int to, Seconds bound) {
    Seconds& known = m_most[from * m_count + to];
    if (bound < known - boundSlack) {
        known = bound;
    }
}

} // namespace stakeout::query
