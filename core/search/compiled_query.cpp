#include "search/compiled_query.h"

#include "index/index.h"
#include "query/edge_relations.h"
#include "query/entities.h"
#include "query/time_bounds.h"
#include "search/identity_costs.h"
#include "vocabulary/relation_reach.h"
#include "vocabulary/vocabulary.h"

namespace stakeout::search {
namespace {

constexpr TickSpan zoneCrossingExtent{-8, 8};

/// The window of `later` with its soft ends, which never turn "later" into "earlier".
TickSpan softWindow(const query::TimeWindow& window) {
    const auto softEnd = [](Tick end) { return std::max(3, end * 3 / 20); };
    const Tick least = ticksIn(window.least);
    const Tick most = ticksIn(window.most);
    return {std::max(std::min(least, 1), least - softEnd(least)), most + softEnd(most)};
}

std::vector<Cost> delayCostsOf(const query::TimeWindow& window) {
    const TickSpan firm{ticksIn(window.least), ticksIn(window.most)};
    const TickSpan soft = softWindow(window);
    std::vector<Cost> costs;
    for (Tick delay = soft.first; delay <= soft.last; ++delay) {
        const Tick softEndLength = 1 + (delay < firm.first ? firm.first - soft.first : soft.last - firm.last);
        const double excess = double(std::abs(delay - firm.nearest(delay))) / softEndLength;
        costs.push_back(costOf(std::max(probabilityFloor, 1 - excess * excess)));
    }
    return costs;
}

bool haveSameConditions(const query::Node& a, const query::Node& b) {
    return std::tie(a.className, a.attributes, a.zones, a.without, a.forAtLeast, a.looksLike, a.identity) ==
           std::tie(b.className, b.attributes, b.zones, b.without, b.forAtLeast, b.looksLike, b.identity);
}

} // namespace

class QueryCompiler {
public:
    QueryCompiler(CompiledQuery& compiled, const index::Index& index, Strictness strictness)
        : m_compiled(compiled), m_query(compiled.query), m_index(index), m_strictness(strictness) {}

    void build() {
        m_compiled.thresholds.resize(vocabulary::recallTargets.size());
        for (const query::Node& node : m_query.nodes) {
            m_compiled.nodes.push_back(nodeTest(node));
        }
        m_compiled.maxNearGap = vocabulary::maxGapOf(vocabulary::specOf(query::Relation::Near), m_compiled.nearness);
        pairNodes();
        for (const query::Edge& edge : m_query.edges) {
            addEdge(edge);
        }
        chooseSubject();
        assignRoles();
        m_compiled.missingTerms.removeDuplicates();
    }

private:
    Term term(const QString& name, NodeId node, NodeId other = {}) const {
        Term term{name, node, other};
        if (m_strictness == Strictness::RecallThresholds) {
            term.maxCost = std::min(term.maxCost, costOf(m_index.vocabulary().thresholdsOf(name).back()));
        } else if (m_strictness == Strictness::YesOrNo) {
            term.maxCost = costOf(0.5);
        } else if (m_strictness == Strictness::Lenient) {
            term.costOfZero = 2 * costOf(probabilityFloor);
        }
        return term;
    }

    /// A term that a classifier decides. Its threshold for each recall target is added to the query's.
    Term conceptTerm(const QString& name, NodeId node, NodeId other = {}) {
        const vocabulary::Thresholds thresholds = m_index.vocabulary().thresholdsOf(name);
        for (std::size_t step = 0; step < thresholds.size(); ++step) {
            m_compiled.thresholds[step] =
                plus(m_compiled.thresholds[step], costOf(std::max<double>(probabilityFloor, thresholds[step])));
        }
        return term(name, node, other);
    }

    /// Of those that the archive has.
    std::vector<index::ColumnId> columnsOfClasses(const QStringList& names) const {
        std::vector<index::ColumnId> columns;
        for (const QString& name : names) {
            if (const auto column = m_index.catalogue().columnNamed(index::classColumnName(name))) {
                columns.push_back(*column);
            }
        }
        return columns;
    }

    /// Tracks that are only ever called vehicles are mostly cars.
    bool tellsCarsApart() const { return !columnsOfClasses({"car", "van", "truck", "bus"}).empty(); }

    CompiledClass classTest(const QString& className, Term term) {
        CompiledClass test{std::move(term), kindOf(className), className != nameOf(kindOf(className)), {}};
        if (className == "motor vehicle" || (className == "car" && !tellsCarsApart())) {
            test.isNarrow = false;
            test.excluded = columnsOfClasses(unpoweredVehicles());
        }
        if (test.isNarrow) {
            test.column = m_index.catalogue().columnNamed(index::classColumnName(className));
            if (!test.column) {
                m_compiled.missingTerms.append(className);
            }
        }
        return test;
    }

    void addAttribute(CompiledNode& test, const QString& alternatives, NodeId node) {
        CompiledAttribute& attribute = test.attributes.emplace_back(CompiledAttribute{conceptTerm(alternatives, node)});
        for (const QString& name : alternatives.split('|')) {
            if (const std::optional<index::ColumnId> column = m_index.catalogue().columnNamed(name)) {
                attribute.anyOf.push_back(*column);
            }
            if (const std::optional<vocabulary::Attribute> builtIn = vocabulary::attributeNamed(name)) {
                attribute.momentary |= vocabulary::termOf(*builtIn).momentary;
            }
        }
        test.momentary |= attribute.momentary;
        if (attribute.anyOf.empty()) {
            m_compiled.missingTerms.append(alternatives);
        }
    }

    void addZone(CompiledNode& test, const query::ZoneCondition& condition, NodeId node) {
        CompiledZone& check = test.zones.emplace_back(
            CompiledZone{term(nameOf(condition.test) + ' ' + condition.zone, node), condition.test, m_index.zones()});
        std::erase_if(check.zones,
                      [&](const Zone& zone) { return zone.name.compare(condition.zone, Qt::CaseInsensitive) != 0; });
        // Where a camera has the name in several letter cases, the exact one is meant.
        std::ranges::stable_partition(check.zones, [&](const Zone& zone) { return zone.name == condition.zone; });
        QHash<QString, int> zoneOfCamera;
        for (int position = int(check.zones.size()) - 1; position >= 0; --position) {
            zoneOfCamera[check.zones[position].camera] = position;
        }
        for (const Video& video : m_index.catalogue().videos) {
            check.zoneOfVideo.push_back(zoneOfCamera.value(video.camera, -1));
        }
        const QStringList& cameras = m_compiled.query.scope.cameras;
        if (std::ranges::none_of(check.zones, [&](const Zone& zone) {
                return cameras.isEmpty() || cameras.contains(zone.camera, Qt::CaseInsensitive);
            })) {
            m_compiled.missingTerms.append(condition.zone);
        }
        if (condition.test != query::ZoneTest::In) {
            test.momentary = true;
            test.extent = test.extent.joined(zoneCrossingExtent);
        }
    }

    CompiledNode nodeTest(const query::Node& node) {
        CompiledNode test{.ofClass = classTest(node.className, conceptTerm(node.className, node.id)),
                          .appearanceTerm = term("looks-like", node.id),
                          .looksLike = node.looksLike,
                          .identityTerm = term("identity", node.id),
                          .durationTerm = term("duration", node.id),
                          .duration = ticksIn(node.forAtLeast)};
        if (m_strictness == Strictness::Lenient) {
            // Something of another class in the node's place would explain nothing.
            test.ofClass.term.maxCost = costOf(weakScore);
            test.ofClass.term.costOfZero = impossible;
        }
        test.extent.last = test.duration;
        test.formsBox = m_query.boxNodes.empty() || std::ranges::count(m_query.boxNodes, node.id) > 0;
        for (const QString& attribute : node.attributes) {
            addAttribute(test, attribute, node.id);
        }
        for (const query::ZoneCondition& condition : node.zones) {
            addZone(test, condition, node.id);
        }
        for (const QString& className : node.without) {
            test.without.push_back(classTest(className, term("absence", node.id)));
        }
        if (node.identity) {
            test.identity = std::make_shared<const IdentityCosts>(m_index, *node.identity);
            if (!test.identity->isKnown()) {
                m_compiled.missingTerms.append(node.identity->name);
            }
        }
        return test;
    }

    void pairNodes() {
        query::Query soft = m_query;
        for (query::Edge& edge : soft.edges) {
            if (edge.later) {
                edge.later =
                    query::TimeWindow{timeOf(softWindow(*edge.later).first), timeOf(softWindow(*edge.later).last)};
            }
        }
        const query::TimeBounds bounds(soft);
        const std::vector<int> entities = query::entitiesOf(m_query);
        for (int a = 0; a < m_compiled.size(); ++a) {
            for (int b = 0; b < m_compiled.size(); ++b) {
                NodePair& nodePair = m_compiled.m_pairs.emplace_back();
                nodePair.delays = {ticksIn(bounds.least(a, b)), ticksIn(bounds.most(a, b))};
                if (entities[a] != entities[b]) {
                    nodePair.identity = Identity::Different;
                    nodePair.identityTerm = term("different", m_query.nodes[a].id, m_query.nodes[b].id);
                    nodePair.identityTerm.costOfZero = impossible;
                }
            }
        }
    }

    void addEdge(const query::Edge& edge) {
        CompiledEdge test{.id = edge.id,
                          .from = query::indexOf(m_query, edge.from),
                          .to = query::indexOf(m_query, edge.to),
                          .spatialSet = edge.spatial,
                          .isDirected = isDirected(edge),
                          .durationTerm = term("duration", edge.from, edge.to),
                          .duration = query::canLast(edge) ? ticksIn(edge.forAtLeast) : 0};
        for (const vocabulary::RelationSpec* spec : query::spatialRelationsOf(edge)) {
            test.spatial.push_back({spec, conceptTerm(spec->name, edge.from, edge.to)});
        }
        if (edge.later) {
            test.later = term(query::nameOf(query::Relation::Later), edge.from, edge.to);
            test.delays = softWindow(*edge.later);
            test.delayCosts = delayCostsOf(*edge.later);
            test.freeDelay = ticksIn(edge.later->least);
        }
        std::optional<Term> same;
        if (edge.sameEntity) {
            same = conceptTerm(query::nameOf(query::Relation::SameEntity), edge.from, edge.to);
        }
        for (const auto& [a, b] : {std::pair(test.from, test.to), {test.to, test.from}}) {
            NodePair& nodePair = m_compiled.mutableBetween(a, b);
            nodePair.edges.push_back(int(m_compiled.edges.size()));
            m_compiled.nodes[a].hasSpatialEdge |= !test.spatial.empty();
            for (const CompiledRelation& relation : test.spatial) {
                if (relation.term.costOfZero == impossible) {
                    nodePair.maxGap =
                        std::min(nodePair.maxGap,
                                 vocabulary::maxGapOf(*relation.spec, m_compiled.nearness, relation.term.maxCost));
                }
            }
            m_compiled.nodes[a].extent.last = std::max(m_compiled.nodes[a].extent.last, test.duration);
            if (same) {
                nodePair.identity = Identity::Same;
                nodePair.identityTerm = *same;
            }
        }
        m_compiled.edges.push_back(std::move(test));
    }

    /// Unless the query names one: the first node with a momentary attribute, preferring objects, then people.
    void chooseSubject() {
        const auto priority = [&](const CompiledNode& node) {
            return std::tuple(node.momentary, node.ofClass.kind == Kind::Object, node.ofClass.kind == Kind::Person);
        };
        const int named = query::indexOf(m_query, m_query.subject);
        const int subject =
            named >= 0 ? named
                       : int(std::ranges::max_element(m_compiled.nodes, {}, priority) - m_compiled.nodes.begin());
        m_compiled.subject = subject;
        for (int node = 0; node < m_compiled.size(); ++node) {
            const NodePair& nodePair = m_compiled.between(subject, node);
            m_compiled.nodes[node].isPeer =
                node == subject ||
                (nodePair.identity == Identity::Different && nodePair.delays == TickSpan{0, 0} &&
                 haveSameConditions(m_query.nodes[subject], m_query.nodes[node]) &&
                 std::ranges::none_of(nodePair.edges, [&](int edge) { return m_compiled.edges[edge].isDirected; }));
        }
    }

    void assignRoles() {
        const std::vector<int> entities = query::entitiesOf(m_query);
        const bool isGroup = std::ranges::count_if(m_compiled.nodes, &CompiledNode::isPeer) > 1;
        for (int node = 0; node < m_compiled.size(); ++node) {
            CompiledNode& test = m_compiled.nodes[node];
            const bool isOfSubject = entities[node] == entities[m_compiled.subject];
            const bool isFirst = std::ranges::find(entities, entities[node]) == entities.begin() + node;
            m_compiled.leadNodes |= (isOfSubject ? node == m_compiled.subject : isFirst) ? only(node) : 0;
            bool hasWindow = false;
            for (int other = 0; other < m_compiled.size(); ++other) {
                const NodePair& nodePair = m_compiled.between(node, other);
                const bool isSimultaneous = nodePair.delays == TickSpan{0, 0};
                test.simultaneous |= isSimultaneous ? only(other) : 0;
                hasWindow |= !isSimultaneous && !nodePair.edges.empty();
            }
            test.admitsOthers =
                std::ranges::count(entities, entities[node]) == 1 && (test.isPeer ? isGroup : !hasWindow);
        }
    }

    CompiledQuery& m_compiled;
    const query::Query& m_query;
    const index::Index& m_index;
    Strictness m_strictness;
};

CompiledQuery::CompiledQuery(const query::Query& query, const index::Index& index, Strictness strictness)
    : query(query), nearness(index.vocabulary().nearness) {
    QueryCompiler(*this, index, strictness).build();
}

TickSpan CompiledQuery::reachFrom(TickSpan subjects) const {
    TickSpan delays{0, 0};
    for (int node = 0; node < size(); ++node) {
        delays = delays.joined(between(subject, node).delays);
    }
    return {subjects.first + delays.first, subjects.last + delays.last};
}

bool CompiledQuery::areInterchangeable(int a, int b) const {
    const auto sameEdge = [&](int first, int second) {
        const auto constraintsOf = [](const CompiledEdge& edge, int end) {
            return std::tuple(edge.spatialSet, edge.delays, edge.delayCosts, edge.duration,
                              edge.isDirected && edge.from == end);
        };
        return constraintsOf(edges[first], a) == constraintsOf(edges[second], b);
    };
    for (int other = 0; other < size(); ++other) {
        const NodePair& fromA = between(a, other);
        const NodePair& fromB = between(b, other);
        if (other != a && other != b &&
            (fromA.identity != fromB.identity || !std::ranges::equal(fromA.edges, fromB.edges, sameEdge))) {
            return false;
        }
    }
    const bool areAlikeToSuppression = ((leadNodes & only(a)) != 0) == ((leadNodes & only(b)) != 0);
    return areAlikeToSuppression && haveSameConditions(query.nodes[a], query.nodes[b]) &&
           std::ranges::none_of(between(a, b).edges, [&](int edge) { return edges[edge].isDirected; });
}

void CompiledQuery::reduceToBag() {
    constexpr Tick snippetSlack = 3 * ticksPerSecond;
    edges.clear();
    for (int a = 0; a < size(); ++a) {
        for (int b = 0; b < size(); ++b) {
            NodePair& bagged = mutableBetween(a, b);
            const Tick reach = a == b ? 0 : std::max(-bagged.delays.first, bagged.delays.last) + snippetSlack;
            bagged.delays = {-reach, reach};
            bagged.edges.clear();
            bagged.maxGap = NodePair().maxGap;
            if (bagged.identity == Identity::Same) {
                bagged.identity = Identity::Implied;
            }
        }
    }
}

} // namespace stakeout::search
