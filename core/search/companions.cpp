#include "search/companions.h"

namespace stakeout::search {
namespace {

/// Two exchanges reach the far side of a large meeting. More would run through a whole crowd.
constexpr int maxExchanges = 2;

/// By node: the other entities at its tick that meet its own conditions.
std::vector<std::vector<index::Observation>> outsidersAt(const Scorer& scorer, const Grounding& sample, Cost limit) {
    std::vector<std::vector<index::Observation>> outsiders(sample.size());
    for (int node = 0; node < std::ssize(sample); ++node) {
        if (!scorer.compiled().nodes[node].admitsOthers) {
            continue;
        }
        const Tick tick = sample[node].tick;
        scorer.reader().forRuns(sample[node], {tick, tick}, [&](const index::Observation& other) {
            if (CostSum sum{.limit = limit};
                std::ranges::count(sample, other) == 0 && scorer.addNode(node, other, sum)) {
                outsiders[node].push_back(other);
            }
        });
    }
    return outsiders;
}

/// Those who could take a node's place at one instant, by breadth-first search that exchanges one entity at a time.
std::vector<Participant> standInsAt(const Scorer& scorer, const Grounding& sample, Cost limit) {
    std::vector<std::vector<index::Observation>> unreached = outsidersAt(scorer, sample, limit);
    std::vector<Participant> found;
    if (std::ranges::all_of(unreached, &std::vector<index::Observation>::empty)) {
        return found;
    }
    std::vector<Grounding> frontier{sample};
    const auto reach = [&](Grounding& grounding, int node, const index::Observation& other) {
        if (!holdsWith(scorer, grounding, node, other, limit)) {
            return false;
        }
        frontier.emplace_back(grounding)[node] = other;
        if (std::ranges::count(found, other, &Participant::observation) == 0) {
            found.push_back({node, other, {other.tick, other.tick}});
        }
        return true;
    };
    for (int exchanges = 0; exchanges < maxExchanges; ++exchanges) {
        for (Grounding& grounding : std::exchange(frontier, {})) {
            for (int node = 0; node < std::ssize(sample); ++node) {
                // Whoever could replace the stand-in could have replaced the first entity, and has been reached.
                if (grounding[node] != sample[node]) {
                    continue;
                }
                std::erase_if(unreached[node],
                              [&](const index::Observation& other) { return reach(grounding, node, other); });
            }
        }
    }
    return found;
}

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
    for (const Grounding& sample : samples) {
        for (const Participant& standIn : standInsAt(scorer, sample, limit)) {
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
