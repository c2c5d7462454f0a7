#include "workflows/ingest.h"

#include "archive/archive.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"
#include "workflows/ingest_sources.h"

using namespace stakeout;
using namespace stakeout::workflows;
using Outcome = IngestedFile::Outcome;

class IngestTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        m_archive = m_folder->path("a.stakeout");
    }

    void aBadFileDoesNotStopTheRestAndFinishedOnesAreSkipped() {
        walk("in/a.mp4", Qt::red);
        const QString bad = m_folder->write("in/b.mp4", "not a video");
        walk("in/c.mp4", Qt::green);
        const IngestReport first = run({"in"});
        QCOMPARE(first.count(Outcome::Done), 2);
        QVERIFY(first.files[1].outcome == Outcome::Failed && first.files[1].reason.contains("b.mp4"));
        const archive::Archive archive(m_archive);
        QCOMPARE(archive.failedFiles().at(0).path, bad);
        const Video video = *archive.videoNamed("a");
        QCOMPARE(video.detector, "motion");
        QVERIFY(video.startSource == StartSource::Assumed);
        const Tracklet walker = archive.tracklets(video.id).at(0);
        QCOMPARE(walker.likeliestClass(), "person");
        QVERIFY(!walker.appearance.empty() && !walker.labels.empty());

        walk("in/b.mp4", Qt::yellow);
        const IngestReport second = run({"in"});
        QCOMPARE(second.count(Outcome::Skipped), 2);
        QCOMPARE(second.count(Outcome::Done), 1);
        QCOMPARE(archive.videoNamed("a")->revision, video.revision);
        QVERIFY(archive.failedFiles().empty());
    }

    void otherContentIsNeverSkippedOrOverwrittenUnasked() {
        walk("gate/1.mp4", Qt::red);
        walk("yard/1.mp4", Qt::green);
        QCOMPARE(run({"gate", "yard"}).files.at(1).video, "yard-1");
        archive::Archive archive(m_archive);
        archive.putMark({.query = "q", .volume = {"1", {Frame(2), Frame(9)}}, .relevant = true, .author = "someone"});
        const QByteArray before = archive.videoNamed("1")->footageSha256;
        walk("gate/1.mp4", Qt::yellow);
        QVERIFY(run({"gate"}).files.at(0).reason.contains("--replace"));
        QCOMPARE(archive.videoNamed("1")->footageSha256, before);
        QCOMPARE(run({"gate"}, {.replace = true}).count(Outcome::Done), 1);
        QVERIFY(archive.videoNamed("1")->footageSha256 != before);
        QCOMPARE(archive.counts().videos, 3);
        QVERIFY(archive.marks().at(0).volume.video.startsWith("1~"));
    }

    void cancellingKeepsWhatWasFinished() {
        walk("in/a.mp4", Qt::red);
        walk("in/b.mp4", Qt::green);
        std::stop_source stop;
        const Progress progress{stop.get_token(), [&](double share, const QString&) {
                                    if (share > 0.7) {
                                        stop.request_stop();
                                    }
                                }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, run({"in"}, {}, progress));
        QCOMPARE(archive::Archive(m_archive).counts().videos, 1);
        QVERIFY(archive::Archive(m_archive).failedFiles().empty());
    }

    void aRecordersFilesFormOneRecording() {
        walk("in/ch01_20240311112000.mp4", Qt::red);
        walk("in/ch01_20240311112004.mp4", Qt::green);
        run({"in"}, {.timeZone = "Europe/Berlin"});
        const std::vector<Video> videos = archive::Archive(m_archive).videos();
        QCOMPARE(recordingsOf(videos).size(), 1U);
        using namespace std::chrono;
        QVERIFY(videos[0].start == sys_days(2024y / 3 / 11) + 10h + 20min);
    }

    void theUsersStartRunsOnThroughTheFiles() {
        walk("in/part10.mp4", Qt::green);
        walk("in/part9.mp4", Qt::red);
        const UtcTime start(std::chrono::hours(480'000));
        run({"in"}, {.camera = "gate", .start = start});
        const Video later = *archive::Archive(m_archive).videoNamed("part10");
        QCOMPARE(later.camera, "gate");
        QVERIFY(later.start == start + std::chrono::seconds(4) && later.startSource == StartSource::User);
    }

    void imagesNeedARate() {
        QDir().mkpath(m_folder->path("stills"));
        for (int i = 8; i < 12; ++i) {
            QVERIFY(toyGround({64, 48}).save(m_folder->path(QString("stills/%1.png").arg(i))));
        }
        QVERIFY(run({"stills"}).files.at(0).needsRate);
        QCOMPARE(run({"stills"}, {.fps = 1.5}).count(Outcome::Done), 1);
        QCOMPARE(archive::Archive(m_archive).videoNamed("stills")->frames, 4);
    }

    void shardsShareTheFilesOut() {
        walk("in/a.mp4", Qt::red);
        walk("in/b.mp4", Qt::green);
        QStringList names;
        for (int number = 1; number <= 3; ++number) {
            for (const IngestedFile& file : run({"in"}, {.shard = {number, 3}}).files) {
                names.append(file.video);
            }
        }
        QCOMPARE(names, QStringList({"a", "b"}));
    }

    void withNoModelItSaysSoAndUsesMotion() {
        QString notice;
        const IngestReport report =
            ingest(m_archive, {walk("a.mp4", Qt::red)}, {}, {.onNotice = [&](const QString& text) { notice = text; }});
        QCOMPARE(report.detector, "motion");
        QVERIFY(notice.contains("YOLOX-S") && notice.contains("motion detector"));
    }

    void aWrongPathOrDetectorMakesNoArchive() {
        QVERIFY(errorOf([&] { run({"absent.mp4"}); }).contains("absent.mp4"));
        m_folder->write("empty/notes.txt", "nothing");
        QVERIFY(errorOf([&] { run({"empty"}); }).contains("no videos"));
        QVERIFY(errorOf([&] {
                    ingest(m_archive, {walk("a.mp4", Qt::red)}, {.detector = "absent.onnx"});
                }).contains("absent.onnx"));
        QVERIFY(!QFile::exists(m_archive));
    }

    void camerasAreNamed_data() {
        QTest::addColumn<QString>("camera");
        QTest::newRow("/r/ch01_20240311112000") << "ch01";
        QTest::newRow("/r/2018-03-05.13-15-01.13-20-01.school.G328") << "school.G328";
        QTest::newRow("/r/NVR_ch2_main_20240311112000_20240311113000") << "NVR_ch2_main";
        QTest::newRow("/r/3_2024-03-11T11-20-00Z") << "3";
        QTest::newRow("/r/gate/2024-03-11/11.20.00") << "gate";
        QTest::newRow("/r/gate/1710156000") << "gate";
        QTest::newRow("/r/gate_0007") << "gate";
        QTest::newRow("/r/cam_002") << "cam_002";
        QTest::newRow("/r/door2") << "door2";
    }
    void camerasAreNamed() {
        const QString path = QTest::currentDataTag();
        QTEST(cameraOf({path + ".mp4", QFileInfo(path).fileName()}), "camera");
    }

private:
    QString walk(const QString& name, const QColor& top) {
        return writeToyVideo(
            m_folder->write(name, {}), 4,
            [&](QPainter& painter, double t) { paintToyPerson(painter, toyPersonAt(20 + 30 * t, 70), top); },
            {192, 96});
    }

    IngestReport run(QStringList names, IngestOptions options = {}, const Progress& progress = {}) {
        for (QString& name : names) {
            name = m_folder->path(name);
        }
        options.detector = motionDetectorName;
        return ingest(m_archive, names, options, progress);
    }

    std::unique_ptr<ScratchFolder> m_folder;
    QString m_archive;
};

STAKEOUT_TEST(IngestTest)
#include "ingest_test.moc"
