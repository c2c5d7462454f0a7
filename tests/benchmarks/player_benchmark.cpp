// Times the player on a video: player_benchmark VIDEO

#include "archive/archive.h"
#include "media/footage.h"
#include "ui/review/player_pane.h"
#include "widgets/video/player.h"
#include "widgets/video/timeline.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <random>

using namespace stakeout;

namespace {

constexpr int people = 20;

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

void printSpread(const char* what, std::vector<double> times) {
    std::ranges::sort(times);
    std::printf("%-52s median %6.1f ms, worst %6.1f ms\n", what, times[times.size() / 2], times.back());
}

/// Two copies of the video, so that half of all clicks open another file, with people crossing it all the time.
void fillArchive(const QString& path, Video video) {
    std::vector<Tracklet> tracklets;
    for (int person = 0; person < people; ++person) {
        tracklets.push_back({.name = QString::number(person), .classes = {{"person"}}});
        for (Frame frame; frame.value < video.frames; ++frame) {
            const Box box{double((frame.value + 90 * person) % video.width), 40.0 * person, 60, 160};
            tracklets.back().boxes.push_back({.frame = frame, .box = box});
        }
    }
    archive::Archive archive(path, archive::Archive::Mode::CreateIfAbsent);
    for (const char* name : {"0", "1"}) {
        video.name = video.camera = name;
        archive.addVideo({video, tracklets});
    }
}

class PlayerBench {
public:
    PlayerBench(const QString& archive, const Video& video) : m_video(video) {
        m_pane.resize(1050, 680);
        m_pane.show();
        m_pane.setArchive(archive);
        m_pane.setFocus();
        QTest::qWait(200);
        // Repainting here makes each figure run up to the pixels on screen.
        QObject::connect(&m_playback, &widgets::Playback::shown, [this] {
            m_pane.repaint();
            ++m_annotatedFrames;
            m_loop.quit();
        });
    }

    void clicks() {
        std::vector<double> times;
        for (int click = 0; click < 30; ++click) {
            const Frame first(int(m_random() % (m_video.frames - 200)));
            const QString video = QString::number(click / 2 % 2);
            const Return found{.volume = {video, {first, first + 150}, {}},
                               .nodes = {{NodeId(1), "walker", video, "3", first}}};
            times.push_back(millisecondsOf([&] {
                const auto highlight = [&] { return m_playback.highlight().found; };
                m_pane.play(found);
                do {
                    m_loop.exec();
                } while (highlight() != found);
            }));
            QTest::qWait(100);
        }
        printSpread("From a click to the return's first frame", times);
    }

    void playing(const char* speed, int doublings) {
        m_pane.openAt("0", Frame(0));
        QTest::qWait(300);
        press(Qt::Key_L, doublings + 1);
        m_annotatedFrames = 0;
        QEventLoop loop;
        QTimer::singleShot(2000, &loop, &QEventLoop::quit);
        loop.exec();
        press(Qt::Key_K, 1);
        std::printf("Playing at %s: %.1f frames shown and %.1f s of footage a second\n", speed, m_annotatedFrames / 2.0,
                    m_video.timeOf(m_playback.position()).count() / 2);
    }

    void seeking() {
        auto* timeline = m_pane.findChild<widgets::Timeline*>();
        measure("Scrubbing to any frame", 30,
                [&] { QTest::mouseClick(timeline, Qt::LeftButton, {}, {int(m_random() % timeline->width()), 30}); });
        m_pane.openAt("0", Frame(m_video.frames / 2));
        QTest::qWait(500);
        measure("Stepping back", 150, [&] { press(Qt::Key_Comma, 1); });
    }

private:
    void press(Qt::Key key, int times) {
        while (times-- > 0) {
            QTest::keyClick(&m_pane, key);
        }
    }

    void measure(const QByteArray& what, int count, const std::function<void()>& action) {
        std::vector<double> waits;
        std::vector<double> stalls;
        QElapsedTimer sinceBeat;
        QTimer heart;
        heart.callOnTimeout([&] { stalls.push_back(double(sinceBeat.restart())); });
        heart.setTimerType(Qt::PreciseTimer);
        heart.start(1);
        sinceBeat.start();
        while (count-- > 0) {
            waits.push_back(millisecondsOf([&] {
                action();
                m_loop.exec();
            }));
        }
        printSpread(what + ": until it is shown", waits);
        printSpread(what + ": between the window's events", stalls);
    }

    Video m_video;
    ui::PlayerPane m_pane;
    const widgets::Playback& m_playback = m_pane.findChild<widgets::Player*>()->playback();
    QEventLoop m_loop;
    int m_annotatedFrames = 0;
    std::mt19937 m_random{1};
};

} // namespace

int main(int argc, char** argv) try {
    const QTemporaryDir scratch;
    qputenv("XDG_CACHE_HOME", scratch.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", scratch.path().toUtf8());
    const QApplication application(argc, argv);
    Video video;
    const double indexing =
        millisecondsOf([&] { video = media::Footage(QCoreApplication::arguments().value(1)).describe(); });
    std::printf("Indexing %d frames, with loading FFmpeg: %.0f ms\n", video.frames, indexing);
    fillArchive(scratch.filePath("a.stakeout"), video);
    PlayerBench bench(scratch.filePath("a.stakeout"), video);
    bench.clicks();
    bench.playing("1x", 0);
    bench.playing("16x", 4);
    bench.seeking();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
