#include "query/query_file.h"
#include "search/episode.h"
#include "search/plan.h"
#include "synthetic/transforms.h"
#include "tests/support/random_graph.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"

using namespace stakeout;

namespace {

/// Tries every spot for every node. It shares the score and the growth of returns with search, and none of its
/// bounds, thresholds, time windows or symmetries.
class Exhaustive {
public:
    Exhaustive(const Index& index, const Query& query)
        : m_pattern(query, index), m_reader(index), m_scorer(m_pattern, m_reader),
          m_order(Plan(m_pattern, index.catalogue()).order), m_current(m_order.size()) {}

    std::vector<Return> ranking() {
        std::vector<std::pair<Cost, Grounding>> seeds;
        for (int recording = 0; recording < int(m_reader.catalogue().recordings.size()); ++recording) {
            listSpots(recording);
            for (const auto& [subject, cost] : m_spots[m_order.front()]) {
                m_best = {impossible, {}};
                m_current[m_order.front()] = subject;
                tryAll(1, cost);
                if (m_best.first < impossible) {
                    seeds.push_back(m_best);
                }
            }
        }
        std::ranges::stable_sort(seeds, {}, &std::pair<Cost, Grounding>::first);
        std::vector<Return> returns;
        Claims claims;
        for (const auto& [cost, grounding] : seeds) {
            if (!claims.meetsAny(seedsOf(m_pattern, grounding))) {
                const Episode episode = growEpisode(m_scorer, grounding, cost);
                claims.add(episode.claims);
                returns.push_back(episode.result);
            }
        }
        return returns;
    }

private:
    void listSpots(int recording) {
        m_spots.assign(m_order.size(), {});
        for (Tick tick = 0; tick <= m_reader.catalogue().spanOf(recording).last; ++tick) {
            m_reader.forRuns(m_reader.catalogue().recordings[recording], {tick, tick}, [&](const Spot& spot) {
                for (const int node : m_order) {
                    if (Tally tally;
                        m_scorer.addNode(node, spot, tally) && m_scorer.addNodeDuration(node, spot, tally)) {
                        m_spots[node].emplace_back(spot, tally.total);
                    }
                }
            });
        }
    }

    void tryAll(std::size_t depth, Cost cost) {
        if (depth == m_order.size()) {
            m_best = {cost, m_current};
            return;
        }
        const int node = m_order[depth];
        for (const auto& [spot, own] : m_spots[node]) {
            Tally tally{.total = cost + own};
            for (std::size_t before = depth; before-- > 0 && tally.total < m_best.first;) {
                const int other = m_order[before];
                if (m_scorer.addRelations(other, m_current[other], node, spot, tally)) {
                    m_scorer.addIdentity(other, m_current[other], node, spot, tally);
                }
            }
            if (tally.total < m_best.first) {
                m_current[node] = spot;
                tryAll(depth + 1, tally.total);
            }
        }
    }

    Pattern m_pattern;
    TrackReader m_reader;
    Scorer m_scorer;
    std::vector<int> m_order;
    std::vector<std::vector<std::pair<Spot, Cost>>> m_spots;
    Grounding m_current;
    std::pair<Cost, Grounding> m_best;
};

/// A few things that wander and pause in a small space. Half of the scenes are noisy, and most are cut into files.
std::vector<TrackedVideo> randomScene(script::Dice& dice, std::uint32_t seed) {
    TrackedVideo scene{plainVideo("scene", 9), {}};
    for (const char* className : {"person", "person", "person", "person", "vehicle", "truck", "object"}) {
        std::vector<Waypoint> path{{std::floor(dice.between(0, 4)), dice.between(700, 1200), dice.between(500, 620)}};
        for (std::size_t legs = 1 + dice.below(3); legs > 0 && path.back().second < 7; --legs) {
            const double stride = dice.oneOf({0.0, 150.0});
            path.push_back({path.back().second + 1.8, path.back().x + dice.between(-stride, stride),
                            path.back().y + dice.between(-stride, stride) / 3});
        }
        Tracklet& tracklet =
            scene.tracklets.emplace_back(trackThrough(QString::number(scene.tracklets.size()), className, path));
        tracklet.labels.push_back(
            {dice.oneOf({"wave", "sit"}), {tracklet.span().first + 4, tracklet.span().last}, dice.between(0.2, 1)});
    }
    if (dice.chance(0.5)) {
        scene = withTrackerNoise(scene, 1.5, seed).tracked;
    }
    return cutIntoFiles(scene, Seconds(dice.oneOf({2, 4, 9})));
}

} // namespace

class ExhaustiveTest : public QObject {
    Q_OBJECT

private slots:
    void hpsmEqualsExhaustiveSearch() {
        const int scenes = std::max(12, qEnvironmentVariableIntValue("STAKEOUT_PROPERTY_SCENES"));
        int withReturns = 0;
        int withCycles = 0;
        for (int seed = 0; seed < scenes; ++seed) {
            script::Dice dice(seed);
            IndexedTracks tracks(randomScene(dice, seed));
            tracks.archive.setZone({"yard", "area", {{0, 0}, {0.5, 0}, {0.5, 1}, {0, 1}}});
            tracks.index.emplace(tracks.archive.path());
            for (int graph = 0; graph < 25; ++graph) {
                RandomGraphOptions options{.nodes = 1 + graph % 5,
                                           .longestSeconds = graph % 5 < 3 ? 5.0 : 2.0,
                                           .extras = 0.1,
                                           .zones = {"area"}};
                options.attributes << "wave" << "wave|sit";
                Query query = randomGraph(dice, options);
                if (query.nodes.back().className == "vehicle" && graph % 3 == 0) {
                    query.nodes.back().className = "truck";
                }
                std::vector<Return> expected = Exhaustive(*tracks.index, query).ranking();
                withReturns += expected.empty() ? 0 : 1;
                withCycles += !expected.empty() && query.edges.size() >= query.nodes.size() ? 1 : 0;
                for (const int top : {1000, 3, 1}) {
                    expected.resize(std::min<std::size_t>(top, expected.size()));
                    const SearchResult found =
                        search(*tracks.index, query, {.top = top, .threads = 1 + (graph + top) % 3});
                    QVERIFY2(found.returns == expected,
                             qPrintable(QString("seed %1, top %2\n").arg(seed).arg(top) + queryToJson(query)));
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
