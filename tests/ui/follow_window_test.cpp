#include "archive/identities.h"
#include "tests/support/drawing.h"
#include "tests/support/filmed_walkers.h"
#include "tests/ui/desk.h"
#include "ui/follow/follow_model.h"
#include "ui/follow/follow_page.h"
#include "widgets/overview/tile_wall.h"
#include "widgets/video/companion_view.h"
#include "widgets/video/photograph_view.h"

#include <QDoubleSpinBox>
#include <QSettings>
#include <QStandardPaths>

using namespace stakeout;

class FollowWindowTest : public QObject {
    Q_OBJECT

    struct Follower : Desk {
        explicit Follower(const QString& archive, const QString& query = {}) : Desk(archive, query, Habit::Stays) {}

        ui::FollowModel& model() const { return window.workspace().follow().model(); }
        widgets::TileWall& candidates() const { return *find<widgets::TileWall>("candidateWall"); }

        /// The overview's first tile is the one in red at the gate.
        bool followsRed() const { return click("overviewMode") && click("followSighting") && has(1, 5); }
        bool has(std::size_t confirmed, std::size_t candidates) const {
            return becomes([&] {
                return !model().isBusy() && model().board().trail.size() == confirmed &&
                       model().board().candidates.size() == candidates;
            });
        }
        /// The board may be replaced while this waits.
        bool playsCard(const following::Card& card) const { return plays(Volume(card.volume)); }
        QString nameOf(const following::Card& card) const {
            return card.volume.video + '/' + archive::nameOfTracklet(archive::Archive(inventory().path), card.tracklet);
        }
    };

private slots:
    void init() {
        QSettings().clear();
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/graphs").removeRecursively();
    }

    void verdictsMakeANamedTrailThatPlaysThroughAndLeaveTheQueryAlone() {
        const FilmedWalkers site;
        const archive::Archive archive(site.path());
        Follower user(site.path(), "meeting");
        QVERIFY(becomes([&] { return !user.editor().query().nodes.empty(); }));
        const query::Query open = user.editor().query();
        QVERIFY(user.followsRed());
        const following::Board& board = user.model().board();
        QCOMPARE(user.nameOf(board.trail[0]), "gate/red");
        QCOMPARE(user.nameOf(board.candidates[0]), "hall/red");
        QVERIFY(user.playsCard(board.candidates[0]) && archive::identities(archive).empty());

        Desk::press(Qt::Key_R);
        QVERIFY(user.has(2, 4));
        QTest::mouseClick(user.candidates().viewport(), Qt::LeftButton, {},
                          user.candidates().verdictRectOf(1, false).center());
        QVERIFY(user.has(2, 3) && board.rejected.size() == 1);
        Desk::press(Qt::Key_U);
        QVERIFY(user.has(2, 4));
        Desk::press(Qt::Key_F2);
        QVERIFY(Desk::dialog("Name the Identity"));
        Desk::type("Red <b>top");
        QVERIFY(user.answer("Rename") && user.has(2, 4));
        const Identity stored = archive::identities(archive).at(0);
        QCOMPARE(stored.name, "Red <b>top");
        QCOMPARE(archive::trailOf(archive, stored.id).size(), 2U);

        QVERIFY(user.click("playTrail") && user.playsCard(board.trail[0]));
        Desk::press(Qt::Key_BracketRight);
        Desk::press(Qt::Key_BracketRight);
        QVERIFY(user.playsCard(board.trail[1]) && becomes([&] { return !user.playback().isPlaying(); }));
        QCOMPARE(user.editor().query(), open);

        QVERIFY(user.click("overviewMode") && user.click("followSighting") && user.has(2, 4));
        QVERIFY(user.click("removeIdentity") && Desk::dialog("Remove the Identity") && user.answer("Remove"));
        QVERIFY(user.has(0, 0) && archive::identities(archive).empty());
    }

    void anIdentityIsANodesCondition() {
        const FilmedWalkers site;
        const Follower user(site.path());
        QVERIFY(user.followsRed() && user.click("useIdentity") && user.hasReturns());
        const std::vector<Return>& returns = user.listing().returns;
        QVERIFY(returns.size() >= 2 && returns[0].volume.video == "gate" && returns[0].score > returns[1].score);
        QVERIFY(returns[0].nodes[0].track == "red" && returns[1].nodes[0].track == "red");

        QVERIFY(user.click("followMode") && user.has(1, 5));
        QTest::mouseClick(user.candidates().viewport(), Qt::LeftButton, {}, user.candidates().rectOf(0).center());
        QVERIFY(user.click("rejectSighting") && becomes([&] {
                    return std::ranges::count(user.listing().returns, "red",
                                              [](const Return& found) { return found.nodes[0].track; }) == 1;
                }));
    }

    void aDroppedPhotographFindsItsLike() {
        const FilmedWalkers site;
        QImage photograph = toyGround({200, 120});
        QPainter painter(&photograph);
        paintToyPerson(painter, toyPersonAt(100, 90), QColor(40, 150, 50));
        painter.end();
        QVERIFY(photograph.save(site.folder.path("witness.png")));
        Follower user(site.path());
        QVERIFY(user.click("followMode"));
        const auto drop = [&](const QString& path) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&user.window.workspace().follow(), &enter);
            QDropEvent dropped({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&user.window.workspace().follow(), &dropped);
        };
        drop(site.folder.write("broken.jpg", "no picture"));
        QVERIFY(becomes([&] { return user.notices().contains("broken.jpg cannot be read"); }));
        drop(site.folder.path("witness.png"));
        QVERIFY(Desk::dialog("Photograph"));
        auto& view = *user.find<widgets::PhotographView>();
        Drawing::drag(view, view.toWidget().map(QPoint(92, 42)), view.toWidget().map(QPoint(108, 90)));
        QVERIFY(user.answer("Follow") && user.has(0, 6));
        QVERIFY(user.nameOf(user.model().board().candidates[0]).endsWith("green"));
        QVERIFY(user.nameOf(user.model().board().candidates[1]).endsWith("green"));
    }

    void anOldArchiveOffersToReadItsFootage() {
        const FilmedWalkers site(false);
        const Follower user(site.path());
        QVERIFY(user.click("overviewMode") && user.click("followSighting") && user.has(1, 0));
        QVERIFY(user.click("describeTracks") && user.has(1, 5));
        QCOMPARE(user.nameOf(user.model().board().candidates[0]), "hall/red");
    }

    void whoeverMayOnlyReadCanStillFollow() {
        const FilmedWalkers site;
        QVERIFY(QFile::setPermissions(site.path(), QFile::ReadOwner));
        const Follower user(site.path());
        QVERIFY(user.followsRed() && user.click("confirmSighting") && user.has(2, 4));
        QVERIFY(!user.model().isStored() && !user.find<QPushButton>("useIdentity")->isEnabled());
    }

    void anotherCameraPlaysInStep() {
        const FilmedWalkers site;
        archive::Archive(site.path()).setCamera({"hall", {}, Seconds(-59)});
        const Follower user(site.path());
        QVERIFY(user.followsRed());
        const auto* trail = user.find<widgets::TileWall>("trailWall");
        QTest::mouseClick(trail->viewport(), Qt::LeftButton, {}, trail->rectOf(0).center());
        QVERIFY(user.playsCard(user.model().board().trail[0]));
        Desk::press(Qt::Key_K);
        Desk::press(Qt::Key_V);
        QVERIFY(becomes([&] { return user.find<widgets::CompanionView>() != nullptr; }));
        const widgets::CompanionView& hall = *user.find<widgets::CompanionView>();
        QCOMPARE(hall.source(), "hall");
        const auto isAheadBy = [&](int frames) {
            return becomes([&] {
                return hall.playback().recording() && hall.playback().position() == user.playback().position() + frames;
            });
        };
        const auto hasNoFootage = [&] { return becomes([&] { return hall.playback().recording() == nullptr; }); };
        Desk::press(Qt::Key_L, Qt::ShiftModifier);
        QVERIFY(isAheadBy(-6));
        Desk::press(Qt::Key_Comma);
        QVERIFY(user.playback().position() == Frame(22) && isAheadBy(-6));
        for (int step = 0; step < 5; ++step) {
            QTest::keyClick(user.find<QDoubleSpinBox>("companionShift"), Qt::Key_Down);
        }
        QVERIFY(isAheadBy(-12));
        QTest::keyClick(user.find<widgets::Player>(), Qt::Key_J, Qt::ShiftModifier);
        QVERIFY(hasNoFootage());
    }
};

STAKEOUT_TEST(FollowWindowTest)
#include "follow_window_test.moc"
