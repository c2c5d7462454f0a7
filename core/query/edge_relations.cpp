#include "query/edge_relations.h"

#include "scene/error.h"

namespace stakeout::query {

QString nameOf(Relation relation) {
    return specOf(relation).name;
}

QString titleOf(Relation relation) {
    return Text::tr(specOf(relation).title);
}

bool holds(const Edge& edge, Relation relation) {
    if (relation == Relation::Later) {
        return edge.later.has_value();
    }
    return relation == Relation::SameEntity ? edge.sameEntity : edge.spatial.has(relation);
}

void setHolds(Edge& edge, Relation relation, bool on) {
    if (relation == Relation::Later) {
        edge.later = on ? std::optional(edge.later.value_or(TimeWindow{})) : std::nullopt;
    } else if (relation == Relation::SameEntity) {
        edge.sameEntity = on;
    } else {
        edge.spatial.set(relation, on);
    }
}

std::vector<const vocabulary::RelationSpec*> relationsOf(const Edge& edge) {
    std::vector<const vocabulary::RelationSpec*> specs;
    for (const vocabulary::RelationSpec& spec : vocabulary::relationTable()) {
        if (holds(edge, spec.relation)) {
            specs.push_back(&spec);
        }
    }
    return specs;
}

std::vector<const vocabulary::RelationSpec*> spatialRelationsOf(const Edge& edge) {
    std::vector<const vocabulary::RelationSpec*> specs = relationsOf(edge);
    std::erase_if(specs, [](const vocabulary::RelationSpec* spec) { return !spec->isSpatial(); });
    return specs;
}

bool isDirected(const Edge& edge) {
    return std::ranges::count(relationsOf(edge), vocabulary::Symmetry::Directed, &vocabulary::RelationSpec::symmetry) >
           0;
}

} // namespace stakeout::query
