#include "query/editing.h"
#include "query/entities.h"
#include "query/layout.h"
#include "query/sentence.h"
#include "query/validation.h"
#include "tests/query/graphs.h"
#include "tests/support/test.h"

#include <random>

using namespace stakeout;
using namespace stakeout::query;

class EditingTest : public QObject {
    Q_OBJECT

    static Query randomDrawing(unsigned seed) {
        std::mt19937 random(seed);
        Query query;
        addNode(query, "person", {});
        const auto anyNode = [&] { return query.nodes[random() % query.nodes.size()].id; };
        for (int step = 0; step < 12; ++step) {
            const NodeId old = anyNode();
            const NodeId other = anyNode();
            if (random() % 3 == 0) {
                addLaterSelf(query, old, {});
            } else if (old == other || random() % 2 == 0) {
                joinNodes(query, old, addNode(query, "vehicle", {}));
            } else if (entitiesOf(query)[indexOf(query, old)] != entitiesOf(query)[indexOf(query, other)]) {
                joinNodes(query, old, other);
            }
        }
        return query;
    }

private slots:
    void joiningNeverMakesAGraphInvalid() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const std::vector<Problem> problems = problemsOf(randomDrawing(seed));
            QVERIFY2(problems.empty(), problems.empty() ? "" : qPrintable(problems[0].sentence));
        }
    }

    void tidyLayoutKeepsNodesApartAndTimeRunningRight() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            Query query = randomDrawing(seed);
            tidyLayout(query);
            for (const Edge& edge : query.edges) {
                QVERIFY(!edge.later ||
                        findNode(query, edge.from)->position.x() < findNode(query, edge.to)->position.x());
            }
            while (!query.nodes.empty()) {
                const QPointF place = query.nodes.back().position;
                query.nodes.pop_back();
                QVERIFY(isFree(query, place));
            }
        }
    }

    void sameEntityBringsLaterWithIt() {
        Edge edge{.spatial = {Relation::Near, Relation::Follows}, .forAtLeast = Seconds(4)};
        setRelation(edge, Relation::SameEntity, true);
        QCOMPARE(edge, (Edge{.sameEntity = true, .later = TimeWindow{}}));
        setRelation(edge, Relation::Later, false);
        QCOMPARE(edge, Edge{});
    }

    void aClassChangesForTheWholeEntity() {
        Query query = graphOf({"vehicle:vehicle", "leaving:vehicle", "other:vehicle"},
                              {"vehicle leaving same-entity 0-5", "other leaving near"});
        setClass(query, NodeId(2), "bus");
        QCOMPARE(query.nodes[0].name, "bus");
        QCOMPARE(query.nodes[1].name, "leaving");
        QCOMPARE(query.nodes[0].className, "bus");
        QCOMPARE(query.nodes[2].className, "vehicle");
    }

    void removingANodeLeavesNothingThatNamesIt() {
        Query query = graphOf({"a:person", "b:car"}, {"a b near"});
        query.subject = NodeId(2);
        setInBox(query, NodeId(1), false);
        QCOMPARE(query.boxNodes, std::vector{NodeId(2)});
        removeFrom(query, {{NodeId(2)}});
        QVERIFY(problemsOf(query).empty());
    }

    void sentencesTellEntitiesApart() {
        const auto told = [](const Query& query) { return sentenceOf(query).replace(QChar::Nbsp, ' '); };
        QCOMPARE(told(graphOf({"giver:person:red top", "taker:person", "bag:object", "again:person:moving"},
                              {"giver taker near", "giver bag carries", "taker again same-entity not-near 2-30"})),
                 "A person “giver” is wearing a red top, near a person “taker” and carrying an object. "
                 "2 s to 30 s later, “taker” is moving and somewhere else.");
        QCOMPARE(told(graphOf({"person:person", "person 2:person"}, {})),
                 "Person 1 is there. At another moment, person 2 is there.");
    }
};

STAKEOUT_TEST(EditingTest)
#include "editing_test.moc"
