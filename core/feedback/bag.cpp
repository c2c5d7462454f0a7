#include "feedback/bag.h"

#include <numeric>

namespace stakeout::mil {
namespace {

constexpr Tick shortestMoment = ticksPerSecond;
constexpr int mostInstances = 24;

std::span<float> valuesOf(Eigen::Ref<Eigen::VectorXf> column) {
    return {column.data(), std::size_t(column.size())};
}

void addSightings(Bag& bag, const std::vector<Path>& paths, TickSpan moment) {
    Box around;
    for (const Path& path : paths) {
        bag.sightings.push_back(sightingOf(path, (moment.first + moment.last) / 2));
        if (!moment.within(path.span).isEmpty()) {
            around = united(around, united(path.at(moment.first).box(), path.at(moment.last).box()));
        }
    }
    bag.boxes.push_back(around);
}

} // namespace

Sighting sightingOf(const Path& path, Tick tick) {
    const Spot spot = path.spotAt(tick);
    return {path.node, path.kind, spot.run->tracklet, spot.stretch->sourceOf(*spot.run).name, spot.tick, spot.body()};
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

std::span<const Sighting> Bag::sightingsAt(int instance) const {
    const std::size_t things = sightings.size() / boxes.size();
    return std::span(sightings).subspan(instance * things, things);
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

Bag measureBag(TrackReader& reader, const Clock& clock, const Return& found, const QStringList& factorNames) {
    Bag bag{.place = clock.placeOf(found), .prior = float(found.score)};
    const TickSpan span = bag.place.span;
    bag.step = std::max(shortestMoment, (span.count() + mostInstances - 1) / mostInstances);
    const std::vector<Path> paths = matchedPaths(reader, clock, found, span.widened(contextTicks));
    bag.instances.setZero(Eigen::Index(momentFeatures().size()), (span.count() + bag.step - 1) / bag.step);
    for (int instance = 0; instance < bag.instances.cols(); ++instance) {
        const TickSpan moment = bag.ticksOf({instance, instance});
        measureMoment(reader, paths, moment, valuesOf(bag.instances.col(instance)));
        addSightings(bag, paths, moment);
    }
    const auto firstFactor = Eigen::Index(returnFeatures().size());
    bag.whole.setZero(firstFactor + factorNames.size());
    measureReturn(paths, span, valuesOf(bag.whole));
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

} // namespace stakeout::mil
