#include "archive/database.h"
#include "tests/support/toy_footage.h"
#include "tests/ui/desk.h"
#include "ui/changes/change_list.h"
#include "widgets/video/video_view.h"
#include "workflows/ingest.h"

using namespace stakeout;
using namespace stakeout::ui;

class ChangesWindowTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    std::optional<Desk> m_desk;

    widgets::VideoView& view() const { return *m_desk->find<widgets::VideoView>(); }
    ChangeList& list() const { return *m_desk->find<ChangeList>(); }
    QPoint at(QPointF point) const { return view().toWidget().map(point).toPoint(); }

    bool open(const QString& archive) {
        m_desk.emplace(archive);
        if (!becomes([&] { return m_desk->window.workspace().isVisible(); })) {
            return false;
        }
        Desk::press(Qt::Key_6, Qt::ControlModifier);
        return becomes([&] { return !view().annotated().image.isNull(); });
    }
    void drag(const QRectF& box) const {
        QTest::mousePress(&view(), Qt::LeftButton, {}, at(box.topLeft()));
        QTest::mouseMove(&view(), at(box.center()));
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, at(box.bottomRight()));
    }
    bool says(const QString& summary) const {
        return becomes([&] { return m_desk->textOf("changesSummary").startsWith(summary); });
    }
    /// The green of the middle of a still, as it is painted.
    int greenOf(const ChangeList::Still& still) const {
        return list().viewport()->grab().toImage().pixelColor(still.area.center()).green();
    }

private slots:
    /// Someone leaves a dark bag in the middle of the picture at 12 s, which goes at 28 s.
    void initTestCase() {
        const QString footage = writeToyVideo(m_folder.path("gate.mp4"), 42, [](QPainter& painter, double time) {
            if (time >= 12 && time < 28) {
                painter.fillRect(QRect(162, 100, 18, 14), QColor(30, 30, 35));
            }
            paintToyPerson(painter, toyPersonAt(192 + 45 * (time - std::clamp(time, 10.0, 13.0)), 116), Qt::red);
        });
        workflows::ingest(m_folder.path("a.stakeout"), {footage}, {.detector = workflows::motionDetectorName});
    }

    void cleanup() { m_desk.reset(); }

    void aBoxGivesItsChangesWithPicturesAndPeople() {
        QVERIFY(open(m_folder.path("a.stakeout")));
        drag({30, 30, 80, 50});
        QVERIFY(says("0 change") && list().accessibleDescription().startsWith("Nothing in this box"));
        drag({156, 94, 30, 26});
        QVERIFY(says("2 change"));
        m_desk->find<QWidget>("changesOrder")->setFocus();
        Desk::press(Qt::Key_Down);
        const workflows::RegionChange left = list().changes().at(0);
        QVERIFY(std::abs(left.at.frame.value - 75) < 7);
        QVERIFY(becomes(
            [&] { return m_desk->playback().isPlaying() && m_desk->playback().span()->contains(left.at.frame); }));

        const std::vector<ChangeList::Still> stills = list().stillsOf(list().currentIndex());
        QCOMPARE(stills.size(), 3U);
        QVERIFY(becomes([&] { return greenOf(stills[0]) > 100 && greenOf(stills[1]) < 40; }));
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, stills[0].area.center());
        QVERIFY(
            becomes([&] { return !m_desk->playback().isPlaying() && view().annotated().frame == left.before.frame; }));
        list().setFocus();
        Desk::press(Qt::Key_Down);
        QVERIFY(becomes([&] { return m_desk->playback().isPlaying() && m_desk->playback().position() > Frame(140); }));

        m_desk->find<QWidget>("changesStay")->setFocus();
        Desk::press(Qt::Key_Down);
        QVERIFY(says("0 change"));
    }

    void theKeysDrawABox() {
        QVERIFY(open(m_folder.path("a.stakeout")));
        view().setFocus();
        QTest::keyPress(&view(), Qt::Key_Shift);
        for (int step = 0; step < 6; ++step) {
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down}) {
                QKeyEvent press(QEvent::KeyPress, key, Qt::ShiftModifier);
                QApplication::sendEvent(&view(), &press);
            }
        }
        QTest::keyRelease(&view(), Qt::Key_Shift);
        QVERIFY(says("2 change"));
    }

    void footageFromBeforeIsNamedAndCanBeRead() {
        QVERIFY(QFile::copy(m_folder.path("a.stakeout"), m_folder.path("old.stakeout")));
        archive::Archive(m_folder.path("old.stakeout")).database().execute("DELETE FROM footage_histories");
        QVERIFY(open(m_folder.path("old.stakeout")));
        drag({156, 94, 30, 26});
        QVERIFY(becomes([&] { return m_desk->textOf("changesGaps").contains("earlier release"); }));
        QVERIFY(!list().accessibleDescription().startsWith("Nothing in this box"));
        QVERIFY(m_desk->click("readForChanges") && says("2 change"));
        QVERIFY(!m_desk->find<QLabel>("changesGaps")->isVisible());
    }
};

STAKEOUT_TEST(ChangesWindowTest)
#include "changes_window_test.moc"
