#include "query/editing.h"

#include "query/entities.h"
#include "query/layout.h"
#include "query/time_bounds.h"
#include "query/validation.h"
#include "query/wording.h"
#include "scene/error.h"
#include "scene/tracklet.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

namespace stakeout::query {
namespace {

template <typename Item>
auto unusedId(const std::vector<Item>& items) {
    using ItemId = decltype(Item::id);
    return ItemId(items.empty() ? 1 : std::ranges::max_element(items, {}, &Item::id)->id.value + 1);
}

void requireRoomFor(const Query& query, std::size_t added) {
    if (query.nodes.size() + added > maxQueryNodes) {
        throw Error(tooManyNodesSentence(std::ssize(query.nodes) + qsizetype(added)));
    }
}

QString withoutNumber(QString name) {
    static const QRegularExpression number(QStringLiteral(" \\d+$"));
    return name.remove(number);
}

QString unusedName(const Query& query, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; std::ranges::count(query.nodes, name, &Node::name) > 0; ++number) {
        name = withoutNumber(wanted) + ' ' + QString::number(number);
    }
    return name;
}

NodeId appendNode(Query& query, Node node) {
    requireRoomFor(query, 1);
    node.id = unusedId(query.nodes);
    node.name = unusedName(query, node.name);
    return query.nodes.emplace_back(std::move(node)).id;
}

EdgeId appendEdge(Query& query, Edge edge) {
    edge.id = unusedId(query.edges);
    return query.edges.emplace_back(edge).id;
}

} // namespace

bool Selection::has(NodeId node) const {
    return std::ranges::find(nodes, node) != nodes.end();
}

bool Selection::has(EdgeId edge) const {
    return std::ranges::find(edges, edge) != edges.end();
}

void Selection::add(const Selection& other) {
    remove(other);
    nodes.insert(nodes.end(), other.nodes.begin(), other.nodes.end());
    edges.insert(edges.end(), other.edges.begin(), other.edges.end());
}

void Selection::remove(const Selection& other) {
    std::erase_if(nodes, [&](NodeId node) { return other.has(node); });
    std::erase_if(edges, [&](EdgeId edge) { return other.has(edge); });
}

Selection wholeOf(const Query& query) {
    Selection whole;
    std::ranges::transform(query.nodes, std::back_inserter(whole.nodes), &Node::id);
    std::ranges::transform(query.edges, std::back_inserter(whole.edges), &Edge::id);
    return whole;
}

NodeId addNode(Query& query, const QString& className, QPointF position) {
    return appendNode(query, {.name = classTitle(className), .className = className, .position = position});
}

NodeId addLaterSelf(Query& query, NodeId node, QPointF position) {
    const std::vector<int> entities = entitiesOf(query);
    const Node& earlier = *findNode(query, node);
    const Node& first = query.nodes[std::ranges::find(entities, entities[indexOf(query, node)]) - entities.begin()];
    const NodeId later =
        appendNode(query, {.name = laterName(first.name), .className = earlier.className, .position = position});
    appendEdge(query, {.from = node, .to = later, .sameEntity = true, .later = TimeWindow{}});
    return later;
}

EdgeId joinNodes(Query& query, NodeId from, NodeId to) {
    if (const Edge* existing = edgeBetween(query, from, to)) {
        return existing->id;
    }
    const TimeBounds bounds(query);
    const int first = indexOf(query, from);
    const int second = indexOf(query, to);
    const bool isAfter = bounds.least(first, second).count() >= 0;
    const bool isBefore = bounds.most(first, second).count() <= 0;
    Edge edge{.from = from, .to = to, .spatial = {Relation::Near}};
    const auto isInvalidIfSimultaneous = [&] {
        Query tried = query;
        appendEdge(tried, edge);
        return problemsOf(tried).size() > problemsOf(query).size();
    };
    if (bounds.isConsistent() && (isAfter != isBefore || isInvalidIfSimultaneous())) {
        if (isBefore) {
            std::swap(edge.from, edge.to);
        }
        const Seconds most = isBefore ? bounds.most(second, first) : bounds.most(first, second);
        edge.later = std::isinf(most.count()) ? TimeWindow{} : TimeWindow{Seconds(0), std::min(most, maxQueryTime)};
    }
    return appendEdge(query, edge);
}

void removeFrom(Query& query, const Selection& selection) {
    std::erase_if(query.nodes, [&](const Node& node) { return selection.has(node.id); });
    std::erase_if(query.edges, [&](const Edge& edge) {
        return selection.has(edge.id) || selection.has(edge.from) || selection.has(edge.to);
    });
    std::erase_if(query.boxNodes, [&](NodeId node) { return selection.has(node); });
    if (selection.has(query.subject)) {
        query.subject = {};
    }
}

Query excerptOf(const Query& query, const Selection& selection) {
    Query excerpt{.nodes = query.nodes, .edges = query.edges};
    Selection others{.nodes = wholeOf(query).nodes};
    others.remove(selection);
    removeFrom(excerpt, others);
    return excerpt;
}

Selection pasteInto(Query& query, const Query& excerpt) {
    requireRoomFor(query, excerpt.nodes.size());
    QPointF shift;
    while (
        !std::ranges::all_of(excerpt.nodes, [&](const Node& node) { return isFree(query, node.position + shift); })) {
        shift.ry() += layoutPitch.height();
    }
    Selection pasted;
    std::map<NodeId, NodeId> newIds;
    for (Node node : excerpt.nodes) {
        node.position += shift;
        pasted.nodes.push_back(newIds[node.id] = appendNode(query, node));
    }
    for (Edge edge : excerpt.edges) {
        edge.from = newIds[edge.from];
        edge.to = newIds[edge.to];
        pasted.edges.push_back(appendEdge(query, edge));
    }
    return pasted;
}

QString laterName(const QString& name) {
    return Text::tr("%1 later", "a node's name").arg(name);
}

void renameNode(Query& query, NodeId node, const QString& name) {
    if (!name.simplified().isEmpty()) {
        findNode(query, node)->name.clear();
        findNode(query, node)->name = unusedName(query, name.simplified());
    }
}

void setClass(Query& query, NodeId node, const QString& className) {
    const std::vector<int> entities = entitiesOf(query);
    const int entity = entities[indexOf(query, node)];
    for (std::size_t i = 0; i < entities.size(); ++i) {
        Node& changed = query.nodes[i];
        if (entities[i] == entity && changed.className != className) {
            if (withoutNumber(changed.name) == classTitle(changed.className)) {
                renameNode(query, changed.id, classTitle(className));
            } else if (withoutNumber(changed.name) == laterName(classTitle(changed.className))) {
                renameNode(query, changed.id, laterName(classTitle(className)));
            }
            changed.className = className;
        }
    }
}

void setAttribute(Node& node, const QString& attribute, bool on) {
    node.attributes.removeAll(attribute);
    if (on) {
        node.attributes.removeIf([&](const QString& other) { return areOpposites(attribute, other); });
        node.attributes << attribute;
    }
}

NodeId setIdentity(Query& query, NodeId preferred, Kind kind, const IdentityCondition& identity) {
    NodeId chosen;
    for (const Node& node : query.nodes) {
        if (kindOf(node.className) == kind && (!chosen || node.id == preferred)) {
            chosen = node.id;
        }
    }
    if (!chosen) {
        chosen = addNode(query, nameOf(kind), freePlace(query, {}));
    }
    findNode(query, chosen)->identity = identity;
    return chosen;
}

void setRelation(Edge& edge, Relation relation, bool on) {
    setHolds(edge, relation, on);
    const vocabulary::RelationSpec& changed = specOf(relation);
    if (on && changed.opposite) {
        edge.spatial.set(*changed.opposite, false);
    }
    if (on && relation == Relation::SameEntity) {
        for (const vocabulary::RelationSpec* spec : spatialRelationsOf(edge)) {
            edge.spatial.set(spec->relation, spec->sameEntityError == nullptr);
        }
        if (!edge.later) {
            // "Near" was said of two entities, and is not meant as "stays where it was".
            edge.spatial.set(Relation::Near, false);
        }
        setHolds(edge, Relation::Later, true);
    }
    const bool needsTwoEntities = on && changed.sameEntityError != nullptr;
    if (needsTwoEntities || (!on && relation == Relation::Later)) {
        edge.sameEntity = false;
    }
    if (!canLast(edge)) {
        edge.forAtLeast = {};
    }
}

void setInBox(Query& query, NodeId node, bool on) {
    Selection box{.nodes = query.boxNodes.empty() ? wholeOf(query).nodes : query.boxNodes};
    if (on) {
        box.add({.nodes = {node}});
    } else if (box.size() > 1) {
        box.remove({.nodes = {node}});
    }
    query.boxNodes = box.size() == query.nodes.size() ? std::vector<NodeId>{} : box.nodes;
}

Query asSearched(Query query) {
    query.name.clear();
    query.description.clear();
    query.learner.clear();
    for (Node& node : query.nodes) {
        node.position = {};
    }
    return query;
}

bool searchAlike(const Query& a, const Query& b) {
    return asSearched(a) == asSearched(b);
}

} // namespace stakeout::query
