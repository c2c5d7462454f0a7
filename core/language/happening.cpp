#include "language/happening.h"

#include "language/quantities.h"
#include "query/edge_relations.h"
#include "query/entities.h"
#include "query/layout.h"
#include "query/templates.h"
#include "query/wording.h"
#include "scene/error.h"

#include <map>

namespace stakeout::language {
namespace {

/// The thing that plays each of a template's entities.
std::map<int, Thing> castOf(Story& story, const query::Query& graph, const std::vector<int>& entities,
                            std::vector<Thing> things) {
    std::map<int, Thing> cast;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        if (cast.contains(entities[node])) {
            continue;
        }
        const QString& className = graph.nodes[node].className;
        const auto fit = std::ranges::find(things, kindOf(className), [&](Thing thing) { return story.kindOf(thing); });
        cast[entities[node]] = fit == things.end() ? story.add({.className = className}) : *fit;
        std::erase(things, cast[entities[node]]);
    }
    if (!things.empty()) {
        throw Error(Text::tr("“%1” has no part for this %2.")
                        .arg(graph.name, query::classTitle(story[things.front()].className)));
    }
    return cast;
}

} // namespace

Happening sequence(Story& story, const Happening& before, const Happening& next,
                   std::optional<query::TimeWindow> delay) {
    const Seconds start = std::max(before.lasts, Seconds(1));
    query::TimeWindow window{start, std::max(windowFrom(before.lasts).most, Seconds(before.isOpenEnded ? 600 : 0))};
    if (delay) {
        window = {std::min(before.lasts + delay->least, query::maxQueryTime),
                  std::min(before.lasts + delay->most, query::maxQueryTime)};
    }
    story.order(before.last, next.first, window);
    return {.first = before.first,
            .last = next.last,
            .isOpenEnded = next.isOpenEnded,
            .isEndImplied = next.isEndImplied,
            .lasts = next.lasts};
}

Happening performTemplate(Story& story, const QString& name, const std::vector<Thing>& things, double pace) {
    const query::Query graph = query::templateNamed(name);
    const std::vector<int> entities = query::entitiesOf(graph);
    const std::vector<int> steps = query::stepsInTime(graph);
    const std::map<int, Thing> cast = castOf(story, graph, entities, things);
    std::vector<Moment> moments(std::ranges::max(steps) + 1);
    std::ranges::generate(moments, [&] { return story.newMoment(); });
    const auto sightingOf = [&](NodeId id) {
        const int node = query::indexOf(graph, id);
        return node < 0 ? Sighting() : Sighting{cast.at(entities[node]), moments[steps[node]]};
    };
    for (query::Node node : graph.nodes) {
        node.className.clear();
        node.forAtLeast *= pace;
        story.at(sightingOf(node.id).thing, sightingOf(node.id).moment) = node;
    }
    for (const query::Edge& edge : graph.edges) {
        for (const vocabulary::RelationSpec* spec : query::spatialRelationsOf(edge)) {
            story.link({sightingOf(edge.from), spec->relation, sightingOf(edge.to), pace * edge.forAtLeast});
        }
        if (edge.later) {
            story.order(sightingOf(edge.from).moment, sightingOf(edge.to).moment,
                        {pace * edge.later->least, pace * edge.later->most});
        }
    }
    story.framing = {graph.nodes.size(), sightingOf(graph.subject), {}, graph.padBefore, graph.padAfter};
    std::ranges::transform(graph.boxNodes, std::back_inserter(story.framing.box), sightingOf);
    return {moments.front(), moments.back()};
}

Seconds lengthOfTemplate(const QString& name) {
    const query::Query graph = query::templateNamed(name);
    Seconds length = std::ranges::max(graph.nodes, {}, &query::Node::forAtLeast).forAtLeast;
    for (const query::Edge& edge : graph.edges) {
        length += edge.later ? (edge.later->least + edge.later->most) / 2 : edge.forAtLeast;
    }
    return length;
}

} // namespace stakeout::language
