#include "perception/detector.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"

using namespace stakeout;
using namespace stakeout::perception;

class QuietSceneTest : public QObject {
    Q_OBJECT
private slots:
    void aCarThatCrossesInOneSecondIsNeverMissed_data() {
        QTest::addColumn<double>("start");
        QTest::addColumn<QColor>("colour");
        for (int i = 0; i < 6; ++i) {
            // The second colour is as bright as the ground.
            QTest::addRow("%d", i) << 9 + 0.37 * i << (i % 2 == 0 ? QColor(30, 30, 30) : QColor(220, 95, 90));
        }
    }
    void aCarThatCrossesInOneSecondIsNeverMissed() {
        QFETCH(double, start);
        QFETCH(QColor, colour);
        const auto carAt = [&](double t) { return Box{-80 + 400 * (t - start), 90, 80, 34}; };
        const std::vector<Tracklet> tracks =
            track([&](QPainter& painter, double t) { paintToyCar(painter, carAt(t), colour); }).tracklets;
        QCOMPARE(tracks.size(), 1U);
        const int middle = int((start + 0.5) * fps);
        QVERIFY(intersectionOverUnion(tracks[0].boxAt(Frame(middle)).value_or(Box()), carAt(middle / fps)) > 0.5);
    }

    void littleIsLookedAtWhileOnlyTheClockChanges() {
        track([](QPainter& painter, double t) { painter.fillRect(8 + int(t) % 2 * 8, 8, 8, 12, Qt::white); });
        QVERIFY2(m_looks > 30 && m_looks < 45, qPrintable(QString::number(m_looks)));
    }

private:
    static constexpr double fps = 30;

    FootageTracks track(const std::function<void(QPainter&, double)>& paint) {
        const media::Footage footage(writeToyVideo(m_folder.path("quiet.mp4"), 16, paint, {320, 192}, fps));
        m_looks = 0;
        return trackFootage(media::Reel({footage}), {}, 2, {.onStep = [this](double, const QString&) { ++m_looks; }});
    }

    ScratchFolder m_folder;
    int m_looks = 0;
};

STAKEOUT_TEST(QuietSceneTest)
#include "quiet_scene_test.moc"
