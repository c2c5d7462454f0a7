#pragma once

#include "index/track_reader.h"
#include "search/node_pair.h"

namespace stakeout::search {

/// Calls `visit(observation)` for each run in a window that could ground a pair's second node, given the first node's
/// run. It may call it for some that cannot. `indexed` is a relation whose contacts hold them all.
template <typename Visit>
void forPartners(index::TrackReader& reader, const NodePair& nodePair, std::optional<query::Relation> indexed,
                 const index::Observation& inRun, TickSpan window, const Visit& visit) {
    const index::Chunk& chunk = *inRun.chunk;
    const index::Run& run = *inRun.run;
    if (const index::Contacts* contacts = indexed ? chunk.contacts(*indexed) : nullptr) {
        for (const index::Contact& contact : contacts->of(chunk.positionOf(run))) {
            const index::Run* other = &run + contact.offset;
            if (const TickSpan shared = other->span.within(window); !shared.isEmpty()) {
                visit(index::Observation{&chunk, other, shared.first});
            }
        }
        return;
    }
    const auto visitUnlessApart = [&](const index::Observation& other) {
        if (!areApart(run, *other.run, nodePair.maxGap)) {
            visit(other);
        }
    };
    if (!mustBeSame(nodePair)) {
        reader.forRuns(inRun, window, visitUnlessApart);
        return;
    }
    const index::ChunkRange chunks = reader.chunksOver(inRun, window);
    for (int position = chunks.first; position < chunks.end; ++position) {
        const std::optional<std::uint32_t> slice = reader.sliceIn(inRun, position);
        reader.forRuns(index::ChunkRange{position, position + 1}, window, [&](const index::Observation& other) {
            if (other.run->tracklet == run.tracklet ||
                (other.run->slice == slice && reader.identityCost(inRun, other) < impossible)) {
                visitUnlessApart(other);
            }
        });
    }
}

} // namespace stakeout::search
