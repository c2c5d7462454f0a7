#include "query/sentence.h"

#include "query/entities.h"
#include "query/layout.h"
#include "query/wording.h"
#include "scene/error.h"

#include <algorithm>
#include <array>
#include <set>

namespace stakeout {
namespace {

/// Many languages inflect a noun by its place in the clause.
enum class Place : std::uint8_t { Subject, Object };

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

QString lasting(const QString& phrase, Seconds duration) {
    return duration.count() > 0 ? phrase + ' ' + Text::tr("for at least %1").arg(durationTitle(duration)) : phrase;
}

class Narrator {
public:
    explicit Narrator(const Query& query)
        : m_query(query), m_entities(entitiesOf(query)), m_steps(stepsInTime(query)) {}

    QString tell() {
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
        const Edge* lead = nullptr;
        for (const Edge& edge : m_query.edges) {
            if (edge.later && stepOf(edge.to) == step && stepOf(edge.from) == step - 1 && !lead) {
                lead = &edge;
            }
        }
        QStringList clauses;
        // Nodes that ask for nothing come last, and are left out if a clause has named them.
        for (const bool isBare : {false, true}) {
            for (const Node& node : m_query.nodes) {
                const bool isNeeded = !isBare || clauses.isEmpty() || !m_introduced.contains(entityOf(node.id));
                if (stepOf(node.id) == step && asksForNothing(node, lead) == isBare && isNeeded) {
                    clauses << clauseOf(node, lead);
                }
            }
        }
        const QString body = clauses.join("; ");
        return lead ? Text::tr("%1 later, %2").arg(titleOf(*lead->later), body) : body;
    }

    bool asksForNothing(const Node& node, const Edge* lead) const {
        return Narrator(*this).predicatesOf(node, lead).isEmpty();
    }

    QString clauseOf(const Node& node, const Edge* lead) {
        const QString subject = mention(node.id, Place::Subject);
        const QStringList predicates = predicatesOf(node, lead);
        return Text::tr("%1 is %2").arg(subject, predicates.isEmpty() ? Text::tr("there") : listed(predicates));
    }

    QStringList predicatesOf(const Node& node, const Edge* lead) {
        QStringList predicates;
        for (const Condition& condition : conditionsOf(node)) {
            if (condition.type != Condition::Type::Duration) {
                predicates << predicateOf(condition);
            }
        }
        if (node.forAtLeast.count() > 0) {
            predicates << lasting(predicates.isEmpty() ? Text::tr("there") : predicates.takeLast(), node.forAtLeast);
        }
        for (const Edge& edge : m_query.edges) {
            if (edge.from == node.id) {
                predicates << predicatesAsSource(edge);
            } else if (edge.to == node.id && edge.later) {
                predicates << predicatesAsLaterEnd(edge, lead);
            }
        }
        return predicates;
    }

    QStringList predicatesAsSource(const Edge& edge) {
        const std::array<std::pair<bool, QString>, 4> forms{{{edge.near && !edge.later, Text::tr("near %1")},
                                                             {edge.notNear && !edge.later, Text::tr("not near %1")},
                                                             {edge.follows, Text::tr("following %1")},
                                                             {edge.carries, Text::tr("carrying %1")}}};
        QStringList predicates;
        for (const auto& [applies, form] : forms) {
            if (applies) {
                predicates << lasting(form.arg(mention(edge.to, Place::Object)), edge.forAtLeast);
            }
        }
        return predicates;
    }

    QStringList predicatesAsLaterEnd(const Edge& edge, const Edge* lead) {
        QStringList predicates;
        if ((edge.near || edge.notNear) && edge.sameEntity && &edge == lead) {
            predicates << lasting(edge.near ? Text::tr("near the same spot") : Text::tr("somewhere else"),
                                  edge.forAtLeast);
        } else if (edge.near || edge.notNear) {
            const QString form = edge.near ? Text::tr("near where %1 was") : Text::tr("not near where %1 was");
            predicates << lasting(form.arg(mention(edge.from, Place::Subject)), edge.forAtLeast);
        }
        if (!lead || lead->later != edge.later || stepOf(lead->from) != stepOf(edge.from)) {
            const QString earlier = quotedName(findNode(m_query, edge.from)->name);
            predicates << Text::tr("seen %1 after %2").arg(titleOf(*edge.later), earlier);
        }
        return predicates;
    }

    /// By class where that tells a thing from the others, and otherwise by the name of its first node.
    QString mention(NodeId id, Place place) {
        const int entity = entityOf(id);
        const Node& first = m_query.nodes[std::ranges::find(m_entities, entity) - m_entities.begin()];
        const bool isNew = m_introduced.insert(entity).second;
        const bool isOnlyOne = std::ranges::none_of(m_query.nodes, [&](const Node& other) {
            return other.className == first.className && entityOf(other.id) != entity;
        });
        const NounForms forms = place == Place::Subject ? subjectForms(first.className) : objectForms(first.className);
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
    return Narrator(query).tell();
}

} // namespace stakeout
