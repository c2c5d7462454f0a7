#pragma once

#include "index/catalogue.h"
#include "query/query.h"
#include "scene/zone.h"
#include "search/search.h"
#include "search/tally.h"

namespace stakeout {

struct AttributeTest {
    Term term;
    /// The likeliest counts. Empty where the archive has none of them.
    std::vector<ColumnId> anyOf;
    bool momentary = false;
};

struct ZoneCheck {
    Term term;
    ZoneTest test = ZoneTest::In;
    /// The zone of that name on each camera that has one.
    std::vector<Zone> zones;
};

/// A broad class, or a narrower one that has a column of its own.
struct ClassTest {
    Term term;
    Kind kind = Kind::Person;
    bool isNarrow = false;
    std::optional<ColumnId> column;
};

struct NodeTest {
    ClassTest ofClass;
    std::vector<AttributeTest> attributes;
    std::vector<ZoneCheck> zones;
    std::vector<ClassTest> without;
    Term looksTerm;
    std::vector<float> looksLike;
    Term durationTerm;
    Tick duration = 0;
    /// Whether it marks a moment, such as stopping, and not a state.
    bool momentary = false;
    /// How far the activity reaches around the node's instant.
    TickSpan extent{0, 0};
    /// Whether it is the subject, or could be: returns that share such a thing at one time are one episode.
    bool isPeer = false;
    bool formsBox = true;
};

/// Nodes are positions in the query.
struct EdgeTest {
    EdgeId id;
    int from = 0;
    int to = 0;
    std::optional<Term> near;
    std::optional<Term> notNear;
    std::optional<Term> follows;
    std::optional<Term> carries;
    std::optional<Term> later;
    /// By how many ticks `to` may come after `from`, and the cost of each such delay.
    TickSpan delays{0, 0};
    std::vector<Cost> delayCosts;
    Term durationTerm;
    Tick duration = 0;
};

enum class Identity : std::uint8_t {
    /// Other edges settle it.
    Implied,
    Same,
    Different
};

/// All that holds between two nodes.
struct Link {
    Identity identity = Identity::Implied;
    Term identityTerm;
    /// By how many ticks the second node may come after the first, given the whole graph.
    TickSpan delays;
    /// Positions in Pattern::edges.
    std::vector<int> edges;
};

enum class Strictness : std::uint8_t {
    /// Only the fixed floor makes a factor zero.
    Floor,
    /// The paper's thresholds, for the highest recall target.
    RecallThresholds,
    /// Whatever is less likely than not is false.
    YesOrNo,
    /// Even a factor of zero is let through.
    Lenient
};

/// A valid query, with its names looked up in one index.
class Pattern {
public:
    Pattern(const Query& query, const Index& index, Strictness strictness = Strictness::Floor);

    int size() const { return int(nodes.size()); }
    const Link& link(int a, int b) const { return m_links[a * size() + b]; }
    /// Whether swapping two nodes leaves the graph as it is.
    bool areInterchangeable(int a, int b) const;
    /// Forgets every relation, and asks only that the nodes fall within seconds of the subject's.
    void reduceToBag();

    const Query query;
    const Nearness nearness;
    std::vector<NodeTest> nodes;
    std::vector<EdgeTest> edges;
    int subject = 0;
    /// The cost at which the thresholds for each recall target would just be met, rising.
    std::vector<Cost> thresholds;
    QStringList missingTerms;

private:
    friend class PatternBuilder;
    Link& mutableLink(int a, int b) { return m_links[a * size() + b]; }

    std::vector<Link> m_links;
};

} // namespace stakeout
