#include "search/companions.h"

namespace stakeout::search {
namespace {

/// Two exchanges reach the far side of a large meeting. More would run through a whole crowd.
constexpr int maxExchanges = 2;

/// Finds those who could take a node's place at one instant, by breadth-first search that exchanges one entity at a
/// time. It keeps its memory from one instant to the next.
class StandInSearch {
public:
    StandInSearch(const Scorer& scorer, Cost limit)
        : m_scorer(scorer), m_limit(limit), m_unreached(scorer.compiled().size()) {}

    const std::vector<Participant>& standInsAt(const Grounding& sample) {
        listOutsiders(sample);
        m_found.clear();
        m_reached = sample;
        std::size_t position = 0;
        for (int exchanges = 0; exchanges < maxExchanges; ++exchanges) {
            for (const std::size_t end = m_reached.size(); position < end; position += sample.size()) {
                const std::span reached = std::span(m_reached).subspan(position, sample.size());
                m_grounding.assign(reached.begin(), reached.end());
                for (int node = 0; node < std::ssize(sample); ++node) {
                    // Whoever could replace the stand-in could have replaced the first entity, and has been reached.
                    if (m_grounding[node] == sample[node]) {
                        std::erase_if(m_unreached[node],
                                      [&](const index::Observation& other) { return reach(node, other); });
                    }
                }
            }
        }
        return m_found;
    }

private:
    void listOutsiders(const Grounding& sample) {
        for (int node = 0; node < std::ssize(sample); ++node) {
            m_unreached[node].clear();
            if (!m_scorer.compiled().nodes[node].admitsOthers) {
                continue;
            }
            const Tick tick = sample[node].tick;
            m_scorer.reader().forRuns(sample[node], {tick, tick}, [&](const index::Observation& other) {
                if (CostSum sum{.limit = m_limit};
                    std::ranges::count(sample, other) == 0 && m_scorer.addNode(node, other, sum)) {
                    m_unreached[node].push_back(other);
                }
            });
        }
    }

    bool reach(int node, const index::Observation& other) {
        if (!holdsWith(m_scorer, m_grounding, node, other, m_limit)) {
            return false;
        }
        m_reached.insert(m_reached.end(), m_grounding.begin(), m_grounding.end())[node] = other;
        if (std::ranges::count(m_found, other, &Participant::observation) == 0) {
            m_found.push_back({node, other, {other.tick, other.tick}});
        }
        return true;
    }

    const Scorer& m_scorer;
    Cost m_limit;
    /// By node: the other entities at its tick that meet its own conditions, and have not yet taken its place.
    std::vector<std::vector<index::Observation>> m_unreached;
    /// The groundings that hold, one after another in the order in which they were reached.
    std::vector<index::Observation> m_reached;
    /// The one whose exchanges are being tried.
    Grounding m_grounding;
    std::vector<Participant> m_found;
};

bool isNearBorder(const Scorer& scorer, const index::Observation& seen) {
    const Video& video = scorer.reader().catalogue().videos[seen.chunk->entry().video];
    const Box box = seen.body().box();
    return std::min({box.x, box.y, video.width - box.right(), video.height - box.bottom()}) < seen.size() / 2;
}

/// At how many samples an entity is tracked, or is known to be outside the picture.
std::ptrdiff_t samplesAccountedFor(const Scorer& scorer, const Participant& standIn,
                                   std::span<const Grounding> samples) {
    std::ptrdiff_t accounted = 0;
    std::ptrdiff_t unseen = 0;
    bool isOutside = false;
    for (const Grounding& sample : samples) {
        if (const auto seen = scorer.reader().atTick(standIn.observation, sample[standIn.node].tick)) {
            isOutside = isNearBorder(scorer, *seen);
            accounted += 1 + (isOutside ? unseen : 0);
            unseen = 0;
        } else {
            ++unseen;
        }
    }
    return accounted + (isOutside ? unseen : 0);
}

} // namespace

bool holdsWith(const Scorer& scorer, Grounding& grounding, int node, const index::Observation& other, Cost limit) {
    const CompiledQuery& compiled = scorer.compiled();
    for (int rest = 0; rest < compiled.size(); ++rest) {
        if (grounding[rest] == other ||
            areApart(*grounding[rest].run, *other.run, compiled.between(node, rest).maxGap)) {
            return false;
        }
    }
    scorer.throwIfCancelled();
    const index::Observation replaced = std::exchange(grounding[node], other);
    // The node's own edges are the likeliest to fail.
    CostSum ofNode{.limit = limit};
    CostSum sum{.limit = limit};
    const bool holds = scorer.addSpatialOf(node, grounding, ofNode) && scorer.addInstant(grounding, sum);
    grounding[node] = replaced;
    return holds;
}

std::vector<Participant> companionsOf(const Scorer& scorer, std::span<const Grounding> samples, Cost limit) {
    std::vector<Participant> standIns;
    std::vector<int> samplesHeld;
    StandInSearch search(scorer, limit);
    for (const Grounding& sample : samples) {
        for (const Participant& standIn : search.standInsAt(sample)) {
            const std::size_t position = addParticipant(scorer, standIns, standIn);
            samplesHeld.resize(standIns.size());
            ++samplesHeld[position];
        }
    }
    std::vector<Participant> companions;
    for (std::size_t position = 0; position < standIns.size(); ++position) {
        const Participant& standIn = standIns[position];
        if (samplesHeld[position] > samplesAccountedFor(scorer, standIn, samples) / 2) {
            companions.push_back(standIn);
        }
    }
    return companions;
}

} // namespace stakeout::search
