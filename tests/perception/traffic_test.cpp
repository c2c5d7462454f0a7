#include "tests/perception/found_tracks.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"

using namespace stakeout;

class TrafficTest : public QObject {
    Q_OBJECT
private slots:
    void eachCarOfADenseQueueIsATrack() {
        const auto car = [](int number, double t) { return Box{51 * t - 80.0 * number + 250, 80, 50, 30}; };
        const auto film = [&](QPainter& painter, double t) {
            for (int number = 0; number < 20; ++number) {
                paintToyCar(painter, car(number, t), QColor::fromHsv(number * 83 % 360, 255, 40 + number * 37 % 70));
            }
        };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(m_folder.path("queue.mp4"), 20, film));
        for (const int number : {6, 7}) {
            const Tracklet track = trackOn(tracks, 48, car(number, 8));
            QCOMPARE(track.likeliestClass(), "vehicle");
            QCOMPARE(trackOn(tracks, 60, car(number, 10)).name, track.name);
        }
    }

    void carsThatTouchInThePictureAreTwo() {
        const auto near = [](double t) { return Box{20 * t + 10, 100, 70, 40}; };
        const auto far = [](double t) { return Box{18 * t + 70, 64, 70, 40}; };
        const auto film = [&](QPainter& painter, double t) {
            paintToyCar(painter, far(t), Qt::yellow);
            paintToyCar(painter, near(t), QColor(30, 70, 210));
        };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(m_folder.path("touch.mp4"), 14, film));
        QCOMPARE(trackOn(tracks, 42, near(7)).likeliestClass(), "vehicle");
        QCOMPARE(trackOn(tracks, 42, far(7)).likeliestClass(), "vehicle");
    }

    void aVanWithABandOfTheRoadsShadeIsOne() {
        const auto van = [](double t) { return Box{40 * t - 90, 60, 90, 60}; };
        const auto film = [&](QPainter& painter, double t) {
            paintToyCar(painter, {van(t).x, 60, 90, 26}, Qt::white);
            paintToyCar(painter, {van(t).x, 94, 90, 26}, QColor(200, 30, 30));
        };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(m_folder.path("band.mp4"), 12, film));
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(trackOn(tracks, 30, van(5)).likeliestClass(), "vehicle");
    }

    void aCarThatLeavesUnderACaptionDoesNotParkOnIt() {
        const auto car = [](double t) { return Box{130, 30 * t - 50, 60, 50}; };
        const auto film = [&](QPainter& painter, double t) {
            paintToyCar(painter, car(t), QColor(30, 70, 210));
            painter.fillRect(QRect(0, 160, 320, 32), QColor(0, 0, 0, 120));
            for (int x = 4; x < 320; x += 9) {
                painter.fillRect(QRect(x, 166 + x % 4, 3 + x % 3, 16), Qt::white);
            }
        };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(m_folder.path("caption.mp4"), 20, film));
        QCOMPARE(tracks.size(), 1U);
        QVERIFY(tracks[0].span().last < Frame(54));
    }

    void aParkedCarRestsThroughShakeAndDusk_data() {
        QTest::addColumn<double>("shakePixels");
        QTest::addColumn<int>("dusk");
        QTest::newRow("shake") << 1.7 << 0;
        QTest::newRow("dusk") << 0.0 << 200;
    }
    void aParkedCarRestsThroughShakeAndDusk() {
        QFETCH(double, shakePixels);
        QFETCH(int, dusk);
        const auto car = [](double t) { return Box{-100 + 50 * std::min(t, 4.0), 60, 100, 44}; };
        const QImage ground = toyGround({320, 192});
        const auto film = [&](QPainter& painter, double t) {
            painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            QImage scene = ground;
            QPainter still(&scene);
            paintToyCar(still, car(t), QColor(60, 60, 60));
            still.fillRect(scene.rect(), QColor(0, 0, 0, dusk));
            still.end();
            // A turn too small to see makes Qt interpolate.
            painter.translate(shakePixels * std::sin(7 * t), shakePixels * std::cos(11 * t));
            painter.rotate(1e-3);
            painter.drawImage(0, 0, scene);
        };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(m_folder.path("rest.mp4"), 20, film));
        QCOMPARE(tracks.size(), 1U);
        const FrameSpan rest = evidenceOf(tracks[0], TrackEvidence::Fact::Resting).value_or(TrackEvidence()).span;
        QVERIFY(rest.contains(Frame(30)) && rest.contains(Frame(118)));
    }

private:
    ScratchFolder m_folder;
};

STAKEOUT_TEST(TrafficTest)
#include "traffic_test.moc"
