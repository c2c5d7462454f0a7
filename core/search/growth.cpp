#include "search/growth.h"

namespace stakeout {
namespace {

/// An activity goes on while it scores at least this share of its seed, with lapses no longer than the next.
constexpr double holdingShare = 0.1;
constexpr Tick longestLapse = 8 * ticksPerSecond;

class Slider {
public:
    Slider(const Scorer& scorer, const Grounding& seed, std::vector<Member>& members)
        : m_scorer(scorer), m_reader(scorer.reader()), m_seed(seed), m_members(members) {
        Tally atSeed;
        scorer.addInstant(seed, atSeed);
        m_limit = plus(atSeed.total, costOf(holdingShare)) - 1;
        for (int node = 0; node < int(seed.size()); ++node) {
            if (scorer.pattern().nodes[node].isPeer && isAloneAsEntity(node)) {
                m_peers.push_back(node);
            }
        }
        if (m_peers.size() < 2) {
            m_peers.clear();
        }
    }

    bool isGroup() const { return !m_peers.empty(); }

    /// The furthest shift in one direction at which the grounding holds.
    Tick slide(int direction) {
        Grounding held = m_seed;
        Grounding tried;
        Tick furthest = 0;
        for (Tick distance = 0; distance - furthest <= longestLapse && distance <= ticksIn(maxQueryTime);
             distance += std::min(ticksPerSecond, 1 + distance / 50)) {
            if (shift(held, tried, direction * distance)) {
                held = tried;
                furthest = distance;
                enrol(held, direction * distance);
            }
        }
        return direction * furthest;
    }

private:
    bool isAloneAsEntity(int node) const {
        int different = 0;
        for (int other = 0; other < int(m_seed.size()); ++other) {
            different += m_scorer.pattern().link(node, other).identity == Identity::Different ? 1 : 0;
        }
        return different == int(m_seed.size()) - 1;
    }

    std::optional<Cost> costIfHeld(const Grounding& grounding) const {
        Tally tally{.limit = m_limit};
        return m_scorer.addInstant(grounding, tally) ? std::optional(tally.total) : std::nullopt;
    }

    /// Calls `visit(spot, cost)` for each outsider with whom the grounding would hold in a peer's place.
    template <typename Visit>
    void forStandIns(Grounding grounding, int peer, const Visit& visit) const {
        const Grounding insiders = grounding;
        const Spot& present = insiders[peer == m_peers.front() ? m_peers.back() : m_peers.front()];
        m_reader.forRuns(present, {present.tick, present.tick}, [&](const Spot& outsider) {
            grounding[peer] = outsider;
            if (std::ranges::count(insiders, outsider) == 0) {
                if (const std::optional<Cost> cost = costIfHeld(grounding)) {
                    visit(outsider, *cost);
                }
            }
        });
    }

    /// A group goes on when one of it walks off and another member takes that place. A track that is lost may be
    /// taken up by anyone, since that may be the same thing.
    bool shift(const Grounding& held, Grounding& shifted, Tick by) const {
        shifted = held;
        std::optional<int> lost;
        for (int node = 0; node < int(held.size()); ++node) {
            if (const std::optional<Spot> spot = m_reader.along(held[node], m_seed[node].tick + by)) {
                shifted[node] = *spot;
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
        std::pair<int, Spot> standIn;
        for (const int peer : lost ? std::span<const int>(&*lost, 1) : m_peers) {
            forStandIns(shifted, peer, [&](const Spot& spot, Cost cost) {
                if (cost < best && (lost || memberAt(spot) != m_members.end())) {
                    best = cost;
                    standIn = {peer, spot};
                }
            });
        }
        if (best < impossible) {
            shifted[standIn.first] = standIn.second;
        }
        return best < impossible;
    }

    std::vector<Member>::iterator memberAt(const Spot& spot) const {
        return std::ranges::find_if(
            m_members, [&](const Member& member) { return m_reader.along(member.spot, spot.tick) == spot; });
    }

    void enrol(int node, const Spot& spot) {
        const auto known = memberAt(spot);
        Member& member =
            known != m_members.end() ? *known : m_members.emplace_back(Member{node, spot, {spot.tick, spot.tick}});
        member.span = member.span.joined({spot.tick, spot.tick});
    }

    void enrol(const Grounding& held, Tick by) {
        // Once a second is often enough to look for others who belong to the group.
        const bool looksAround = by == 0 || std::abs(by - m_lookedAt) >= ticksPerSecond;
        m_lookedAt = looksAround ? by : m_lookedAt;
        for (const int peer : m_peers) {
            enrol(peer, held[peer]);
            if (looksAround) {
                forStandIns(held, peer, [&](const Spot& spot, Cost) { enrol(peer, spot); });
            }
        }
    }

    const Scorer& m_scorer;
    TrackReader& m_reader;
    const Grounding& m_seed;
    std::vector<Member>& m_members;
    std::vector<int> m_peers;
    Cost m_limit = 0;
    Tick m_lookedAt = 0;
};

} // namespace

Growth grow(const Scorer& scorer, const Grounding& seed) {
    const Pattern& pattern = scorer.pattern();
    Growth growth{{seed.front().tick, seed.front().tick}, {}};
    for (int node = 0; node < pattern.size(); ++node) {
        growth.members.push_back({node, seed[node], {seed[node].tick, seed[node].tick}});
    }
    TickSpan shifts{0, 0};
    bool isGroup = false;
    if (std::ranges::none_of(pattern.nodes, &NodeTest::momentary)) {
        Slider slider(scorer, seed, growth.members);
        shifts = {slider.slide(-1), slider.slide(1)};
        isGroup = slider.isGroup();
    }
    for (int node = 0; node < pattern.size(); ++node) {
        growth.span = growth.span.joined(shifts.joined(pattern.nodes[node].extent).shifted(seed[node].tick));
    }
    growth.span = TickSpan{growth.span.first - ticksIn(pattern.query.padBefore),
                           growth.span.last + ticksIn(pattern.query.padAfter)}
                      .within(scorer.reader().catalogue().spanOf(seed.front().recording()));
    for (Member& member : growth.members) {
        member.span = isGroup && pattern.nodes[member.node].isPeer ? member.span : growth.span;
    }
    return growth;
}

} // namespace stakeout
