#include "media/packet_copy.h"
#include "tests/support/ffmpeg_tool.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace stakeout;

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void aClipKeepsItsSoundInStep_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("codecs");
        QTest::addColumn<QString>("suffix");
        QTest::newRow("AAC") << "a.mp4" << "-c:v libx264 -c:a aac" << "mp4";
        QTest::newRow("AAC in a transport stream") << "a.ts" << "-c:v libx264 -c:a aac" << "mp4";
        QTest::newRow("G.711") << "a.mkv" << "-c:v libx264 -c:a pcm_alaw" << "mov";
        QTest::newRow("PCM in AVI") << "a.avi" << "-c:v mjpeg -c:a pcm_s16le" << "mkv";
        QTest::newRow("MPEG-2") << "a.mpg" << "-c:v mpeg2video -c:a mp2" << "mkv";
    }

    void aClipKeepsItsSoundInStep() {
        QFETCH(QString, file);
        QFETCH(QString, codecs);
        QFETCH(QString, suffix);
        const ScratchFolder folder;
        // Silent but for a tone from 8.5 to 9 s.
        QVERIFY(runTool(folder.path({}), "ff -f lavfi -i testsrc=s=64x48:r=25:d=12 -f lavfi -i "
                                         "\"sine=r=16000:d=12,volume='4*between(t,8.5,9)':eval=frame\" -g 25 " +
                                             codecs + ' ' + file)
                    .succeeded);
        const media::Footage footage(folder.path(file));
        const media::CopiedClip clip = media::copyPackets(footage, {Frame(205), Frame(245)}, folder.path("clip"));
        QVERIFY(clip.hasSound);
        QCOMPARE(QFileInfo(clip.path).suffix(), suffix);
        QCOMPARE(media::Footage(clip.path).frames(), clip.frames.count());
        const ToolResult heard =
            runTool(folder.path({}), "ff -i " + clip.path + " -af aresample=async=1:first_pts=0 -ar 8000 -f s8 -");
        QCOMPARE(heard.errors, "");
        const auto tone = std::ranges::find_if(heard.output, [](char level) { return std::abs(qint8(level)) > 20; });
        const double toneTime = footage.timeOf(clip.frames.first).count() + double(tone - heard.output.begin()) / 8000;
        QCOMPARE_LT(std::abs(toneTime - 8.5), 0.1);
        QCOMPARE_LT(std::abs(double(heard.output.size()) / 8000 - clip.frames.count() / 25.0), 0.2);
    }
};

STAKEOUT_TEST(SoundTest)
#include "sound_test.moc"
