#include "query/sentence.h"

#include "query/edge_relations.h"
#include "query/entities.h"
#include "query/layout.h"
#include "query/wording.h"
#include "scene/error.h"

#include <algorithm>
#include <set>

namespace stakeout::query {
namespace {

/// Many languages inflect a noun by its place in the clause.
enum class GrammaticalCase : std::uint8_t { Subject, Object };

struct NounForms {
    QString indefinite;
    QString definite;
};

NounForms subjectForms(const QString& className) {
    if (className == "person") {
        return {Text::tr("a person"), Text::tr("the person")};
    }
    if (className == "vehicle") {
        return {Text::tr("a vehicle"), Text::tr("the vehicle")};
    }
    if (className == "object") {
        return {Text::tr("an object"), Text::tr("the object")};
    }
    const bool beginsWithVowel = QStringLiteral("aeio").contains(className.left(1));
    return {(beginsWithVowel ? Text::tr("an %1") : Text::tr("a %1")).arg(className), Text::tr("the %1").arg(className)};
}

NounForms objectForms(const QString& className) {
    if (className == "person") {
        return {Text::tr("a person", "after near"), Text::tr("the person", "after near")};
    }
    if (className == "vehicle") {
        return {Text::tr("a vehicle", "after near"), Text::tr("the vehicle", "after near")};
    }
    if (className == "object") {
        return {Text::tr("an object", "after near"), Text::tr("the object", "after near")};
    }
    return subjectForms(className);
}

QString quotedName(const QString& name) {
    return Text::tr("“%1”").arg(name);
}

QString predicateOf(const Condition& condition) {
    if (condition.type == Condition::Type::Absence) {
        return Text::tr("not near %1").arg(objectForms(condition.term).indefinite);
    }
    if (condition.type != Condition::Type::Label || colourOfLabel(condition.term) == condition.term) {
        return condition.title;
    }
    if (!colourOfLabel(condition.term).isEmpty()) {
        return Text::tr("wearing a %1").arg(condition.title);
    }
    QString labels;
    for (const QString& label : condition.term.split('|')) {
        const QString next = quotedName(attributeTitle(label));
        labels = labels.isEmpty() ? next : Text::tr("%1 or %2").arg(labels, next);
    }
    return Text::tr("labelled %1").arg(labels);
}

QString withDuration(const QString& phrase, Seconds duration) {
    return duration.count() > 0 ? phrase + ' ' + Text::tr("for at least %1").arg(durationTitle(duration)) : phrase;
}

class SentenceBuilder {
public:
    explicit SentenceBuilder(const Query& query)
        : m_query(query), m_entities(entitiesOf(query)), m_steps(stepsInTime(query)) {}

    QString build() {
        QStringList sentences;
        for (int step = 0; std::ranges::count(m_steps, step) > 0; ++step) {
            sentences << capitalised(sentenceAt(step)) + '.';
        }
        if (const QString scope = titleOf(m_query.scope); !scope.isEmpty() && !sentences.isEmpty()) {
            sentences << Text::tr("Only %1.").arg(scope);
        }
        return sentences.join(' ');
    }

private:
    int stepOf(NodeId node) const { return m_steps[indexOf(m_query, node)]; }
    int entityOf(NodeId node) const { return m_entities[indexOf(m_query, node)]; }

    QString sentenceAt(int step) {
        const Edge* leadingEdge = nullptr;
        for (const Edge& edge : m_query.edges) {
            if (edge.later && stepOf(edge.to) == step && stepOf(edge.from) == step - 1 && !leadingEdge) {
                leadingEdge = &edge;
            }
        }
        QStringList clauses;
        // Nodes that ask for nothing come last, and are left out if a clause has named them.
        for (const bool isBare : {false, true}) {
            for (const Node& node : m_query.nodes) {
                const bool isNeeded = !isBare || clauses.isEmpty() || !m_introduced.contains(entityOf(node.id));
                if (stepOf(node.id) == step && asksForNothing(node, leadingEdge) == isBare && isNeeded) {
                    clauses << clauseOf(node, leadingEdge);
                }
            }
        }
        const QString body = clauses.join("; ");
        return leadingEdge ? Text::tr("%1 later, %2").arg(titleOf(*leadingEdge->later), body) : body;
    }

    bool asksForNothing(const Node& node, const Edge* leadingEdge) const {
        return SentenceBuilder(*this).predicatesOf(node, leadingEdge).isEmpty();
    }

    QString clauseOf(const Node& node, const Edge* leadingEdge) {
        const QString subject = mention(node.id, GrammaticalCase::Subject);
        const QStringList predicates = predicatesOf(node, leadingEdge);
        return Text::tr("%1 is %2").arg(subject, predicates.isEmpty() ? Text::tr("there") : listed(predicates));
    }

    QStringList predicatesOf(const Node& node, const Edge* leadingEdge) {
        QStringList predicates;
        for (const Condition& condition : conditionsOf(node)) {
            if (condition.type != Condition::Type::Duration) {
                predicates << predicateOf(condition);
            }
        }
        if (node.forAtLeast.count() > 0) {
            predicates << withDuration(predicates.isEmpty() ? Text::tr("there") : predicates.takeLast(),
                                       node.forAtLeast);
        }
        for (const Edge& edge : m_query.edges) {
            if (edge.from == node.id) {
                predicates << predicatesAsSource(edge);
            } else if (edge.to == node.id && edge.later) {
                predicates << predicatesAsLaterEnd(edge, leadingEdge);
            }
        }
        return predicates;
    }

    QStringList predicatesAsSource(const Edge& edge) {
        QStringList predicates;
        for (const RelationSpec* spec : spatialRelationsOf(edge)) {
            if (!edge.later || spec->laterPhrase == nullptr) {
                predicates << withDuration(Text::tr(spec->phrase).arg(mention(edge.to, GrammaticalCase::Object)),
                                           edge.forAtLeast);
            }
        }
        return predicates;
    }

    QStringList predicatesAsLaterEnd(const Edge& edge, const Edge* leadingEdge) {
        QStringList predicates;
        for (const RelationSpec* spec : spatialRelationsOf(edge)) {
            if (spec->laterSelfPhrase != nullptr && edge.sameEntity && &edge == leadingEdge) {
                predicates << withDuration(Text::tr(spec->laterSelfPhrase), edge.forAtLeast);
            } else if (spec->laterPhrase != nullptr) {
                const QString phrase = Text::tr(spec->laterPhrase).arg(mention(edge.from, GrammaticalCase::Subject));
                predicates << withDuration(phrase, edge.forAtLeast);
            }
        }
        if (!leadingEdge || leadingEdge->later != edge.later || stepOf(leadingEdge->from) != stepOf(edge.from)) {
            const QString earlier = quotedName(findNode(m_query, edge.from)->name);
            predicates << Text::tr("seen %1 after %2").arg(titleOf(*edge.later), earlier);
        }
        return predicates;
    }

    /// By class where that tells an entity from the others, and otherwise by the name of its first node.
    QString mention(NodeId id, GrammaticalCase grammaticalCase) {
        const int entity = entityOf(id);
        const Node& first = m_query.nodes[std::ranges::find(m_entities, entity) - m_entities.begin()];
        const bool isNew = m_introduced.insert(entity).second;
        const bool isOnlyOne = std::ranges::none_of(m_query.nodes, [&](const Node& other) {
            return other.className == first.className && entityOf(other.id) != entity;
        });
        const NounForms forms =
            grammaticalCase == GrammaticalCase::Subject ? subjectForms(first.className) : objectForms(first.className);
        if (isOnlyOne) {
            return isNew ? forms.indefinite : forms.definite;
        }
        if (first.name.startsWith(classTitle(first.className))) {
            return first.name == classTitle(first.className) ? first.name + " 1" : first.name;
        }
        return isNew ? forms.indefinite + ' ' + quotedName(first.name) : quotedName(first.name);
    }

    const Query& m_query;
    std::vector<int> m_entities;
    std::vector<int> m_steps;
    std::set<int> m_introduced;
};

} // namespace

QString sentenceOf(const Query& query) {
    return SentenceBuilder(query).build();
}

} // namespace stakeout::query
