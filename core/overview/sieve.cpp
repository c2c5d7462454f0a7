#include "overview/sieve.h"

#include "index/catalogue.h"
#include "index/index.h"
#include "query/wording.h"

namespace stakeout::overview {
namespace {

/// A filter with its names looked up in a census.
class Sieve {
public:
    Sieve(const Census& census, const Filter& filter) : m_census(census), m_filter(filter), m_paths(census) {
        for (const QString& name : census.index().catalogue().names) {
            m_isClass.push_back(name == index::classColumnName(filter.className));
            m_isLabel.push_back(name == filter.label || query::colourOfLabel(name) == filter.label);
        }
        for (const Lane& lane : census.axis().lanes()) {
            const auto zone = std::ranges::find_if(census.zones(), [&](const Zone& each) {
                return each.camera == lane.camera && each.name == filter.zone;
            });
            const bool hasZone = zone != census.zones().end();
            m_lanes.push_back(
                {hasZone ? &*zone : nullptr, filter.lanes.isEmpty() || filter.lanes.contains(lane.title),
                 (filter.zone.isEmpty() || hasZone) && (!filter.stroke || filter.stroke->lane == lane.title)});
        }
    }

    enum class Match : std::uint8_t { None, ElsewhereOrAtAnotherTime, Whole };

    /// By everything but kind and doubt.
    Match matchOf(const Sighting& sighting) {
        const LaneTest& lane = m_lanes[m_census.laneOf(sighting)];
        if (!lane.hasPlaces || !(m_filter.className.isEmpty() || hasName(sighting, m_isClass)) ||
            !(m_filter.label.isEmpty() || hasName(sighting, m_isLabel))) {
            return Match::None;
        }
        bool isWhole = lane.isChosen && (!m_filter.period || m_filter.period->overlaps(sighting.time));
        if (lane.zone != nullptr || m_filter.stroke) {
            const Video& video = m_census.videos()[sighting.portraitVideo];
            const auto goesThere = [&](const Path& path) {
                return (lane.zone == nullptr || meets(path, *lane.zone)) &&
                       (!m_filter.stroke || follows(path, *m_filter.stroke, QSizeF(video.width, video.height)));
            };
            Path path = m_paths.pathOf(sighting);
            if (!goesThere(path)) {
                return Match::None;
            }
            isWhole = isWhole && (!m_filter.period || goesThere(partWithin(std::move(path), m_filter.period)));
        }
        return isWhole ? Match::Whole : Match::ElsewhereOrAtAnotherTime;
    }

private:
    struct LaneTest {
        const Zone* zone = nullptr;
        bool isChosen = true;
        /// Whether the zone and the stroke, if any, are on its picture.
        bool hasPlaces = true;
    };

    bool hasName(const Sighting& sighting, const std::vector<bool>& isWanted) const {
        return std::ranges::any_of(sighting.names.of(m_census.sightings().names),
                                   [&](int name) { return bool(isWanted[name]); });
    }

    const Census& m_census;
    const Filter& m_filter;
    PathReader m_paths;
    std::vector<bool> m_isClass;
    std::vector<bool> m_isLabel;
    std::vector<LaneTest> m_lanes;
};

void arrange(std::vector<int>& earliestFirst, const Census& census, Order order) {
    if (order == Order::Latest) {
        std::ranges::reverse(earliestFirst);
    } else if (order == Order::LongestStay) {
        std::ranges::stable_sort(earliestFirst, std::greater(),
                                 [&](int position) { return census.sightings().all[position].time.length().count(); });
    }
}

} // namespace

Sifted sift(const Census& census, const Filter& filter, const Progress& progress) {
    const Sightings& sightings = census.sightings();
    const bool takesAnyKind = std::ranges::count(filter.kinds, true) == 0;
    Sieve sieve(census, filter);
    Sifted sifted;
    std::vector<Activity> activity(census.axis().lanes().size());
    std::vector<bool> isShown(sightings.all.size());
    for (std::size_t i = 0; i < sightings.all.size(); ++i) {
        progress.throwIfCancelled();
        const Sighting& sighting = sightings.all[i];
        const Sieve::Match match = sieve.matchOf(sighting);
        const bool isWhole = match == Sieve::Match::Whole;
        const bool isOfKind = takesAnyKind || filter.kinds[int(sighting.kind)];
        const bool isTrusted = filter.withDoubtful || !sighting.isDoubtful;
        sifted.counts[int(sighting.kind)] += int(isWhole && isTrusted);
        sifted.total += int(isTrusted);
        sifted.doubtful += int(isWhole && isOfKind && sighting.isDoubtful);
        if (match != Sieve::Match::None && isOfKind && isTrusted) {
            std::ranges::copy(sighting.active.of(sightings.active),
                              std::back_inserter(activity[census.laneOf(sighting)]));
            isShown[i] = isWhole;
        }
    }
    std::ranges::copy_if(census.byTime(), std::back_inserter(sifted.shown), [&](int i) { return bool(isShown[i]); });
    arrange(sifted.shown, census, filter.order);
    for (Activity& lane : activity) {
        sifted.activity.push_back(std::make_shared<const Activity>(std::move(lane)));
    }
    return sifted;
}

} // namespace stakeout::overview
