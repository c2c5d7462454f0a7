#include "archive/cases.h"
#include "tests/support/filmed_archive.h"
#include "tests/support/toy_footage.h"
#include "tests/ui/desk.h"
#include "ui/follow/follow_model.h"
#include "ui/follow/follow_page.h"
#include "widgets/video/video_view.h"
#include "workflows/ingest.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QJsonArray>
#include <QJsonDocument>

using namespace stakeout;
using namespace stakeout::ui;

class CasesWindowTest : public QObject {
    Q_OBJECT

    struct Investigator : Desk {
        using Desk::Desk;

        CaseBook& book() const { return services().cases; }
        const CaseItem& item() const { return book().currentEntry()->item; }
        widgets::VideoView& view() const { return *find<widgets::VideoView>(); }
        QPoint at(QPointF point) const { return view().toWidget().map(point).toPoint(); }

        bool holds(std::size_t items) const {
            return becomes([&] { return book().entries().size() == items && services().session.writer().isIdle(); });
        }
        /// Pauses, and steps to a frame of the recording.
        bool goesTo(int frame) const {
            type("k");
            const int way = frame - playback().position().value;
            type(QString(std::abs(way), way < 0 ? ',' : '.'));
            return becomes([&] { return view().annotated().frame.value == frame; });
        }
        void drag(const QRectF& box) const {
            QTest::mousePress(&view(), Qt::LeftButton, {}, at(box.topLeft()));
            QTest::mouseMove(&view(), at(box.center()));
            QTest::mouseRelease(&view(), Qt::LeftButton, {}, at(box.bottomRight()));
        }
        /// With no name, the dialog's first check box.
        static void tick(const QString& name) {
            QTest::keyClick(QApplication::activeModalWidget()->findChild<QCheckBox*>(name), Qt::Key_Space);
        }
        void write(const char* field, const QString& text) const {
            find<QWidget>(field)->setFocus();
            type(text);
        }
        /// Whether the filmed square is white on screen, and not mixed into a mosaic.
        bool seesTheSquare() const {
            const media::AnnotatedFrame& shown = view().annotated();
            const QRectF square = media::rectOf(FilmedArchive::squareAt(shown.frame.value)).adjusted(2, 2, -2, -2);
            const QRect pixels = media::fitted(shown.region, shown.image.rect()).mapRect(square).toRect();
            return std::ranges::all_of(
                std::array{pixels.topLeft(), pixels.topRight(), pixels.bottomLeft(), pixels.bottomRight()},
                [&](QPoint corner) {
                    return shown.image.valid(corner) && shown.image.pixelColor(corner).lightness() > 235;
                });
        }
        bool exportsTo(const QString& folder) {
            return chooseFile("Folder", folder) && becomes([&] { return notices().contains(folder + "/report.html"); });
        }
    };

    QUrl m_opened;

    static QString walkerQuery(const FilmedArchive& filmed) {
        return filmed.folder.write("walker.json", R"({"version": 1, "nodes": [{"name": "p", "class": "person"}],
                                                      "scope": {"cameras": ["gate"]}})");
    }
    static QJsonDocument jsonIn(const QString& path) { return QJsonDocument::fromJson(contentOf(path)); }

    /// Someone in red leaves a bag at the gate. Five minutes later they cross the hall, after someone in green.
    static QString archiveWithLeftBag(const ScratchFolder& folder) {
        const QColor red(190, 30, 30);
        const QString gate =
            writeToyVideo(folder.path("gate_2024-03-11_11-20-00.mp4"), 56, [&](QPainter& painter, double time) {
                if (time >= 12) {
                    painter.fillRect(QRect(162, 100, 18, 14), QColor(30, 30, 35));
                }
                paintToyPerson(painter, ownerAt(time), red);
            });
        const QString hall =
            writeToyVideo(folder.path("hall_2024-03-11_11-25-00.mp4"), 14, [&](QPainter& painter, double time) {
                paintToyPerson(painter, toyPersonAt(45 * (time - 2), 80), QColor(40, 150, 50));
                paintToyPerson(painter, toyPersonAt(45 * (time - 4), 160), red);
            });
        workflows::ingest(folder.path("a.stakeout"), {gate, hall}, {.detector = workflows::motionDetectorName});
        return folder.path("a.stakeout");
    }
    static Box ownerAt(double time) { return toyPersonAt(192 + 45 * (time - std::clamp(time, 10.0, 13.0)), 116); }

public slots:
    void openInBrowser(const QUrl& url) { m_opened = url; }

private slots:
    void fromALeftBagToItsOwnersLaterSightingAndAReport() {
        const ScratchFolder folder;
        Investigator user(archiveWithLeftBag(folder), "abandoned-object");
        QVERIFY(user.hasReturns() && user.plays(user.listing().returns[0].volume));
        QVERIFY(becomes([&] { return user.textOf("remarks").contains("left by"); }));
        Desk::press(Qt::Key_2, Qt::ControlModifier);
        Desk::type("d");
        QVERIFY(user.holds(1) && user.goesTo(84));
        QTest::mouseClick(&user.view(), Qt::LeftButton, {}, user.at(media::rectOf(ownerAt(14)).center()));
        Desk::type("f");
        const FollowModel& followed = user.window.workspace().follow().model();
        QVERIFY(becomes([&] { return !followed.isBusy() && followed.board().candidates.size() >= 2; }));
        const Volume later = followed.board().candidates[0].volume;
        QVERIFY(later.video.startsWith("hall") && later.box.y > 100 && user.plays(later));
        Desk::type("r");
        QVERIFY(becomes([&] { return !followed.isBusy() && followed.board().trail.size() == 2; }));
        QVERIFY(user.click("trailToCase") && user.holds(3) && user.click("casesMode") && user.click("exportCase"));
        QVERIFY(Desk::dialog("Export the Case") && user.answer("Export") && user.exportsTo(folder.path("out")));

        QStringList told;
        for (const QJsonValue item : jsonIn(folder.path("out/items.json"))["items"].toArray()) {
            told << item["kind"].toString() + ' ' + item["video"].toString().left(4);
            QVERIFY(contentOf(folder.path("out/report.html")).contains(item["clip_with_boxes"].toString().toUtf8()));
            QCOMPARE_GE(media::Footage(folder.path("out/" + item["clip_with_boxes"].toString())).frames(),
                        item["end_frame"].toInt() - item["start_frame"].toInt());
        }
        QCOMPARE(told.join(", "), "sighting gate, return gate, sighting hall");
    }

    void aTrimIsKeptAcrossFilesAndTheReportOpens() {
        const FilmedArchive filmed;
        Investigator user(filmed.path(), walkerQuery(filmed));
        QVERIFY(user.hasReturns() && user.plays(user.listing().returns[0].volume));
        Desk::press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(user.goesTo(50));
        Desk::type("i");
        QVERIFY(user.hasMarks(1) && user.goesTo(75));
        Desk::type("o");
        QVERIFY(becomes([&] {
            return user.playback().recording()->spanOf(user.returns().trimmedAt(0)) == FrameSpan{Frame(50), Frame(75)};
        }));
        QCOMPARE(archive::Archive(filmed.path()).marks().size(), 1);

        Desk::press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(Desk::dialog("Export Returns") && user.answer("Export") && user.exportsTo(filmed.folder.path("out")));
        const QJsonValue parts = jsonIn(filmed.folder.path("out/returns.json"))["returns"][0]["parts"];
        QCOMPARE(parts[0]["start_frame"], 50);
        QCOMPARE(parts[1]["end_frame"], 15);
        QDesktopServices::setUrlHandler("file", this, "openInBrowser");
        QVERIFY(user.click("openOffered"));
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_opened.toLocalFile(), filmed.folder.path("out/report.html"));
    }

    void aRefinedReturnIsHandedOverWithTheGraphsScore() {
        const ScratchFolder folder;
        Investigator user(carParkArchive(folder), "person-at-vehicle");
        QVERIFY(user.hasReturns());
        const auto& ranked = user.listing().returns;
        const auto doubtful = std::ranges::find_if(ranked.begin() + 1, ranked.end(),
                                                   [](const Return& found) { return found.score < 0.99; });
        QVERIFY(doubtful != ranked.end());
        const double score = doubtful->score;
        Desk::press(Qt::Key_2, Qt::ControlModifier);
        Desk::type("x");
        user.returns().setCurrent(int(doubtful - ranked.begin()));
        Desk::type("r");
        QVERIFY(user.hasMarks(2));
        Desk::press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(becomes([&] { return user.listing().refinement.has_value(); }));
        QCOMPARE(user.listing().returns[0].score, 1);

        Desk::press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(Desk::dialog("Export Returns"));
        user.tick({});
        QVERIFY(user.answer("Export") && user.exportsTo(folder.path("out")));
        const QJsonValue exported = jsonIn(folder.path("out/returns.json"))["returns"][0];
        QCOMPARE(exported["score"].toDouble(), score);
        QCOMPARE(exported["verdict"], "relevant");
        QVERIFY(user.clickRow("returns", 0));
        Desk::type("d");
        QVERIFY(user.holds(1));
        QCOMPARE(user.item().finding.score, score);
    }

    void aCaseIsGatheredByKeyAndKeptAsItIsTyped() {
        const FilmedArchive filmed;
        Investigator user(filmed.path(), walkerQuery(filmed));
        QVERIFY(user.hasReturns() && user.plays(user.listing().returns[0].volume));
        Desk::press(Qt::Key_2, Qt::ControlModifier);
        Desk::type("dd");
        QVERIFY(user.holds(1) && user.goesTo(30));
        Desk::press(Qt::Key_D, Qt::ShiftModifier);
        QVERIFY(user.holds(2) && user.goesTo(55));
        Desk::type("si");
        QVERIFY(user.goesTo(64));
        user.drag({120, 50, 60, 40});
        Desk::type("o\r");
        QVERIFY(user.holds(3));
        QCOMPARE(user.item().kind, CaseItem::Kind::Event);
        QCOMPARE(user.item().parts.size(), 2);
        QVERIFY(user.services().book.marks().empty());

        QVERIFY(user.click("casesMode") && user.plays(user.book().currentEntry()->found.volume) && user.goesTo(62));
        Desk::type("o");
        user.write("caseNumber", "7/b\r");
        user.write("caseTitle", "Dashes <b>past");
        user.write("itemNote", "runs, and does not stop");
        QVERIFY(user.clickRow("caseItems", 1) && user.holds(3));
        QVERIFY(becomes([&] { return !user.playback().isPlaying() && user.view().annotated().frame.value == 30; }));
        Desk::press(Qt::Key_Delete);
        QVERIFY(user.holds(2) && user.click("restoreItem") && user.holds(3));

        const archive::Archive archive(filmed.path());
        const Case stored = archive::cases(archive).at(0);
        QCOMPARE(workflows::titleOf(stored), "Case 17/b: Dashes <b>past");
        const CaseItem event = archive::caseItems(archive, stored.id).at(2);
        QCOMPARE(event.note, "runs, and does not stop");
        QCOMPARE(event.parts.back().span.last.value, 2);

        QVERIFY(user.click("newCase") && user.holds(0) && user.click("deleteCase"));
        QVERIFY(Desk::dialog("Delete the Case") && user.answer("Delete") && user.holds(3));
    }

    void aRedactionIsReviewedBeforeItIsExported() {
        const FilmedArchive filmed;
        Investigator user(filmed.path(), walkerQuery(filmed));
        QVERIFY(user.hasReturns() && user.plays(user.listing().returns[0].volume));
        Desk::press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(user.goesTo(28));
        Desk::press(Qt::Key_D, Qt::ShiftModifier);
        QVERIFY(user.holds(1) && user.click("casesMode") && becomes([&] { return user.seesTheSquare(); }));
        QVERIFY(user.click("exportCase") && Desk::dialog("Export the Case"));
        user.tick("redact");
        QVERIFY(user.answer("Review"));
        const auto shows = [&](bool isSeen) {
            return becomes(
                [&] { return user.find<QWidget>("approveRedaction")->isEnabled() && user.seesTheSquare() == isSeen; });
        };
        QVERIFY(shows(false));
        const QRectF square = media::rectOf(FilmedArchive::squareAt(28));
        QTest::mouseClick(&user.view(), Qt::LeftButton, {}, user.at(square.center()));
        QVERIFY(shows(true));
        user.drag(square.adjusted(-9, -9, 9, 9));
        QVERIFY(shows(false));
        QTest::mouseClick(&user.view(), Qt::LeftButton, {}, user.at(square.center()));
        QVERIFY(shows(true) && user.item().covers.empty());

        QVERIFY(user.click("approveRedaction") && user.exportsTo(filmed.folder.path("out")));
        QCOMPARE(jsonIn(filmed.folder.path("out/manifest.json"))["redacted"], true);
        QVERIFY(user.textOf("redactionState").startsWith("Reviewed by"));
        QVERIFY(user.click("archiveMode") && !user.playback().highlight().redaction);
    }
};

STAKEOUT_TEST(CasesWindowTest)
#include "cases_window_test.moc"
