#include "language/story_graph.h"

#include "query/edge_relations.h"
#include "query/editing.h"
#include "query/entities.h"
#include "query/time_bounds.h"
#include "query/validation.h"
#include "scene/error.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace stakeout::language {
namespace {

using query::Edge;
using query::Query;

class GraphBuilder {
public:
    explicit GraphBuilder(const Story& story) : m_story(story), m_bounds(timeline()) {}

    Query build() {
        if (!m_bounds.isConsistent()) {
            throw Error(Text::tr("The times in the sentence contradict each other."));
        }
        addNodes();
        for (const Link& link : m_story.links()) {
            addLink(link);
        }
        joinWithinMoments();
        joinIdentities();
        for (const Gap& gap : m_story.gaps()) {
            addGap(gap);
        }
        frame();
        return std::move(m_query);
    }

private:
    /// A graph with a node for each moment, whose bounds are the story's.
    Query timeline() {
        if (m_story.sightings().size() > query::maxQueryNodes) {
            throw Error(query::tooManyNodesSentence(std::ssize(m_story.sightings())));
        }
        Query moments;
        const auto nodeOfMoment = [&](Moment moment) {
            const auto [place, isNew] = m_positions.try_emplace(m_story.resolved(moment), int(m_positions.size()));
            if (isNew) {
                moments.nodes.push_back({.id = NodeId(place->second + 1)});
            }
            return NodeId(place->second + 1);
        };
        for (const auto& [sighting, conditions] : m_story.sightings()) {
            nodeOfMoment(sighting.moment);
        }
        for (const Gap& gap : m_story.gaps()) {
            moments.edges.push_back({.from = nodeOfMoment(gap.from), .to = nodeOfMoment(gap.to), .later = gap.window});
        }
        return moments;
    }

    int positionOf(Moment moment) const { return m_positions.at(m_story.resolved(moment)); }
    int momentOf(NodeId node) const { return positionOf(m_sightings[query::indexOf(m_query, node)].moment); }

    NodeId nodeOf(const Sighting& wanted) const {
        const auto found = std::ranges::find_if(m_sightings, [&](const Sighting& sighting) {
            return sighting.thing == wanted.thing && sighting.moment == m_story.resolved(wanted.moment);
        });
        return m_query.nodes[found - m_sightings.begin()].id;
    }

    void addNodes() {
        // A moment's rank is the number of moments that are certain to come no later.
        const auto rank = [&](const auto& entry) {
            const int moment = positionOf(entry.first.moment);
            const auto isNoLater = [&](const auto& other) { return m_bounds.least(other.second, moment).count() >= 0; };
            return std::pair(std::ranges::count_if(m_positions, isNoLater), moment);
        };
        std::vector inOrder(m_story.sightings().begin(), m_story.sightings().end());
        std::ranges::stable_sort(inOrder, {}, rank);
        std::map<Thing, QString> firstNames;
        for (auto [sighting, node] : inOrder) {
            const Actor& actor = m_story[sighting.thing];
            const bool isFirst = !firstNames.contains(sighting.thing);
            node.id = query::addNode(m_query, actor.className, {});
            query::renameNode(m_query, node.id, isFirst ? actor.name : query::laterName(firstNames[sighting.thing]));
            node.name = m_query.nodes.back().name;
            firstNames.try_emplace(sighting.thing, node.name);
            node.className = node.className.isEmpty() ? actor.className : node.className;
            node.attributes = (isFirst ? actor.traits : QStringList()) + node.attributes;
            node.identity = isFirst && actor.identity ? actor.identity : node.identity;
            node.attributes.removeDuplicates();
            node.without.removeDuplicates();
            node.zones.erase(std::ranges::unique(node.zones).begin(), node.zones.end());
            m_query.nodes.back() = node;
            m_sightings.push_back(sighting);
        }
    }

    bool isStated(int from, int to) const {
        return std::ranges::any_of(
            m_story.gaps(), [&](const Gap& gap) { return positionOf(gap.from) == from && positionOf(gap.to) == to; });
    }

    /// An edge with no relations but the time between two nodes. Nothing if either may come first.
    std::optional<Edge> timedEdge(NodeId a, NodeId b) const {
        if (momentOf(a) == momentOf(b)) {
            return Edge{.from = a, .to = b};
        }
        for (const auto& [from, to] : {std::pair(a, b), {b, a}}) {
            const Seconds least = m_bounds.least(momentOf(from), momentOf(to));
            if (least.count() >= 0) {
                // Adding zero turns -0 into 0.
                return Edge{
                    .from = from,
                    .to = to,
                    .later = query::TimeWindow{least + Seconds(0), std::min(m_bounds.most(momentOf(from), momentOf(to)),
                                                                            query::maxQueryTime)}};
            }
        }
        return std::nullopt;
    }

    Edge& append(Edge edge) {
        edge.id = EdgeId(std::ssize(m_query.edges) + 1);
        return m_query.edges.emplace_back(edge);
    }

    void addLink(const Link& link) {
        if (nodeOf(link.from) == nodeOf(link.to)) {
            throw Error(Text::tr("The sentence relates a thing to itself at one instant."));
        }
        std::optional<Edge> edge = timedEdge(nodeOf(link.from), nodeOf(link.to));
        if (!edge) {
            throw Error(Text::tr("The sentence does not say what comes first. Use “then”."));
        }
        const auto same = std::ranges::find_if(m_query.edges, [&](const Edge& other) {
            const bool isReversed = other.from == edge->to && other.to == edge->from &&
                                    vocabulary::specOf(link.relation).symmetry == vocabulary::Symmetry::Symmetric;
            return other.forAtLeast == link.forAtLeast &&
                   (isReversed || (other.from == edge->from && other.to == edge->to));
        });
        edge->forAtLeast = link.forAtLeast;
        (same != m_query.edges.end() ? *same : append(*edge)).spatial.set(link.relation, true);
    }

    void joinWithinMoments() {
        for (std::size_t node = 1; node < m_sightings.size(); ++node) {
            const std::vector<int> groups =
                query::groupsJoinedBy(m_query, [](const Edge& edge) { return !edge.later; });
            if (m_sightings[node].moment == m_sightings[node - 1].moment && groups[node] != groups[node - 1]) {
                append({.from = m_query.nodes[node - 1].id, .to = m_query.nodes[node].id});
            }
        }
    }

    /// Kruskal's algorithm over each thing's nodes, preferring the pairs whose time apart was stated, and is short.
    void joinIdentities() {
        std::vector<Edge> candidates;
        for (std::size_t second = 0; second < m_sightings.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                const std::optional<Edge> edge = timedEdge(m_query.nodes[first].id, m_query.nodes[second].id);
                if (edge && m_sightings[first].thing == m_sightings[second].thing) {
                    candidates.push_back(*edge);
                }
            }
        }
        std::ranges::stable_sort(candidates, {}, [&](const Edge& edge) {
            return std::pair(!isStated(momentOf(edge.from), momentOf(edge.to)), edge.later->most);
        });
        for (const Edge& candidate : candidates) {
            const std::vector<int> entities = query::entitiesOf(m_query);
            if (entities[query::indexOf(m_query, candidate.from)] != entities[query::indexOf(m_query, candidate.to)]) {
                const Edge* known = query::edgeBetween(m_query, candidate.from, candidate.to);
                (known ? *query::findEdge(m_query, known->id) : append(candidate)).sameEntity = true;
            }
        }
        const std::vector<int> entities = query::entitiesOf(m_query);
        for (std::size_t node = 0; node < m_sightings.size(); ++node) {
            const auto first = std::ranges::find(m_sightings, m_sightings[node].thing, &Sighting::thing);
            if (entities[node] != entities[first - m_sightings.begin()]) {
                throw Error(Text::tr("The sentence does not say what comes first. Use “then”."));
            }
        }
    }

    void addGap(const Gap& gap) {
        const int from = positionOf(gap.from);
        const int to = positionOf(gap.to);
        const auto isThatGap = [&](const Edge& edge) {
            return std::minmax({momentOf(edge.from), momentOf(edge.to)}) == std::minmax({from, to});
        };
        if (from != to && std::ranges::none_of(m_query.edges, isThatGap)) {
            append(*timedEdge(nodeOf({m_story.thingsAt(gap.from).front(), gap.from}),
                              nodeOf({m_story.thingsAt(gap.to).front(), gap.to})));
        }
    }

    void frame() {
        const Story::Framing& framing = m_story.framing;
        if (framing.nodes != m_query.nodes.size()) {
            return;
        }
        m_query.subject = framing.subject.thing ? nodeOf(framing.subject) : NodeId();
        for (const Sighting& boxed : framing.box) {
            m_query.boxNodes.push_back(nodeOf(boxed));
        }
        m_query.padBefore = framing.padBefore;
        m_query.padAfter = framing.padAfter;
    }

    const Story& m_story;
    /// Each moment's place in `m_bounds`.
    std::map<Moment, int> m_positions;
    const query::TimeBounds m_bounds;
    Query m_query;
    /// For each node of `m_query`.
    std::vector<Sighting> m_sightings;
};

} // namespace

query::Query graphOf(const Story& story) {
    return GraphBuilder(story).build();
}

} // namespace stakeout::language
