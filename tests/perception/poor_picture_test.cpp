#include "perception/black_bars.h"
#include "perception/enhancement.h"

#include "tests/perception/found_tracks.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"

using namespace stakeout;
using namespace stakeout::perception;

namespace {

const QRect wholeToyFrame(0, 0, 320, 192);

Box strollerAt(double t) {
    return toyPersonAt(20 + 30 * t, 120);
}

void paintStroller(QPainter& painter, double t) {
    painter.fillRect(QRect(0, 0, 320, 50), QColor(215, 220, 230));
    paintToyPerson(painter, strollerAt(t), QColor(170, 70, 70));
}

void paintGrain(QPainter& painter, std::mt19937& random, int levels) {
    QImage grain(wholeToyFrame.size(), QImage::Format_Grayscale8);
    std::generate_n(grain.bits(), grain.sizeInBytes(), [&] { return uchar(random() % levels); });
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.drawImage(0, 0, grain);
}

/// One plane that shades evenly from one level to another.
Planes rampBetween(int low, int high) {
    cv::Mat ramp(120, 160, CV_8U);
    for (int x = 0; x < ramp.cols; ++x) {
        ramp.col(x) = low + (high - low) * double(x) / ramp.cols;
    }
    return {ramp};
}

} // namespace

class PoorPictureTest : public QObject {
    Q_OBJECT
private slots:
    void aWalkerIsFoundWhole_data() {
        QTest::addColumn<QColor>("veil");
        QTest::addColumn<bool>("hasLamp");
        QTest::addColumn<int>("grain");
        QTest::newRow("fog") << QColor(200, 200, 200, 200) << false << 0;
        QTest::newRow("a noisy night") << QColor(0, 0, 0, 226) << false << 16;
        QTest::newRow("away from a lamp") << QColor(0, 0, 0, 220) << true << 0;
    }
    void aWalkerIsFoundWhole() {
        QFETCH(QColor, veil);
        QFETCH(bool, hasLamp);
        QFETCH(int, grain);
        std::mt19937 random(1);
        const auto film = [&](QPainter& painter, double t) {
            paintStroller(painter, t);
            painter.fillRect(wholeToyFrame.adjusted(0, hasLamp ? 50 : 0, 0, 0), veil);
            if (grain > 0) {
                paintGrain(painter, random, grain);
            }
        };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(m_folder.path("poor.mp4"), 9, film));
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(trackOn(tracks, 12, strollerAt(2)).likeliestClass(), "person");
        QCOMPARE(trackOn(tracks, 42, strollerAt(7)).likeliestClass(), "person");
    }

    void aGoodPictureIsLeftAlone() {
        const Planes picture = rampBetween(20, 220);
        Enhancer enhancer({picture, picture});
        QVERIFY(enhancer.see(picture, Seconds(0)).applied(picture[0]).data == picture[0].data);
    }

    void theEnhancementFollowsTheLightButNotAPasserBy() {
        const Planes dark = rampBetween(10, 50);
        Enhancer enhancer({dark});
        const double gain = enhancer.see(dark, Seconds(0)).gain;
        QCOMPARE_GT(gain, 3);
        QCOMPARE(enhancer.see(rampBetween(11, 54), Seconds(1)).gain, gain);
        const Enhancement squeezing = enhancer.see(rampBetween(10, 85), Seconds(2));
        QCOMPARE(squeezing.gain, gain);
        QCOMPARE_LT(squeezing(84), squeezing(120));
        QCOMPARE_LT(enhancer.see(rampBetween(10, 85), Seconds(20)).gain, 2.5);
        QCOMPARE(enhancer.see(rampBetween(20, 220), Seconds(21)).gain, 1);
        QCOMPARE(enhancer.see(dark, Seconds(22)).gain, gain);
    }

    void blackBarsAreNoPartOfTheScene() {
        const QRect scene(48, 16, 224, 160);
        const QString path = writeToyVideo(m_folder.path("bars.mp4"), 10, [&](QPainter& painter, double t) {
            paintStroller(painter, t);
            painter.setClipRegion(QRegion(wholeToyFrame) - scene);
            painter.fillRect(wholeToyFrame, Qt::black);
        });
        QCOMPARE(areaWithinBars(media::Reel({media::Footage(path)}), {}), scene);
        const Tracklet walker = trackOn(motionTracks(path), 24, strollerAt(4));
        QCOMPARE(walker.likeliestClass(), "person");
        QVERIFY(evidenceOf(walker, TrackEvidence::Fact::Hidden));
    }

    void darkSidesAreNoBars() {
        const QString path = writeToyVideo(m_folder.path("torch.mp4"), 1, [](QPainter& painter, double) {
            QRadialGradient beam(wholeToyFrame.center(), 90);
            beam.setColorAt(0, Qt::transparent);
            beam.setColorAt(1, Qt::black);
            painter.fillRect(wholeToyFrame, beam);
        });
        QCOMPARE(areaWithinBars(media::Reel({media::Footage(path)}), {}), wholeToyFrame);
    }

private:
    ScratchFolder m_folder;
};

STAKEOUT_TEST(PoorPictureTest)
#include "poor_picture_test.moc"
