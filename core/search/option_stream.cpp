#include "search/option_stream.h"

#include <cassert>

namespace stakeout::search {

void OptionStream::start(MatchingGraph& graph, int child, const index::Observation& parent, TickSpan window,
                         std::vector<Anchor> anchors) {
    m_graph = &graph;
    m_child = child;
    m_parent = parent;
    m_window = window.within(graph.reachOf(child));
    m_anchors = std::move(anchors);
    m_heap.clear();
    if (m_window.isEmpty()) {
        return;
    }
    index::TrackReader& reader = graph.scorer().reader();
    const index::ChunkRange chunks = reader.chunksOver(parent, m_window);
    for (int chunk = chunks.first; chunk < chunks.end; ++chunk) {
        RunTree& tree = graph.treeOf(child, chunk);
        if (graph.mustBeItsParent(child)) {
            for (const int root : tree.rootsOfEntity(reader.sliceIn(parent, chunk), parent.run->tracklet)) {
                addGroup(tree, root);
            }
        } else {
            for (int root = 0; root < tree.rootCount(); ++root) {
                addGroup(tree, root);
            }
        }
    }
}

void OptionStream::start(MatchingGraph& graph, int child, const RunCosts& parent) {
    const int node = graph.plan().steps[child].parent;
    start(graph, child, parent.first, graph.windowOf(child, parent),
          {{node, graph.scorer().envelopeOf(node, parent.first, parent.span)}});
}

void OptionStream::addGroup(RunTree& tree, int position) {
    const RunTree::Group& group = tree.group(position);
    Envelope envelope = group.envelope;
    envelope.span = envelope.span.within(m_window);
    if (envelope.span.isEmpty() || group.bound == impossible) {
        return;
    }
    const Scorer& scorer = m_graph->scorer();
    const auto boundWith = [&](const Anchor& anchor) {
        return scorer.relationsLowerBound(anchor.node, anchor.envelope, m_child, envelope);
    };
    Entry entry{.tick = envelope.span.first, .group = position, .tree = &tree};
    entry.parentEdgeBound = boundWith(m_anchors.front());
    if (group.run != nullptr && entry.parentEdgeBound < impossible) {
        CostSum identity;
        scorer.addIdentity(m_anchors.front().node, m_parent, m_child, {&tree.chunk(), group.run, entry.tick}, identity);
        entry.identityCost = identity.total;
        entry.parentEdgeBound = plus(entry.parentEdgeBound, identity.total);
    }
    entry.edgesBound = entry.parentEdgeBound;
    for (const Anchor& anchor : std::span(m_anchors).subspan(1)) {
        entry.edgesBound = plus(entry.edgesBound, boundWith(anchor));
    }
    push(entry);
}

void OptionStream::push(Entry entry) {
    entry.bound = plus(entry.tree->group(entry.group).bound, entry.edgesBound);
    if (entry.bound < impossible) {
        m_heap.push_back(entry);
        std::ranges::push_heap(m_heap, std::greater());
    }
}

std::optional<ChildOption> OptionStream::advance() {
    std::ranges::pop_heap(m_heap, std::greater());
    const Entry entry = m_heap.back();
    m_heap.pop_back();
    RunTree& tree = *entry.tree;
    const RunTree::Group& group = tree.group(entry.group);
    if (group.run == nullptr) {
        addGroup(tree, group.firstChild);
        addGroup(tree, group.firstChild + 1);
        return std::nullopt;
    }
    const RunCosts& table = m_graph->solve(m_child, {&tree.chunk(), group.run, entry.tick});
    tree.raiseBound(entry.group, table.bound);
    if (plus(group.bound, entry.edgesBound) > entry.bound) {
        push(entry);
        return std::nullopt;
    }
    assert(table.costs != nullptr);
    return ChildOption{table.bound + entry.parentEdgeBound, entry.identityCost, &table};
}

} // namespace stakeout::search
