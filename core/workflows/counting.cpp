#include "workflows/counting.h"

#include "formats/csv_writer.h"
#include "index/index.h"
#include "query/graph.h"
#include "scene/error.h"
#include "search/scope.h"

#include <cmath>
#include <map>

namespace stakeout::workflows {
namespace {

/// Places the instants of an archive's videos on a tally's clocks.
class CountClocks {
public:
    CountClocks(const std::vector<Camera>& cameras, std::vector<CountClock>& clocks) : m_clocks(clocks) {
        for (const Camera& camera : cameras) {
            m_cameras[camera.name] = {
                camera.timeZone.isEmpty() ? QTimeZone::utc() : QTimeZone(camera.timeZone.toUtf8()), camera.clockOffset};
        }
    }

    std::pair<int, Seconds> place(const Video& video, Seconds intoVideo) {
        const CountClock clock{video.camera, video.start ? QString() : video.name};
        const auto [position, isNew] = m_positions.try_emplace({clock.camera, clock.video}, int(m_clocks.size()));
        if (isNew) {
            m_clocks.push_back(clock);
        }
        if (!video.start) {
            return {position->second, intoVideo};
        }
        const auto& [zone, offset] = m_cameras[video.camera];
        const Seconds utc = video.start->time_since_epoch() + offset + intoVideo;
        return {position->second,
                utc + Seconds(zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(qint64(utc.count()), Qt::UTC)))};
    }

private:
    std::vector<CountClock>& m_clocks;
    std::map<QString, std::pair<QTimeZone, Seconds>> m_cameras;
    std::map<std::pair<QString, QString>, int> m_positions;
};

struct LineCrossing {
    NodeId node;
    query::ZoneCondition condition;
};

std::optional<LineCrossing> firstCrossingOf(const query::Query& query, const std::vector<Zone>& zones) {
    for (const query::Node& node : query.nodes) {
        for (const query::ZoneCondition& condition : node.zones) {
            if (condition.test != query::ZoneTest::In && std::ranges::any_of(zones, [&](const Zone& zone) {
                    return zone.isLine() && zone.name.compare(condition.zone, Qt::CaseInsensitive) == 0;
                })) {
                return LineCrossing{node.id, condition};
            }
        }
    }
    return std::nullopt;
}

/// A crossing is matched at the first instant beyond the line, so the side that the feet are on tells its direction.
Direction directionOf(const LineCrossing& crossing, const std::vector<Zone>& zones, const Video& video,
                      const Box& box) {
    const Zone* line = nullptr;
    for (const Zone& zone : zones) {
        const bool isMeant = zone.name == crossing.condition.zone ||
                             (!line && zone.name.compare(crossing.condition.zone, Qt::CaseInsensitive) == 0);
        line = zone.camera == video.camera && isMeant ? &zone : line;
    }
    if (!line || !line->isLine()) {
        return Direction::None;
    }
    const auto inPixels = [&](QPointF point) { return QPointF(point.x() * video.width, point.y() * video.height); };
    const QPointF start = inPixels(line->points[0]);
    const QPointF feet(box.centreX(), box.y + box.h);
    return crossProduct(inPixels(line->points[1]) - start, feet - start) > 0 ? Direction::Forward : Direction::Backward;
}

void addSearched(Tally& tally, CountClocks& clocks, const index::Index& index, const query::Query& query,
                 const std::vector<Camera>& cameras) {
    const std::optional<query::Query> searched = search::limitedToCamerasWithZones(query, index);
    if (!searched) {
        return;
    }
    const index::Catalogue& catalogue = index.catalogue();
    const search::ScopeFilter scope(searched->scope, catalogue, cameras);
    for (const index::ChunkEntry& chunk : catalogue.chunks) {
        for (const TickSpan span : scope.spansOf(chunk)) {
            const auto [clock, from] = clocks.place(
                catalogue.videos[chunk.video], timeOf(span.first - catalogue.placeOfVideo[chunk.video].second.first));
            tally.searched.push_back({clock, from, from + timeOf(span.count())});
        }
    }
}

} // namespace

Tally tallyOf(const index::Index& index, const query::Query& query, double minScore, const Progress& progress) {
    search::SearchResult result = search::search(index, query, {.top = maxCounted + 1, .minScore = minScore}, progress);
    progress.throwIfCancelled();
    if (result.returns.size() > maxCounted) {
        throw Error(
            Text::tr("There are more than a million returns to count. Limit the query to fewer days or cameras."));
    }
    const std::vector<Zone> zones = index.zones();
    const std::vector<Camera> cameras = index.cameras();
    const std::optional<LineCrossing> crossing = firstCrossingOf(query, zones);
    Tally tally{.hasDirections = crossing.has_value(), .missingTerms = result.missingTerms};
    CountClocks clocks(cameras, tally.clocks);
    addSearched(tally, clocks, index, query, cameras);
    QHash<QString, const Video*> videos;
    for (const Video& video : index.videos()) {
        videos[video.name] = &video;
    }
    for (Return& found : result.returns) {
        if (found.score < minScore) {
            break;
        }
        const NodeMatch& match =
            *std::ranges::find(found.nodes, crossing ? crossing->node : result.explanation.root, &NodeMatch::node);
        const Video& video = *videos.value(match.video);
        const auto [clock, time] = clocks.place(video, video.timeOf(match.frame));
        const Direction direction = crossing ? directionOf(*crossing, zones, video, match.box) : Direction::None;
        tally.entries.push_back({std::move(found), clock, time, direction});
    }
    return tally;
}

QDateTime CountBin::wallClock() const {
    return clock.video.isEmpty() ? QDateTime::fromMSecsSinceEpoch(std::llround(1000 * start.count()), Qt::UTC)
                                 : QDateTime();
}

std::vector<CountBin> binsOf(const Tally& tally, Seconds per) {
    // Less than this is the rounding of a video's ends to ticks.
    constexpr Seconds sliver{0.001};
    std::map<std::tuple<QString, std::int64_t, QString>, CountBin> bins;
    const auto binAt = [&](int position, std::int64_t number) -> CountBin& {
        const CountClock& clock = tally.clocks[position];
        if (bins.size() > maxCounted) {
            throw Error(Text::tr("That makes more than a million bins. Count per a longer time."));
        }
        return bins.try_emplace({clock.video, number, clock.camera}, CountBin{clock, double(number) * per})
            .first->second;
    };
    for (const auto& [clock, from, to] : tally.searched) {
        for (auto number = std::int64_t(std::floor((from + sliver) / per)); double(number) * per < to - sliver;
             ++number) {
            binAt(clock, number).searched +=
                std::min(to, double(number + 1) * per) - std::max(from, double(number) * per);
        }
    }
    for (int position = 0; const Tally::Entry& entry : tally.entries) {
        CountBin& bin = binAt(entry.clock, std::int64_t(std::floor((entry.time + sliver) / per)));
        bin.entries.push_back(position++);
        bin.forward += entry.direction == Direction::Forward ? 1 : 0;
        bin.backward += entry.direction == Direction::Backward ? 1 : 0;
    }
    std::vector<CountBin> inOrder;
    inOrder.reserve(bins.size());
    for (auto& [key, bin] : bins) {
        bin.searched = Seconds(std::round(1000 * bin.searched.count()) / 1000);
        inOrder.push_back(std::move(bin));
    }
    return inOrder;
}

void writeCountsCsv(const std::vector<CountBin>& bins, bool hasDirections, QIODevice& device) {
    formats::CsvWriter csv(device);
    const auto row = [&](const auto& forward, const auto& backward, const auto&... fields) {
        hasDirections ? csv.row(fields..., forward, backward) : csv.row(fields...);
    };
    row("forward", "backward", "camera", "start", "video", "start_s", "searched_s", "count");
    for (const CountBin& bin : bins) {
        const QString intoVideo = bin.clock.video.isEmpty() ? QString() : QString::number(bin.start.count(), 'g', 12);
        row(bin.forward, bin.backward, bin.clock.camera, bin.wallClock().toString(wallClockFormat), bin.clock.video,
            intoVideo, bin.searched.count(), int(bin.entries.size()));
    }
    csv.flush();
}

} // namespace stakeout::workflows
