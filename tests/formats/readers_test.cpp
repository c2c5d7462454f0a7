#include "tests/formats/reading.h"
#include "tests/support/test.h"

using namespace stakeout;
using namespace stakeout::formats;

class ReadersTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;

    /// A small, valid file of each format, with a track 5 that starts at 10,20 and is 30 by 40 on frame 2.
    static QByteArray sampleOf(const QString& format) {
        static const QHash<QString, QByteArray> samples{
            {"mot", "3,5,10,20,30,40,1,3,0.8\n4,5,11,20,30,40,1,3,0.8\n"},
            {"vatic", "5 0 0 9 9 1 1 0 0 \"Car\"\n5 10 20 40 60 2 0 0 0 \"Car\" \"Parked badly\"\n"
                      "5 11 20 41 60 3 0 0 1 \"Car\" \"Parked badly\"\n"},
            {"virat", "5 9 2 10 20 30 40 2\n5 9 3 5 9 4 5 9 5 11 20 30 40 2\n5 9 6\n"},
            {"viame", "# metadata,fps: 5\n5,a.png,2,10,20,40,60,1,-1,fish,0.1,car,0.9,(atr) parked true\n"
                      "5,b.png,3,11,20,41,60,1,-1,car,1,(kp) head 1 2\n"},
            {"kpf", "- { meta: \"a clip\" }\n- { geom: { id1: 5, id0: 1, ts0: 2, g0: 10 20 40 60 } }\n"
                    "- {'geom': {'g0': '11 20 41 60', 'id1': 5, 'keyframe': True, 'ts0': 3}}\n"},
            {"cvat",
             "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<annotations><meta><task><stop_frame>99</stop_frame>"
             "<original_size><width>352</width><height>288</height></original_size></task></meta>\n"
             "<track id=\"5\" label=\"vehicle\">\n"
             "<box frame=\"2\" outside=\"0\" xtl=\"10\" ytl=\"20\" xbr=\"40\" ybr=\"60\">"
             "<attribute name=\"type\">car</attribute><attribute name=\"stopped\">true</attribute>"
             "<attribute name=\"parked\">false</attribute></box>\n"
             "<box frame=\"3\" outside=\"0\" xtl=\"11\" ytl=\"20\" xbr=\"41\" ybr=\"60\">"
             "<attribute name=\"type\">car</attribute><attribute name=\"stopped\">true</attribute></box>\n"
             "<box frame=\"4\" outside=\"1\" xtl=\"11\" ytl=\"20\" xbr=\"41\" ybr=\"60\"/></track></annotations>\n"}};
        return samples.value(format);
    }

    ReadFile read(const QString& name, const QByteArray& content) const {
        return readFile(m_folder->write(name, content));
    }

private slots:
    void init() { m_folder.emplace(); }

    void eachFormatIsRecognisedAndRead_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"mot", "vatic", "virat", "viame", "kpf", "cvat"}) {
            QTest::newRow(format) << format;
        }
    }

    void eachFormatIsRecognisedAndRead() {
        QFETCH(QString, format);
        for (const QByteArray& content :
             {sampleOf(format), QByteArray("\xEF\xBB\xBF" + sampleOf(format).replace("\n", "\r\n"))}) {
            const ReadFile file = read("门 \"a\".txt", content);
            QCOMPARE(file.format, format);
            QCOMPARE(file.source.video.name, "门 \"a\"");
            const Tracklet& track = file.tracks.tracklets.at(0);
            QCOMPARE(track.name, "5");
            QCOMPARE(track.likeliestClass(), format == "kpf" ? "object" : "car");
            QCOMPARE(track.boxes.size(), 2U);
            QVERIFY((track.boxes[0] == TrackBox{Frame(2), 0, {10, 20, 30, 40}}));
        }
    }

    void eachFormatRefusesImpossibleBoxes_data() { eachFormatIsRecognisedAndRead_data(); }

    void eachFormatRefusesImpossibleBoxes() {
        QFETCH(QString, format);
        const char* size = format == "mot" || format == "virat" ? "30" : "41";
        for (const auto& [from, to] : {std::pair{"11", "NaN"}, {"11", "1e99"}, {size, "-7"}}) {
            const QString path = m_folder->write("bad.txt", sampleOf(format).replace(from, to));
            const QString message = errorOf([&] { readFile(path, format); });
            QVERIFY2(message.contains("bad.txt, line "), to);
        }
    }

    void attributesBecomeLabels() {
        const FrameSpan both{Frame(2), Frame(3)};
        QVERIFY((read("a", sampleOf("cvat")).tracks.tracklets[0].labels == std::vector<Label>{{"stopped", both}}));
        QVERIFY(
            (read("b", sampleOf("vatic")).tracks.tracklets[0].labels == std::vector<Label>{{"parked badly", both}}));
        QCOMPARE(read("c", sampleOf("viame")).tracks.tracklets[0].labels.at(0).name, "parked");
    }

    void filesSayWhatTheyKnowOfTheirVideo() {
        QCOMPARE(read("a", sampleOf("viame")).source.video.fps, 5);
        const Video cvat = read("b", sampleOf("cvat")).source.video;
        QVERIFY(cvat.width == 352 && cvat.height == 288 && cvat.frames == 100);
        m_folder->write("seq/seqinfo.ini",
                        "[Sequence]\r\nname=Yard\r\nframeRate=7\r\nseqLength=50\r\nimWidth=64\r\nimHeight=48\r\n");
        const Video mot = read("seq/gt/gt.txt", sampleOf("mot")).source.video;
        QVERIFY(mot.name == "Yard" && mot.fps == 7 && mot.frames == 50 && mot.width == 64);
    }

    void motRowsWithNoClassArePeopleAndThoseWithNoIdAreDetections() {
        const ReadFile file = read("a.txt", "1,9,1,2,3,4,1,3,7.5,0\n1,-1,5,6,7,8,93.5,-1,-1,-1\n");
        QCOMPARE(file.tracks.tracklets.at(0).likeliestClass(), "person");
        QVERIFY((file.tracks.detections == std::vector<Detection>{{Frame(0), {5, 6, 7, 8}, 93.5, "person"}}));
    }

    void kpfTakesTypesAndActivitiesFromBesideIt() {
        const QByteArray id = "8830282813089883588";
        const QString types =
            m_folder->write("c.types.yml", "- { types: { id1: " + id + ", cset3: { bag: 0.1, Person: 0.9 } } }\n");
        m_folder->write("c.activities.yml", "- { act: { actors: [{id1: " + id +
                                                "}], act2: {person_sits: 1.0}, "
                                                "timespan: [{tsr0: [0, 300]}] } }\n");
        const ReadFile file = read("c.geom.yml", "- geom:\n    id1: " + id +
                                                     "\n    ts0: 1\n    g0: 0 0 5 5\n"
                                                     "- { geom: {id1: " +
                                                     id +
                                                     ", ts0: 299, ts1: 9.97, g0: 5 5 9 9 } }\n"
                                                     "- { geom: {id1: " +
                                                     id + ", ts0: 301, ts1: 10.03, g0: 50 5 90 9 } }\n");
        QCOMPARE(boxFileOf(types), m_folder->path("c.geom.yml"));
        QVERIFY(file.source.video.name == "c" && file.source.video.fps == 30);
        QCOMPARE(file.tracks.tracklets.at(0).name, id);
        QCOMPARE(file.tracks.tracklets[0].likeliestClass(), "person");
        QVERIFY(
            (file.source.events == std::vector<Event>{{"person_sits", {{}, {Frame(0), Frame(300)}, {0, 0, 9, 9}}}}));
    }

    void viratTakesEventsFromBesideIt() {
        m_folder->write("S_1.viratdata.events.txt", "1 5 2 3 4 3 0 0 5 5 \r\n1 5 2 3 4 4 5 5 5 5 \r\n");
        const ReadFile file = read("S_1.viratdata.objects.txt", sampleOf("virat"));
        QCOMPARE(file.source.video.name, "S_1");
        QCOMPARE(file.tracks.tracklets.at(0).span().last.value, 5);
        QVERIFY(
            (file.source.events == std::vector<Event>{{"person-mount", {{}, {Frame(3), Frame(4)}, {0, 0, 10, 10}}}}));
    }

    void avaHasARowForEachActionOfABox() {
        const ReadFile file = read("a.csv", "film,0904,0.1,0.2,0.6,0.7,70,0\nfilm,0904,0.1,0.2,0.6,0.7,79,0\n"
                                            "film,0905,0.1,0.2,0.6,0.7,70,0\nother,0902\n");
        QVERIFY(file.format == "ava" && file.videos == 2 && !file.source.needsLinking);
        const Tracklet& person = file.tracks.tracklets.at(0);
        QVERIFY((person.boxes.at(0) == TrackBox{Frame(904 * 30), 0, {128, 144, 640, 360}}));
        QCOMPARE(person.boxes.size(), 2U);
        QVERIFY((person.labels.at(0) == Label{"hug", {Frame(27105), Frame(27165)}}));
        QCOMPARE(person.labels.at(1).name, "talk to");
    }

    void avaScoresAreProbabilitiesAndLabelMapsGiveTheNames() {
        m_folder->write("a.pbtxt", "item {\n  name: \"Wave (a flag)\"\n  id: 1\n}\n");
        m_folder->write("b.pbtxt", "label {\n  name: \"nap\"\n  label_id: 2\n  label_type: X\n}\n");
        const ReadFile file = read("a.csv", "film,4,0.1,0.2,0.6,0.7,1,0.25\nfilm,4,0.1,0.2,0.6,0.7,2,1.0000\n");
        QVERIFY(file.source.needsLinking);
        const std::vector<Label>& labels = file.tracks.tracklets.at(0).labels;
        QCOMPARE(labels.at(0).name, "nap");
        QVERIFY(labels.at(1).name == "wave" && labels[1].probability == 0.25);
    }

    void otherFilesAreNotMistakenForTracks() {
        for (const char* content : {"", "Dear all,\nsee you at 5.\n", "<html></html>", "a,b\n1,2\n"}) {
            QCOMPARE(recogniseFormat(TextFile(m_folder->write("x.txt", content))), "");
        }
    }
};

STAKEOUT_TEST(ReadersTest)
#include "readers_test.moc"
