#pragma once

#include "index/track_reader.h"
#include "scene/return.h"

#include <QHash>

#include <span>

namespace stakeout::feedback {

/// One entity over a span of its recording's clock.
struct Trajectory {
    /// None for a bystander.
    NodeId node;
    Kind kind = Kind::Person;
    TickSpan span;
    std::vector<BodyBox> bodies;
    /// Where each run of the index begins.
    std::vector<index::Observation> runs;

    const BodyBox& at(Tick tick) const { return bodies[span.nearest(tick) - span.first]; }
    float sizeAt(Tick tick) const { return bodySize(at(tick), kind); }
    index::Observation observationAt(Tick tick) const;
    /// The ticks must lie within the span.
    std::span<const index::Observation> runsOver(TickSpan ticks) const;
    /// In body sizes a second, with the picture's foreshortening undone.
    std::pair<float, float> velocityOver(TickSpan ticks) const;
};

/// As much of the span as the entity exists for.
Trajectory trajectoryOf(index::TrackReader& reader, const index::Observation& entity, TickSpan span);

struct RecordingSpan {
    int recording = 0;
    TickSpan span;
};

/// Converts between videos' frames and recordings' ticks.
class RecordingClock {
public:
    explicit RecordingClock(const index::Catalogue& catalogue);

    const Video* videoNamed(const QString& name) const;
    /// The volume's video must be in the catalogue.
    RecordingSpan recordingSpanOf(const Volume& volume) const;
    RecordingSpan recordingSpanOf(const Return& found) const;
    /// The longest part of a place that lies in one video.
    Volume volumeOf(const RecordingSpan& place, const Box& box) const;

private:
    const index::Catalogue& m_catalogue;
    QHash<QString, int> m_positions;
};

/// The different entities that a return matched, in the order of its nodes.
std::vector<Trajectory> matchedTrajectories(index::TrackReader& reader, const RecordingClock& clock,
                                            const Return& found, TickSpan span);

} // namespace stakeout::feedback
