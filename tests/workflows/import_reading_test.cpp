#include "archive/archive.h"
#include "tests/support/ffmpeg_tool.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "workflows/import.h"

using namespace stakeout;
using namespace stakeout::workflows;

/// What the numbers in a track file are taken to mean.
class ImportReadingTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;
    QStringList m_notices;
    Video m_video;

    std::vector<Tracklet> imported(const QString& path, const ImportOptions& options) {
        const ScratchFolder fresh;
        m_notices.clear();
        importTracks(fresh.path("a.stakeout"), {path}, options,
                     {.onNotice = [this](const QString& notice) { m_notices.append(notice); }});
        const archive::Archive stored(fresh.path("a.stakeout"));
        m_video = stored.videos().at(0);
        return stored.tracklets(m_video.id);
    }

    Tracklet firstOf(const QByteArray& content, const ImportOptions& options) {
        return imported(m_folder->write("in/tracks.txt", content), options).at(0);
    }

    QString classesOf(const QString& path, const ImportOptions& options = {.fps = 10}) {
        QStringList names;
        for (const Tracklet& tracklet : imported(path, options)) {
            names += tracklet.likeliestClass();
        }
        return names.join(' ');
    }

    /// Twenty grey frames of 160x120, at ten a second.
    QString footage(const QString& filter = "null") const {
        runTool(m_folder->path(), "ff -y -f lavfi -i color=gray:s=160x120:r=10:d=2 -vf " + filter + " gate.mp4");
        return m_folder->path("gate.mp4");
    }

    static QByteArray motRows(const std::function<Box(int)>& boxOn) {
        QByteArray rows;
        for (int frame = 0; frame < 10; ++frame) {
            const auto [x, y, w, h] = boxOn(frame);
            rows += QString("%1,1,%2,%3,%4,%5,1,-1,-1,-1\n").arg(frame + 1).arg(x).arg(y).arg(w).arg(h).toUtf8();
        }
        return rows;
    }

    bool told(const char* words) const { return m_notices.filter(words).size() == 1; }

private slots:
    void init() { m_folder.emplace(); }

    void cornersInPlaceOfSizesAreNoticed() {
        const QByteArray corners = motRows([](int f) { return Box{20.0 + 8 * f, 30, 30.0 + 8 * f, 70}; });
        QVERIFY((firstOf(corners, {.fps = 10}).boxes[0].box == Box{20, 30, 10, 40}) && told("--boxes size"));
        QCOMPARE(firstOf(corners, {.fps = 10, .layout = formats::BoxLayout::Size}).boxes[0].box.w, 30);

        const QByteArray still = motRows([](int) { return Box{40, 30, 50, 70}; });
        QVERIFY(firstOf(still, {.fps = 10}).boxes[0].box.w == 50 && told("--boxes corners"));

        const QByteArray sizes = motRows([](int f) { return Box{2.0 * f, 3, 30, 70}; });
        QVERIFY(firstOf(sizes, {.fps = 10}).boxes[0].box.w == 30 && m_notices.isEmpty());
    }

    void centresInPlaceOfCornersAreNoticed() {
        const QByteArray rows = motRows([](int f) { return Box{140.0 - f, 100, 20, 40}; });
        ImportOptions options{.fps = 10, .size = QSize(160, 120)};
        QVERIFY(firstOf(rows, options).boxes[0].box.y == 100 && told("--boxes centre"));
        options.layout = formats::BoxLayout::Centre;
        QVERIFY((firstOf(rows, options).boxes[0].box == Box{130, 80, 20, 40}));
    }

    void fractionsAreScaledToThePicture() {
        const QByteArray rows = "frame,track,x,y,w,h\n0,1,0.5,0.25,0.1,0.5\n";
        QVERIFY((firstOf(rows, {.footage = footage()}).boxes[0].box == Box{80, 30, 16, 60}) && told("fractions"));
        QVERIFY(firstOf(rows, {.fps = 10}).boxes[0].box.x == 640 && told("--size"));
        QVERIFY(firstOf(rows, {.fps = 10, .size = QSize(100, 50)}).boxes[0].box.x == 50 && m_video.height == 50);
    }

    void boxesFromAnotherSizeOfPictureAreScaledOrNoticed() {
        const QByteArray rows = motRows([](int) { return Box{200, 100, 20, 40}; });
        const QString path = footage();
        QVERIFY(firstOf(rows, {.footage = path}).boxes[0].box.x == 200 && told("100% of the boxes"));
        QVERIFY((firstOf(rows, {.footage = path, .size = QSize(320, 240)}).boxes[0].box == Box{100, 50, 10, 20}));
        m_folder->write("in/seqinfo.ini", "[Sequence]\nimWidth=320\nimHeight=240\n");
        QVERIFY(firstOf(rows, {.footage = path}).boxes[0].box.x == 100 && told("scaled"));
    }

    void storedPixelsAreStretchedAsTheFootageIs() {
        const QString wide = footage("setsar=2");
        const QByteArray rows = motRows([](int) { return Box{100, 50, 10, 40}; });
        QVERIFY((firstOf(rows, {.footage = wide}).boxes[0].box == Box{200, 50, 20, 40}) && told("--size 320x120"));
        QCOMPARE(firstOf(rows, {.footage = wide, .size = QSize(320, 120)}).boxes[0].box.x, 100);
        QCOMPARE(firstOf(motRows([](int) { return Box{250, 50, 10, 40}; }), {.footage = wide}).boxes[0].box.x, 250);
    }

    void framesCountedAtAnotherRateKeepTheirTimes() {
        const QString path = footage();
        const QByteArray viame = "# metadata,fps: 5\n1,,3,10,10,30,80,1,-1,person,1\n1,,4,10,10,30,80,1,-1,person,1\n";
        QVERIFY((firstOf(viame, {.footage = path}).span() == FrameSpan{Frame(6), Frame(8)}));
        QVERIFY(firstOf(viame, {}).span().first == Frame(3) && m_video.fps == 5);
        const QByteArray csv = "frame,track,x,y,w,h\n4,1,5,5,9,9\n20,1,5,5,9,9\n";
        QVERIFY(firstOf(csv, {.footage = path, .trackFps = 20}).span().last == Frame(10));
        QVERIFY(firstOf(csv, {.footage = path}).span().last == Frame(20) && told("--first-frame 1"));
        QVERIFY(firstOf(csv, {.footage = path, .firstFrame = 1}).span().last == Frame(19) && m_notices.isEmpty());
    }

    void aStrideIsNoticed() {
        QVERIFY(runTool(m_folder->path(), "ff -f lavfi -i color=gray:s=64x48:r=30:d=4 long.mp4").succeeded);
        const ImportOptions options{.footage = m_folder->path("long.mp4")};
        firstOf("frame,track,x,y,w,h\n39,1,5,5,9,9\n", options);
        QVERIFY(told("--track-fps 10"));
        firstOf("frame,track,x,y,w,h\n45,1,5,5,9,9\n", options);
        QVERIFY(m_notices.isEmpty());
    }

    void footageChoosesItsTaskOfAProject() {
        const QByteArray xml = "<annotations><meta><project><tasks><task><id>1</id><name>a</name><size>5</size></task>"
                               "<task><id>2</id><name>b</name><size>20</size><source>gate.mp4</source></task></tasks>"
                               "</project></meta><track id='0' label='car' task_id='2'>"
                               "<box frame='7' xtl='1' ytl='1' xbr='9' ybr='9'/></track></annotations>";
        QVERIFY(firstOf(xml, {.footage = footage()}).span().first == Frame(2) && m_video.name == "b");
    }

    void classNumbersAreNamed() {
        const auto csv = [&](const char* first, const char* second) {
            return m_folder->write("c/a.csv", QByteArray("frame,track,class_id,x,y,w,h\n0,1,") + first +
                                                  ",5,5,9,9\n0,2," + second + ",5,5,9,9\n");
        };
        QVERIFY(classesOf(csv("0", "2")) == "person car" && told("0 = person, 2 = car"));
        QCOMPARE(classesOf(csv("1", "3")), "person car");
        QCOMPARE(classesOf(csv("1", "3"), {.fps = 10, .labelMap = "coco"}), "bicycle motorcycle");
        m_folder->write("c/classes.txt", "Van\nbag\n");
        QVERIFY(classesOf(csv("0", "1")) == "van bag" && m_notices.isEmpty());
        QVERIFY(classesOf(csv("0", "7")) == "van class 7" && told("does not name"));

        QCOMPARE(classesOf(m_folder->write("m.txt", "1,1,5,5,9,9,0.9,0,-1\n1,2,5,5,9,9,0.9,2,-1\n")), "person car");
        const QString truth = m_folder->write("s/gt/gt.txt", "1,1,5,5,9,9,1,1,1\n1,2,5,5,9,9,1,2,1\n");
        QVERIFY(classesOf(truth) == "person rider" && m_notices.isEmpty());
        m_folder->write("s/gt/labels.txt", "car\nperson\n");
        QCOMPARE(classesOf(truth), "car person");
    }

    void aColumnThatMayHoldClassesIsNamed() {
        firstOf("frame,track,x,y,w,h,animal\n0,1,5,5,9,9,fox\n", {.fps = 10});
        QVERIFY(told("animal"));
    }

    void aFolderOfFramesIsOneVideoForEachName() {
        for (const char* name : {"gate_1", "gate_2", "gate_10", "yard_1"}) {
            m_folder->write(QString("run/labels/%1.txt").arg(name), "1 0.5 0.5 0.25 0.5 7\n");
        }
        m_folder->write("run/data.yaml", "names: [person, forklift]\n");
        const Tracklet track = imported(m_folder->path("run"), {.footage = footage()}).at(0);
        QVERIFY(track.likeliestClass() == "forklift" && track.boxes.size() == 3 && told("Only the tracks of \"gate\""));
        QVERIFY((track.boxes[2] == TrackBox{Frame(9), 0, {60, 30, 40, 60}}));
    }

    void aZipIsReadAsAFolderAndLeavesNothingBehind() {
        m_folder->write("gt/gt.txt", "1,1,5,5,9,9,1,1,1\n");
        m_folder->write("gt/labels.txt", "car\n");
        m_folder->write("bad.txt", "1,1,5,5,9,9,1,1,1\n2,1,5,5,-9,9,1,1,1\n");
        QVERIFY(runTool(m_folder->path(), "zip -qr gate.zip gt; zip -q bad.zip bad.txt").succeeded);
        QVERIFY(classesOf(m_folder->path("gate.zip")) == "car" && m_video.name == "gate");
        QVERIFY(errorOf([&] {
                    importTracks(m_folder->path("a.stakeout"), {m_folder->path("bad.zip")}, {.fps = 10});
                }).startsWith(m_folder->path("bad.zip/bad.txt, line 2")));
        QVERIFY(QDir(m_folder->path()).entryList({".stakeout*"}, QDir::AllEntries | QDir::Hidden).isEmpty());
    }

    void footageGivesImportedTracksTheirColours() {
        const QString path = footage("drawbox=60:20:20:40:red:fill,drawbox=60:60:20:40:blue:fill");
        const QByteArray rows = motRows([](int) { return Box{60, 20, 20, 80}; }) + "99,2,60,20,20,80,1,-1,-1,-1\n";
        const std::vector<Tracklet> tracks = imported(m_folder->write("a.txt", rows), {.footage = path});
        QStringList colours;
        for (const Label& label : tracks.at(0).labels) {
            if (label.probability > 0.5) {
                colours += label.name;
            }
        }
        colours.sort();
        QCOMPARE(colours, (QStringList{"blue bottom", "red top"}));
        QVERIFY(!tracks[0].appearance.empty() && tracks.at(1).appearance.empty());
    }
};

STAKEOUT_TEST(ImportReadingTest)
#include "import_reading_test.moc"
