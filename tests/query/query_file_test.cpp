#include "query/query_file.h"
#include "query/templates.h"
#include "query/validation.h"
#include "scene/error.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace stakeout;
using namespace stakeout::query;

class QueryFileTest : public QObject {
    Q_OBJECT

    static QByteArray full() {
        return QByteArray("{'version': 1, 'name': 'all', 'description': 'Every \\'key\\' – once',\n"
                          "'nodes': [{'name': 'driver', 'class': 'person', 'attributes': ['turning-left', 'talk "
                          "to|listen to'],\n"
                          "'for_at_least_s': 2.5, 'without': ['person'], 'zones': [{'test': 'crosses-forward', 'zone': "
                          "'Gate'}],\n"
                          "'looks_like': [0.1, 0.7], 'position': [-20, 0.5]},\n"
                          "{'name': 'car', 'class': 'truck', 'position': [200, 0]}],\n"
                          "'edges': [{'from': 'driver', 'to': 'car', 'relations': ['not-near', 'later'], 'window_s': "
                          "[1, 20],\n"
                          "'for_at_least_s': 5}],\n"
                          "'learner': {'w': [1]}, 'subject': 'driver', 'box': ['car'], 'padding_s': [1, 2],\n"
                          "'scope': {'cameras': ['G1'], 'first_day': '2024-03-01', 'last_day': '2024-03-31', "
                          "'from_time': '22:00',\n"
                          "'to_time': '06:00:30', 'since': '2024-03-02T22:00:00-05:00'}}\n")
            .replace('\'', '"');
    }

private slots:
    void everyKeyIsRead() {
        const Query query = queryFromJson(full(), "q.json");
        const Node driver{NodeId(1),
                          "driver",
                          "person",
                          {"turning-left", "talk to|listen to"},
                          {{ZoneTest::CrossesForward, "Gate"}},
                          {"person"},
                          Seconds(2.5),
                          {0.1F, 0.7F},
                          {},
                          {-20, 0.5}};
        QCOMPARE(query.nodes.at(0), driver);
        QCOMPARE(query.edges.at(0), (Edge{.id = EdgeId(1),
                                          .from = NodeId(1),
                                          .to = NodeId(2),
                                          .spatial = {Relation::NotNear},
                                          .later = TimeWindow{Seconds(1), Seconds(20)},
                                          .forAtLeast = Seconds(5)}));
        QCOMPARE(query.learner, "{\"w\":[1]}");
        QCOMPARE(query.subject, NodeId(1));
        QCOMPARE(query.boxNodes, std::vector{NodeId(2)});
        QCOMPARE(query.padAfter.count(), 2.0);
        QCOMPARE(query.scope, (Scope{{"G1"},
                                     QDate(2024, 3, 1),
                                     QDate(2024, 3, 31),
                                     QTime(22, 0),
                                     QTime(6, 0, 30),
                                     QDateTime(QDate(2024, 3, 3), QTime(3, 0), Qt::UTC)}));
    }

    void whatIsSavedOpensUnchanged() {
        const QTemporaryDir folder;
        const Query query = queryFromJson(full(), "q.json");
        writeQueryFile(query, folder.filePath("q.json"));
        QCOMPARE(readQueryFile(folder.filePath("q.json")), query);
        QCOMPARE(queryFromJson(queryToJson({}), "empty"), Query{});
        QVERIFY_THROWS_EXCEPTION(Error, writeQueryFile(query, folder.filePath("absent/q.json")));
    }

    void spellingsOfOneQueryAgree() {
        const QByteArray loose = "\xEF\xBB\xBF" + full()
                                                      .replace("\"nodes\"", "\"Nodes\"")
                                                      .replace("not-near", "Not Near")
                                                      .replace("turning-left", "Turning_Left")
                                                      .replace("truck", "TRUCK")
                                                      .replace("\"to\": \"car\"", "\"to\": \"Car\"")
                                                      .replace("\n", "\r\n");
        QCOMPARE(queryFromJson(loose, "q.json"), queryFromJson(full(), "q.json"));
    }

    void mistakesAreNamedWithTheirPlace_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* from, const char* to, const char* expected) {
            QTest::newRow(to) << full().replace(from, to) << QString(expected);
        };
        row("attributes", "atributes", "q.json, nodes[0]: “atributes” is not known here. Did you mean “attributes”?");
        row("not-near", "beside", "edges[0].relations[0]: “beside” is not known here. Use one of: near,");
        row("\"to\": \"car\"", "\"to\": \"cars\"", "edges[0].to: No node is named “cars”. Did you mean “car”?");
        row("\"name\": \"car\"", "\"name\": \"driver\"", "nodes[1].name: Another node");
        row("[1, 20]", "[1, 4000]", "window_s[1]: Expected a number from 0 to 3600");
        row(", \"later\"]", "]", "needs the relation “later”");
        row("-05:00", "", "scope.since: Expected a date and time with its offset");
        row("2024-03-31", "31.3.2024", "scope.last_day: Expected a date");
        row("\"version\": 1", "\"version\": 2, \"novel\": 1", "newer Stakeout");
        row("\"truck\",", "\"truck\"", "q.json, line 5: this is not JSON");
        QTest::newRow("huge") << QByteArray(5 << 20, ' ') << "too large";
        QTest::newRow("crowd") << "{\"nodes\": [" + QByteArray("{},").repeated(31) + "{}]}" << "at most 31 nodes";
    }

    void mistakesAreNamedWithTheirPlace() {
        QFETCH(QByteArray, json);
        QFETCH(QString, expected);
        try {
            queryFromJson(json, "q.json");
            QFAIL("It was accepted");
        } catch (const Error& error) {
            QVERIFY2(error.message().contains(expected), error.what());
        }
    }

    void everyTemplateIsValidAndDescribed() {
        for (const QString& name : templateNames()) {
            const Query query = templateNamed(name.toUpper());
            QCOMPARE(query.name, name);
            QVERIFY2(!query.description.isEmpty() && problemsOf(query).empty(), qPrintable(name));
        }
        QVERIFY_THROWS_EXCEPTION(Error, templateNamed("../icons/stakeout"));
    }
};

STAKEOUT_TEST(QueryFileTest)
#include "query_file_test.moc"
