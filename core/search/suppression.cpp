#include "search/suppression.h"

namespace stakeout::search {

Seed::Seed(const CompiledQuery& compiled, const Grounding& grounding)
    : tick(grounding[compiled.subject].tick), subject(sliceKeyOf(grounding[compiled.subject])) {
    for (const index::Observation& observation : grounding) {
        entities.push_back(sliceKeyOf(observation));
    }
}

Coverage::Coverage(const CompiledQuery& compiled, TickSpan span, std::vector<Entry> entries)
    : m_span(span), m_subject(compiled.subject), m_leadNodes(compiled.leadNodes) {
    std::ranges::sort(entries, {}, &Entry::entity);
    for (const Entry& entry : entries) {
        if (m_entries.empty() || m_entries.back().entity != entry.entity) {
            m_entries.push_back(entry);
        }
        m_entries.back().roles |= entry.roles;
        m_entries.back().isActor |= entry.isActor;
    }
}

bool Coverage::shows(int node, SliceKey entity) const {
    if ((m_leadNodes & only(node)) == 0) {
        return true;
    }
    const auto entry = std::ranges::lower_bound(m_entries, entity, {}, &Entry::entity);
    return entry != m_entries.end() && entry->entity == entity && (entry->roles & only(node)) != 0;
}

void SuppressionSet::add(const std::shared_ptr<const Coverage>& coverage) {
    for (const Coverage::Entry& entry : coverage->m_entries) {
        if ((entry.roles & only(coverage->m_subject)) != 0) {
            m_bySubject[entry.entity].push_back({coverage, entry.isActor});
        }
    }
}

std::span<const SuppressionSet::Showing> SuppressionSet::showing(SliceKey subject) const {
    const auto found = m_bySubject.find(subject);
    return found != m_bySubject.end() ? std::span(found->second) : std::span<const Showing>();
}

bool SuppressionSet::suppresses(const Seed& seed) const {
    const auto showsAll = [&](const Coverage& coverage) {
        for (int node = 0; node < int(seed.entities.size()); ++node) {
            if (!coverage.shows(node, seed.entities[node])) {
                return false;
            }
        }
        return true;
    };
    return std::ranges::any_of(showing(seed.subject), [&](const Showing& shown) {
        return shown.coverage->m_span.contains(seed.tick) && (shown.isActor || showsAll(*shown.coverage));
    });
}

bool SuppressionSet::suppressesAll(SliceKey subject, TickSpan span) const {
    return std::ranges::any_of(showing(subject), [&](const Showing& shown) {
        return shown.isActor && span.within(shown.coverage->m_span) == span;
    });
}

void SuppressionSet::findShowing(SliceKey subject, TickSpan span, std::vector<const Coverage*>& found) const {
    for (const Showing& shown : showing(subject)) {
        if (span.within(shown.coverage->m_span) == span) {
            found.push_back(shown.coverage.get());
        }
    }
}

} // namespace stakeout::search
