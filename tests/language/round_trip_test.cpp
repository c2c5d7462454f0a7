#include "language/reading.h"
#include "query/edge_relations.h"
#include "query/entities.h"
#include "query/query_file.h"
#include "query/sentence.h"
#include "query/templates.h"
#include "query/time_bounds.h"
#include "query/wording.h"
#include "tests/support/random_graph.h"
#include "tests/support/test.h"

#include <ranges>
#include <set>

using namespace stakeout;
using namespace stakeout::query;

/// What a graph asks of each node and of each pair, however its edges put it.
class Meaning {
public:
    explicit Meaning(const Query& graph) : m_graph(graph), m_bounds(graph), m_entities(entitiesOf(graph)) {}

    /// Backtracking search for an isomorphism.
    bool equals(const Meaning& other, std::vector<int> matched = {}) const {
        const int node = int(matched.size());
        if (m_graph.nodes.size() != other.m_graph.nodes.size() || node == std::ssize(m_graph.nodes)) {
            return node == std::ssize(other.m_graph.nodes) && m_graph.scope == other.m_graph.scope;
        }
        for (int candidate = 0; candidate < std::ssize(m_graph.nodes); ++candidate) {
            bool fits = std::ranges::count(matched, candidate) == 0 && ofNode(node) == other.ofNode(candidate);
            for (int earlier = 0; fits && earlier < node; ++earlier) {
                fits = ofPair(earlier, node) == other.ofPair(matched[earlier], candidate);
            }
            matched.push_back(candidate);
            if (fits && equals(other, matched)) {
                return true;
            }
            matched.pop_back();
        }
        return false;
    }

private:
    Node ofNode(int position) const {
        Node node = m_graph.nodes[position];
        node.id = {};
        node.name.clear();
        node.position = {};
        return node;
    }

    std::set<QString> ofPair(int a, int b) const {
        std::set<QString> facts{QString::asprintf("%d %.3f %.3f", int(m_entities[a] == m_entities[b]),
                                                  m_bounds.least(a, b).count() + 1e-5,
                                                  m_bounds.most(a, b).count() + 1e-5)};
        for (const Edge& edge : m_graph.edges) {
            const int from = indexOf(m_graph, edge.from);
            const int to = indexOf(m_graph, edge.to);
            for (const vocabulary::RelationSpec* spec : spatialRelationsOf(edge)) {
                if ((from == a && to == b) || (from == b && to == a)) {
                    const bool isReversed = spec->symmetry == vocabulary::Symmetry::Directed && from == b;
                    facts.insert(QString::asprintf("%s %d %.3f", spec->name, int(isReversed), edge.forAtLeast.count()));
                }
            }
        }
        return facts;
    }

    const Query& m_graph;
    TimeBounds m_bounds;
    std::vector<int> m_entities;
};

class RoundTripTest : public QObject {
    Q_OBJECT

    static void check(const Query& graph, const QString& sentence, const language::Context& context = {}) {
        const language::Reading reading = language::readSentence(sentence, context);
        QVERIFY2(reading.problems.empty(),
                 qPrintable(reading.problems.empty() ? "" : reading.problems[0].sentence + '\n' + sentence));
        QVERIFY2(Meaning(graph).equals(Meaning(reading.query)),
                 qPrintable(sentence + '\n' + sentenceOf(reading.query)));
    }

    /// Everything that the inspector or a file can add to a random graph.
    static void embellish(Query& graph, synthetic::Rng& rng, language::Context& context) {
        for (Node& node : graph.nodes) {
            if (rng.chance(0.3)) {
                node.name = rng.oneOf({"person", "person 1", "vehicle 2", "car later", "the gate", "it", "n1"});
            }
            if (rng.chance(0.2)) {
                node.zones.push_back(
                    {allZoneTests[rng.below(allZoneTests.size())], rng.oneOf({"n1", "Bay 2", "a, b"})});
            }
            if (rng.chance(0.05)) {
                node.looksLike = context.looks.emplace_back(std::vector{0.6F, 0.8F});
            }
            if (node.id.value == 2 && graph.edges.size() % 2 == 0) {
                node.identity = context.identities.emplace_back("Red coat, no. 1", "0123");
            }
            node.forAtLeast = Seconds(std::round(10 * node.forAtLeast.count()) / 10);
        }
        for (Edge& edge : graph.edges) {
            if (rng.chance(0.1)) {
                edge.spatial.set(rng.oneOf({Relation::Follows, Relation::Carries}), true);
            }
            if (edge.later && rng.chance(0.1)) {
                edge.later->least = edge.later->most;
            }
        }
        if (rng.chance(0.2)) {
            graph.scope = {.cameras = QStringList{"north", "Gate 2", "3", "yard"}.mid(0, qsizetype(rng.below(5))),
                           .firstDay = rng.oneOf({QDate(), QDate(2024, 3, 1)}),
                           .lastDay = rng.oneOf({QDate(), QDate(2024, 3, 1), QDate(2024, 4, 2)}),
                           .fromTime = QTime(22, 0, rng.oneOf({0, 30})),
                           .toTime = rng.oneOf({QTime(), QTime(6, 15)}),
                           .since =
                               rng.oneOf({QDateTime(), QDateTime({2024, 3, 1}, {9, 5, 7}, Qt::OffsetFromUTC, -19800)}),
                           .until = rng.oneOf({QDateTime(), QDateTime({2024, 3, 9}, {0, 0}, Qt::UTC)})};
        }
        if (graph.nodes.size() % 3 == 0) {
            const int hoursAhead = int(graph.edges.size() % 3) * 5 - 5;
            const QDateTime since({2024, 3, 5}, {22, 0, 30}, Qt::OffsetFromUTC, 3600 * hoursAhead);
            graph.scope.since = graph.edges.size() % 4 == 1 ? QDateTime() : since;
            graph.scope.until =
                graph.edges.size() % 4 == 3 ? QDateTime() : since.addSecs(2000 * std::ssize(graph.nodes));
        }
    }

private slots:
    void everyTemplateIsReadFromItsDescriptionItsNameAndItsSentence() {
        for (const QString& name : templateNames()) {
            const Query graph = templateNamed(name);
            check(graph, graph.description);
            check(graph, name);
            check(graph, sentenceOf(graph));
            // This one takes the grammar, and not the short cut to the template.
            check(graph, "Find " + sentenceOf(graph));
        }
    }

    void theGrammarAloneReadsEveryDescription() {
        const auto castOf = [](const Query& graph) {
            const std::vector<int> entities = entitiesOf(graph);
            std::map<int, QString> classes;
            for (std::size_t node = 0; node < entities.size(); ++node) {
                classes[entities[node]] = nameOf(kindOf(graph.nodes[node].className));
            }
            QStringList cast;
            std::ranges::copy(classes | std::views::values, std::back_inserter(cast));
            cast.sort();
            return cast;
        };
        for (const QString& name : templateNames()) {
            const Query graph = templateNamed(name);
            const Query read = language::readSentence("Find " + graph.description).query;
            QVERIFY2(castOf(read) == castOf(graph), qPrintable(name));
            for (const Node& wanted : graph.nodes) {
                for (const QString& attribute : wanted.attributes) {
                    const auto hasIt = [&](const Node& node) { return node.attributes.join('|').contains(attribute); };
                    const bool goesUnsaid = attribute == "stationary" || attribute == "moving";
                    QVERIFY2(goesUnsaid || std::ranges::any_of(read.nodes, hasIt), qPrintable(name + ' ' + attribute));
                }
            }
        }
    }

    void theSentenceOfAnyGraphGivesThatGraph() {
        RandomGraphOptions options{.longestSeconds = 600, .extras = 0.25};
        options.classes << "car" << "truck" << "backpack" << "traffic light" << "man";
        options.attributes << "red" << "blue top" << "black bottom|grey bottom" << "hug" << "talk to|listen to"
                           << "hug|fast|red";
        for (const vocabulary::AttributeTerm& term : vocabulary::attributeTerms()) {
            options.attributes << term.name;
        }
        synthetic::Rng rng(1);
        for (int checked = 0; checked < 600 && !QTest::currentTestFailed();) {
            options.nodes = 1 + int(rng.below(checked % 50 == 0 ? 12 : 6));
            Query graph = randomGraph(rng, options);
            language::Context context;
            embellish(graph, rng, context);
            if (problemsOf(graph).empty()) {
                check(graph, sentenceOf(graph), context);
                ++checked;
            }
        }
    }
};

STAKEOUT_TEST(RoundTripTest)
#include "round_trip_test.moc"
