#include "evaluation/evaluation.h"
#include "query/templates.h"
#include "synthetic/generator.h"
#include "tests/search/asking.h"
#include "tests/support/test.h"

using namespace stakeout;
using namespace stakeout::search;

class ViewpointTest : public QObject {
    Q_OBJECT

private slots:
    void everyVehicleTemplateFindsItsActivity_data() {
        QTest::addColumn<QString>("activity");
        QTest::addColumn<int>("degrees");
        for (const char* activity : {"car-starts", "car-stops", "suspicious-stop", "turn-left", "turn-right", "u-turn",
                                     "car-following", "following-then-stop", "following-then-dismount", "speeding",
                                     "accident", "person-mount", "person-dismount", "pick-up", "drop-off"}) {
            for (const int degrees : {15, 45, 90}) {
                QTest::addRow("%s from %d", activity, degrees) << QString(activity) << degrees;
            }
        }
    }
    void everyVehicleTemplateFindsItsActivity() {
        QFETCH(QString, activity);
        QFETCH(int, degrees);
        const synthetic::GeneratedScene scene = synthetic::generateScene(
            {.seed = 7, .activities = {activity}, .repeats = 4, .camera = {.elevationDegrees = degrees}});
        const IndexedTracks tracks({scene.tracked});
        const std::vector<Return> returns = search::search(*tracks.index, query::templateNamed(activity)).returns;
        const double precision =
            evaluation::evaluate(returns, evaluation::eventsNamed(activity, scene.events)).averagePrecision();
        qInfo("AP %.2f", precision);
        QVERIFY(precision >= 0.9);
        QVERIFY(returns.front().score > 0.5);
    }

    void fromAboveATurnIsLikelyAndStraightDrivingIsNot() {
        const synthetic::GeneratedScene scene = synthetic::generateScene(
            {.seed = 8, .activities = {"turn-left"}, .repeats = 5, .camera = {.elevationDegrees = 90}});
        const IndexedTracks tracks({scene.tracked});
        const std::vector<Event> turns = evaluation::eventsNamed("turn-left", scene.events);
        int found = 0;
        for (const Return& match : search::search(*tracks.index, query::templateNamed("turn-left")).returns) {
            const bool isTurn =
                std::ranges::any_of(turns, [&](const Event& turn) { return overlap(match.volume, turn.volume) > 0; });
            found += isTurn && match.score > 0.5 ? 1 : 0;
            QVERIFY(isTurn || match.score < 0.1);
        }
        QCOMPARE(found, std::ssize(turns));
    }
};

STAKEOUT_TEST(ViewpointTest)
#include "viewpoint_test.moc"
