#include "tests/support/tracks.h"
#include "tests/ui/desk.h"
#include "ui/common/wording.h"
#include "ui/review/player_pane.h"
#include "widgets/video/clip_tile.h"
#include "widgets/video/track_picker.h"
#include "widgets/video/video_view.h"

#include <QScreen>
#include <QSettings>
#include <QStatusBar>

using namespace stakeout;

class ActivityWindowTest : public QObject {
    Q_OBJECT

    std::optional<IndexedTracks> m_quietHour;

    static int secondOf(const Desk& desk) { return qRound(desk.playback().position().value / 10.0); }

    static bool opensTheStart(const Desk& desk) {
        if (!becomes([&] { return desk.services().session.index() != nullptr; })) {
            return false;
        }
        desk.window.workspace().player().openAt("a", Frame(0));
        desk.find<widgets::VideoView>()->setFocus();
        return becomes([&] { return desk.playback().knowsActivity(); });
    }

private slots:
    void initTestCase() {
        m_quietHour.emplace(std::vector<TrackedVideo>{
            {plainVideo("a", 3600),
             {standing("parked", "car", 0, 3599.9, 300, 900), standing("early", "person", 600, 602, 1200, 500),
              standing("late", "person", 3000, 3002, 900, 500)}}});
    }

    void aKeyJumpsFromOneActivityToTheNext() {
        const Desk desk(m_quietHour->archive.path());
        QVERIFY(opensTheStart(desk));
        Desk::press(Qt::Key_A);
        QCOMPARE(secondOf(desk), 599);
        Desk::press(Qt::Key_A);
        QCOMPARE(secondOf(desk), 2999);
        Desk::press(Qt::Key_A);
        QVERIFY(desk.window.statusBar()->currentMessage().contains("no more activity"));
        Desk::press(Qt::Key_A, Qt::ShiftModifier);
        QCOMPARE(secondOf(desk), 599);
    }

    void playingOnlyActivityShowsBothVisitsAndNothingBetween() {
        const Desk desk(m_quietHour->archive.path());
        QVERIFY(opensTheStart(desk));
        QSet<int> minutesShown;
        const QObject watcher;
        connect(&desk.playback(), &widgets::Playback::shown, &watcher,
                [&](const media::AnnotatedFrame& shown) { minutesShown << qRound(shown.frame.value / 600.0); });
        Desk::type("]]]");
        Desk::press(Qt::Key_P, Qt::ShiftModifier);
        QVERIFY(desk.playback().isPlaying());
        QVERIFY(becomes([&] { return !desk.playback().isPlaying(); }));
        QCOMPARE(minutesShown - QSet{0}, (QSet{10, 50}));
    }

    void theCaptionIsClearOfThePicture() {
        const Desk desk(m_quietHour->archive.path());
        QVERIFY(opensTheStart(desk));
        QVERIFY(becomes([&] { return desk.textOf("playerCaption").contains("00:00:00"); }));
        QVERIFY(
            !desk.find<QLabel>("playerCaption")->geometry().intersects(desk.find<widgets::VideoView>()->geometry()));
    }

    void aClickJustBesideABoxChoosesIt() {
        const Desk desk(m_quietHour->archive.path());
        QVERIFY(opensTheStart(desk));
        auto* view = desk.find<widgets::VideoView>();
        QVERIFY(becomes([&] { return !view->annotated().overlays.empty(); }));
        view->repaint();
        const QRect box = view->toWidget().mapRect(view->annotated().overlays.front().box).toRect();
        QTest::mouseClick(view, Qt::LeftButton, {}, {box.right() + 5, box.center().y()});
        QCOMPARE(desk.find<widgets::TrackPicker>()->chosen().size(), 1U);
    }

    void aGridTileGivesItsScoreAndTime() {
        const ScratchFolder folder;
        const Desk desk(carParkArchive(folder), "meeting");
        QVERIFY(desk.hasReturns() && desk.click("gridMode"));
        const Return& best = desk.listing().returns.front();
        QCOMPARE(desk.find<widgets::ClipTile>()->accessibleName(),
                 "1 · " + ui::probabilityText(best.score) + " · gate\n" + desk.inventory().startOf(best));
    }

    void theFirstWindowLeavesRoomForItsFrame() {
        QSettings().clear();
        const ui::MainWindow window;
        QCOMPARE_LE(window.height(), window.screen()->availableSize().height() - 60);
    }
};

STAKEOUT_TEST(ActivityWindowTest)
#include "activity_window_test.moc"
