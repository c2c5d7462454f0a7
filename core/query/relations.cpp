#include "query/relations.h"

#include "scene/error.h"

namespace stakeout {
namespace {

struct RelationTerm {
    const char* name;
    const char* title;
    bool Edge::* flag;
};

constexpr std::array<RelationTerm, allRelations.size()> relationTerms{{
    {"near", QT_TRANSLATE_NOOP("stakeout::Text", "near"), &Edge::near},
    {"not-near", QT_TRANSLATE_NOOP("stakeout::Text", "not near"), &Edge::notNear},
    {"same-entity", QT_TRANSLATE_NOOP("stakeout::Text", "same entity"), &Edge::sameEntity},
    {"follows", QT_TRANSLATE_NOOP("stakeout::Text", "follows"), &Edge::follows},
    {"carries", QT_TRANSLATE_NOOP("stakeout::Text", "carries"), &Edge::carries},
    {"later", QT_TRANSLATE_NOOP("stakeout::Text", "later"), nullptr},
}};

} // namespace

QString nameOf(Relation relation) {
    return relationTerms[std::size_t(relation)].name;
}

QString nameOf(ZoneTest test) {
    constexpr std::array names{"in", "enters", "leaves", "crosses", "crosses-forward", "crosses-backward"};
    return names[std::size_t(test)];
}

QString titleOf(Relation relation) {
    return Text::tr(relationTerms[std::size_t(relation)].title);
}

bool holds(const Edge& edge, Relation relation) {
    return relation == Relation::Later ? edge.later.has_value() : edge.*relationTerms[std::size_t(relation)].flag;
}

void setHolds(Edge& edge, Relation relation, bool on) {
    if (relation == Relation::Later) {
        edge.later = on ? std::optional(edge.later.value_or(TimeWindow{})) : std::nullopt;
    } else {
        edge.*relationTerms[std::size_t(relation)].flag = on;
    }
}

bool canLast(const Edge& edge) {
    return edge.near || edge.notNear || edge.follows || edge.carries;
}

} // namespace stakeout
