#include "search/episode_growth.h"

#include "search/act_extent.h"
#include "search/companions.h"

#include <bit>
#include <deque>

namespace stakeout::search {
namespace {

/// A shifted grounding holds if it scores at least this share of the seed's score.
constexpr double holdingShare = 0.1;
/// A group has more factors, and several of them sag together as it spreads out.
constexpr double groupHoldingShare = 0.01;
/// The share for a grounding with a companion in it.
constexpr double companionShare = 0.07;
/// The episode ends where it has not held for this long. A group lapses whenever any one member does.
constexpr Tick maxLapse = 8 * ticksPerSecond;
constexpr Tick maxGroupLapse = 30 * ticksPerSecond;
/// A track often goes astray just before it is lost. A longer failure than this is a real parting.
constexpr Tick maxFailureBeforeLoss = ticksPerSecond;
/// In body sizes: how far from the end of a lost track a new one may begin, and be taken for the same entity.
constexpr float maxSuccessorGap = 1;
/// Companions are looked for at about this many instants.
constexpr int companionSamples = 32;

/// Region growing in time, with hysteresis: shifts the seed grounding step by step, following each node's entity.
class EpisodeGrower {
public:
    EpisodeGrower(const Scorer& scorer, const Grounding& seed, std::vector<Participant>& participants)
        : m_scorer(scorer), m_compiled(scorer.compiled()), m_reader(scorer.reader()), m_seed(seed),
          m_entityCount(std::popcount(m_compiled.leadNodes)), m_participants(participants), m_held{{0, 0}},
          m_observations(seed) {
        CostSum atSeed;
        scorer.addInstant(seed, atSeed);
        m_limit = plus(atSeed.total, costOf(isGroup() ? groupHoldingShare : holdingShare)) - 1;
        m_companionLimit = plus(atSeed.total, costOf(companionShare)) - 1;
    }

    /// The shifts over which the episode lasts.
    TickSpan grow() {
        extend(-1);
        extend(1);
        const TickSpan own = shifts();
        addCompanions();
        if (isGroup()) {
            // A group goes on without one of its first members, if a companion makes up the number.
            extend(-1);
            extend(1);
        }
        if (shifts() != own) {
            addCompanions();
        }
        return shifts();
    }

private:
    /// `Ended` is a failure that every further shift would meet too.
    enum class Outcome : std::uint8_t { Holds, Fails, Unseen, Ended };

    /// A grounding that holds, so many ticks from the seed.
    struct Held {
        Tick shift = 0;
        /// Where it begins in m_observations.
        std::size_t position = 0;
    };

    TickSpan shifts() const { return {m_held.front().shift, m_held.back().shift}; }
    void load(Grounding& grounding, const Held& held) const {
        const std::span observations = std::span(m_observations).subspan(held.position, m_seed.size());
        grounding.assign(observations.begin(), observations.end());
    }
    bool isGroup() const { return m_entityCount > 2; }

    void extend(int direction) {
        Tick furthest = direction < 0 ? -shifts().first : shifts().last;
        const Tick patience = isGroup() ? maxGroupLapse : maxLapse;
        Tick lastFailure = 0;
        NodeSet stoodInFor = 0;
        Grounding shifted;
        // Steps grow from one tick near the seed to one second far from it.
        const auto stepAt = [](Tick distance) { return std::min(ticksPerSecond, 1 + distance / 50); };
        for (Tick distance = furthest + 1; distance - furthest <= patience && distance <= ticksIn(query::maxQueryTime);
             distance += stepAt(distance)) {
            load(shifted, direction < 0 ? m_held.front() : m_held.back());
            const bool haveParted = lastFailure - furthest > maxFailureBeforeLoss;
            const Outcome outcome = shift(shifted, direction * distance, haveParted, stoodInFor);
            if (outcome == Outcome::Ended) {
                return;
            }
            lastFailure = outcome == Outcome::Fails ? distance : lastFailure;
            if (outcome == Outcome::Holds) {
                furthest = distance;
                keep(shifted, direction * distance);
            }
        }
    }

    void keep(const Grounding& held, Tick by) {
        m_held.insert(by < 0 ? m_held.begin() : m_held.end(), {by, m_observations.size()});
        m_observations.insert(m_observations.end(), held.begin(), held.end());
        for (int node = 0; node < m_compiled.size(); ++node) {
            if (m_compiled.nodes[node].admitsOthers) {
                addParticipant(m_scorer, m_participants, {node, held[node], {held[node].tick, held[node].tick}});
            }
        }
    }

    /// Moves a grounding that held to `by` ticks from the seed. If its entities were seen to part before a track
    /// was lost, their encounter is over.
    Outcome shift(Grounding& grounding, Tick by, bool haveParted, NodeSet& stoodInFor) const {
        std::optional<int> lost;
        for (int node = 0; node < m_compiled.size(); ++node) {
            if (const std::optional<index::Observation> observation =
                    m_reader.atTick(grounding[node], m_seed[node].tick + by)) {
                grounding[node] = *observation;
            } else if (!lost && m_compiled.nodes[node].admitsOthers && !haveParted) {
                lost = node;
            } else {
                return m_tracksHaveHoles ? Outcome::Fails : Outcome::Ended;
            }
        }
        if (lost) {
            return takeSuccessor(grounding, *lost, m_seed[*lost].tick + by) ? Outcome::Holds : Outcome::Unseen;
        }
        CostSum sum{.limit = m_limit};
        return m_scorer.addInstant(grounding, sum) || takeStandIn(grounding, stoodInFor) ? Outcome::Holds
                                                                                         : Outcome::Fails;
    }

    /// Re-identification misses some broken tracks, so a new track near the end of a lost one may take its place. In a
    /// group, where trackers also mix people up, any track may. The nearest is taken.
    bool takeSuccessor(Grounding& grounding, int lost, Tick tick) const {
        const index::Observation last = grounding[lost];
        const auto distanceTo = [&](const index::Observation& other) {
            return centreDistance(last.body(), other.body());
        };
        std::optional<index::Observation> nearest;
        m_reader.forRuns(last, {tick, tick}, [&](const index::Observation& other) {
            const bool mayFollow =
                isGroup() || (gapBetween(last.body(), other.body()) <= maxSuccessorGap * last.size() &&
                              !m_reader.atTick(other, last.tick));
            if (mayFollow && (!nearest || distanceTo(other) < distanceTo(*nearest)) &&
                holdsWith(m_scorer, grounding, lost, other, m_limit)) {
                nearest = other;
            }
        });
        grounding[lost] = nearest.value_or(last);
        return nearest.has_value();
    }

    /// Puts another participant in one node's place, provided that most nodes keep their own entities.
    bool takeStandIn(Grounding& grounding, NodeSet& stoodInFor) const {
        for (int node = 0; node < m_compiled.size(); ++node) {
            if (!m_compiled.nodes[node].admitsOthers || 2 * std::popcount(stoodInFor | only(node)) >= m_entityCount) {
                continue;
            }
            for (const Participant& participant : m_participants) {
                const std::optional<index::Observation> there =
                    m_reader.atTick(participant.observation, grounding[node].tick);
                if (there && holdsWith(m_scorer, grounding, node, *there, m_limit)) {
                    grounding[node] = *there;
                    stoodInFor |= only(node);
                    return true;
                }
            }
        }
        return false;
    }

    void addCompanions() {
        std::vector<Grounding> samples;
        const Tick spacing = std::max(2, shifts().count() / companionSamples);
        Tick next = shifts().first;
        for (const Held& held : m_held) {
            if (held.shift >= next) {
                load(samples.emplace_back(), held);
                next = held.shift + spacing;
            }
        }
        for (const Participant& companion : companionsOf(m_scorer, samples, m_companionLimit)) {
            addParticipant(m_scorer, m_participants, companion);
        }
    }

    const Scorer& m_scorer;
    const CompiledQuery& m_compiled;
    index::TrackReader& m_reader;
    const Grounding& m_seed;
    int m_entityCount;
    std::vector<Participant>& m_participants;
    /// An entity is missing from the index while it is in an ignored area, and may come out again.
    bool m_tracksHaveHoles = m_reader.catalogue().ignoredAreas.contains(
        m_reader.catalogue().videos[m_seed.front().chunk->entry().video].camera);
    /// By their shift.
    std::deque<Held> m_held;
    std::vector<index::Observation> m_observations;
    Cost m_limit = 0;
    Cost m_companionLimit = 0;
};

} // namespace

EpisodeExtent extentOf(const Scorer& scorer, const Grounding& seed) {
    const CompiledQuery& compiled = scorer.compiled();
    EpisodeExtent grown{{seed.front().tick, seed.front().tick}, {}};
    for (int node = 0; node < compiled.size(); ++node) {
        grown.participants.push_back({node, seed[node], {seed[node].tick, seed[node].tick}});
    }
    const bool slides = std::ranges::none_of(compiled.nodes, &CompiledNode::momentary);
    const TickSpan shifts = slides ? EpisodeGrower(scorer, seed, grown.participants).grow() : TickSpan{0, 0};
    for (int node = 0; node < compiled.size(); ++node) {
        grown.span = grown.span.joined(shifts.joined(compiled.nodes[node].extent).shifted(seed[node].tick))
                         .joined(spanOfActs(scorer.reader(), compiled.nodes[node], seed[node]));
    }
    const TickSpan padded{grown.span.first - ticksIn(compiled.query.padBefore),
                          grown.span.last + ticksIn(compiled.query.padAfter)};
    grown.span = padded.within(scorer.reader().catalogue().spanOf(seed.front().recording()));
    for (int node = 0; node < compiled.size(); ++node) {
        // Of the seed's entities, only the members of a group have spans of their own.
        if (!slides || !compiled.nodes[node].isPeer || !compiled.nodes[node].admitsOthers) {
            grown.participants[node].span = grown.span;
        }
    }
    return grown;
}

} // namespace stakeout::search
