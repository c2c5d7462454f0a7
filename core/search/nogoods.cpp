#include "search/nogoods.h"

#include <bit>

namespace stakeout::search {
namespace {

/// Each is one more look-up for every choice.
constexpr std::size_t maxConflictSets = 8;
/// It starts afresh after so many, which bounds its memory.
constexpr std::size_t maxNogoods = 50'000;

template <typename... Values>
void appendBytes(std::string& key, const Values&... values) {
    (key.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
}

} // namespace

void Nogoods::clear() {
    m_tables.clear();
    m_count = 0;
}

const std::string& Nogoods::keyOf(const Context& context, ConflictSet conflicts) {
    m_key.clear();
    for (NodeSet left = conflicts.byTick | conflicts.byTrack; left != 0; left &= left - 1) {
        const int node = std::countr_zero(left);
        const index::Observation& observation = context.grounding[node];
        if ((conflicts.byTick & only(node)) != 0) {
            appendBytes(m_key, std::uintptr_t(observation.run), observation.tick);
        } else {
            std::apply([&](const auto&... parts) { appendBytes(m_key, parts...); }, trackOf(observation));
        }
    }
    if (conflicts.bySuppression) {
        for (const Coverage* coverage : context.showing) {
            appendBytes(m_key, std::uintptr_t(coverage));
        }
    }
    return m_key;
}

void Nogoods::add(const Context& context, const Nogood& nogood) {
    if (++m_count > maxNogoods) {
        clear();
    }
    auto table = std::ranges::find(m_tables, nogood.conflicts, [](const auto& entry) { return entry.first; });
    if (table == m_tables.end()) {
        if (m_tables.size() == maxConflictSets) {
            return;
        }
        table = m_tables.insert(table, {nogood.conflicts, {}});
    }
    Cost& penalty = table->second[keyOf(context, nogood.conflicts)];
    penalty = std::max(penalty, nogood.penalty);
}

std::optional<Nogoods::Nogood> Nogoods::find(const Context& context, Cost slack) {
    for (const auto& [conflicts, penalties] : m_tables) {
        if (const auto known = penalties.find(keyOf(context, conflicts));
            known != penalties.end() && known->second > slack) {
            return Nogood{conflicts, known->second};
        }
    }
    return std::nullopt;
}

} // namespace stakeout::search
