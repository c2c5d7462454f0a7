#include "perception/tracking/assignment.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

namespace stakeout::perception {
namespace {

/// Shortest augmenting paths over a sparse graph. Each row has a spare column of its own, which means "unpaired".
class AssignmentSolver {
public:
    explicit AssignmentSolver(const std::vector<Pairing>& candidates) {
        int rows = 0;
        for (const Pairing& candidate : candidates) {
            rows = std::max(rows, candidate.row + 1);
            m_firstSpare = std::max(m_firstSpare, candidate.column + 1);
        }
        m_options.resize(rows);
        m_chosen.resize(rows);
        m_columns.resize(m_firstSpare + rows);
        for (const Pairing& candidate : candidates) {
            if (candidate.benefit > 0) {
                m_options[candidate.row].push_back(candidate);
            }
        }
        for (int row = 0; row < rows; ++row) {
            m_options[row].push_back({row, m_firstSpare + row, 0});
        }
    }

    std::vector<Pairing> solve() {
        for (int row = 0; row < int(m_options.size()); ++row) {
            place(row);
        }
        std::erase_if(m_chosen, [this](const Pairing& pairing) { return pairing.column >= m_firstSpare; });
        return m_chosen;
    }

private:
    static constexpr double unreached = std::numeric_limits<double>::infinity();

    struct Column {
        int owner = -1;
        double price = 0;
        double distance = unreached;
        bool settled = false;
        const Pairing* reachedBy = nullptr;
    };
    using Step = std::pair<double, int>;
    using Frontier = std::priority_queue<Step, std::vector<Step>, std::greater<>>;

    double costOf(const Pairing& option) const { return m_columns[option.column].price - option.benefit; }

    void reachFrom(int row, double distance, Frontier& frontier) {
        for (const Pairing& option : m_options[row]) {
            Column& column = m_columns[option.column];
            if (!column.settled && distance + costOf(option) < column.distance) {
                column.distance = distance + costOf(option);
                column.reachedBy = &option;
                frontier.emplace(column.distance, option.column);
                m_touched.push_back(option.column);
            }
        }
    }

    int nearestFreeColumn(int row) {
        Frontier frontier;
        reachFrom(row, 0, frontier);
        while (true) {
            const int nearest = frontier.top().second;
            frontier.pop();
            Column& column = m_columns[nearest];
            if (column.owner < 0) {
                return nearest;
            }
            if (!std::exchange(column.settled, true)) {
                reachFrom(column.owner, column.distance - costOf(m_chosen[column.owner]), frontier);
            }
        }
    }

    void place(int row) {
        int next = nearestFreeColumn(row);
        const double length = m_columns[next].distance;
        for (int moved = -1; moved != row;) {
            const Pairing& option = *m_columns[next].reachedBy;
            moved = m_columns[next].owner = option.row;
            next = std::exchange(m_chosen[moved], option).column;
        }
        for (const int touched : m_touched) {
            Column& column = m_columns[touched];
            if (std::exchange(column.settled, false)) {
                column.price += length - column.distance;
            }
            column.distance = unreached;
        }
        m_touched.clear();
    }

    int m_firstSpare = 0;
    std::vector<std::vector<Pairing>> m_options;
    std::vector<Pairing> m_chosen;
    std::vector<Column> m_columns;
    std::vector<int> m_touched;
};

} // namespace

std::vector<Pairing> bestPairings(const std::vector<Pairing>& candidates) {
    return AssignmentSolver(candidates).solve();
}

} // namespace stakeout::perception
