#include "search/pattern.h"

#include "index/index.h"
#include "query/entities.h"
#include "query/relations.h"
#include "query/time_bounds.h"
#include "vocabulary/vocabulary.h"

namespace stakeout {
namespace {

constexpr TickSpan zoneCrossingExtent{-8, 8};

/// The window of `later` with its soft ends, which never turn "later" into "earlier".
TickSpan softened(const TimeWindow& window) {
    const auto softEnd = [](Tick end) { return std::max(3, end * 3 / 20); };
    const Tick least = ticksIn(window.least);
    const Tick most = ticksIn(window.most);
    return {std::max(std::min(least, 1), least - softEnd(least)), most + softEnd(most)};
}

std::vector<Cost> delayCostsOf(const TimeWindow& window) {
    const TickSpan firm{ticksIn(window.least), ticksIn(window.most)};
    const TickSpan soft = softened(window);
    std::vector<Cost> costs;
    for (Tick delay = soft.first; delay <= soft.last; ++delay) {
        const Tick room = 1 + (delay < firm.first ? firm.first - soft.first : soft.last - firm.last);
        const double excess = double(std::abs(delay - firm.nearest(delay))) / room;
        costs.push_back(costOf(std::max(probabilityFloor, 1 - excess * excess)));
    }
    return costs;
}

bool asksTheSame(const Node& a, const Node& b) {
    return std::tie(a.className, a.attributes, a.zones, a.without, a.forAtLeast, a.looksLike) ==
           std::tie(b.className, b.attributes, b.zones, b.without, b.forAtLeast, b.looksLike);
}

bool hasDirection(const EdgeTest& edge) {
    return edge.later || edge.follows || edge.carries;
}

} // namespace

class PatternBuilder {
public:
    PatternBuilder(Pattern& pattern, const Index& index, Strictness strictness)
        : m_pattern(pattern), m_query(pattern.query), m_index(index), m_strictness(strictness) {}

    void build() {
        m_pattern.thresholds.resize(recallTargets.size());
        for (const Node& node : m_query.nodes) {
            m_pattern.nodes.push_back(nodeTest(node));
        }
        linkNodes();
        for (const Edge& edge : m_query.edges) {
            addEdge(edge);
        }
        chooseSubject();
        m_pattern.missingTerms.removeDuplicates();
    }

private:
    Term term(const QString& name, NodeId node, NodeId other = {}) const {
        Term term{name, node, other};
        if (m_strictness == Strictness::RecallThresholds) {
            term.worst = std::min(term.worst, costOf(m_index.vocabulary().thresholdsOf(name).back()));
        } else if (m_strictness == Strictness::YesOrNo) {
            term.worst = costOf(0.5);
        } else if (m_strictness == Strictness::Lenient) {
            term.zero = 2 * costOf(probabilityFloor);
        }
        return term;
    }

    /// A term that a classifier decides, and so has thresholds.
    Term conceptTerm(const QString& name, NodeId node, NodeId other = {}) {
        const Thresholds thresholds = m_index.vocabulary().thresholdsOf(name);
        for (std::size_t step = 0; step < thresholds.size(); ++step) {
            m_pattern.thresholds[step] =
                plus(m_pattern.thresholds[step], costOf(std::max<double>(probabilityFloor, thresholds[step])));
        }
        return term(name, node, other);
    }

    ClassTest classTest(const QString& className, Term term) {
        ClassTest test{std::move(term), kindOf(className), className != nameOf(kindOf(className)), {}};
        if (test.isNarrow) {
            test.column = m_index.catalogue().columnNamed(classColumnName(className));
            if (!test.column) {
                m_pattern.missingTerms.append(className);
            }
        }
        return test;
    }

    void addAttribute(NodeTest& test, const QString& alternatives, NodeId node) {
        AttributeTest& attribute = test.attributes.emplace_back(AttributeTest{conceptTerm(alternatives, node)});
        for (const QString& name : alternatives.split('|')) {
            if (const std::optional<ColumnId> column = m_index.catalogue().columnNamed(name)) {
                attribute.anyOf.push_back(*column);
            }
            if (const std::optional<Attribute> builtIn = attributeNamed(name)) {
                const AttributeTerm& known = termOf(*builtIn);
                attribute.momentary |= known.momentary;
                test.extent = test.extent.joined({-ticksIn(known.before), ticksIn(known.after)});
            }
        }
        test.momentary |= attribute.momentary;
        if (attribute.anyOf.empty()) {
            m_pattern.missingTerms.append(alternatives);
        }
    }

    void addZone(NodeTest& test, const ZoneCondition& condition, NodeId node) {
        ZoneCheck& check = test.zones.emplace_back(
            ZoneCheck{term(nameOf(condition.test) + ' ' + condition.zone, node), condition.test, m_index.zones()});
        std::erase_if(check.zones,
                      [&](const Zone& zone) { return zone.name.compare(condition.zone, Qt::CaseInsensitive) != 0; });
        // Where a camera has the name in several letter cases, the exact one is meant.
        std::ranges::stable_partition(check.zones, [&](const Zone& zone) { return zone.name == condition.zone; });
        const QStringList& cameras = m_pattern.query.scope.cameras;
        if (std::ranges::none_of(check.zones, [&](const Zone& zone) {
                return cameras.isEmpty() || cameras.contains(zone.camera, Qt::CaseInsensitive);
            })) {
            m_pattern.missingTerms.append(condition.zone);
        }
        if (condition.test != ZoneTest::In) {
            test.momentary = true;
            test.extent = test.extent.joined(zoneCrossingExtent);
        }
    }

    NodeTest nodeTest(const Node& node) {
        NodeTest test{.ofClass = classTest(node.className, conceptTerm(node.className, node.id)),
                      .looksTerm = term("looks-like", node.id),
                      .looksLike = node.looksLike,
                      .durationTerm = term("duration", node.id),
                      .duration = ticksIn(node.forAtLeast)};
        test.extent.last = test.duration;
        test.formsBox = m_query.boxNodes.empty() || std::ranges::count(m_query.boxNodes, node.id) > 0;
        for (const QString& attribute : node.attributes) {
            addAttribute(test, attribute, node.id);
        }
        for (const ZoneCondition& condition : node.zones) {
            addZone(test, condition, node.id);
        }
        for (const QString& className : node.without) {
            test.without.push_back(classTest(className, term("absence", node.id)));
        }
        return test;
    }

    void linkNodes() {
        Query soft = m_query;
        for (Edge& edge : soft.edges) {
            if (edge.later) {
                edge.later = TimeWindow{timeOf(softened(*edge.later).first), timeOf(softened(*edge.later).last)};
            }
        }
        const TimeBounds bounds(soft);
        const std::vector<int> entities = entitiesOf(m_query);
        for (int a = 0; a < m_pattern.size(); ++a) {
            for (int b = 0; b < m_pattern.size(); ++b) {
                Link& link = m_pattern.m_links.emplace_back();
                link.delays = {ticksIn(bounds.least(a, b)), ticksIn(bounds.most(a, b))};
                if (entities[a] != entities[b]) {
                    link.identity = Identity::Different;
                    link.identityTerm = term("different", m_query.nodes[a].id, m_query.nodes[b].id);
                    link.identityTerm.zero = impossible;
                }
            }
        }
    }

    void addEdge(const Edge& edge) {
        const auto relation = [&](Relation which) {
            return holds(edge, which) ? std::optional(conceptTerm(nameOf(which), edge.from, edge.to)) : std::nullopt;
        };
        EdgeTest test{.id = edge.id,
                      .from = indexOf(m_query, edge.from),
                      .to = indexOf(m_query, edge.to),
                      .near = relation(Relation::Near),
                      .notNear = relation(Relation::NotNear),
                      .follows = relation(Relation::Follows),
                      .carries = relation(Relation::Carries),
                      .durationTerm = term("duration", edge.from, edge.to),
                      .duration = canLast(edge) ? ticksIn(edge.forAtLeast) : 0};
        if (edge.later) {
            test.later = term(nameOf(Relation::Later), edge.from, edge.to);
            test.delays = softened(*edge.later);
            test.delayCosts = delayCostsOf(*edge.later);
        }
        const std::optional<Term> same = relation(Relation::SameEntity);
        for (const auto& [a, b] : {std::pair(test.from, test.to), {test.to, test.from}}) {
            Link& link = m_pattern.mutableLink(a, b);
            link.edges.push_back(int(m_pattern.edges.size()));
            m_pattern.nodes[a].extent.last = std::max(m_pattern.nodes[a].extent.last, test.duration);
            if (same) {
                link.identity = Identity::Same;
                link.identityTerm = *same;
            }
        }
        m_pattern.edges.push_back(std::move(test));
    }

    /// What happens at a moment says most of an activity. Failing that, the thing that is most likely to be its point.
    void chooseSubject() {
        const auto claim = [&](const NodeTest& node) {
            return std::tuple(node.momentary, node.ofClass.kind == Kind::Object, node.ofClass.kind == Kind::Person);
        };
        const int named = indexOf(m_query, m_query.subject);
        const int subject =
            named >= 0 ? named : int(std::ranges::max_element(m_pattern.nodes, {}, claim) - m_pattern.nodes.begin());
        m_pattern.subject = subject;
        for (int node = 0; node < m_pattern.size(); ++node) {
            const Link& link = m_pattern.link(subject, node);
            m_pattern.nodes[node].isPeer =
                node == subject ||
                (link.identity == Identity::Different && link.delays == TickSpan{0, 0} &&
                 asksTheSame(m_query.nodes[subject], m_query.nodes[node]) &&
                 std::ranges::none_of(link.edges, [&](int edge) { return hasDirection(m_pattern.edges[edge]); }));
        }
    }

    Pattern& m_pattern;
    const Query& m_query;
    const Index& m_index;
    Strictness m_strictness;
};

Pattern::Pattern(const Query& query, const Index& index, Strictness strictness)
    : query(query), nearness(index.vocabulary().nearness) {
    PatternBuilder(*this, index, strictness).build();
}

bool Pattern::areInterchangeable(int a, int b) const {
    const auto sameEdge = [&](int first, int second) {
        const auto asked = [](const EdgeTest& edge, int end) {
            return std::tuple(edge.near.has_value(), edge.notNear.has_value(), edge.follows.has_value(),
                              edge.carries.has_value(), edge.delays, edge.delayCosts, edge.duration,
                              hasDirection(edge) && edge.from == end);
        };
        return asked(edges[first], a) == asked(edges[second], b);
    };
    for (int other = 0; other < size(); ++other) {
        const Link& fromA = link(a, other);
        const Link& fromB = link(b, other);
        if (other != a && other != b &&
            (fromA.identity != fromB.identity || !std::ranges::equal(fromA.edges, fromB.edges, sameEdge))) {
            return false;
        }
    }
    return asksTheSame(query.nodes[a], query.nodes[b]) &&
           std::ranges::none_of(link(a, b).edges, [&](int edge) { return hasDirection(edges[edge]); });
}

void Pattern::reduceToBag() {
    constexpr Tick snippetSlack = 3 * ticksPerSecond;
    edges.clear();
    for (int a = 0; a < size(); ++a) {
        for (int b = 0; b < size(); ++b) {
            Link& bagged = mutableLink(a, b);
            const Tick reach = a == b ? 0 : std::max(-bagged.delays.first, bagged.delays.last) + snippetSlack;
            bagged.delays = {-reach, reach};
            bagged.edges.clear();
            if (bagged.identity == Identity::Same) {
                bagged.identity = Identity::Implied;
            }
        }
    }
}

} // namespace stakeout
