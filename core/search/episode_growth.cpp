#include "search/episode_growth.h"

namespace stakeout::search {
namespace {

/// A shifted grounding holds if it scores at least this share of the seed's score.
constexpr double holdingShare = 0.1;
/// The episode ends where it has not held for this long.
constexpr Tick maxLapse = 8 * ticksPerSecond;

/// Region growing in time, with hysteresis: shifts the seed grounding step by step, following each node's entity.
/// Where there are several peers, they form a group whose members may come and go.
class EpisodeGrower {
public:
    EpisodeGrower(const Scorer& scorer, const Grounding& seed, std::vector<Participant>& participants)
        : m_scorer(scorer), m_reader(scorer.reader()), m_seed(seed), m_participants(participants) {
        CostSum atSeed;
        scorer.addInstant(seed, atSeed);
        m_limit = plus(atSeed.total, costOf(holdingShare)) - 1;
        for (int node = 0; node < int(seed.size()); ++node) {
            if (scorer.compiled().nodes[node].isPeer && isAloneAsEntity(node)) {
                m_peers.push_back(node);
            }
        }
        if (m_peers.size() < 2) {
            m_peers.clear();
        }
    }

    bool isGroup() const { return !m_peers.empty(); }

    /// The furthest shift in one direction at which the grounding holds.
    Tick furthestShift(int direction) {
        Grounding held = m_seed;
        Grounding tried;
        Tick furthest = 0;
        // Steps grow from one tick near the seed to one second far from it.
        const auto stepAt = [](Tick distance) { return std::min(ticksPerSecond, 1 + distance / 50); };
        for (Tick distance = 0; distance - furthest <= maxLapse && distance <= ticksIn(query::maxQueryTime);
             distance += stepAt(distance)) {
            if (shift(held, tried, direction * distance)) {
                held = tried;
                furthest = distance;
                addParticipant(held, direction * distance);
            }
        }
        return direction * furthest;
    }

private:
    /// Whether no other node is the same entity.
    bool isAloneAsEntity(int node) const {
        int different = 0;
        for (int other = 0; other < int(m_seed.size()); ++other) {
            different += m_scorer.compiled().between(node, other).identity == Identity::Different ? 1 : 0;
        }
        return different == int(m_seed.size()) - 1;
    }

    std::optional<Cost> costIfHeld(const Grounding& grounding) const {
        CostSum sum{.limit = m_limit};
        return m_scorer.addInstant(grounding, sum) ? std::optional(sum.total) : std::nullopt;
    }

    /// Calls `visit(observation, cost)` for each outsider with whom the grounding would hold in a peer's place.
    template <typename Visit>
    void forSubstitutes(Grounding grounding, int peer, const Visit& visit) const {
        const Grounding insiders = grounding;
        const index::Observation& present = insiders[peer == m_peers.front() ? m_peers.back() : m_peers.front()];
        m_reader.forRuns(present, {present.tick, present.tick}, [&](const index::Observation& outsider) {
            grounding[peer] = outsider;
            if (std::ranges::count(insiders, outsider) == 0) {
                if (const std::optional<Cost> cost = costIfHeld(grounding)) {
                    visit(outsider, *cost);
                }
            }
        });
    }

    /// Whether the grounding holds when shifted `by` ticks from the seed. If it fails as it is, one peer may be
    /// replaced: by a known participant or, where the peer's track has ended, by anyone, as that may be the same
    /// entity.
    bool shift(const Grounding& held, Grounding& shifted, Tick by) const {
        shifted = held;
        std::optional<int> lost;
        for (int node = 0; node < int(held.size()); ++node) {
            if (const std::optional<index::Observation> observation =
                    m_reader.atTick(held[node], m_seed[node].tick + by)) {
                shifted[node] = *observation;
            } else if (lost || std::ranges::count(m_peers, node) == 0) {
                return false;
            } else {
                lost = node;
            }
        }
        if (!lost && costIfHeld(shifted)) {
            return true;
        }
        Cost best = impossible;
        std::pair<int, index::Observation> substitute;
        for (const int peer : lost ? std::span<const int>(&*lost, 1) : m_peers) {
            forSubstitutes(shifted, peer, [&](const index::Observation& observation, Cost cost) {
                if (cost < best && (lost || participantAt(observation) != m_participants.end())) {
                    best = cost;
                    substitute = {peer, observation};
                }
            });
        }
        if (best < impossible) {
            shifted[substitute.first] = substitute.second;
        }
        return best < impossible;
    }

    std::vector<Participant>::iterator participantAt(const index::Observation& observation) const {
        return std::ranges::find_if(m_participants, [&](const Participant& participant) {
            return m_reader.atTick(participant.observation, observation.tick) == observation;
        });
    }

    void addParticipant(int node, const index::Observation& observation) {
        const auto known = participantAt(observation);
        Participant& participant =
            known != m_participants.end()
                ? *known
                : m_participants.emplace_back(Participant{node, observation, {observation.tick, observation.tick}});
        participant.span = participant.span.joined({observation.tick, observation.tick});
    }

    void addParticipant(const Grounding& held, Tick by) {
        // Once a second is often enough to look for others who belong to the group.
        const bool looksForOthers = by == 0 || std::abs(by - m_lastLookedForOthers) >= ticksPerSecond;
        if (looksForOthers) {
            m_lastLookedForOthers = by;
        }
        for (const int peer : m_peers) {
            addParticipant(peer, held[peer]);
            if (looksForOthers) {
                forSubstitutes(held, peer,
                               [&](const index::Observation& observation, Cost) { addParticipant(peer, observation); });
            }
        }
    }

    const Scorer& m_scorer;
    index::TrackReader& m_reader;
    const Grounding& m_seed;
    std::vector<Participant>& m_participants;
    std::vector<int> m_peers;
    Cost m_limit = 0;
    Tick m_lastLookedForOthers = 0;
};

} // namespace

EpisodeExtent extentOf(const Scorer& scorer, const Grounding& seed) {
    const CompiledQuery& compiled = scorer.compiled();
    EpisodeExtent grown{{seed.front().tick, seed.front().tick}, {}};
    for (int node = 0; node < compiled.size(); ++node) {
        grown.participants.push_back({node, seed[node], {seed[node].tick, seed[node].tick}});
    }
    TickSpan shifts{0, 0};
    bool isGroup = false;
    if (std::ranges::none_of(compiled.nodes, &CompiledNode::momentary)) {
        EpisodeGrower grower(scorer, seed, grown.participants);
        shifts = {grower.furthestShift(-1), grower.furthestShift(1)};
        isGroup = grower.isGroup();
    }
    for (int node = 0; node < compiled.size(); ++node) {
        grown.span = grown.span.joined(shifts.joined(compiled.nodes[node].extent).shifted(seed[node].tick));
    }
    const TickSpan padded{grown.span.first - ticksIn(compiled.query.padBefore),
                          grown.span.last + ticksIn(compiled.query.padAfter)};
    grown.span = padded.within(scorer.reader().catalogue().spanOf(seed.front().recording()));
    for (Participant& participant : grown.participants) {
        // Only the members of a group have spans of their own.
        if (!isGroup || !compiled.nodes[participant.node].isPeer) {
            participant.span = grown.span;
        }
    }
    return grown;
}

} // namespace stakeout::search
