#include "search/search.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"

using namespace stakeout;

class VanTest : public QObject {
    Q_OBJECT
private slots:
    void aVanIsCalledSoOrSplitBetweenCarAndTruck() {
        std::vector<Tracklet> vehicles;
        const auto park = [&](const char* name, const std::vector<ClassProbability>& classes) {
            vehicles.push_back(standing(name, "car", 0, 59, 150 + 300 * double(vehicles.size()), 600));
            vehicles.back().classes = classes;
        };
        park("nearly car", {{"car", 0.95}, {"truck", 0.05}});
        park("split", {{"car", 0.5}, {"truck", 0.5}});
        park("van", {{"van", 1}});
        park("car", {{"car", 1}});
        park("truck", {{"truck", 1}});
        park("known not to be", {{"car", 0.49}, {"truck", 0.48}, {"van", 0.03}});
        const IndexedTracks tracks({{plainVideo("v", 60), vehicles}});
        QVERIFY(tracks.index->classes().contains("van"));
        const std::vector<Return> vans =
            search::search(*tracks.index, {.nodes = {{.id = NodeId(1), .name = "it", .className = "van"}}}).returns;
        QStringList ranked;
        for (const Return& found : vans) {
            ranked << QString("%1 %2").arg(found.nodes[0].track).arg(found.score, 0, 'f', 1);
        }
        QCOMPARE(ranked.mid(0, 2), (QStringList{"van 1.0", "split 0.8"}));
        QVERIFY(ranked.at(2).startsWith("nearly car") && vans[2].score < 0.2 && ranked.size() <= 4);
    }
};

STAKEOUT_TEST(VanTest)
#include "van_test.moc"
