#include "feedback/bag.h"

#include <numeric>

namespace stakeout::feedback {
namespace {

constexpr Tick shortestMoment = ticksPerSecond;
constexpr int maxInstances = 24;

std::span<float> valuesOf(Eigen::Ref<Eigen::VectorXf> column) {
    return {column.data(), std::size_t(column.size())};
}

void addTrackPoints(Bag& bag, const std::vector<Trajectory>& trajectories, TickSpan moment) {
    Box around;
    for (const Trajectory& trajectory : trajectories) {
        bag.trackPoints.push_back(trackPointOf(trajectory, (moment.first + moment.last) / 2));
        if (!moment.within(trajectory.span).isEmpty()) {
            around = united(around, united(trajectory.at(moment.first).box(), trajectory.at(moment.last).box()));
        }
    }
    bag.boxes.push_back(around);
}

} // namespace

TrackPoint trackPointOf(const Trajectory& trajectory, Tick tick) {
    const index::Observation observation = trajectory.observationAt(tick);
    return {trajectory.node,           trajectory.kind,
            observation.run->tracklet, observation.chunk->sourceOf(*observation.run).name,
            observation.tick,          observation.body()};
}

InstanceRange Bag::instancesOver(TickSpan ticks) const {
    const auto instanceAt = [&](Tick tick) { return (place.span.nearest(tick) - place.span.first) / step; };
    return {instanceAt(ticks.first), instanceAt(ticks.last)};
}

TickSpan Bag::ticksOf(InstanceRange range) const {
    return TickSpan{range.first * step, (range.last + 1) * step - 1}.shifted(place.span.first).within(place.span);
}

Box Bag::boxOf(InstanceRange range) const {
    return std::accumulate(boxes.begin() + range.first, boxes.begin() + range.last + 1, Box(), united);
}

std::span<const TrackPoint> Bag::trackPointsAt(int instance) const {
    const std::size_t entities = trackPoints.size() / boxes.size();
    return std::span(trackPoints).subspan(instance * entities, entities);
}

QString factorName(const Return& found, const Factor& factor) {
    QString name = "factor " + factor.term;
    for (const NodeMatch& match : found.nodes) {
        if (match.node == factor.node || match.node == factor.other) {
            name += ' ' + match.name;
        }
    }
    return name;
}

Bag measureBag(index::TrackReader& reader, const RecordingClock& clock, const Return& found,
               const QStringList& factorNames) {
    Bag bag{.place = clock.recordingSpanOf(found), .graphScore = float(found.score)};
    const TickSpan span = bag.place.span;
    bag.step = std::max(shortestMoment, (span.count() + maxInstances - 1) / maxInstances);
    const std::vector<Trajectory> trajectories = matchedTrajectories(reader, clock, found, span.widened(contextTicks));
    bag.instances.setZero(Eigen::Index(momentFeatures().size()), (span.count() + bag.step - 1) / bag.step);
    for (int instance = 0; instance < bag.instances.cols(); ++instance) {
        const TickSpan moment = bag.ticksOf({instance, instance});
        measureMoment(reader, trajectories, moment, valuesOf(bag.instances.col(instance)));
        addTrackPoints(bag, trajectories, moment);
    }
    const auto firstFactor = Eigen::Index(returnFeatures().size());
    bag.whole.setZero(firstFactor + factorNames.size());
    measureReturn(trajectories, span, valuesOf(bag.whole));
    // One query's returns list their factors in one order.
    for (std::size_t i = 0; i < found.factors.size(); ++i) {
        const qsizetype position = qsizetype(found.factors.size()) == factorNames.size()
                                       ? qsizetype(i)
                                       : factorNames.indexOf(factorName(found, found.factors[i]));
        if (position >= 0) {
            bag.whole[firstFactor + position] = float(found.factors[i].probability);
        }
    }
    return bag;
}

} // namespace stakeout::feedback
