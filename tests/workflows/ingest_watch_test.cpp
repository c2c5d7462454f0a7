#include "workflows/ingest_watch.h"

#include "archive/archive.h"
#include "tests/support/ffmpeg_tool.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"

#include <thread>

using namespace stakeout;
using namespace stakeout::workflows;

class IngestWatchTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        m_archive = m_folder->path("watched.stakeout");
        archive::Archive(m_archive, archive::Archive::Mode::CreateIfAbsent)
            .saveQuery({"anyone", R"({"nodes": [{"name": "p", "class": "person"}]})"});
    }

    void aWatchThatIsRestartedEndsAsOneIngestDoes() {
        const QByteArray growing = segment(Qt::green);
        m_folder->write("disk/gate_20240311112000.ts", segment(Qt::red));
        m_folder->write("disk/gate_20240311112004.ts", growing.first(growing.size() * 3 / 4));
        {
            const std::jthread watch = startWatch();
            QVERIFY(comesToHold(2));
        }
        m_folder->write("disk/gate_20240311112004.ts", growing);
        m_folder->write("disk/yard_20240311112000.ts", segment(Qt::blue));
        QVERIFY(QDir(m_folder->path()).rename("disk", "away"));
        const std::jthread watch = startWatch();
        QTRY_VERIFY_WITH_TIMEOUT(m_missedDisk, 60'000);
        QVERIFY(QDir(m_folder->path()).rename("away", "disk"));
        const QString once = m_folder->path("once.stakeout");
        ingest(once, {m_folder->path("disk")}, {.detector = motionDetectorName});
        QTRY_COMPARE_WITH_TIMEOUT(contentsOf(m_archive), contentsOf(once), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(m_newReturns > 0, 60'000);
    }

    void footageThatIsOverwrittenKeepsItsTracks() {
        m_folder->write("disk/ring.ts", segment(Qt::red));
        const std::jthread watch = startWatch();
        QVERIFY(comesToHold(1));
        m_folder->write("disk/ring.ts", segment(Qt::green));
        QVERIFY(comesToHold(2));
        const archive::Archive archive(m_archive);
        const Video first = *archive.videoNamed("ring");
        QVERIFY(first.path.isEmpty() && !archive.tracklets(first.id).empty());
    }

private:
    QByteArray segment(const QColor& top) {
        writeToyVideo(m_folder->path("clip.mp4"), 4,
                      [&](QPainter& painter, double t) { paintToyPerson(painter, toyPersonAt(20 + 30 * t, 70), top); },
                      {192, 96});
        runTool(m_folder->path(), "rm -f clip.ts; ff -i clip.mp4 -c copy clip.ts");
        return contentOf(m_folder->path("clip.ts"));
    }

    std::jthread startWatch() {
        m_newReturns = 0;
        return std::jthread([this](const std::stop_token& stop) {
            using namespace std::chrono_literals;
            const auto count = [this](WatchNews news) { m_newReturns = news.newReturns["anyone"]; };
            const auto hear = [this](const QString& text) {
                m_missedDisk = m_missedDisk || text.contains("not there");
            };
            watchFootage(m_archive, {m_folder->path("disk")}, {.detector = motionDetectorName}, count,
                         {.stop = stop, .onNotice = hear}, {10ms, 50ms});
        });
    }

    bool comesToHold(int videos) const {
        return QTest::qWaitFor([&] { return archive::Archive(m_archive).counts().videos == videos; }, 60'000);
    }

    static QStringList contentsOf(const QString& path) {
        const archive::Archive archive(path);
        QStringList lines;
        for (const Video& video : archive.videos()) {
            lines << QString("%1 %2 %3 %4 %5")
                         .arg(video.name, video.camera, video.footageSha256.toHex())
                         .arg(video.start->time_since_epoch().count())
                         .arg(archive.counts(video.id).boxes);
        }
        return lines;
    }

    std::unique_ptr<ScratchFolder> m_folder;
    QString m_archive;
    std::atomic<bool> m_missedDisk = false;
    std::atomic<int> m_newReturns = 0;
};

STAKEOUT_TEST(IngestWatchTest)
#include "ingest_watch_test.moc"
