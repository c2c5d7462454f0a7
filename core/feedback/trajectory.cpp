#include "feedback/trajectory.h"

#include "feedback/verdicts.h"
#include "vocabulary/thing.h"

namespace stakeout::mil {
namespace {

std::optional<Spot> spotOf(TrackReader& reader, const RecordingClock& clock, const NodeMatch& match) {
    const RecordingSpan place = clock.recordingSpanOf(Volume{match.video, {match.frame, match.frame}});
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

Spot Trajectory::spotAt(Tick tick) const {
    tick = span.nearest(tick);
    const Spot& begun = *std::prev(std::ranges::upper_bound(runs, tick, {}, &Spot::tick));
    return {begun.stretch, begun.run, tick};
}

std::span<const Spot> Trajectory::runsOver(TickSpan ticks) const {
    return {std::prev(std::ranges::upper_bound(runs, ticks.first, {}, &Spot::tick)),
            std::ranges::upper_bound(runs, ticks.last, {}, &Spot::tick)};
}

std::pair<float, float> Trajectory::velocityOver(TickSpan ticks) const {
    const int steps = std::max(1, span.nearest(ticks.last) - span.nearest(ticks.first));
    const float scale = 2.0F * ticksPerSecond / ((sizeAt(ticks.first) + sizeAt(ticks.last)) * float(steps));
    return {(at(ticks.last).x - at(ticks.first).x) * scale,
            (at(ticks.last).y - at(ticks.first).y) * scale * foreshortening};
}

Trajectory trajectoryOf(TrackReader& reader, const Spot& thing, TickSpan span) {
    Trajectory trajectory{.kind = thing.run->kind};
    reader.forRunsOf(thing, span, [&](Spot spot) {
        trajectory.runs.push_back(spot);
        for (; spot.tick <= std::min(span.last, spot.run->span.last); ++spot.tick) {
            trajectory.bodies.push_back(spot.body());
        }
    });
    if (!trajectory.runs.empty()) {
        trajectory.span = TickSpan{0, Tick(trajectory.bodies.size()) - 1}.shifted(trajectory.runs.front().tick);
    }
    return trajectory;
}

RecordingClock::RecordingClock(const Catalogue& catalogue) : m_catalogue(catalogue) {
    m_positions.reserve(qsizetype(catalogue.videos.size()));
    for (int position = 0; position < int(catalogue.videos.size()); ++position) {
        m_positions.insert(catalogue.videos[position].name, position);
    }
}

const Video* RecordingClock::videoNamed(const QString& name) const {
    return m_positions.contains(name) ? &m_catalogue.videos[m_positions[name]] : nullptr;
}

RecordingSpan RecordingClock::recordingSpanOf(const Volume& volume) const {
    const int position = m_positions[volume.video];
    const Video& video = m_catalogue.videos[position];
    const auto [recording, own] = m_catalogue.placeOfVideo[position];
    const auto tickOf = [&, own = own](Frame frame) {
        return own.nearest(own.first + ticksIn(video.timeOf(std::min(frame, Frame(video.frames)))));
    };
    return {recording, {tickOf(volume.span.first), tickOf(volume.span.last)}};
}

RecordingSpan RecordingClock::recordingSpanOf(const Return& found) const {
    RecordingSpan place = recordingSpanOf(volumesOf(found).front());
    place.span = place.span.joined(recordingSpanOf(volumesOf(found).back()).span);
    return place;
}

Volume RecordingClock::volumeOf(const RecordingSpan& place, const Box& box) const {
    const auto partIn = [&](int position) { return place.span.within(m_catalogue.placeOfVideo[position].second); };
    const int longest = std::ranges::max(m_catalogue.videosOver(place.recording, place.span), {},
                                         [&](int position) { return partIn(position).count(); });
    const Video& video = m_catalogue.videos[longest];
    const TickSpan ticks = partIn(longest).shifted(-m_catalogue.placeOfVideo[longest].second.first);
    return {video.name, {video.frameAt(timeOf(ticks.first)), video.frameAt(timeOf(ticks.last))}, box};
}

std::vector<Trajectory> matchedTrajectories(TrackReader& reader, const RecordingClock& clock, const Return& found,
                                            TickSpan span) {
    std::vector<Trajectory> trajectories;
    for (const NodeMatch& match : found.nodes) {
        const std::optional<Spot> spot = spotOf(reader, clock, match);
        const auto isSame = [&](const Trajectory& known) { return known.spotAt(spot->tick) == *spot; };
        if (spot && std::ranges::none_of(trajectories, isSame)) {
            trajectories.push_back(trajectoryOf(reader, *spot, span.joined({spot->tick, spot->tick})));
            trajectories.back().node = match.node;
        }
    }
    return trajectories;
}

} // namespace stakeout::mil
