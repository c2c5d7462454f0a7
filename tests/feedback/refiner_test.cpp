#include "archive/archive.h"
#include "index/index.h"
#include "query/query_file.h"
#include "query/templates.h"
#include "synthetic/rng.h"
#include "synthetic/transforms.h"
#include "tests/feedback/simulated_reviewer.h"
#include "tests/feedback/sliding_windows.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace stakeout;
using namespace stakeout::feedback;

namespace refiner_test {

/// Generated scenes in an archive of their own.
struct Site {
    explicit Site(const std::vector<synthetic::GeneratedScene>& scenes) {
        archive::Archive archive(folder.path("site.stakeout"), archive::Archive::Mode::CreateIfAbsent);
        for (const synthetic::GeneratedScene& scene : scenes) {
            archive.addVideo(scene.tracked);
            events.insert(events.end(), scene.events.begin(), scene.events.end());
        }
        index.emplace(archive.path());
    }

    double ap(const std::vector<Return>& returns, const QString& activity, const std::vector<Mark>& marks = {}) const {
        return evaluation::evaluateUnmarked(returns, evaluation::eventsNamed(activity, events), marks)
            .averagePrecision();
    }

    /// Truthful marks on the first returns that are, and that are not, the activity.
    std::vector<Mark> marksOn(const std::vector<Return>& returns, const QString& activity, int relevant,
                              int irrelevant) const {
        const std::vector<Verdict> verdicts =
            evaluation::evaluate(returns, evaluation::eventsNamed(activity, events)).verdicts;
        std::vector<Mark> marks;
        for (std::size_t i = 0; i < returns.size(); ++i) {
            const bool hit = verdicts[i] == Verdict::Relevant;
            if ((hit ? relevant : irrelevant)-- > 0) {
                marks.push_back({.volume = returns[i].volume, .relevant = hit});
            }
        }
        return marks;
    }

    ScratchFolder folder;
    std::vector<Event> events;
    std::optional<index::Index> index;
};

synthetic::GeneratedScene kerbside(std::uint32_t seed) {
    return synthetic::generateScene(
        {.seed = seed, .activities = {"person-mount"}, .repeats = 8, .lookAlikeRepeats = 5, .parkedCars = 2});
}

const QString mount = "person-mount";

} // namespace refiner_test

using namespace refiner_test;

class RefinerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_site.emplace(std::vector{kerbside(1), kerbside(2)});
        m_refiner.emplace(*m_site->index, query::templateNamed("person-at-vehicle"));
    }

    void withNoMarksTheOrderIsTheGraphs() {
        std::vector<Mark> blind = marks(3, 3);
        std::ranges::for_each(blind, [](Mark& mark) { mark.purpose = MarkPurpose::Blind; });
        for (const QString& name : learnerNames()) {
            const Refinement refinement = m_refiner->refine(blind, *learnerNamed(name));
            QVERIFY(refinement.returns == pool());
            QVERIFY(refinement.learned.isEmpty());
        }
    }

    void threeMarksHelpAndRepeatably() {
        const std::vector<Mark> three = marks(2, 1);
        const Refinement refinement = m_refiner->refine(three);
        QVERIFY(m_site->ap(refinement.returns, mount, three) > m_site->ap(pool(), mount, three) + 0.2);
        const Refiner again(*m_site->index, query::templateNamed("person-at-vehicle"), {.threads = 1});
        QVERIFY(again.refine(three).returns == refinement.returns);
        QVERIFY(std::ranges::is_sorted(refinement.returns, std::greater(), &Return::score));
    }

    void thePersonIsTakenAsTheCause() {
        const Refinement refinement = m_refiner->refine(marks(5, 10));
        QCOMPARE(refinement.causes.size(), refinement.returns.size());
        const std::size_t next = refinement.toReview.front();
        QCOMPARE(refinement.causes[next].track, refinement.returns[next].nodes.front().track);
        QVERIFY(refinement.returns[next].volume.span.contains(refinement.causes[next].frame));
    }

    void onlyRelevantMarksBringUpTheirLikes() {
        const std::vector<Mark> yes = marks(4, 0);
        const Refinement refinement = m_refiner->refine(yes);
        QCOMPARE(evaluation::evaluate(refinement.returns, yes).precisionAt(4).hits, 4);
        QVERIFY(m_site->ap(refinement.returns, mount, yes) > m_site->ap(pool(), mount, yes) + 0.1);
    }

    void onlyIrrelevantMarksSinkWithEveryLearner() {
        const std::vector<Mark> no = marks(0, 15);
        for (const QString& name : learnerNames()) {
            const std::vector<Return> returns = m_refiner->refine(no, *learnerNamed(name)).returns;
            QCOMPARE(returns.size(), pool().size());
            QCOMPARE(evaluation::evaluate(returns, no).precisionAt(int(returns.size() - no.size())).judged, 0);
            QVERIFY(m_site->ap(returns, mount, no) >= m_site->ap(pool(), mount, no));
        }
    }

    void marksOutlastAnEditOfTheGraph() {
        query::Query edited = query::templateNamed("person-at-vehicle");
        edited.nodes[0].name = "driver";
        edited.nodes[1].attributes = {"stationary"};
        edited.padBefore = Seconds(1);
        const Refiner refiner(*m_site->index, edited);
        const std::vector<Mark> earlier = marks(4, 6);
        const Refinement refinement = refiner.refine(earlier);
        QCOMPARE(refinement.relevantMarks, 4);
        QVERIFY(m_site->ap(refinement.returns, mount, earlier) >
                m_site->ap(refiner.unrefined().returns, mount, earlier) + 0.2);
    }

    void marksOutsideThePoolStillTeach() {
        query::Query elsewhere = query::templateNamed("person-at-vehicle");
        elsewhere.scope.cameras = {"generated-1"};
        std::vector<Mark> outside = marks(100, 30);
        std::erase_if(outside, [](const Mark& mark) { return mark.volume.video == "generated-1"; });
        outside.push_back({.volume = {"gone", {Frame(0), Frame(9)}}, .relevant = true});
        const Refinement refinement = Refiner(*m_site->index, elsewhere).refine(outside);
        QVERIFY(refinement.relevantMarks > 0);
        QVERIFY(
            std::ranges::all_of(refinement.returns, [](const Return& r) { return r.volume.video == "generated-1"; }));
    }

    void disputedMarksTeachNothing() {
        std::vector<Mark> both = marks(1, 0);
        both.push_back({.volume = both[0].volume, .relevant = false, .author = "another"});
        QVERIFY(m_refiner->refine(both).returns == pool());
    }

    void aFewWrongMarksDoLittleHarm() {
        // Enough events must be left unmarked, or a single one decides a review's AP.
        const Site site({kerbside(1), kerbside(2), kerbside(3), kerbside(4), kerbside(5)});
        const Refiner refiner(*site.index, query::templateNamed("person-at-vehicle"));
        constexpr std::uint32_t reviews = 60;
        std::vector<double> gains;
        for (std::uint32_t seed = 1; seed <= reviews; ++seed) {
            const ReviewRound last = simulateReview(refiner, oracleOf(evaluation::eventsNamed(mount, site.events)),
                                                    {.rounds = 3, .page = 10, .wrongShare = 0.2, .seed = seed})
                                         .back();
            gains.push_back(last.unmarkedAp - last.unrefinedAp);
        }
        std::ranges::sort(gains);
        qInfo("AP gained: least %.1f, tenth %.1f, quarter %.1f, median %.1f", gains.front(), gains[reviews / 10],
              gains[reviews / 4], gains[reviews / 2]);
        // Now and then most of a review's relevant marks are wrong ones, so the bounds are on quantiles.
        QVERIFY(gains[reviews / 2] > 40);
        QVERIFY(gains[reviews / 10] > -5);
        QVERIFY(gains.front() > -25);
    }

    void wrongMarksAmongManyHitsDoLittleHarm() {
        std::vector<synthetic::GeneratedScene> scenes;
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            scenes.push_back(kerbside(seed));
            scenes.back().tracked = synthetic::withTrackerNoise(scenes.back().tracked, 1, seed).tracked;
        }
        const Site site(scenes);
        const Refiner refiner(*site.index, query::templateNamed("person-at-vehicle"));
        constexpr std::uint32_t reviews = 40;
        std::vector<double> aps;
        for (std::uint32_t seed = 1; seed <= reviews; ++seed) {
            // Half of the marks that say irrelevant are then wrong.
            std::vector<Mark> said = site.marksOn(refiner.unrefined().returns, mount, 40, 10);
            synthetic::Rng rng(seed);
            std::ranges::for_each(said, [&](Mark& mark) { mark.relevant = mark.relevant != rng.chance(0.2); });
            aps.push_back(site.ap(refiner.refine(said).returns, mount, said));
        }
        std::ranges::sort(aps);
        QVERIFY2(aps[reviews / 10] > 0.7, qPrintable(QString::number(aps[reviews / 10])));
    }

    void hitsThatWereMarkedElsewhereDoNotSpoilARightGraph() {
        query::Query query = query::templateNamed(mount);
        const Refiner taught(*m_site->index, query);
        query.learner = taught.refine(m_site->marksOn(taught.unrefined().returns, mount, 14, 1)).learned;
        const Site other({kerbside(3), kerbside(4)});
        const Refiner refiner(*other.index, query);
        QVERIFY(other.ap(refiner.refine({}).returns, mount) > other.ap(refiner.unrefined().returns, mount) - 0.01);
    }

    void aLongReturnIsNarrowedAndKeepsItsMark() {
        query::Query padded = query::templateNamed("person-at-vehicle");
        padded.padBefore = padded.padAfter = Seconds(12);
        const Refiner refiner(*m_site->index, padded);
        std::vector<Mark> said = marks(5, 10);
        const Refinement first = refiner.refine(said);
        const Volume narrowed = first.returns[first.toReview.front()].volume;
        const Video& video = *std::ranges::find(m_site->index->videos(), narrowed.video, &Video::name);
        QVERIFY(narrowed.span.count() < 12 * video.fps);
        QVERIFY(narrowed.span.contains(first.returns[first.toReview.front()].nodes.front().frame));
        said.push_back({.volume = narrowed, .relevant = true});
        const Refinement second = refiner.refine(said);
        QCOMPARE(second.relevantMarks, first.relevantMarks + 1);
        QCOMPARE(std::ranges::find(second.returns, narrowed, &Return::volume)->score, 1.0);
    }

    void aSavedLearnerRefinesAnotherArchive() {
        query::Query query = query::templateNamed("person-at-vehicle");
        query.learner = m_refiner->refine(marks(5, 10)).learned;
        const Site other({kerbside(3)});
        const Refiner refiner(*other.index, query::queryFromJson(query::queryToJson(query), "saved"));
        QVERIFY(other.ap(refiner.refine({}).returns, mount) > other.ap(refiner.unrefined().returns, mount) + 0.2);
        query.learner = R"({"name": "default", "version": 1, "features": ["a"], "examples": [{"float32": ""}]})";
        QVERIFY_THROWS_EXCEPTION(Error, Refiner(*other.index, query));
    }

    void thePapersLearnersFindCrashesAmongSlidingWindows() {
        const Site junction({synthetic::generateJunction({.seed = 5, .crashes = 6, .ordinaryCrossings = 4})});
        const Refiner refiner(*junction.index, rankSlidingWindows(*junction.index, 600));
        const auto isCrash = [crashes = evaluation::eventsNamed("accident", junction.events)](const Return& window) {
            return std::ranges::any_of(crashes,
                                       [&](const Event& crash) { return overlap(window.volume, crash.volume) > 0; });
        };
        std::vector<Mark> said;
        for (std::size_t rank = 0; rank < 120; rank += 4) {
            said.push_back({.volume = refiner.unrefined().returns[rank].volume,
                            .relevant = isCrash(refiner.unrefined().returns[rank])});
        }
        const double chance = double(std::ranges::count_if(refiner.unrefined().returns, isCrash)) / 600;
        for (const QString& name : learnerNames()) {
            const Refinement refinement = refiner.refine(said, *learnerNamed(name));
            const auto hits = std::ranges::count_if(
                refinement.toReview, [&](std::size_t rank) { return isCrash(refinement.returns[rank]); });
            QVERIFY2(double(hits) / 20 > 2 * chance,
                     qPrintable(QString("%1: %2 hits, chance %3").arg(name).arg(hits).arg(chance)));
        }
    }

    void incidentTemplatesFindTheirEvents_data() {
        QTest::addColumn<QString>("activity");
        QTest::newRow("accident") << "accident";
        QTest::newRow("speeding") << "speeding";
    }
    void incidentTemplatesFindTheirEvents() {
        QFETCH(QString, activity);
        const Site site(
            {synthetic::generateScene({.seed = 11, .activities = {activity}, .repeats = 4, .lookAlikeRepeats = 2}),
             synthetic::generateScene({.seed = 12, .activities = {activity}, .repeats = 4, .lookAlikeRepeats = 2})});
        const double ap = site.ap(search::search(*site.index, query::templateNamed(activity)).returns, activity);
        QVERIFY2(ap > 0.8, qPrintable(QString::number(ap)));
    }

private:
    const std::vector<Return>& pool() const { return m_refiner->unrefined().returns; }
    std::vector<Mark> marks(int relevant, int irrelevant) const {
        return m_site->marksOn(pool(), mount, relevant, irrelevant);
    }

    std::optional<Site> m_site;
    std::optional<Refiner> m_refiner;
};

STAKEOUT_TEST(RefinerTest)
#include "refiner_test.moc"
