#include "archive/identities.h"
#include "query/editing.h"
#include "query/query_file.h"
#include "query/templates.h"
#include "query/validation.h"
#include "scene/likeness.h"
#include "search/indexed_view.h"
#include "synthetic/transforms.h"
#include "tests/search/asking.h"
#include "tests/search/oracle.h"
#include "tests/support/random_graph.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"
#include "vocabulary/vocabulary.h"

using namespace stakeout;
using namespace stakeout::search;

namespace {

/// A few entities that wander and pause in a small space. Half of the scenes are noisy, and most are cut into files.
std::vector<TrackedVideo> randomScene(synthetic::Rng& rng, std::uint32_t seed) {
    TrackedVideo scene{plainVideo("scene", 9), {}};
    for (const char* className : {"person", "person", "person", "person", "vehicle", "truck", "object"}) {
        std::vector<Waypoint> path{{std::floor(rng.between(0, 4)), rng.between(700, 1200), rng.between(500, 620)}};
        for (std::size_t legs = 1 + rng.below(3); legs > 0 && path.back().second < 7; --legs) {
            const double stride = rng.oneOf({0.0, 150.0});
            path.push_back({path.back().second + 1.8, path.back().x + rng.between(-stride, stride),
                            path.back().y + rng.between(-stride, stride) / 3});
        }
        Tracklet& tracklet =
            scene.tracklets.emplace_back(trackThrough(QString::number(scene.tracklets.size()), className, path));
        if (tracklet.likeliestClass() == "truck") {
            tracklet.classes = {{"truck", 0.7}, {"car", 0.3}};
        } else if (tracklet.likeliestClass() == "vehicle" && seed % 2 == 0) {
            tracklet.classes = {{"vehicle", 0.6}, {"bicycle", 0.4}};
        }
        tracklet.labels.push_back(
            {rng.oneOf({"wave", "sit"}), {tracklet.span().first + 4, tracklet.span().last}, rng.between(0.2, 1)});
    }
    if (rng.chance(0.5)) {
        scene = synthetic::withTrackerNoise(scene, 1.5, seed).tracked;
    }
    return synthetic::cutIntoFiles(scene, Seconds(rng.oneOf({2, 4, 9})));
}

/// Three people walk in file past one who stands, the first with a bag, and one car drives behind another.
TrackedVideo procession() {
    const auto rightwards = [](const char* name, const char* className, double x, double y, double distance) {
        return trackThrough(name, className, {{0, x, y}, {8.9, x + distance, y}});
    };
    return {plainVideo("procession", 9),
            {rightwards("first", "person", 600, 500, 800), rightwards("bag", "object", 620, 470, 800),
             rightwards("second", "person", 450, 500, 800), rightwards("third", "person", 300, 500, 800),
             standing("onlooker", "person", 0, 8.9, 1000, 530), rightwards("car", "vehicle", 500, 900, 1300),
             rightwards("next car", "vehicle", 150, 900, 1300)}};
}

/// A pair of each two kinds; and three people in a chain, in a star around the subject, and in a triangle.
std::vector<query::Query> graphsWith(query::Relation relation) {
    const auto graph = [&](const QStringList& classes, const std::vector<std::pair<int, int>>& edges) {
        query::Query query;
        for (const QString& className : classes) {
            const NodeId id(std::ssize(query.nodes) + 1);
            query.nodes.push_back({.id = id, .name = QString::number(id.value), .className = className});
        }
        for (const auto& [from, to] : edges) {
            query.edges.push_back({EdgeId(std::ssize(query.edges) + 1), NodeId(from), NodeId(to), {relation}});
        }
        return query;
    };
    const QStringList people{"person", "person", "person"};
    std::vector<query::Query> graphs{graph(people, {{1, 2}, {2, 3}}), graph(people, {{2, 1}, {3, 1}}),
                                     graph(people, {{1, 2}, {1, 3}, {3, 2}})};
    for (const char* from : {"person", "vehicle", "object"}) {
        for (const char* to : {"person", "vehicle", "object"}) {
            graphs.push_back(graph({from, to}, {{1, 2}}));
        }
    }
    return graphs;
}

/// Checks what a relation's entry promises search, on every pair of observations up to a second apart.
QString brokenPromise(const vocabulary::RelationSpec& spec, const index::Index& index) {
    index::TrackReader reader(index);
    const vocabulary::Nearness& nearness = index.vocabulary().nearness;
    std::vector<index::Observation> observations;
    for (Tick tick = 0; tick <= reader.catalogue().spanOf(0).last; ++tick) {
        reader.forRuns(reader.catalogue().recordings[0], {tick, tick},
                       [&](const index::Observation& observation) { observations.push_back(observation); });
    }
    for (const index::Observation& from : observations) {
        for (const index::Observation& to : observations) {
            if (std::abs(from.tick - to.tick) > ticksPerSecond) {
                continue;
            }
            const Cost cost = spec.cost(IndexedView(reader, from), IndexedView(reader, to), nearness);
            const auto boundOf = [&](const Envelope& a, const Envelope& b) {
                return spec.lowerBound(runPairOf(a, b), nearness);
            };
            if (cost < 0 || boundOf(Envelope::of(*from.run), Envelope::of(*to.run)) > cost ||
                boundOf(Envelope::measured(from, {from.tick, from.tick}), Envelope::measured(to, {to.tick, to.tick})) >
                    cost) {
                return "The relation's cost is negative, or below its lowerBound.";
            }
            if (const std::optional<vocabulary::Attribute> needed = spec.needsOfBoth;
                needed && cost < costOf(from.probability(*needed) * to.probability(*needed))) {
                return "The relation is likelier than its needsOfBoth allows.";
            }
            if (spec.symmetry == vocabulary::Symmetry::Symmetric &&
                cost != spec.cost(IndexedView(reader, to), IndexedView(reader, from), nearness)) {
                return "The relation is declared Symmetric, but swapping its ends changes its cost.";
            }
        }
    }
    return {};
}

} // namespace

class ExhaustiveTest : public QObject {
    Q_OBJECT

private slots:
    /// Every spatial relation of the table, in graphs that depend on its bound, direction and symmetry.
    void eachRelationIsSearchedExactly_data() {
        QTest::addColumn<int>("position");
        for (const vocabulary::RelationSpec& spec : vocabulary::relationTable()) {
            if (spec.isSpatial()) {
                QTest::newRow(spec.name) << int(spec.relation);
            }
        }
    }
    void eachRelationIsSearchedExactly() {
        QFETCH(int, position);
        const vocabulary::RelationSpec& spec = vocabulary::relationTable()[position];
        QVERIFY(spec.lowerBound && spec.selectivity && spec.title && spec.meaning && spec.phrase && spec.icon);
        QVERIFY(!spec.opposite || vocabulary::specOf(*spec.opposite).opposite == spec.relation);
        int withReturns = 0;
        for (int seed = 0; seed < 4; ++seed) {
            synthetic::Rng rng(seed);
            const IndexedTracks tracks(seed == 0 ? synthetic::cutIntoFiles(procession(), Seconds(5))
                                                 : randomScene(rng, seed));
            const QString fault = brokenPromise(spec, *tracks.index);
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
            for (const query::Query& query : graphsWith(spec.relation)) {
                const std::vector<Return> expected = Oracle(*tracks.index, query).ranking();
                withReturns += expected.empty() ? 0 : 1;
                QVERIFY2(search::search(*tracks.index, query, {.top = 1000}).returns == expected,
                         qPrintable(QString("seed %1\n").arg(seed) + query::queryToJson(query)));
            }
        }
        QVERIFY2(withReturns > 0, "The relation never holds. Add a case of it to procession().");
    }

    void aChunkTooCrowdedForContactsIsSearchedExactly() {
        TrackedVideo scene{plainVideo("crush", 1),
                           {standing("a", "person", 0, 0.5, 100, 600), standing("b", "person", 0, 0.5, 150, 600)}};
        for (int person = 0; person < 100; ++person) {
            scene.tracklets.push_back(standing(QString::number(person), "person", 0, 0.5, 1200 + person, 600));
        }
        const IndexedTracks tracks({scene});
        const index::ChunkEntry& chunk = tracks.index->catalogue().chunks.front();
        QVERIFY(!chunk.roster && chunk.summary.relations[int(query::Relation::Near)].hasContacts == 0);
        const query::Query pair = graphsWith(query::Relation::Near)[3];
        const std::vector<Return> expected = Oracle(*tracks.index, pair).ranking();
        QVERIFY(expected.size() >= 2);
        QVERIFY(search::search(*tracks.index, pair).returns == expected);
    }

    // The oracle scores through this cache too, and would not notice a mix-up.
    void theCacheOfInstantsKeepsEveryAnswerApart() {
        const IndexedTracks tracks(synthetic::cutIntoFiles(procession(), Seconds(5)));
        index::TrackReader reader(*tracks.index);
        // This far apart, two addresses share their places in the cache.
        const std::array<char, 4097> tests{};
        InstantCache cache;
        Cost asked = 0;
        const auto ask = [&](const index::Observation& a, const index::Observation& b) {
            for (const char* test : {&tests.front(), &tests.back()}) {
                ++asked;
                QCOMPARE(cache.costOf(test, a, b, [&] { return asked; }), asked);
                QCOMPARE(cache.costOf(test, a, b, [] { return impossible; }), asked);
            }
        };
        for (Tick tick = 0; tick < 45; ++tick) {
            reader.forRuns(reader.catalogue().chunksOver(0, {tick, tick}), {tick, tick},
                           [&](const index::Observation& a) {
                               reader.forRuns(a, {tick, tick}, [&](const index::Observation& b) { ask(a, b); });
                           });
        }
        QVERIFY(asked > 4096);
    }

    void theOracleNoticesAGroundingThatNoReturnShows() {
        const IndexedTracks tracks(
            {{plainVideo("pairs", 4),
              {standing("a", "person", 0, 3, 300, 600), standing("b", "person", 0, 3, 350, 600),
               standing("c", "person", 0, 3, 1300, 600), standing("d", "person", 0, 3, 1350, 600)}}});
        Oracle oracle(*tracks.index, graphsWith(query::Relation::Near)[3]);
        std::vector<Return> returns = oracle.ranking();
        QVERIFY(oracle.showsEveryGrounding(returns));
        returns.pop_back();
        QVERIFY(!oracle.showsEveryGrounding(returns));
    }

    void theBagOfWordsIsSearchedExactly() {
        // The two people are interchangeable, and are never there at once.
        const IndexedTracks tracks(
            {{plainVideo("bag", 20),
              {standing("subject", "vehicle", 6, 7, 900, 900), standing("early", "person", 4, 5, 300, 600),
               standing("late", "person", 8, 9, 1500, 600)}}});
        synthetic::Rng rng(1);
        const IndexedTracks wandering(randomScene(rng, 1));
        query::Query three = graphsWith(query::Relation::Near)[1];
        three.nodes.front().className = "vehicle";
        three.subject = three.nodes.front().id;
        for (const IndexedTracks* scene : {&tracks, &wandering}) {
            const index::Index& unlinked = scene->index->ablated(false, true, {});
            CompiledQuery bag(three, unlinked);
            bag.reduceToBag();
            const std::vector<Return> expected = Oracle(unlinked, bag).ranking();
            QVERIFY(!expected.empty());
            QVERIFY(search::search(*scene->index, three, {.method = SearchMethod::Bow}).returns == expected);
        }
    }

    void anIdentityIsSearchedExactly() {
        int withReturns = 0;
        int withCandidates = 0;
        for (int seed = 0; seed < 6; ++seed) {
            synthetic::Rng rng(seed);
            std::vector<TrackedVideo> scene = randomScene(rng, seed);
            for (TrackedVideo& tracked : scene) {
                for (Tracklet& tracklet : tracked.tracklets) {
                    tracklet.descriptor = {descriptorMaker, std::vector(descriptorSize, std::uint8_t(rng.below(14)))};
                }
            }
            IndexedTracks tracks(scene);
            const QString id = archive::putIdentity(tracks.archive, {.name = "Red coat"}).id;
            for (const Video& video : tracks.archive.videos()) {
                for (const Tracklet& tracklet : tracks.archive.tracklets(video.id)) {
                    if (tracklet.likeliestClass() == "person" && rng.chance(0.3)) {
                        archive::identify(tracks.archive, id, tracklet.id, Identification::Verdict(rng.below(2)), {});
                    }
                }
            }
            for (int graph = 0; graph < 16; ++graph) {
                query::Query query = randomGraph(rng, {.nodes = 1 + graph % 4, .longestSeconds = 2, .extras = 0.1});
                query::setIdentity(query, query.nodes[rng.below(query.nodes.size())].id, Kind::Person, {"red coat"});
                if (!query::problemsOf(query).empty()) {
                    continue;
                }
                std::vector<Return> expected = Oracle(*tracks.index, query).ranking();
                withReturns += int(!expected.empty());
                withCandidates +=
                    int(!expected.empty() && std::ranges::any_of(expected.back().factors, [](const Factor& factor) {
                        return factor.term == "identity" && factor.probability < 1;
                    }));
                for (const int top : {100'000, 1}) {
                    expected.resize(std::min<std::size_t>(top, expected.size()));
                    QVERIFY2(search::search(*tracks.index, query, {.top = top}).returns == expected,
                             qPrintable(QString("seed %1\n").arg(seed) + query::queryToJson(query)));
                }
            }
        }
        QVERIFY2(withReturns > 15 && withCandidates > 3,
                 qPrintable(QString("%1 %2").arg(withReturns).arg(withCandidates)));
    }

    /// Long enough for the rosters to bound the cost of re-identification.
    void chainsAlongBrokenTracksAreSearchedExactly() {
        std::vector<TrackedVideo> videos;
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            TrackedVideo whole{plainVideo(QStringLiteral("scene %1").arg(seed), 16),
                               {standing("stays", "person", 0, 15.9, 600, 500)}};
            whole.video.camera = whole.video.name;
            videos.push_back(synthetic::withTrackerNoise(whole, 2, seed).tracked);
        }
        const IndexedTracks tracks(videos);
        const auto hasBound = [](const index::ChunkEntry& chunk) {
            return std::ranges::any_of(chunk.roster->entries, [](const index::RosterEntry& entry) {
                return entry.identityOver[2].cost() > 0 && entry.identityOver[2].cost() < costOf(probabilityFloor);
            });
        };
        QVERIFY(std::ranges::any_of(tracks.index->catalogue().chunks, hasBound));
        query::Query chain = query::templateNamed("loitering");
        for (const double seconds : {3.8, 7.2}) {
            for (query::Edge& edge : chain.edges) {
                edge.later = query::TimeWindow{Seconds(seconds), Seconds(seconds)};
            }
            const std::vector<Return> expected = Oracle(*tracks.index, chain).ranking();
            QVERIFY(expected.size() > 2);
            QVERIFY(search::search(*tracks.index, chain, {.threads = 1}).returns == expected);
        }
    }

    void aPredictedThresholdChangesNoReturn() {
        // Enough chunks and returns for a pilot. It samples every 23rd chunk, so it is misled both ways.
        for (const double sampledScore : {0.6, 0.95}) {
            synthetic::Rng rng(1);
            std::vector<TrackedVideo> videos;
            for (int video = 0; video < 470; ++video) {
                videos.push_back({plainVideo(QString::number(1000 + video), 2, 60 * video), {}});
                for (const int x : {300, 900, 1500}) {
                    Tracklet person = standing(QString::number(x), "person", 0, 1.9, x, 600);
                    const double score = (video % 23 == 0 ? sampledScore : 0.8) + rng.between(-0.05, 0.05);
                    std::ranges::for_each(person.boxes, [&](TrackBox& box) { box.score = score; });
                    videos.back().tracklets.push_back(person);
                }
            }
            const IndexedTracks tracks(videos);
            const query::Query anyone{.nodes = {{.id = NodeId(1), .name = "p", .className = "person"}}};
            std::vector<Return> expected = Oracle(*tracks.index, anyone).ranking();
            QCOMPARE(expected.size(), 1410U);
            expected.resize(930);
            QVERIFY(search::search(*tracks.index, anyone, {.top = 930}).returns == expected);
        }
    }

    void aThresholdThatFindsNothingIsRaisedWithNoLoss() {
        // Every roster promises a match, since the walker does stand still at some time, but only a few chunks have
        // one.
        synthetic::Rng rng(1);
        std::vector<TrackedVideo> videos;
        for (int video = 0; video < 150; ++video) {
            const double arrival = video % 15 == 14 ? rng.between(1, 3) : 5;
            videos.push_back(
                {plainVideo(QString::number(1000 + video), 8, 60 * video),
                 {trackThrough("a", "person", {{0, 500, 600}, {3, 500, 600}, {7.9, 1500, 600}}),
                  standing("b", "person", arrival, 7.9, arrival < 5 ? rng.between(560, 680) : 1100, 600)}});
        }
        const IndexedTracks tracks(videos);
        const query::Query query = graphOf("{'name':'a','class':'person','attributes':['stationary']},"
                                           "{'name':'b','class':'person','attributes':['stationary']}",
                                           "{'from':'a','to':'b','relations':['near']}");
        std::vector<Return> expected = Oracle(*tracks.index, query).ranking();
        QVERIFY(expected.size() > 5);
        expected.resize(5);
        const search::SearchResult result = search::search(*tracks.index, query, {.top = 5, .threads = 1});
        QVERIFY(result.returns == expected);
    }

    void hpsmEqualsExhaustiveSearch() {
        const int scenes = std::max(12, qEnvironmentVariableIntValue("STAKEOUT_PROPERTY_SCENES"));
        int withReturns = 0;
        int withCycles = 0;
        for (int seed = 0; seed < scenes; ++seed) {
            synthetic::Rng rng(seed);
            IndexedTracks tracks(randomScene(rng, seed));
            tracks.archive.setZone({"yard", "area", {{0, 0}, {0.5, 0}, {0.5, 1}, {0, 1}}});
            if (seed % 3 == 0) {
                tracks.archive.setZone({"yard", "tree", {{0.47, 0}, {0.52, 0}, {0.52, 1}, {0.47, 1}}, true});
            }
            tracks.index.emplace(tracks.archive.path());
            for (int graph = 0; graph < 25; ++graph) {
                RandomGraphOptions options{.nodes = 1 + graph % 5,
                                           .longestSeconds = graph % 5 < 3 ? 5.0 : 2.0,
                                           .extras = 0.1,
                                           .zones = {"area"}};
                options.attributes << "wave" << "wave|sit";
                query::Query query = randomGraph(rng, options);
                if (query.nodes.back().className == "vehicle" && graph % 3 == 0) {
                    query.nodes.back().className = graph % 2 == 0 ? "truck" : "van";
                }
                if (query.nodes.front().className == "vehicle" && graph % 4 < 2) {
                    query.nodes.front().className = "motor vehicle";
                }
                Oracle oracle(*tracks.index, query);
                std::vector<Return> expected = oracle.ranking();
                const QString which = QString("seed %1\n").arg(seed) + query::queryToJson(query);
                QVERIFY2(oracle.showsEveryGrounding(expected), qPrintable(which));
                withReturns += expected.empty() ? 0 : 1;
                withCycles += !expected.empty() && query.edges.size() >= query.nodes.size() ? 1 : 0;
                for (const int top : {100'000, 3, 1}) {
                    expected.resize(std::min<std::size_t>(top, expected.size()));
                    // The scenes are so small that only a low limit brings the trees of runs into play.
                    for (const int maxListedRuns : {SearchOptions().maxListedRuns, 16, 0}) {
                        const SearchOptions how{
                            .top = top, .threads = 1 + (graph + top) % 3, .maxListedRuns = maxListedRuns};
                        QVERIFY2(search::search(*tracks.index, query, how).returns == expected,
                                 qPrintable(QString("top %1, %2 listed, ").arg(top).arg(maxListedRuns) + which));
                    }
                }
            }
        }
        // The comparison means little unless many graphs match something.
        QVERIFY2(withReturns > scenes * 10 && withCycles > scenes,
                 qPrintable(QString("%1 %2").arg(withReturns).arg(withCycles)));
    }
};

STAKEOUT_TEST(ExhaustiveTest)
#include "exhaustive_test.moc"
