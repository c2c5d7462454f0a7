#include "feedback/trajectory.h"

#include "feedback/verdicts.h"
#include "vocabulary/entity.h"

namespace stakeout::feedback {
namespace {

std::optional<index::Observation> observationOf(index::TrackReader& reader, const RecordingClock& clock,
                                                const NodeMatch& match) {
    const RecordingSpan place = clock.recordingSpanOf(Volume{match.video, {match.frame, match.frame}});
    const TickSpan around = place.span.widened(1);
    std::optional<index::Observation> found;
    reader.forRuns(reader.catalogue().chunksOver(place.recording, around), around,
                   [&](const index::Observation& observation) {
                       if (std::ranges::count(match.tracklets, observation.run->tracklet) > 0) {
                           found = observation;
                       }
                   });
    return found;
}

} // namespace

index::Observation Trajectory::observationAt(Tick tick) const {
    tick = span.nearest(tick);
    const index::Observation& begun = *std::prev(std::ranges::upper_bound(runs, tick, {}, &index::Observation::tick));
    return {begun.chunk, begun.run, tick};
}

std::span<const index::Observation> Trajectory::runsOver(TickSpan ticks) const {
    return {std::prev(std::ranges::upper_bound(runs, ticks.first, {}, &index::Observation::tick)),
            std::ranges::upper_bound(runs, ticks.last, {}, &index::Observation::tick)};
}

std::pair<float, float> Trajectory::velocityOver(TickSpan ticks) const {
    const int steps = std::max(1, span.nearest(ticks.last) - span.nearest(ticks.first));
    const float scale = 2.0F * ticksPerSecond / ((sizeAt(ticks.first) + sizeAt(ticks.last)) * float(steps));
    return {(at(ticks.last).x - at(ticks.first).x) * scale,
            (at(ticks.last).y - at(ticks.first).y) * scale * vocabulary::foreshortening};
}

Trajectory trajectoryOf(index::TrackReader& reader, const index::Observation& entity, TickSpan span) {
    Trajectory trajectory{.kind = entity.run->kind};
    reader.forRunsOf(entity, span, [&](index::Observation observation) {
        trajectory.runs.push_back(observation);
        for (; observation.tick <= std::min(span.last, observation.run->span.last); ++observation.tick) {
            trajectory.bodies.push_back(observation.body());
        }
    });
    if (!trajectory.runs.empty()) {
        trajectory.span = TickSpan{0, Tick(trajectory.bodies.size()) - 1}.shifted(trajectory.runs.front().tick);
    }
    return trajectory;
}

RecordingClock::RecordingClock(const index::Catalogue& catalogue) : m_catalogue(catalogue) {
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

std::vector<Trajectory> matchedTrajectories(index::TrackReader& reader, const RecordingClock& clock,
                                            const Return& found, TickSpan span) {
    std::vector<Trajectory> trajectories;
    for (const NodeMatch& match : found.nodes) {
        const std::optional<index::Observation> observation = observationOf(reader, clock, match);
        const auto isSame = [&](const Trajectory& known) {
            return known.observationAt(observation->tick) == *observation;
        };
        if (observation && std::ranges::none_of(trajectories, isSame)) {
            trajectories.push_back(
                trajectoryOf(reader, *observation, span.joined({observation->tick, observation->tick})));
            trajectories.back().node = match.node;
        }
    }
    return trajectories;
}

} // namespace stakeout::feedback
