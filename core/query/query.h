#pragma once

#include "scene/units.h"
#include "vocabulary/relation.h"

#include <QDateTime>
#include <QPointF>
#include <QStringList>

#include <array>
#include <optional>
#include <vector>

namespace stakeout::query {

using vocabulary::Relation;
using vocabulary::RelationSet;

/// Larger graphs are refused.
inline constexpr int maxQueryNodes = 31;
/// The longest `later` window or duration.
inline constexpr Seconds maxQueryTime{3600};

/// Crossing forward goes from the left of a line to its right, looking along it from its first point.
enum class ZoneTest : std::uint8_t { In, Enters, Leaves, Crosses, CrossesForward, CrossesBackward };
inline constexpr std::array allZoneTests{ZoneTest::In,      ZoneTest::Enters,         ZoneTest::Leaves,
                                         ZoneTest::Crosses, ZoneTest::CrossesForward, ZoneTest::CrossesBackward};

/// As query files spell it.
inline QString nameOf(ZoneTest test) {
    constexpr std::array names{"in", "enters", "leaves", "crosses", "crosses-forward", "crosses-backward"};
    return names[std::size_t(test)];
}

struct ZoneCondition {
    ZoneTest test = ZoneTest::In;
    QString zone;

    bool operator==(const ZoneCondition&) const = default;
};

/// One of the archive's identities. With no id, it is the one of that name.
struct IdentityCondition {
    QString name;
    QString id;

    bool operator==(const IdentityCondition&) const = default;
};

/// One entity at one instant.
struct Node {
    NodeId id;
    /// Unique in the query.
    QString name;
    /// "person", "vehicle", "object" or a narrower class.
    QString className;
    /// Built-in attributes and labels. "talk to|listen to" asks for either.
    QStringList attributes;
    std::vector<ZoneCondition> zones;
    /// Classes of which no other entity may be near.
    QStringList without;
    /// How long, from this instant, the entity stays and its lasting attributes, zones and absences hold.
    Seconds forAtLeast{0};
    /// A histogram of shades to resemble. Empty for any look.
    std::vector<float> looksLike;
    std::optional<IdentityCondition> identity;
    /// On the canvas.
    QPointF position;

    bool operator==(const Node&) const = default;
};

struct TimeWindow {
    Seconds least{0};
    Seconds most{10};

    bool operator==(const TimeWindow&) const = default;
};

/// The relations between two nodes. Without `later`, both are at the same instant.
struct Edge {
    EdgeId id;
    NodeId from;
    NodeId to;
    RelationSet spatial;
    bool sameEntity = false;
    /// `to` comes this long after `from`.
    std::optional<TimeWindow> later;
    /// How long, from this instant, the spatial relations hold.
    Seconds forAtLeast{0};

    bool operator==(const Edge&) const = default;
};

/// Where and when to search. Dates and times are those of each camera's zone; invalid ones set no limit.
struct Scope {
    /// Empty for all.
    QStringList cameras;
    QDate firstDay;
    QDate lastDay;
    /// May wrap past midnight.
    QTime fromTime;
    QTime toTime;
    /// Up to but not including `until`. These are instants, the same on every camera, each with its offset from UTC.
    QDateTime since;
    QDateTime until;

    bool operator==(const Scope&) const = default;
    bool hasPeriod() const { return since.isValid() || until.isValid(); }
    bool limitsTime() const {
        return firstDay.isValid() || lastDay.isValid() || fromTime.isValid() || toTime.isValid() || hasPeriod();
    }
};

/// Where a query was opened from, by which an archive knows it again after edits. Files do not hold it.
struct QueryOrigin {
    /// A query file or a template.
    QString file;
    /// The name of the archive's query that it is.
    QString keptAs;

    /// It is no part of a query's value.
    bool operator==(const QueryOrigin&) const { return true; }
    bool isSameAs(const QueryOrigin& other) const { return file == other.file && keptAs == other.keptAs; }
};

/// An activity graph.
struct Query {
    QString name;
    QString description;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// The node that returns are about: it seeds one return at a time. None lets search choose.
    NodeId subject;
    /// The nodes that form a return's box. Empty for all.
    std::vector<NodeId> boxNodes;
    Seconds padBefore{0};
    Seconds padAfter{0};
    Scope scope;
    /// What relevance feedback has learned, as compact JSON that only the feedback layer reads. Empty for nothing.
    QByteArray learner;
    QueryOrigin origin;

    bool operator==(const Query&) const = default;
};

} // namespace stakeout::query
