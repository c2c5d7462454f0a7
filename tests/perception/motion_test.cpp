#include "perception/interpretation/classes.h"
#include "scene/colours.h"
#include "tests/perception/found_tracks.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"

using namespace stakeout;
using namespace stakeout::perception;

namespace {

bool hasLabel(const Tracklet& track, const QString& name) {
    return std::ranges::any_of(track.labels, [&](const Label& l) { return l.name == name && l.probability > 0.8; });
}

Box eastbound(double t) {
    return toyPersonAt(20 + 28 * t, 120);
}

Box westbound(double t) {
    return toyPersonAt(300 - 28 * t, 126);
}

void paintCrossing(QPainter& painter, double t) {
    paintToyPerson(painter, eastbound(t), QColor(200, 30, 30));
    paintToyPerson(painter, westbound(t), QColor(30, 170, 50));
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT
private slots:
    void peopleCrossWithoutTheirShadows_data() {
        QTest::addColumn<QColor>("veil");
        QTest::addColumn<bool>("spcpe");
        QTest::newRow("steady light") << QColor(Qt::transparent) << false;
        QTest::newRow("a cloud") << QColor(0, 0, 0, 110) << false;
        QTest::newRow("glare") << QColor(255, 245, 220, 90) << false;
        QTest::newRow("refined by SPCPE") << QColor(Qt::transparent) << true;
    }
    void peopleCrossWithoutTheirShadows() {
        QFETCH(QColor, veil);
        QFETCH(bool, spcpe);
        const QString path = writeToyVideo(m_folder.path("cross.mp4"), 10, [&](QPainter& painter, double t) {
            paintCrossing(painter, t);
            painter.fillRect(painter.window(), t > 3 ? veil : Qt::transparent);
        });
        const std::vector<Tracklet> tracks = motionTracks(path, spcpe);
        QCOMPARE(tracks.size(), 2U);
        const Tracklet red = trackOn(tracks, 6, eastbound(1));
        QCOMPARE(red.likeliestClass(), "person");
        QCOMPARE(trackOn(tracks, 54, eastbound(9)).name, red.name);
        QVERIFY(hasLabel(red, "red top") && hasLabel(red, "blue bottom"));
        QCOMPARE(red.labels.size(), 2U);
        QVERIFY(hasLabel(trackOn(tracks, 54, westbound(9)), "green top"));
        QVERIFY(motionTracks(path, spcpe, 1) == tracks);
    }

    void aParkedCarOutlastsASuddenShadeOverHalfThePicture() {
        const auto car = [](double t) { return Box{-100 + 50 * std::min(t, 3.0), 60, 100, 44}; };
        const std::vector<Tracklet> tracks =
            motionTracks(writeToyVideo(m_folder.path("shade.mp4"), 30, [&](QPainter& painter, double t) {
                paintToyCar(painter, car(t), QColor(200, 30, 30));
                painter.fillRect(QRect(0, 0, 170, 192), QColor(0, 0, 0, t > 20 ? 90 : 0));
            }));
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(trackOn(tracks, 175, car(29)).likeliestClass(), "vehicle");
    }

    void someoneWhoStandsForMostOfTheTimeIsNotLost() {
        const auto place = [](double t) {
            return toyPersonAt(20 + 30 * (std::min(t, 4.0) + std::max(0.0, t - 36)), 120);
        };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(
            m_folder.path("stand.mp4"), 40, [&](QPainter& p, double t) { paintToyPerson(p, place(t), Qt::yellow); }));
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(trackOn(tracks, 120, place(20)).likeliestClass(), "person");
        QVERIFY(tracks[0].span().count() > 230);
    }

    void aCarParksAndSomeoneStepsOut() {
        const auto car = [](double t) {
            return Box{-100 + 50 * (std::min(t, 4.0) + std::max(0.0, t - 24)), 60, 100, 44};
        };
        const auto driver = [](double t) { return toyPersonAt(150 + 16 * (t - 7), 115 + 5 * (t - 7)); };
        const std::vector<Tracklet> tracks =
            motionTracks(writeToyVideo(m_folder.path("park.mp4"), 30, [&](QPainter& painter, double t) {
                paintToyCar(painter, car(t), QColor(30, 70, 210));
                if (t >= 7) {
                    paintToyPerson(painter, driver(t), QColor(200, 30, 30));
                }
            }));
        QCOMPARE(tracks.size(), 2U);
        const Tracklet parked = trackOn(tracks, 18, car(3));
        QCOMPARE(parked.likeliestClass(), "vehicle");
        QVERIFY(hasLabel(parked, "blue"));
        QCOMPARE(trackOn(tracks, 90, car(15)).name, parked.name);
        QCOMPARE(trackOn(tracks, 156, car(26)).name, parked.name);
        const FrameSpan rest = evidenceOf(parked, TrackEvidence::Fact::Resting).value_or(TrackEvidence()).span;
        QVERIFY(std::abs(rest.first.value - 24) <= 2 && std::abs(rest.last.value - 144) <= 2);
        QCOMPARE(parked.boxAt(Frame(30)), parked.boxAt(Frame(140)));
        const Tracklet person = trackOn(tracks, 78, driver(13));
        QCOMPARE(person.likeliestClass(), "person");
        QVERIFY(std::abs(person.span().first.value - 42) <= 3);
    }

    void aCarThatLeavesLateWasThereAllAlongAndLeavesNoGhost() {
        const auto car = [](double t) { return Box{100 + 60 * std::max(0.0, t - 20), 60, 100, 44}; };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(
            m_folder.path("leave.mp4"), 30, [&](QPainter& p, double t) { paintToyCar(p, car(t), Qt::white); }));
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(trackOn(tracks, 0, car(0)).likeliestClass(), "vehicle");
        QVERIFY(tracks[0].span().last.value < 150);
    }

    void aBirdAtSomeonesFeetIsNoPartOfThem() {
        // From a low camera, heads are level and heights grow quickly towards it.
        const auto standingOn = [](double x, double feet) { return Box{x, 20, (feet - 20) / 3, feet - 20}; };
        const auto paintOn = [](QPainter& painter, const Box& box) {
            painter.save();
            painter.translate(box.x, box.y);
            painter.scale(box.h / 48, box.h / 48);
            paintToyPerson(painter, {0, 0, 16, 48}, QColor(200, 30, 30));
            painter.restore();
        };
        const auto far = [&](double t) { return standingOn(20 * (t - 12), 100); };
        const auto film = [&](QPainter& painter, double t) {
            paintOn(painter, standingOn(30 * t - 30, 90 + 6 * t));
            paintOn(painter, far(t));
            painter.fillRect(QRectF(far(t).x + 8, 118, 9, 12), QColor(30, 30, 40));
        };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(m_folder.path("bird.mp4"), 26, film));
        const Box found = trackOn(tracks, 120, far(20)).boxAt(Frame(120)).value_or(Box());
        QVERIFY(std::abs(found.bottom() - 100) < 6);
    }

    void aShakenAerialViewKeepsItsSmallCar() {
        const QSize size(640, 480);
        const QImage ground = toyGround(size);
        const auto car = [](int frame) { return Box{60.0 + 22 * std::min(frame, 14), 240, 14, 8}; };
        const auto shake = [](int frame) { return QPoint(frame * 7 % 11 - 5, frame * 5 % 9 - 4); };
        const auto paint = [&](QPainter& painter, double t) {
            const int frame = qRound(t * 1.5);
            painter.translate(shake(frame));
            painter.drawImage(0, 0, ground);
            painter.fillRect(QRectF(car(frame).x, 240, 14, 8), QColor(30, 30, 30));
        };
        const std::vector<Tracklet> tracks =
            motionTracks(writeToyVideo(m_folder.path("air.mp4"), 16, paint, size, 1.5));
        QCOMPARE(tracks.size(), 1U);
        for (const int frame : {2, 9, 22}) {
            const Box shown{car(frame).x + shake(frame).x(), 240.0 + shake(frame).y(), 14, 8};
            QCOMPARE(trackOn(tracks, frame, shown).likeliestClass(), "vehicle");
        }
    }

    void rainLeavesAndAClockAreNobody() {
        std::mt19937 random(7);
        const auto film = [&](QPainter& painter, double t) {
            for (int drop = 0; drop < 25; ++drop) {
                painter.fillRect(QRect(int(random() % 320), int(random() % 192), 3, 16), QColor(235, 235, 235));
            }
            painter.fillRect(QRectF(260 + 5 * std::sin(4 * t), 140, 14, 30), QColor(20, 70, 20));
            for (int bar = 0; bar < 4; ++bar) {
                painter.fillRect(QRect(10, 8 + 6 * bar, 12, 4), (int(t) >> bar & 1) != 0 ? Qt::white : Qt::black);
            }
            paintToyPerson(painter, eastbound(t), QColor(200, 30, 30));
        };
        const std::vector<Tracklet> tracks = motionTracks(writeToyVideo(m_folder.path("rain.mp4"), 20, film));
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(trackOn(tracks, 30, eastbound(5)).likeliestClass(), "person");
    }

    void aPanIsReportedAndMovesNothing() {
        const QImage ground = toyGround({720, 192});
        const auto turn = [](double t) { return 100 * std::clamp(t - 10, 0.0, 3.0); };
        const auto film = [&](QPainter& painter, double t) {
            painter.translate(-turn(t), 0);
            painter.drawImage(0, 0, ground);
            for (int x = 10; x < 700; x += 130) {
                paintToyCar(painter, {double(x), 20.0 + x % 3 * 10, 70, 30}, QColor::fromHsv(x / 2, 200, 200));
            }
            paintToyPerson(painter, toyPersonAt(290 + 28 * (t - 18), t < 18 ? 999 : 150), Qt::yellow);
        };
        const FootageTracks found =
            trackFootage(media::Reel({media::Footage(writeToyVideo(m_folder.path("pan.mp4"), 30, film))}), {}, 2);
        QCOMPARE(found.cameraMoves.size(), 1U);
        QVERIFY(found.cameraMoves[0].contains(Frame(66)) && found.cameraMoves[0].contains(Frame(75)));
        QVERIFY(found.cameraMoves[0].count() < 40);
        QCOMPARE(found.tracklets.size(), 1U);
        QCOMPARE(trackOn(found.tracklets, 138, toyPersonAt(130, 150)).likeliestClass(), "person");
    }

    void aCameraThatNeverRestsIsNotPanning() {
        const QImage ground = toyGround({360, 232});
        const auto sway = [](double t) { return QPointF(11 * std::sin(2.1 * t), 8 * std::sin(1.3 * t)); };
        const auto film = [&](QPainter& painter, double t) {
            painter.translate(sway(t));
            painter.drawImage(-20, -20, ground);
            paintToyPerson(painter, toyPersonAt(28 * t - 30, 150), Qt::yellow);
        };
        const FootageTracks found =
            trackFootage(media::Reel({media::Footage(writeToyVideo(m_folder.path("sway.mp4"), 15, film))}), {}, 2);
        QVERIFY(found.cameraMoves.empty());
        QCOMPARE(found.tracklets.size(), 1U);
        const Box seen = toyPersonAt(138 + sway(6).x(), 150 + sway(6).y());
        QCOMPARE(trackOn(found.tracklets, 36, seen).likeliestClass(), "person");
    }

    void inWideAreaImageryEvenAnUprightThingIsAVehicle() {
        const Video video{.fps = 1.5, .width = 8000, .height = 8000, .frames = 2};
        const QStringList noClasses;
        const Box picture{0, 0, 8000, 8000};
        const auto classIf = [&](bool fromHighAbove) {
            std::vector<Track> tracks(1);
            tracks[0].path.observations = {{.box = {50, 50, 7, 14}, .source = BoxSource::Foreground}};
            tracks[0].path.shape = {.count = 1, .logAspect = -0.7, .fill = 0.6, .levelEdges = 0.3};
            decideClasses(tracks, PassingHeights({}, picture),
                          {.video = video,
                           .picture = picture,
                           .interval = Seconds(1),
                           .fromHighAbove = fromHighAbove,
                           .classNames = noClasses});
            return tracks[0].classes.front().name;
        };
        QCOMPARE(classIf(false), "person");
        QCOMPARE(classIf(true), "vehicle");
    }

    void tinyAndBriefFootageHasNoTracks() {
        const auto nothing = [](QPainter&, double) {};
        QVERIFY(motionTracks(writeToyVideo(m_folder.path("tiny.mp4"), 1, nothing, {8, 4})).empty());
        QVERIFY(motionTracks(writeToyVideo(m_folder.path("brief.mp4"), 0.1, nothing)).empty());
    }

    void coloursAreNamedAsPeopleNameThem() {
        const std::map<QString, QColor> samples{
            {"black", {25, 25, 30}},    {"white", {235, 235, 228}}, {"grey", {125, 128, 132}}, {"red", {180, 40, 60}},
            {"orange", {240, 130, 30}}, {"yellow", {230, 210, 50}}, {"green", {50, 120, 60}},  {"blue", {40, 60, 130}},
            {"purple", {120, 50, 160}}, {"pink", {240, 150, 180}},  {"brown", {110, 70, 40}}};
        for (const auto& [name, colour] : samples) {
            Tracklet car{.classes = {{"car"}}, .boxes = {{}}, .appearance = std::vector<float>(2 * shadeCount)};
            car.appearance[shadeOf(colour.red(), colour.green(), colour.blue())] = 1;
            QCOMPARE(colourLabels(car).at(0).name, name);
        }
    }

private:
    ScratchFolder m_folder;
};

STAKEOUT_TEST(MotionTest)
#include "motion_test.moc"
