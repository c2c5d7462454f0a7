#include "tests/support/tracks.h"
#include "tests/ui/desk.h"
#include "widgets/plots/bar_chart.h"

#include <QComboBox>
#include <QDoubleSpinBox>

using namespace stakeout;

class CountsTest : public QObject {
    Q_OBJECT

    /// Three people cross the middle, later ones more surely. Two more things are hardly people.
    static QString crossings(const ScratchFolder& folder) {
        TrackedVideo video{plainVideo("v", 180), {}};
        const auto cross = [&](double second, double way, double probability) {
            Tracklet& track = video.tracklets.emplace_back(trackThrough(
                QString::number(second), "person", {{second - 6, 960 - way, 600}, {second + 6, 960 + way, 600}}));
            track.classes = {{"person", probability}, {"object", 1 - probability}};
        };
        cross(15, 900, 0.6);
        cross(45, -900, 0.8);
        cross(75, 900, 0.04);
        cross(105, 900, 0.03);
        cross(135, 900, 0.99);
        archive::Archive archive(folder.path("a.stakeout"), archive::Archive::Mode::CreateIfAbsent);
        archive.addVideo(video);
        archive.setZone({"yard", "door", {{0.5, 1}, {0.5, 0}}});
        return archive.path();
    }

    static QString crossingQuery(const ScratchFolder& folder) {
        return folder.write(
            "q.json",
            R"({"nodes": [{"name": "p", "class": "person", "zones": [{"test": "crosses", "zone": "door"}]}]})");
    }

    static QString ranksListed(const Desk& desk) {
        QString ranks;
        for (int row = 0; row < desk.find<QAbstractItemView>("returns")->model()->rowCount(); ++row) {
            ranks += desk.cell("returns", row, 0).section(' ', 0, 0);
        }
        return ranks;
    }

private slots:
    void weakReturnsAreFoldedAndTheRestSortedAndCut() {
        const ScratchFolder folder;
        Desk desk(crossings(folder), crossingQuery(folder));
        QVERIFY(desk.hasReturns());
        QVERIFY(desk.textOf("searchSummary").startsWith("3 found"));
        QCOMPARE(ranksListed(desk), "123");
        QVERIFY(desk.click("weakReturns"));
        QCOMPARE(ranksListed(desk), "12345");
        QVERIFY(desk.textOf("searchSummary").startsWith("3 found"));

        QTest::keyClick(desk.find<QComboBox>("returnOrder"), Qt::Key_Down);
        QCOMPARE(ranksListed(desk), "32451");
        QVERIFY(desk.click("weakReturns"));
        QVERIFY(desk.clickRow("returns", 1));
        Desk::press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(desk.returns().current(), 0);

        auto* least = desk.find<QDoubleSpinBox>("minScore");
        least->setFocus();
        Desk::press(Qt::Key_A, Qt::ControlModifier);
        Desk::type("0.7\r");
        QCOMPARE(ranksListed(desk), "21");
        QVERIFY(desk.textOf("searchSummary").startsWith("2 found"));
    }

    void crossingsAreChartedListedAndExported() {
        const ScratchFolder folder;
        Desk desk(crossings(folder), crossingQuery(folder));
        QVERIFY(desk.hasReturns());
        QVERIFY(desk.click("countButton"));
        QVERIFY(becomes([&] { return desk.textOf("countSummary").startsWith("2 forwards, 1 backwards"); }));
        const auto* chart = desk.find<widgets::BarChart>();
        QCOMPARE(chart->bars().bars.size(), 18U);
        QTest::keyClick(desk.find<QComboBox>("countPer"), Qt::Key_Down);
        QVERIFY(becomes([&] { return chart->bars().bars.size() == 3; }));
        QCOMPARE(chart->bars().bars[0].counts, (std::vector<std::pair<int, int>>{{0, 1}, {1, 1}}));

        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->columnOf(0).center().toPoint());
        QCOMPARE(desk.listing().title, "1970-01-01, 00:00 to 00:01");
        QCOMPARE(desk.listing().returns.size(), 2U);

        QVERIFY(desk.click("exportCounts"));
        QVERIFY(desk.chooseFile("Export Counts", folder.path("counts.csv")));
        QVERIFY(becomes([&] { return QFile::exists(folder.path("counts.csv")); }));
        QVERIFY(contentOf(folder.path("counts.csv")).contains("yard,1970-01-01T00:02:00,,,60,1,1,0"));

        desk.returns().setMinScore(0.9);
        QVERIFY(becomes([&] { return desk.textOf("countTitle").startsWith("1 in all"); }));
    }
};

STAKEOUT_TEST(CountsTest)
#include "counts_test.moc"
