#pragma once

#include "query/edge_relations.h"
#include "scene/tracklet.h"

namespace stakeout::query {

/// Some of a graph's nodes and edges, in the order in which they were chosen.
struct Selection {
    std::vector<NodeId> nodes;
    std::vector<EdgeId> edges;

    bool operator==(const Selection&) const = default;
    std::size_t size() const { return nodes.size() + edges.size(); }
    bool has(NodeId node) const;
    bool has(EdgeId edge) const;
    void add(const Selection& other);
    void remove(const Selection& other);
};

Selection wholeOf(const Query& query);

// Operations that add nodes throw Error, and change nothing, if the graph would grow too large.

NodeId addNode(Query& query, const QString& className, QPointF position);
/// Adds a node for the same entity at a later instant.
NodeId addLaterSelf(Query& query, NodeId node, QPointF position);
/// The edge between two nodes. A new one says `near`, and `later` too where the other edges call for it.
EdgeId joinNodes(Query& query, NodeId from, NodeId to);
/// Also removes whatever refers to the nodes.
void removeFrom(Query& query, const Selection& selection);

/// The nodes, and the edges among them.
Query excerptOf(const Query& query, const Selection& selection);
/// Adds a graph's nodes and edges under new ids and names, clear of those that are there.
Selection pasteInto(Query& query, const Query& excerpt);

/// For a node that shows the same entity as the one of that name, later on.
QString laterName(const QString& name);
/// Numbers the name if another node has it. An empty name changes nothing.
void renameNode(Query& query, NodeId node, const QString& name);
/// Changes the class of every node of the same entity.
void setClass(Query& query, NodeId node, const QString& className);
/// Drops the attribute's opposites.
void setAttribute(Node& node, const QString& attribute, bool on);
/// Gives the identity to `preferred` if that is of the same kind, or else to the first such node, or to a new one.
NodeId setIdentity(Query& query, NodeId preferred, Kind kind, const IdentityCondition& identity);
/// Adds what the relation needs and drops what it rules out.
void setRelation(Edge& edge, Relation relation, bool on);
/// At least one node stays in the box.
void setInBox(Query& query, NodeId node, bool on);

/// Whether two queries differ at most in what search ignores: name, description, layout and learner.
bool searchAlike(const Query& a, const Query& b);
/// Without those.
Query asSearched(Query query);

} // namespace stakeout::query
