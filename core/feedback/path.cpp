#include "feedback/path.h"

#include "feedback/verdicts.h"
#include "vocabulary/thing.h"

namespace stakeout::mil {
namespace {

std::optional<Spot> spotOf(TrackReader& reader, const Clock& clock, const NodeMatch& match) {
    const Place place = clock.placeOf(Volume{match.video, {match.frame, match.frame}});
    const TickSpan around = place.span.widened(1);
    std::optional<Spot> found;
    reader.forRuns(reader.catalogue().stretchesOver(place.recording, around), around, [&](const Spot& spot) {
        if (std::ranges::count(match.tracklets, spot.run->tracklet) > 0) {
            found = spot;
        }
    });
    return found;
}

} // namespace

Spot Path::spotAt(Tick tick) const {
    tick = span.nearest(tick);
    const Spot& begun = *std::prev(std::ranges::upper_bound(runs, tick, {}, &Spot::tick));
    return {begun.stretch, begun.run, tick};
}

std::span<const Spot> Path::runsOver(TickSpan ticks) const {
    return {std::prev(std::ranges::upper_bound(runs, ticks.first, {}, &Spot::tick)),
            std::ranges::upper_bound(runs, ticks.last, {}, &Spot::tick)};
}

std::pair<float, float> Path::velocityOver(TickSpan ticks) const {
    const int steps = std::max(1, span.nearest(ticks.last) - span.nearest(ticks.first));
    const float scale = 2.0F * ticksPerSecond / ((sizeAt(ticks.first) + sizeAt(ticks.last)) * float(steps));
    return {(at(ticks.last).x - at(ticks.first).x) * scale,
            (at(ticks.last).y - at(ticks.first).y) * scale * foreshortening};
}

Path pathOf(TrackReader& reader, const Spot& thing, TickSpan span) {
    Path path{.kind = thing.run->kind};
    reader.forRunsOf(thing, span, [&](Spot spot) {
        path.runs.push_back(spot);
        for (; spot.tick <= std::min(span.last, spot.run->span.last); ++spot.tick) {
            path.bodies.push_back(spot.body());
        }
    });
    if (!path.runs.empty()) {
        path.span = TickSpan{0, Tick(path.bodies.size()) - 1}.shifted(path.runs.front().tick);
    }
    return path;
}

Clock::Clock(const Catalogue& catalogue) : m_catalogue(catalogue) {
    m_positions.reserve(qsizetype(catalogue.videos.size()));
    for (int position = 0; position < int(catalogue.videos.size()); ++position) {
        m_positions.insert(catalogue.videos[position].name, position);
    }
}

const Video* Clock::videoNamed(const QString& name) const {
    return m_positions.contains(name) ? &m_catalogue.videos[m_positions[name]] : nullptr;
}

Place Clock::placeOf(const Volume& volume) const {
    const int position = m_positions[volume.video];
    const Video& video = m_catalogue.videos[position];
    const auto [recording, own] = m_catalogue.placeOfVideo[position];
    const auto tickOf = [&, own = own](Frame frame) {
        return own.nearest(own.first + ticksIn(video.timeOf(std::min(frame, Frame(video.frames)))));
    };
    return {recording, {tickOf(volume.span.first), tickOf(volume.span.last)}};
}

Place Clock::placeOf(const Return& found) const {
    Place place = placeOf(volumesOf(found).front());
    place.span = place.span.joined(placeOf(volumesOf(found).back()).span);
    return place;
}

Volume Clock::volumeOf(const Place& place, const Box& box) const {
    const auto partIn = [&](int position) { return place.span.within(m_catalogue.placeOfVideo[position].second); };
    const int longest = std::ranges::max(m_catalogue.videosOver(place.recording, place.span), {},
                                         [&](int position) { return partIn(position).count(); });
    const Video& video = m_catalogue.videos[longest];
    const TickSpan ticks = partIn(longest).shifted(-m_catalogue.placeOfVideo[longest].second.first);
    return {video.name, {video.frameAt(timeOf(ticks.first)), video.frameAt(timeOf(ticks.last))}, box};
}

std::vector<Path> matchedPaths(TrackReader& reader, const Clock& clock, const Return& found, TickSpan span) {
    std::vector<Path> paths;
    for (const NodeMatch& match : found.nodes) {
        const std::optional<Spot> spot = spotOf(reader, clock, match);
        const auto isSame = [&](const Path& known) { return known.spotAt(spot->tick) == *spot; };
        if (spot && std::ranges::none_of(paths, isSame)) {
            paths.push_back(pathOf(reader, *spot, span.joined({spot->tick, spot->tick})));
            paths.back().node = match.node;
        }
    }
    return paths;
}

} // namespace stakeout::mil
