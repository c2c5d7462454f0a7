#include "tests/support/tracks.h"
#include "tests/ui/desk.h"
#include "widgets/video/track_picker.h"
#include "widgets/video/video_view.h"

#include <QTreeWidget>

using namespace stakeout;
using namespace stakeout::ui;

/// What the window says of the pixels' evidence, a camera's moves and ignored areas.
class PixelsWindowTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;
    std::optional<Desk> m_desk;

    /// The first line under a finding of Coverage.
    QString coverageOf(const QString& finding) {
        if (!m_desk->click("coverage")) {
            return {};
        }
        const auto* findings = Desk::dialog("Coverage")->findChild<QTreeWidget*>();
        const QTreeWidgetItem* detail = findings->findItems(finding, Qt::MatchStartsWith).at(0)->child(0);
        QString text = detail ? detail->text(0) + ": " + detail->text(1) : QString();
        m_desk->answer("Close");
        return text;
    }

    void clickTool(const QString& name) const {
        for (QAbstractButton* button : m_desk->window.findChildren<QAbstractButton*>()) {
            if (button->accessibleName() == name && button->isVisible()) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    }

private slots:
    void init() {
        Tracklet bag = standing("9", "object", 10, 30, 960, 540);
        bag.evidence = {{TrackEvidence::Fact::LeftBy, {Frame(100), Frame(100)}, "4"},
                        {TrackEvidence::Fact::TakenBy, {Frame(300), Frame(300)}, "5"}};
        TrackedVideo video{plainVideo("v", 60), {bag}};
        video.video.cameraMoves = {{Frame(400), Frame(499)}};
        const QString path = m_folder.emplace().path("a.stakeout");
        archive::Archive(path, archive::Archive::Mode::CreateIfAbsent).addVideo(video);
        m_desk.emplace(path, m_folder->write("q.json", R"({"nodes": [{"name": "bag", "class": "object"}]})"));
        QVERIFY(m_desk->hasReturns() && m_desk->clickRow("returns", 0));
        QVERIFY(becomes([&] { return !m_desk->find<widgets::VideoView>()->annotated().overlays.empty(); }));
    }

    void cleanup() { m_desk.reset(); }

    void theDetailsAndThePlayerSayWhoLeftAndTookAnObject() {
        QVERIFY(
            becomes([&] { return m_desk->textOf("remarks").contains("bag: left by track 4, 1970-01-01 00:00:10"); }));
        QVERIFY(m_desk->textOf("remarks").contains("bag: taken by track 5, 1970-01-01 00:00:30"));
        const QStringList captions = m_desk->find<widgets::TrackPicker>()->captionsOf(
            m_desk->find<widgets::VideoView>()->annotated().overlays.at(0));
        QCOMPARE(captions.at(0), "bag · object, track 9");
        QVERIFY(captions.at(1).startsWith("left by track 4") && captions.at(1).contains("00:00:10"));
    }

    void aCameraMoveIsListedAndNotCounted() {
        QCOMPARE(m_desk->listing().searched.count(), 50.0);
        QVERIFY(coverageOf("Camera moves").startsWith("yard: 10 s not searched"));
    }

    void anIgnoredAreaTakesEffectAtOnceAndCanBeUndone() {
        auto* view = m_desk->find<widgets::VideoView>();
        view->setFocus();
        Desk::press(Qt::Key_Z, Qt::ShiftModifier);
        QCoreApplication::processEvents();
        clickTool("Draw an area to ignore");
        const auto at = [&](double x, double y) { return view->toWidget().map(QPointF(x, y)).toPoint(); };
        QTest::mousePress(view, Qt::LeftButton, {}, at(900, 470));
        QTest::mouseMove(view, at(1020, 580));
        QTest::mouseRelease(view, Qt::LeftButton, {}, at(1020, 580));
        QVERIFY(becomes([&] { return m_desk->listing().isFinal && m_desk->listing().returns.empty(); }));
        QVERIFY(coverageOf("Ignored areas").contains("area 1"));
        clickTool("Undo the last change to the zones");
        QVERIFY(m_desk->hasReturns());
        QVERIFY(m_desk->inventory().zones.empty());

        clickTool("Draw an area to ignore");
        QTest::mousePress(view, Qt::LeftButton, {}, at(900, 470));
        QTest::mouseRelease(view, Qt::LeftButton, {}, at(1020, 580));
        QVERIFY(becomes([&] { return m_desk->listing().returns.empty(); }) && m_desk->playback().recording());
        Desk::press(Qt::Key_Return);
        Desk::press(Qt::Key_Z, Qt::ShiftModifier);
        QVERIFY(becomes([&] { return !m_desk->playback().recording(); }));
    }
};

STAKEOUT_TEST(PixelsWindowTest)
#include "pixels_window_test.moc"
