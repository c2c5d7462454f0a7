#include "widgets/video/player.h"

#include "tests/support/filmed_archive.h"
#include "tests/support/test.h"
#include "ui/review/go_to_dialog.h"
#include "ui/review/player_pane.h"
#include "widgets/video/timeline.h"
#include "widgets/video/video_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDateTimeEdit>
#include <QSignalSpy>

using namespace stakeout;
using namespace stakeout::ui;

class PlayerPaneTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    std::optional<FilmedArchive> m_archive;
    std::unique_ptr<PlayerPane> m_pane;
    std::vector<media::AnnotatedFrame> m_annotatedFrames;

    widgets::VideoView* view() const { return m_pane->findChild<widgets::VideoView*>(); }
    widgets::Timeline* timeline() const { return m_pane->findChild<widgets::Timeline*>(); }
    const widgets::Playback& playback() const { return m_pane->findChild<widgets::Player*>()->playback(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1) const {
        while (times-- > 0) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        }
    }
    void click(const QString& name) const {
        for (QAbstractButton* button : m_pane->findChildren<QAbstractButton*>()) {
            if (button->accessibleName() == name) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    }
    QPoint at(double x, double y) const { return view()->toWidget().map(QPointF(x, y)).toPoint(); }
    QPoint onTimeline(int frame, int dx = 0) const {
        return {qRound(timeline()->xOf(Frame(frame))) + dx, int(timeline()->spanLane().center().y())};
    }
    static void drag(QWidget* widget, QPoint from, QPoint to) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(widget, to);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    }
    static bool becomes(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, patience); }
    bool shows(int frame) const {
        return becomes([&] { return !m_annotatedFrames.empty() && view()->annotated().frame.value == frame; });
    }
    bool startsPausedAt(const Return& found, int frame) {
        m_pane->play(found, {{NodeId(1), Qt::red}});
        if (!becomes([&] { return !m_annotatedFrames.empty(); })) {
            return false;
        }
        press(Qt::Key_K);
        QTest::mouseClick(timeline(), Qt::LeftButton, {}, onTimeline(frame));
        return shows(frame);
    }

    /// Whether the white square fills the walker's box, to within less than one frame's movement.
    static bool boxIsOnTheSquare(const media::AnnotatedFrame& annotated) {
        const auto walker = std::ranges::find(annotated.overlays, "person", &media::TrackOverlay::className);
        const QTransform toImage = media::fitted(annotated.region, annotated.image.rect());
        const auto isWhite = [&](double x) {
            return annotated.image.pixelColor(toImage.map(QPointF(x, 70)).toPoint()).lightness() > 160;
        };
        if (walker == annotated.overlays.end() ||
            walker->box != media::rectOf(FilmedArchive::squareAt(annotated.frame.value))) {
            return false;
        }
        return !annotated.region.contains(walker->box.adjusted(-3, 0, 3, 0)) ||
               (isWhite(walker->box.left() + 1) && !isWhite(walker->box.left() - 1.2));
    }

private slots:
    void initTestCase() { m_archive.emplace(); }

    void init() {
        m_annotatedFrames.clear();
        m_pane = std::make_unique<PlayerPane>();
        m_pane->resize(640, 480);
        m_pane->show();
        m_pane->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(m_pane.get(), patience));
        m_pane->setArchive(m_archive->path());
        connect(&playback(), &widgets::Playback::shown, this,
                [this](const media::AnnotatedFrame& annotated) { m_annotatedFrames.push_back(annotated); });
    }

    void cleanup() { m_pane.reset(); }

    void aReturnLoopsAcrossTheCutWithItsBoxesOnTheirFrames() {
        m_pane->play(FilmedArchive::acrossTheCut(), {{NodeId(1), Qt::red}});
        QVERIFY(becomes([&] { return !m_annotatedFrames.empty(); }));
        press(Qt::Key_BracketRight, {}, 3);
        QVERIFY(becomes([&] { return !std::ranges::is_sorted(m_annotatedFrames, {}, &media::AnnotatedFrame::frame); }));
        const auto [first, last] = std::ranges::minmax(m_annotatedFrames, {}, &media::AnnotatedFrame::frame);
        QCOMPARE(first.frame.value, 40);
        QCOMPARE(last.frame.value, 80);
        QVERIFY(std::ranges::all_of(m_annotatedFrames, boxIsOnTheSquare));
        QCOMPARE(last.overlays.back().colour, QColor(Qt::red));
        QCOMPARE(last.overlays.back().label, "walker · person");
        QVERIFY(!last.overlays.back().trail.isEmpty());

        press(Qt::Key_P);
        QVERIFY(shows(119));
        QVERIFY(becomes([&] { return !playback().isPlaying(); }));
    }

    void stepsAndShuttlesBothWays() {
        QVERIFY(startsPausedAt(FilmedArchive::acrossTheCut(), 62));
        press(Qt::Key_Comma, {}, 5);
        QVERIFY(shows(57));
        press(Qt::Key_Period);
        QVERIFY(shows(58));
        press(Qt::Key_Greater);
        QVERIFY(shows(62));
        QVERIFY(view()->annotated().overlays.back().matched);
        press(Qt::Key_P);
        press(Qt::Key_J, {}, 5);
        QCOMPARE(playback().speed(), -16.0);
        QVERIFY(shows(0));
        press(Qt::Key_L);
        QVERIFY(playback().isPlaying() && playback().speed() == 1);
        QVERIFY(std::ranges::all_of(m_annotatedFrames, boxIsOnTheSquare));
    }

    void zoomsToTheActionAndBack() {
        QVERIFY(startsPausedAt(FilmedArchive::brief(), 25));
        QVERIFY(view()->annotated().region.width() < 250 &&
                view()->annotated().region.contains(media::rectOf(FilmedArchive::brief().volume.box)));
        press(Qt::Key_Z);
        QVERIFY(becomes([&] { return view()->annotated().region == QRectF(0, 0, 320, 180); }));
        press(Qt::Key_Z);
    }

    void tracksWithoutFootagePlayOnPlainGround() {
        QVERIFY(startsPausedAt(FilmedArchive::brief("=yard <b>"), 25));
        QVERIFY(view()->annotated().image.isNull() && view()->annotated().problem.isEmpty());
        QCOMPARE(view()->annotated().overlays.size(), 2U);
    }

    void missingFootageIsNamedAndTheTracksStillPlay() {
        const QString footage = m_archive->folder.path("gate 0.mp4");
        QFile::rename(footage, footage + '~');
        const bool started = startsPausedAt(FilmedArchive::brief(), 25);
        QFile::rename(footage + '~', footage);
        QVERIFY(started && view()->annotated().problem.contains(footage));
        QCOMPARE(view()->annotated().overlays.size(), 2U);
        m_pane->setArchive(m_archive->path());
        QVERIFY(becomes([&] { return !view()->annotated().image.isNull(); }));
        QCOMPARE(view()->annotated().frame.value, 25);
    }

    void aSpanIsTrimmedByKeyOrHandle() {
        QSignalSpy trimmed(m_pane.get(), &PlayerPane::spanTrimmed);
        QVERIFY(startsPausedAt(FilmedArchive::brief(), 23));
        press(Qt::Key_I);
        drag(timeline(), onTimeline(30, 2), onTimeline(27));
        QCOMPARE(trimmed.size(), 2);
        QCOMPARE(trimmed.last()[0].value<std::vector<Volume>>().at(0),
                 (Volume{"gate-0", {Frame(23), Frame(27)}, FilmedArchive::brief().volume.box}));
    }

    void anotherReturnIsPickedOnTheTimeline() {
        QSignalSpy picked(m_pane.get(), &PlayerPane::returnPicked);
        m_pane->setReturns({FilmedArchive::brief("=yard <b>"), FilmedArchive::brief(), FilmedArchive::acrossTheCut()});
        QVERIFY(startsPausedAt(FilmedArchive::brief(), 25));
        QTest::mouseClick(timeline(), Qt::LeftButton, {}, timeline()->overviewLane().center().toPoint());
        QCOMPARE(picked.value(0).value(0), 2);
    }

    void aMissedEventIsMarkedAtAnyTimeOfAnyCamera() {
        QSignalSpy marked(m_pane.get(), &PlayerPane::missedEventMarked);
        QSignalSpy asked(m_pane.get(), &PlayerPane::missQuestioned);
        m_pane->openAt("gate-0", Frame(0));
        QVERIFY(shows(0));
        press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(becomes([&] { return m_pane->findChild<GoToDialog*>() != nullptr; }));
        auto* time = m_pane->findChild<QDateTimeEdit*>();
        time->setSelectedSection(QDateTimeEdit::SecondSection);
        QTest::keyClicks(time, "09\r");
        QVERIFY(shows(90));
        m_pane->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_pane.get(), patience));

        press(Qt::Key_W);
        QCOMPARE(asked.value(0).value(0).value<Video>().name, "gate-1");
        QCOMPARE(asked.value(0).value(1).value<Frame>(), Frame(30));
        press(Qt::Key_M, Qt::ShiftModifier);
        press(Qt::Key_I);
        press(Qt::Key_Period, {}, 7);
        press(Qt::Key_O);
        drag(view(), at(200, 90), at(100, 40));
        press(Qt::Key_Return);
        QCOMPARE(marked.size(), 1);
        const auto volume = marked[0][0].value<Volume>();
        QCOMPARE(volume, (Volume{"gate-1", {Frame(30), Frame(37)}, volume.box}));
        QCOMPARE_GT(intersectionOverUnion(volume.box, {100, 40, 100, 50}), 0.95);
    }

    void tracksAreChosenByMouseOrKeyboard() {
        QStringList names;
        connect(m_pane.get(), &PlayerPane::exampleChosen,
                [&](const Video&, const std::vector<Tracklet>& tracklets, Frame frame) {
                    for (const Tracklet& tracklet : tracklets) {
                        names << tracklet.name + '@' + QString::number(frame.value);
                    }
                });
        QVERIFY(startsPausedAt(FilmedArchive::brief(), 25));
        QTest::mouseClick(view(), Qt::LeftButton, {}, at(80, 70));
        QTest::mouseClick(view(), Qt::LeftButton, {}, at(90, 110));
        press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(names.join(' '), "1@25 2@25", patience);
        press(Qt::Key_T);
        press(Qt::Key_T, Qt::ShiftModifier);
        press(Qt::Key_E);
        QTRY_COMPARE_WITH_TIMEOUT(names.join(' '), "1@25 2@25 2@25 1@25", patience);
    }

    void anAreaIsDrawnByKeyboard() {
        QSignalSpy edited(m_pane.get(), &PlayerPane::zonesEdited);
        m_pane->openAt("gate-0", Frame(0));
        QVERIFY(shows(0));
        press(Qt::Key_Z, Qt::ShiftModifier);
        for (const Qt::Key arrow : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right}) {
            press(arrow, {}, 5);
            press(Qt::Key_Space);
        }
        press(Qt::Key_Return);
        QCOMPARE(edited.size(), 1);
        const std::vector<QPointF> corners = edited[0][1].value<std::vector<Zone>>().at(0).points;
        QVERIFY(corners.size() == 3 && corners[1].y() < corners[0].y() && corners[2].x() > corners[1].x());
    }

    void zonesAreDrawnNamedMovedAndDeleted() {
        std::vector<Zone> zones;
        connect(m_pane.get(), &PlayerPane::zonesEdited,
                [&](const QString&, const std::vector<Zone>& edited) { zones = edited; });
        m_pane->openAt("gate-0", Frame(0));
        QVERIFY(shows(0));
        press(Qt::Key_Z, Qt::ShiftModifier);
        QCoreApplication::processEvents();
        for (const QPoint corner : {at(32, 18), at(160, 18), at(160, 90)}) {
            QTest::mouseClick(view(), Qt::LeftButton, {}, corner);
        }
        press(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "kiosk\r");
        QCOMPARE(zones.size(), 1U);
        QCOMPARE(zones[0].camera + '/' + zones[0].name, "gate/kiosk");
        QVERIFY(view()->hasFocus());
        drag(view(), at(160, 90), at(240, 135));
        QCOMPARE_LT(QLineF(zones[0].points[2], {0.75, 0.75}).length(), 0.01);

        click("Draw a line");
        drag(view(), at(20, 160), at(200, 160));
        QVERIFY(zones.size() == 2 && zones[1].isLine());
        QTest::mouseClick(view(), Qt::LeftButton, {}, at(140, 40));
        press(Qt::Key_Delete);
        QVERIFY(zones.size() == 1 && zones[0].isLine());
        click("Undo the last change to the zones");
        QCOMPARE(zones.front().name, "kiosk");
    }
};

STAKEOUT_TEST(PlayerPaneTest)
#include "player_pane_test.moc"
