#include "archive/corrections.h"
#include "archive/identities.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"
#include "workflows/merge.h"
#include "workflows/upkeep.h"

using namespace stakeout;

class IdentitiesTest : public QObject {
    Q_OBJECT

    using enum Identification::Verdict;

    std::optional<ScratchFolder> m_folder;
    std::optional<archive::Archive> m_archive;
    Identity m_walker;

    static TrackedVideo twoWalkers(const QString& video, double start) {
        Tracklet first = trackThrough("1", "person", {{0, 100, 300}, {20, 900, 300}});
        first.descriptor = {"test", {1, 2, 3}};
        return {plainVideo(video, 60, start), {first, trackThrough("2", "person", {{5, 100, 800}, {30, 900, 800}})}};
    }

    void judge(archive::Archive& archive, const QString& video, const QString& track,
               Identification::Verdict verdict) const {
        const std::vector<Tracklet> all = archive.tracklets(archive.videoNamed(video).value().id);
        archive::identify(archive, m_walker.id, std::ranges::find(all, track, &Tracklet::name)->id, verdict, "day");
    }

    QStringList trailIn(const archive::Archive& archive) const {
        QStringList names;
        for (const JudgedSighting& sighting : archive::trailOf(archive, m_walker.id)) {
            names << sighting.video.name + '/' + sighting.tracklet.name;
        }
        return names;
    }

private slots:
    void init() {
        m_archive.reset();
        m_archive.emplace(m_folder.emplace().path("a.stakeout"), archive::Archive::Mode::CreateIfAbsent);
        m_archive->addVideo(twoWalkers("a", 500));
        m_archive->addVideo(twoWalkers("b", 100));
        m_walker = archive::putIdentity(*m_archive, {.name = "Red coat"});
        judge(*m_archive, "a", "1", Confirmed);
        judge(*m_archive, "b", "2", Confirmed);
        judge(*m_archive, "b", "1", Rejected);
    }

    void aTrailIsInOrderOfTimeAndTheLatestVerdictHolds() {
        QCOMPARE(trailIn(*m_archive), QStringList({"b/2", "a/1"}));
        QCOMPARE(archive::trailOf(*m_archive, m_walker.id).at(0).start, Seconds(105));
        QCOMPARE(archive::judgedSightings(*m_archive, m_walker).size(), 3U);
        judge(*m_archive, "b", "2", Withdrawn);
        QCOMPARE(trailIn(*m_archive), QStringList{"a/1"});
    }

    void itSurvivesTrackingAgain() {
        TrackedVideo again = twoWalkers("a", 500);
        again.tracklets = {trackThrough("7", "person", {{0, 103, 300}, {9, 463, 300}}),
                           trackThrough("8", "person", {{11, 543, 300}, {20, 903, 300}})};
        m_archive->replaceVideo(again);
        m_archive->replaceVideo({plainVideo("b", 60, 100)});
        QCOMPARE(trailIn(*m_archive), QStringList({"b/", "a/7", "a/8"}));
        QCOMPARE(archive::trailOf(*m_archive, m_walker.id).at(0).volume().box, Box(80, 700, 840, 100));
        judge(*m_archive, "a", "8", Rejected);
        QCOMPARE(trailIn(*m_archive), QStringList({"b/", "a/7"}));
    }

    void itAndTheDescriptorSurviveACorrection() {
        const Tracklet before = archive::trailOf(*m_archive, m_walker.id).at(1).tracklet;
        QVERIFY(archive::addCorrection(*m_archive, {.video = "a", .className = "cyclist", .path = pathOf(before)}));
        const Tracklet after = archive::trailOf(*m_archive, m_walker.id).at(1).tracklet;
        QCOMPARE(after.likeliestClass(), "cyclist");
        QCOMPARE(after.descriptor, Descriptor("test", {1, 2, 3}));
    }

    void removingAVideoSaysThatItsSightingsGo() {
        const VideoId video = m_archive->videoNamed("b").value().id;
        QVERIFY(workflows::removalQuestion(*m_archive, {video}).contains("sightings that would go too: 1."));
        m_archive->removeVideo(video);
        QCOMPARE(trailIn(*m_archive), QStringList{"a/1"});
    }

    void mergingTakesTheLaterActInEitherDirection() {
        const QString otherPath = m_folder->path("other.stakeout");
        QCOMPARE(workflows::mergeArchives(otherPath, {m_archive->path()}).identitiesTaken, 1);
        archive::Archive other(otherPath);
        QCOMPARE(trailIn(other), trailIn(*m_archive));
        judge(other, "b", "2", Withdrawn);
        m_walker.name = "Courier";
        m_walker = archive::putIdentity(*m_archive, m_walker);
        workflows::mergeArchives(otherPath, {m_archive->path()});
        workflows::mergeArchives(m_archive->path(), {otherPath});
        QCOMPARE(trailIn(*m_archive), QStringList{"a/1"});
        QCOMPARE(archive::identities(other), std::vector{m_walker});
        m_walker.isRemoved = true;
        archive::putIdentity(*m_archive, m_walker);
        QCOMPARE(workflows::mergeArchives(m_archive->path(), {otherPath}).identitiesTaken, 0);
        QVERIFY(archive::identities(*m_archive).empty());
    }
};

STAKEOUT_TEST(IdentitiesTest)
#include "identities_test.moc"
