#include "media/frame_reader.h"
#include "media/packet_copy.h"
#include "tests/media/recorder_files.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <map>
#include <random>

using namespace stakeout;
using namespace stakeout::media;

class RecorderTest : public QObject {
    Q_OBJECT

    static void addFiles(bool wholeOnly) {
        QTest::addColumn<RecorderFile>("file");
        for (const RecorderFile& file : recorderFiles()) {
            if (file.isWhole() || !wholeOnly) {
                QTest::newRow(qPrintable(file.name)) << file;
            }
        }
    }

    static std::map<Frame, QImage> decodeAll(FrameReader& reader) {
        std::map<Frame, QImage> images;
        while (const auto picture = reader.next()) {
            images[picture->frame()] = picture->image();
        }
        return images;
    }

    static double meanDifference(const QImage& grey, const char* expected) {
        double sum = 0;
        for (int y = 0; y < grey.height(); ++y) {
            const uchar* row = grey.constScanLine(y);
            for (int x = 0; x < grey.width(); ++x) {
                sum += std::abs(row[x] - uchar(*expected++));
            }
        }
        return sum / (grey.width() * grey.height());
    }

private slots:
    void framesAreThoseThatFfmpegShows_data() { addFiles(true); }
    void framesAreThoseThatFfmpegShows() {
        QFETCH(RecorderFile, file);
        const Footage footage(recorderPath(file.name), 10);
        QCOMPARE(footage.frames(), file.frames);
        QCOMPARE(footage.size(), file.size);
        QCOMPARE(qRound(footage.timeOf(Frame(file.frames - 1)).count() * 10), qRound(file.seconds * 10));
        QCOMPARE(footage.notices().size(), file.name == "jumps.ts" ? 1 : 0);

        const QByteArray expected =
            runTool(recorderFolder(), QString("ff -i %1 -fps_mode passthrough -s %2x%3 -sws_flags bilinear "
                                              "-pix_fmt gray -f rawvideo -")
                                          .arg(file.name == "images" ? "images/%d.png" : file.name,
                                               QString::number(file.size.width()), QString::number(file.size.height())))
                .output;
        const int area = file.size.width() * file.size.height();
        QCOMPARE(expected.size(), area * file.frames);
        FrameReader reader(footage);
        for (Frame frame; frame.value < file.frames; ++frame) {
            const auto picture = reader.next();
            QVERIFY(picture);
            QCOMPARE(picture->frame().value, frame.value);
            QVERIFY(picture->time() > footage.timeOf(frame - 1));
            QCOMPARE_LT(meanDifference(picture->image(Pixels::Grey), expected.data() + frame.value * area), 0.6);
        }
        QVERIFY(!reader.next());
        QCOMPARE(reader.damageNotice(), "");
    }

    void anySeekGivesThePixelsOfDecodingFromTheStart_data() { addFiles(false); }
    void anySeekGivesThePixelsOfDecodingFromTheStart() {
        QFETCH(RecorderFile, file);
        const Footage footage(recorderPath(file.name), 10);
        FrameReader reader(footage);
        const std::map<Frame, QImage> expected = decodeAll(reader);
        QCOMPARE_GT(expected.size(), 15U);
        std::vector<int> order(footage.frames());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::shuffle(order, std::mt19937(1));
        for (const int number : order) {
            const auto wanted = expected.lower_bound(Frame(number));
            const auto picture = reader.read(Frame(number));
            QCOMPARE(picture.has_value(), wanted != expected.end());
            if (picture) {
                QCOMPARE(picture->frame().value, wanted->first.value);
                QVERIFY2(picture->image() == wanted->second, QByteArray::number(number));
            }
        }
    }

    void skippingKeepsNumbersAndPixels_data() { addFiles(true); }
    void skippingKeepsNumbersAndPixels() {
        QFETCH(RecorderFile, file);
        const Footage footage(recorderPath(file.name), 10);
        FrameReader all(footage);
        const std::map<Frame, QImage> expected = decodeAll(all);
        FrameReader fifths(footage, {.wanted = [](Frame frame) { return frame.value % 5 == 0; }});
        const std::map<Frame, QImage> subset = decodeAll(fifths);
        QCOMPARE(int(subset.size()), file.frames / 5);
        for (const auto& [frame, image] : subset) {
            QVERIFY(image == expected.at(frame));
        }
        QCOMPARE(fifths.damageNotice(), "");
    }

    void aRegionIsThatPartOfTheWhole_data() { addFiles(true); }
    void aRegionIsThatPartOfTheWhole() {
        QFETCH(RecorderFile, file);
        const auto picture = FrameReader(Footage(recorderPath(file.name), 10)).read(Frame(file.frames - 1));
        const QRect region(20, 32, 48, 40);
        const QImage expected = picture->image(Pixels::Grey).copy(region);
        QCOMPARE_LT(meanDifference(picture->image(Pixels::Grey, {}, region), (const char*)expected.constBits()), 1.0);
        QCOMPARE(picture->image(Pixels::Bgr, {33, 17}, region).size(), QSize(33, 17));
    }

    void copiedPacketsPlayAndAreTheSameFrames_data() { addFiles(true); }
    void copiedPacketsPlayAndAreTheSameFrames() {
        QFETCH(RecorderFile, file);
        const Footage footage(recorderPath(file.name), 10);
        FrameReader source(footage);
        const ScratchFolder folder;
        QStringList inputs;
        for (const FrameSpan span : {FrameSpan{Frame(0), Frame(5)}, {Frame(27), Frame(38)}}) {
            const CopiedClip clip = copyPackets(footage, span, folder.path(QString::number(span.first.value)));
            QVERIFY(clip.frames.contains(span.first) && clip.frames.contains(span.last));
            FrameReader copy(Footage(clip.path, 10));
            // Where the picture is refreshed gradually, the clip's first frames only lead up to a whole one.
            const Frame first = clip.frames.last + 1 - copy.footage().frames();
            QVERIFY(first == clip.frames.first || (file.name.startsWith("gradual") && first <= span.first));
            for (const auto& [frame, image] : decodeAll(copy)) {
                QVERIFY2(image == source.read(first + frame.value)->image(), QByteArray::number(frame.value));
            }
            inputs << (file.name == "images" ? "-pattern_type glob -i '" + clip.path + "/*.png'" : "-i " + clip.path);
        }
        const ToolResult played = runTool({}, "ff " + inputs.join(' ') + " -map 0 -map 1 -f null -");
        QCOMPARE(played.errors, "");
        QVERIFY(played.succeeded);
    }

    void damageIsReported() {
        QVERIFY(Footage(recorderPath("cut-off.mkv")).notices().join("").contains("cut off"));
        for (const char* name : {"damaged.ts", "damaged.mp4", "damaged.mkv"}) {
            FrameReader reader{Footage(recorderPath(name))};
            const std::map<Frame, QImage> images = decodeAll(reader);
            QCOMPARE_GE(images.size(), 35U);
            QCOMPARE(qRound(reader.footage().timeOf(images.rbegin()->first).count() * 10), 59);
            QVERIFY2((reader.damageNotice() + reader.footage().notices().join("")).contains("damaged"), name);
        }
    }

    void footageWithoutTimestampsNeedsARate() {
        for (const char* name : {"raw.h264", "raw.hevc", "raw.mjpeg", "images"}) {
            QVERIFY_THROWS_EXCEPTION(RateNeeded, Footage(recorderPath(name)));
            QCOMPARE(Footage(recorderPath(name), 4).describe().duration().count(), 15.0);
        }
        QCOMPARE(Footage(recorderPath("open-gop.mkv"), 4).fps(), 10.0);
    }
};

STAKEOUT_TEST(RecorderTest)
#include "recorder_test.moc"
