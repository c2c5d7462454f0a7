#include "archive/archive.h"
#include "archive/database.h"
#include "perception/changes/scene_history.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"
#include "workflows/ingest.h"
#include "workflows/merge.h"
#include "workflows/region_changes.h"
#include "workflows/upkeep.h"

using namespace stakeout;

class RegionChangesTest : public QObject {
    Q_OBJECT

    using Painting = std::function<void(QPainter&, double)>;
    static constexpr QRectF bag{150, 120, 18, 14};
    static constexpr QRectF roundTheBag{0.44, 0.58, 0.11, 0.15};
    static constexpr QRectF roundTheBench{0.15, 0.4, 0.25, 0.35};

    ScratchFolder m_folder;

    /// Someone leaves a bag at 12 s, which goes at 32 s. Others walk through, and one waits for 13 s on the left.
    static void paintStreet(QPainter& painter, double time) {
        paintToyCar(painter, {60, 90, 50, 30}, QColor(40, 110, 60));
        if (time >= 12 && time < 32) {
            painter.fillRect(bag, QColor(30, 30, 35));
        }
        paintToyPerson(painter, toyPersonAt(180 + 45 * (time - std::clamp(time, 10.0, 13.0)), 136), Qt::red);
        paintToyPerson(painter, toyPersonAt(160 - 50 * (time - 22), 140), Qt::yellow);
        paintToyPerson(painter, toyPersonAt(90 + 45 * (time - std::clamp(time, 26.0, 39.0)), 135), Qt::cyan);
    }

    /// Films the street in files of `length` that begin at `starts`, and ingests them as the camera "gate".
    QString ingested(const QString& name, const Painting& paint, const std::vector<int>& starts = {0},
                     int length = 48) {
        QDir().mkpath(m_folder.path(name));
        for (const int start : starts) {
            writeToyVideo(m_folder.path(name + QString("/20240311_1120%1.mp4").arg(start, 2, 10, QChar('0'))), length,
                          [&](QPainter& painter, double time) { paint(painter, start + time); });
        }
        QString path = m_folder.path(name + ".stakeout");
        workflows::ingest(path, {m_folder.path(name)}, {.detector = workflows::motionDetectorName, .camera = "gate"});
        return path;
    }

    static workflows::RegionChanges changesIn(const QString& path, const QRectF& box, Seconds stay = Seconds(10)) {
        workflows::RegionChanges answer = workflows::findChanges(archive::Archive(path), {"gate", box, stay}, 100);
        std::ranges::sort(answer.changes, {}, &workflows::RegionChange::positionInTime);
        return answer;
    }

    static double secondOf(const workflows::VideoMoment& moment) {
        return moment.video.right(2).toInt() + moment.frame.value / 6.0;
    }

    static void verifyBagCameAndWent(const QString& path) {
        const std::vector<workflows::RegionChange> changes = changesIn(path, roundTheBag).changes;
        QCOMPARE(changes.size(), 2U);
        for (const auto& [change, truth] : {std::pair(changes[0], 12), {changes[1], 32}}) {
            QVERIFY2(std::abs(secondOf(change.at) - truth) <= 2, qPrintable(QString::number(secondOf(change.at))));
            QVERIFY(secondOf(change.before) < truth && secondOf(change.after) > truth && change.score > 0.5);
        }
        QCOMPARE(changesIn(path, roundTheBench).changes.size(), 0U);
    }

    /// Paints the whole picture again through `distort`.
    static Painting distorted(const std::function<void(QPainter&, const QImage&, double)>& distort) {
        return [distort](QPainter& painter, double time) {
            paintStreet(painter, time);
            distort(painter, static_cast<QImage*>(painter.device())->copy(), time);
        };
    }

private slots:
    void initTestCase() { ingested("plain", paintStreet); }

    void aLeftBagIsFoundWithItsOwnerAndPassersByAreNot() {
        const QString path = m_folder.path("plain.stakeout");
        verifyBagCameAndWent(path);
        const workflows::RegionChange left = changesIn(path, roundTheBag).changes.at(0);
        QVERIFY(intersectionOverUnion(left.box, {bag.x(), bag.y(), bag.width(), bag.height()}) > 0.6);
        QVERIFY(left.people.size() == 1 && std::abs(left.people[0].box.centreX() - 175) < 20);
        QCOMPARE(changesIn(path, {0, 0, 1, 1}).changes.size(), 2U);
        QCOMPARE(changesIn(path, roundTheBag, Seconds(60)).changes.size(), 0U);
    }

    void lightIsNoChange() {
        verifyBagCameAndWent(ingested("light", [](QPainter& painter, double time) {
            paintStreet(painter, time);
            painter.fillRect(QRect(0, 0, 320, 192), QColor(0, 0, 0, time > 18 ? 120 : 0));
            painter.fillRect(QRect(0, 0, 85, 192), QColor(0, 0, 0, time > 6 ? 90 : 0));
        }));
    }

    void shakingIsNoChange() {
        verifyBagCameAndWent(ingested("shaken", distorted([](QPainter& painter, const QImage& picture, double time) {
                                          painter.drawImage(QPointF(2 * std::sin(17 * time), 2 * std::cos(23 * time)),
                                                            picture);
                                      })));
    }

    void aPanIsNoChange() {
        const QString path = ingested("panned", distorted([](QPainter& painter, const QImage& picture, double time) {
                                          painter.drawImage(QPointF(time > 26 ? -60 : 0, 0), picture);
                                      }));
        QCOMPARE(changesIn(path, roundTheBag).changes.size(), 1U);
    }

    void aBagLeftJustBeforeTheLightsGoOutIsFoundOnce() {
        const QString path = ingested("dark", [](QPainter& painter, double time) {
            paintStreet(painter, std::min(time, 19.0));
            painter.fillRect(QRect(0, 0, 320, 192), QColor(0, 0, 0, time > 21 ? 240 : 0));
        });
        const std::vector<workflows::RegionChange> changes = changesIn(path, roundTheBag, Seconds(14)).changes;
        QVERIFY(changes.size() == 1 && std::abs(secondOf(changes[0].at) - 12) <= 2);
    }

    void itRunsAcrossFilesAndWhatIsLeftOfThem() {
        const QString path = ingested("cut", paintStreet, {0, 8, 16, 24, 32, 40}, 8);
        verifyBagCameAndWent(path);
        workflows::removeVideos(path, {archive::Archive(path).videos().front().id});
        const workflows::RegionChanges rest = changesIn(path, roundTheBag);
        QVERIFY(rest.gaps().isEmpty() && rest.searched == Seconds(40));
        QVERIFY(std::abs(secondOf(rest.changes.back().at) - 32) <= 2);
    }

    void aChangeWhileNothingWasRecordedIsFoundAtTheNextFile() {
        const workflows::RegionChanges answer = changesIn(ingested("gap", paintStreet, {0, 20}, 9), roundTheBag);
        QVERIFY(answer.changes.size() == 1 && secondOf(answer.changes[0].before) < 9);
        QCOMPARE(secondOf(answer.changes[0].at), 20.0);
    }

    void mergingCarriesHistoriesAndRemovingDropsThem() {
        const QString path = m_folder.path("merged.stakeout");
        workflows::mergeArchives(path, {m_folder.path("plain.stakeout")});
        verifyBagCameAndWent(path);
        const archive::Archive archive(path);
        workflows::removeVideos(path, {archive.videos().front().id});
        QCOMPARE(archive.database().integer("SELECT count(*) FROM scene_histories"), 0);
    }

    void aVideoWithNoHistoryIsNamedAndCanBeRead() {
        const QString path = m_folder.path("old.stakeout");
        workflows::mergeArchives(path, {m_folder.path("plain.stakeout")});
        const archive::Archive archive(path);
        const std::int64_t revision = archive.videos().front().revision;
        for (const char* loss :
             {"UPDATE scene_histories SET history = substr(history, 1, 999)", "DELETE FROM footage_histories"}) {
            archive.database().execute(loss);
            const workflows::RegionChanges answer = changesIn(path, roundTheBag);
            QVERIFY(answer.unread.size() == 1 && answer.searched == Seconds(0));
            QVERIFY(answer.gaps().at(0).contains("earlier release"));
            workflows::addSceneHistories(path, answer.unread);
            verifyBagCameAndWent(path);
        }
        QCOMPARE(archive.videos().front().revision, revision);
    }

    void aHistoryReadsBackAndSurvivesAnyDamage() {
        std::mt19937 random(1);
        perception::HistoryChapter chapter{
            {5, 19}, {0, 0, 5, 19}, {Frame(3), Frame(200), Frame(70'000), Frame(70'001)}};
        const auto level = [&] { return std::uint8_t(2 * (random() % 128)); };
        for (int cell = 0; cell < 5 * 19; ++cell) {
            for (int first = int(random() % 5), last = 0; first < 4; first = last + 1) {
                last = first + int(random() % (4 - first));
                chapter.spells.push_back({cell, first, last, {level(), level(), level()}, random() % 2 == 0});
            }
        }
        const auto whole = [](QSize grid) { return QRect({}, grid); };
        const QByteArray bytes = perception::encodeHistory({chapter, chapter});
        QVERIFY((perception::decodeHistory(bytes, whole) == perception::SceneHistory{chapter, chapter}));
        QVERIFY(!perception::decodeHistory(bytes.chopped(1), whole));
        for (int i = 0; i < 12; ++i) {
            QByteArray damaged = bytes;
            damaged[i] = char(random());
            for (const auto& read : perception::decodeHistory(damaged, whole).value_or(perception::SceneHistory())) {
                QVERIFY(std::ranges::all_of(read.spells, [&](const perception::StillSpell& spell) {
                    return spell.last < std::ssize(read.looks) && spell.cell < read.grid.width() * read.grid.height();
                }));
            }
        }
    }
};

STAKEOUT_TEST(RegionChangesTest)
#include "region_changes_test.moc"
