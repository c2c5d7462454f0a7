#include "query/validation.h"

#include "query/edge_relations.h"
#include "query/entities.h"
#include "query/time_bounds.h"
#include "query/wording.h"
#include "scene/error.h"
#include "scene/tracklet.h"
#include "vocabulary/terms.h"

#include <algorithm>

namespace stakeout::query {
namespace {

bool isWithinTimeLimit(Seconds time) {
    return time.count() >= 0 && time <= maxQueryTime;
}

class Validator {
public:
    explicit Validator(const Query& query) : m_query(query) {}

    std::vector<Problem> run() {
        checkStructure();
        if (!m_problems.empty()) {
            return m_problems;
        }
        for (const Node& node : m_query.nodes) {
            checkNode(node);
        }
        const std::vector<int> entities = entitiesOf(m_query);
        for (const Edge& edge : m_query.edges) {
            checkRelations(edge, entities[indexOf(m_query, edge.from)] == entities[indexOf(m_query, edge.to)]);
            checkTimes(edge);
        }
        if (m_problems.empty()) {
            checkOrderInTime(entities);
        }
        checkConnected();
        checkSettings();
        return m_problems;
    }

private:
    /// The sentence gets the nodes' names as %1.
    void report(const QString& sentence, std::vector<NodeId> nodes, std::vector<EdgeId> edges = {}) {
        QStringList names;
        for (const NodeId node : nodes) {
            names << Text::tr("“%1”").arg(findNode(m_query, node)->name);
        }
        m_problems.push_back({sentence.arg(listed(names)), std::move(nodes), std::move(edges)});
    }

    void report(const QString& sentence, const Edge& edge) { report(sentence, {edge.from, edge.to}, {edge.id}); }

    /// The other checks rely on these.
    void checkStructure() {
        if (m_query.nodes.empty()) {
            m_problems.push_back({Text::tr("The query is empty. Add a person, a vehicle or an object.")});
        } else if (m_query.nodes.size() > maxQueryNodes) {
            m_problems.push_back({tooManyNodesSentence(qsizetype(m_query.nodes.size()))});
            return;
        }
        for (const Edge& edge : m_query.edges) {
            if (!findNode(m_query, edge.from) || !findNode(m_query, edge.to)) {
                m_problems.push_back({Text::tr("An edge leads to a node that is gone. Delete it."), {}, {edge.id}});
            } else if (edge.from == edge.to) {
                report(Text::tr("An edge joins %1 to itself. Use two nodes for two instants."), {edge.from}, {edge.id});
            }
        }
    }

    void checkNode(const Node& node) {
        if (node.name.isEmpty() || std::ranges::count(m_query.nodes, node.name, &Node::name) > 1) {
            report(Text::tr("The node %1 needs a name of its own."), {node.id});
        }
        if (node.className.isEmpty()) {
            report(Text::tr("The node %1 needs a class."), {node.id});
        }
        if (!isWithinTimeLimit(node.forAtLeast)) {
            report(Text::tr("The duration of %1 must be between 0 and 3600 seconds."), {node.id});
        }
        for (qsizetype i = 0; i < node.attributes.size(); ++i) {
            for (qsizetype j = 0; j < i; ++j) {
                if (areOpposites(node.attributes[i], node.attributes[j])) {
                    const auto title = [&](qsizetype k) {
                        return vocabulary::termOf(*vocabulary::attributeNamed(node.attributes[k])).title();
                    };
                    m_problems.push_back({Text::tr("“%1” cannot be %2 and %3 at once. Use two nodes for two instants.")
                                              .arg(node.name, title(j), title(i)),
                                          {node.id}});
                }
            }
        }
    }

    bool anyEdgeSays(Relation relation, NodeId a, NodeId b) const {
        return std::ranges::any_of(m_query.edges, [&](const Edge& edge) {
            return holds(edge, relation) && std::minmax(edge.from, edge.to) == std::minmax(a, b);
        });
    }

    void checkRelations(const Edge& edge, bool isOneEntity) {
        const char* sameEntityError = nullptr;
        for (const vocabulary::RelationSpec* spec : spatialRelationsOf(edge)) {
            // Of two opposites, only the later in the table reports.
            if (spec->opposite && *spec->opposite < spec->relation &&
                anyEdgeSays(*spec->opposite, edge.from, edge.to)) {
                const QString sentence = Text::tr("%1 cannot be both %2 and %3. Keep one of the two.");
                report(sentence.arg("%1", titleOf(*spec->opposite), titleOf(spec->relation)), edge);
            }
            if (spec->sameEntityError != nullptr) {
                sameEntityError = spec->sameEntityError;
            }
        }
        if (edge.sameEntity &&
            kindOf(findNode(m_query, edge.from)->className) != kindOf(findNode(m_query, edge.to)->className)) {
            report(Text::tr("%1 are different kinds of thing, so they cannot be the same entity."), edge);
        }
        if (isOneEntity && sameEntityError != nullptr) {
            report(Text::tr(sameEntityError), edge);
        }
    }

    void checkTimes(const Edge& edge) {
        if (edge.later && !(isWithinTimeLimit(edge.later->least) && isWithinTimeLimit(edge.later->most))) {
            report(Text::tr("The time between %1 must be between 0 and 3600 seconds."), edge);
        } else if (edge.later && edge.later->least > edge.later->most) {
            report(Text::tr("The time window between %1 ends before it begins."), edge);
        }
        if (!isWithinTimeLimit(edge.forAtLeast)) {
            report(Text::tr("The duration of %1 must be between 0 and 3600 seconds."), edge);
        } else if (edge.forAtLeast.count() > 0 && !canLast(edge)) {
            report(Text::tr("The edge between %1 has a duration but no relation that lasts, such as near."), edge);
        }
    }

    void checkOrderInTime(const std::vector<int>& entities) {
        const TimeBounds bounds(m_query);
        if (!bounds.isConsistent()) {
            reportContradiction();
            return;
        }
        for (int second = 0; second < int(entities.size()); ++second) {
            for (int first = 0; first < second; ++first) {
                if (entities[first] == entities[second] && bounds.areSimultaneous(first, second)) {
                    const std::vector nodes{m_query.nodes[first].id, m_query.nodes[second].id};
                    const Edge* edge = edgeBetween(m_query, nodes[0], nodes[1]);
                    report(Text::tr("%1 are the same entity at the same instant. Make one later, or use one node."),
                           nodes, edge ? std::vector{edge->id} : std::vector<EdgeId>{});
                }
            }
        }
    }

    /// A deletion filter: dropping every edge that the contradiction does not need leaves one negative cycle.
    void reportContradiction() {
        Query cycle = m_query;
        for (const Edge& edge : m_query.edges) {
            Query smaller = cycle;
            std::erase(smaller.edges, edge);
            if (!TimeBounds(smaller).isConsistent()) {
                cycle = std::move(smaller);
            }
        }
        std::vector<NodeId> nodes;
        for (const Node& node : cycle.nodes) {
            if (std::ranges::any_of(cycle.edges, [&](const Edge& e) { return e.from == node.id || e.to == node.id; })) {
                nodes.push_back(node.id);
            }
        }
        std::vector<EdgeId> edges;
        std::ranges::transform(cycle.edges, std::back_inserter(edges), &Edge::id);
        report(Text::tr("The times of %1 contradict each other. An edge without “later” means the same instant."),
               nodes, edges);
    }

    void checkConnected() {
        const std::vector<int> parts = groupsJoinedBy(m_query, [](const Edge&) { return true; });
        const int largest = std::ranges::max(parts, {}, [&](int part) { return std::ranges::count(parts, part); });
        std::vector<NodeId> apart;
        for (std::size_t node = 0; node < parts.size(); ++node) {
            if (parts[node] != largest) {
                apart.push_back(m_query.nodes[node].id);
            }
        }
        if (!apart.empty()) {
            report(Text::tr("Nothing connects %1 to the rest of the graph. Add an edge."), apart);
        }
    }

    void checkSettings() {
        const auto isGone = [&](NodeId node) { return !findNode(m_query, node); };
        if ((m_query.subject && isGone(m_query.subject)) || std::ranges::any_of(m_query.boxNodes, isGone)) {
            m_problems.push_back({Text::tr("The subject or the box names a node that is gone.")});
        }
        if (!isWithinTimeLimit(m_query.padBefore) || !isWithinTimeLimit(m_query.padAfter)) {
            m_problems.push_back({Text::tr("The padding must be between 0 and 3600 seconds.")});
        }
        const Scope& scope = m_query.scope;
        if (scope.firstDay.isValid() && scope.lastDay.isValid() && scope.lastDay < scope.firstDay) {
            m_problems.push_back({Text::tr("The last day to search comes before the first.")});
        }
        if (scope.since.isValid() && scope.until.isValid() && scope.until <= scope.since) {
            m_problems.push_back({Text::tr("The period to search ends before it begins.")});
        }
    }

    const Query& m_query;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> problemsOf(const Query& query) {
    return Validator(query).run();
}

void requireValid(const Query& query) {
    if (const std::vector<Problem> problems = problemsOf(query); !problems.empty()) {
        throw Error(problems.front().sentence);
    }
}

bool areOpposites(const QString& attribute, const QString& other) {
    using enum vocabulary::Attribute;
    constexpr std::array<std::pair<vocabulary::Attribute, vocabulary::Attribute>, 7> opposites{
        {{Small, Large},
         {Stationary, Moving},
         {Stationary, Fast},
         {Starting, Stopping},
         {TurningLeft, TurningRight},
         {HeadingLeft, HeadingRight},
         {HeadingUp, HeadingDown}}};
    const std::optional<vocabulary::Attribute> a = vocabulary::attributeNamed(attribute);
    const std::optional<vocabulary::Attribute> b = vocabulary::attributeNamed(other);
    return a && b && std::ranges::count(opposites, std::pair(std::min(*a, *b), std::max(*a, *b))) > 0;
}

QString tooManyNodesSentence(qsizetype nodes) {
    return Text::tr("A query can have at most %1 nodes, not %2. Split it into smaller ones.")
        .arg(maxQueryNodes)
        .arg(nodes);
}

} // namespace stakeout::query
