#include "archive/corrections.h"
#include "query/query_file.h"
#include "scene/colours.h"
#include "search/search.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"
#include "workflows/corrections.h"
#include "workflows/evidence.h"
#include "workflows/merge.h"
#include "workflows/upkeep.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <random>

using namespace stakeout;
using enum Correction::Action;

class CorrectionsTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;
    std::optional<archive::Archive> m_archive;

    /// 1 and 2 are pieces of one walker, 3 is a parked van that was taken for a person, 4 is a poster, and 5 runs on
    /// from one person to another. 5 leaves the bag 6 at 25 s.
    static TrackedVideo faultyTracks() {
        Tracklet bag = standing("6", "object", 25, 50, 1500, 900);
        bag.evidence = {{TrackEvidence::Fact::LeftBy, {Frame(250), Frame(250)}, "5"}};
        return {plainVideo("v", 60),
                {trackThrough("1", "person", {{0, 100, 300}, {10, 500, 300}}),
                 trackThrough("2", "person", {{22, 980, 300}, {30, 1300, 300}}),
                 standing("3", "person", 0, 59, 300, 600), standing("4", "person", 5, 20, 900, 600),
                 trackThrough("5", "person", {{0, 1000, 900}, {40, 1800, 900}}), bag}};
    }

    /// The same things as another tracker might give them: other names and boxes, and the van in two pieces.
    static TrackedVideo trackedAgain() {
        TrackedVideo again = faultyTracks();
        again.tracklets[2] = standing("3", "person", 0, 28, 300, 600);
        again.tracklets.push_back(standing("7", "person", 29, 59, 300, 600));
        again.tracklets[5].evidence[0].other = "15";
        for (Tracklet& tracklet : again.tracklets) {
            tracklet.name.prepend(u'1');
            tracklet.boxes.pop_back();
            std::ranges::for_each(tracklet.boxes, [](TrackBox& box) { box.box.x += 4; });
        }
        return again;
    }

    static std::vector<Tracklet> tracksOf(const archive::Archive& archive) {
        return archive.tracklets(archive.videoNamed("v").value().id);
    }
    Tracklet track(const QString& name) const {
        const std::vector<Tracklet> all = tracksOf(*m_archive);
        const auto found = std::ranges::find(all, name, &Tracklet::name);
        return found == all.end() ? Tracklet() : *found;
    }
    static QStringList summary(const archive::Archive& archive) {
        QStringList lines;
        for (const Tracklet& tracklet : tracksOf(archive)) {
            lines << QString("%1 %2 %3-%4")
                         .arg(tracklet.name, tracklet.likeliestClass())
                         .arg(tracklet.span().first.value)
                         .arg(tracklet.span().last.value);
        }
        lines.sort();
        return lines;
    }

    Correction correct(const CorrectionRequest& request) { return workflows::correctTracks(*m_archive, request); }
    Correction drawDog() {
        return correct({.action = Draw,
                        .className = "Dog",
                        .video = "v",
                        .keyFrames = {{Frame(100), {100, 50, 40, 30}}, {Frame(200), {500, 50, 40, 30}}}});
    }
    std::vector<Correction> correctEverything() {
        return {correct({.action = Join, .tracklet = track("1").id, .other = track("2").id}),
                correct({.action = Class, .tracklet = track("3").id, .className = "van"}),
                correct({.action = Delete, .tracklet = track("4").id}),
                correct({.action = Split, .tracklet = track("5").id, .frame = Frame(200)}), drawDog()};
    }

    std::vector<Return> search(const QByteArray& json) const {
        std::vector<Return> found =
            search::search(index::Index(m_archive->path()), query::queryFromJson(json, "q")).returns;
        std::erase_if(found, [](const Return& each) { return each.score < 0.3; });
        return found;
    }
    /// The tracks of the people who are seen again, so much later.
    QStringList seenAgain(int seconds) const {
        QStringList tracks;
        for (const Return& found :
             search(QString(R"({"nodes": [{"name": "a", "class": "person"}, {"name": "b", "class": "person"}], "edges":
                    [{"from": "a", "to": "b", "relations": ["same-entity", "later"], "window_s": [%1, %2]}]})")
                        .arg(seconds)
                        .arg(seconds + 1)
                        .toUtf8())) {
            tracks << found.nodes.front().track;
        }
        return tracks;
    }

private slots:
    void init() {
        qputenv("STAKEOUT_AUTHOR", "day");
        m_archive.reset();
        m_archive.emplace(m_folder.emplace().path("a.stakeout"), archive::Archive::Mode::CreateIfAbsent);
        m_archive->addVideo(faultyTracks());
    }
    void cleanupTestCase() { qunsetenv("STAKEOUT_AUTHOR"); }

    void eachKindChangesTheTracksAndKeepsTheOriginal() {
        const std::vector<Tracklet> original = tracksOf(*m_archive);
        const std::vector<Correction> made = correctEverything();
        QCOMPARE(summary(*m_archive), QStringList({"1 person 0-300", "3 van 0-590", "5 person 0-199",
                                                   "6 object 250-500", "7 person 200-400", "8 dog 100-200"}));
        QCOMPARE(track("6").evidence.at(0).other, "7");
        QVERIFY((track("8").boxAt(Frame(150)) == Box{300, 50, 40, 30}));
        QVERIFY(made[0].author == "day" && made[0].time > UtcTime() && archive::corrections(*m_archive) == made);
        QVERIFY(archive::originalTracklets(*m_archive, m_archive->videos().at(0).id) == original);
        QVERIFY(!m_archive->database().query("PRAGMA foreign_key_check").step());
        QVERIFY(workflows::removalQuestion(*m_archive, {m_archive->videos().at(0).id}).contains("5 correction"));
    }

    void aJoinRunsAcrossTheFilesOfARecording() {
        m_archive->removeVideo(m_archive->videos().at(0).id);
        m_archive->addVideo({plainVideo("v", 20), {trackThrough("1", "person", {{0, 100, 300}, {10, 500, 300}})}});
        m_archive->addVideo({plainVideo("between", 10, 20), {}});
        const auto add = [&](const QString& name, double start) {
            const Tracklet walker = trackThrough("1", "pedestrian", {{5, 1500, 300}, {13, 1820, 300}});
            return m_archive->tracklets(m_archive->addVideo({plainVideo(name, 20, start), {walker}})).at(0).id;
        };
        const TrackletId later = add("next", 30);
        const TrackletId unrelated = add("another day", 100'000);
        QVERIFY(seenAgain(36).isEmpty());
        QVERIFY(errorOf([&] {
                    correct({.action = Join, .tracklet = track("1").id, .other = unrelated});
                }).contains("same recording"));

        const Correction made = correct({.action = Join, .tracklet = track("1").id, .other = later});
        QCOMPARE(seenAgain(36), QStringList{"1"});
        QCOMPARE(std::ranges::count(archive::corrections(*m_archive), made.id, &Correction::id), 3);
        QCOMPARE(track("1").boxes.back().box.centreX(), 896.0);
        archive::setUndone(*m_archive, made.id, "day");
        QVERIFY(seenAgain(36).isEmpty());
        QCOMPARE(summary(*m_archive), QStringList{"1 person 0-100"});
    }

    void undoingInAnyOrderLeavesNoTrace() {
        const std::vector<Tracklet> original = tracksOf(*m_archive);
        std::vector<Correction> made = correctEverything();
        made.push_back(correct({.action = Class, .tracklet = track("7").id, .className = "cyclist"}));
        const QStringList corrected = summary(*m_archive);
        for (std::mt19937 random(1); const int round : {0, 1, 2, 3, 4}) {
            std::ranges::shuffle(made, random);
            for (const Correction& correction : made) {
                archive::setUndone(*m_archive, correction.id, round % 2 == 0 ? std::optional("night") : std::nullopt);
            }
            QVERIFY(round % 2 == 0 ? tracksOf(*m_archive) == original : summary(*m_archive) == corrected);
        }
        QVERIFY(archive::corrections(*m_archive).at(0).undoneBy == "night");
    }

    void searchFollows() {
        const QByteArray vans = R"({"nodes": [{"name": "v", "class": "van"}]})";
        QVERIFY(search(vans).empty() && !seenAgain(25).contains("1") && seenAgain(25).contains("5"));
        const std::vector<Correction> made = correctEverything();
        QVERIFY(seenAgain(25).contains("1") && !seenAgain(25).contains("5"));
        QCOMPARE(search(vans).size(), 1U);
        QVERIFY(workflows::correctionsBehind(*m_archive, search(vans).at(0)) == std::vector{made[1]});
    }

    void aNewClassNamesTheColoursAgain() {
        TrackedVideo video = faultyTracks();
        Tracklet& van = video.tracklets[2];
        van.appearance.resize(2 * std::size_t(shadeCount));
        van.appearance[shadeOf(200, 0, 0)] = van.appearance[shadeCount + shadeOf(200, 0, 0)] = 0.7F;
        van.labels = colourLabels(van);
        m_archive->replaceVideo(video);
        correct({.action = Class, .tracklet = track("3").id, .className = "van"});
        QVERIFY(track("3").labels.size() == 1 && track("3").labels[0].name == "red");
    }

    void theySurviveTrackingAgain() {
        correctEverything();
        m_archive->replaceVideo(trackedAgain());
        QCOMPARE(summary(*m_archive),
                 QStringList({"11 person 0-299", "13 van 0-279", "15 person 0-199", "16 object 250-499",
                              "17 van 290-589", "18 person 200-399", "19 dog 100-200"}));
    }

    void tracksThatLackTheFaultsAreLeftAlone() {
        correctEverything();
        const TrackedVideo better{plainVideo("v", 60),
                                  {trackThrough("a", "person", {{0, 100, 300}, {30, 1300, 300}}),
                                   standing("passing the poster", "person", 0, 59, 900, 600),
                                   trackThrough("b", "person", {{0, 1000, 900}, {20, 1400, 900}, {40, 1400, 400}}),
                                   trackThrough("c", "dog", {{9, 80, 80}, {21, 560, 80}})}};
        m_archive->replaceVideo(better);
        QCOMPARE(summary(*m_archive),
                 QStringList({"a person 0-300", "b person 0-400", "c dog 90-210", "passing the poster person 0-590"}));
        QCOMPARE(std::ranges::count(archive::corrections(*m_archive), false, &Correction::applies), 5);
    }

    void deletingADoubleNeverTakesTheThingItself() {
        TrackedVideo doubled = faultyTracks();
        doubled.tracklets.push_back(standing("9", "person", 5, 20, 903, 600));
        m_archive->replaceVideo(doubled);
        correct({.action = Delete, .tracklet = track("9").id});
        QVERIFY(track("9").boxes.empty() && !track("4").boxes.empty());
        m_archive->replaceVideo(trackedAgain());
        QVERIFY(!track("14").boxes.empty());
    }

    void theSameTracksAgainChangeNothing() {
        correctEverything();
        const std::vector<Tracklet> corrected = tracksOf(*m_archive);
        m_archive->addVideo(faultyTracks());
        m_archive->addVideo({faultyTracks().video, corrected});
        QVERIFY(tracksOf(*m_archive) == corrected);
    }

    void otherFootageDoesNotTakeThem() {
        TrackedVideo video = faultyTracks();
        m_archive->setFootage(m_archive->videos().at(0).id, "v.mp4", QByteArray(32, 'a'));
        correct({.action = Delete, .tracklet = track("4").id});
        video.video.footageSha256 = QByteArray(32, 'b');
        m_archive->replaceVideo(video);
        QVERIFY(!track("4").boxes.empty());
        QCOMPARE(archive::corrections(*m_archive).at(0).video, "v~61616161");
        m_archive->removeVideo(m_archive->videos().at(1).id);
        QVERIFY(archive::corrections(*m_archive).empty());
        QCOMPARE(m_archive->database().integer("SELECT count(*) FROM original_boxes"), 0);
    }

    void mergingCarriesThemAndTheirUndoingBothWays() {
        const QString other = m_folder->path("b.stakeout");
        workflows::mergeArchives(other, {m_archive->path()});
        const Correction deletion = correct({.action = Delete, .tracklet = track("4").id});
        archive::Archive second(other);
        workflows::correctTracks(second, {.action = Class, .tracklet = tracksOf(second).at(2).id, .className = "van"});
        QCOMPARE(workflows::mergeArchives(other, {m_archive->path()}).correctionsTaken, 1);
        archive::setUndone(second, deletion.id, "night");
        QCOMPARE(workflows::mergeArchives(other, {m_archive->path()}).correctionsTaken, 0);
        QCOMPARE(workflows::mergeArchives(m_archive->path(), {other}).correctionsTaken, 2);
        QVERIFY(summary(*m_archive) == summary(second) && !track("4").boxes.empty());
        QCOMPARE(track("3").likeliestClass(), "van");

        workflows::mergeArchives(m_folder->path("c.stakeout"), {other});
        archive::Archive third(m_folder->path("c.stakeout"));
        QCOMPARE(summary(third), summary(second));
        QCOMPARE(archive::originalTracklets(third, third.videos().at(0).id).at(2).likeliestClass(), "person");
    }

    void whatMakesNoSenseIsRefusedAndNotKept() {
        const auto refusal = [&](const CorrectionRequest& request) { return errorOf([&] { correct(request); }); };
        QVERIFY(refusal({.action = Join, .tracklet = track("1").id, .other = track("5").id}).contains("two places"));
        QVERIFY(refusal({.action = Split, .tracklet = track("2").id, .frame = Frame(220)}).contains("first frame"));
        QVERIFY(refusal({.action = Class, .tracklet = track("2").id, .className = " "}).contains("class"));
        QVERIFY(refusal({.action = Delete, .tracklet = TrackletId(99)}).contains("no longer"));
        QVERIFY(refusal({.action = Draw, .className = "bag", .video = "v"}).contains("two frames"));
        QVERIFY(refusal({.action = Draw, .className = "bag", .video = "v", .keyFrames = pathOf(track("6"))})
                    .contains("already tracked"));
        QVERIFY(archive::corrections(*m_archive).empty());
    }

    void evidenceSaysWhichReturnsRestOnOne() {
        correct({.action = Class, .tracklet = track("3").id, .className = "<van>"});
        const Return poster{.volume = {"v", {Frame(60), Frame(90)}, {850, 450, 100, 200}}};
        correct({.action = Delete, .tracklet = track("4").id});
        const Return van{.volume = {"v", {Frame(0), Frame(9)}, {280, 500, 40, 100}},
                         .nodes = {{NodeId(1), "it", "v", "3", Frame(5), {}, {track("3").id}}}};
        const Return walker{.volume = {"v", {Frame(60), Frame(90)}, {300, 200, 200, 100}}};
        const QString report = workflows::exportEvidence(m_archive->path(), {}, {{1, van}, {2, poster}, {3, walker}},
                                                         m_folder->path("case"), {.clips = false});
        QVERIFY(contentOf(report).contains("Class set to &lt;van&gt;, by day"));
        QVERIFY(contentOf(m_folder->path("case/returns.csv")).contains("Track deleted (person), by day"));
        const QJsonValue returns = QJsonDocument::fromJson(contentOf(m_folder->path("case/manifest.json")))["returns"];
        QCOMPARE(returns[0]["corrections"][0]["action"], "class");
        QCOMPARE(returns[1]["corrections"][0]["action"], "delete");
        QVERIFY(returns[2]["corrections"] == QJsonArray());
    }
};

STAKEOUT_TEST(CorrectionsTest)
#include "corrections_test.moc"
