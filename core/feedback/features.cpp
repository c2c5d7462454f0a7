#include "feedback/features.h"

#include "vocabulary/near.h"

namespace stakeout::feedback {
namespace {

using enum vocabulary::Attribute;
constexpr std::array motionNames{"present", "speed", "speed lost", "speed gained", "reshaping"};
constexpr std::array pairNames{"touching", "close",   "inside",   "level",
                               "closing",  "parting", "crossing", "relative speed"};
constexpr std::array bystanderAttributes{Appearing, Disappearing, Moving, SuddenSpeedChange};
constexpr std::array contextAttributes{AppearingBeside, DisappearingBeside, Starting, Stopping, Stationary, Fast};
constexpr std::size_t perKind = vocabulary::attributeCount + motionNames.size();
constexpr std::size_t perBystander = 1 + bystanderAttributes.size();

void keepMax(float& value, float other) {
    value = std::max(value, other);
}

/// From 0 to 1, and a half at `half`.
float saturated(float magnitude, float half) {
    return magnitude > 0 ? magnitude / (magnitude + half) : 0;
}

/// Max pooling for a momentary attribute, and mean pooling for a lasting one.
float attributeOver(std::span<const index::Observation> runs, vocabulary::Attribute attribute, bool momentary,
                    TickSpan ticks) {
    float total = 0;
    for (const index::Observation& run : runs) {
        const TickSpan shared = run.run->span.within(ticks);
        const ProbabilityCode* column = shared.isEmpty() ? nullptr : run.chunk->column(index::ColumnId(attribute));
        if (!column) {
            continue;
        }
        if (momentary) {
            keepMax(total, probabilityOfCode[*std::max_element(column + run.run->sampleAt(shared.first),
                                                               column + run.run->sampleAt(shared.last) + 1)]);
        } else {
            total += probabilityOfCode[column[run.run->sampleAt((shared.first + shared.last) / 2)]] *
                     float(shared.count()) / float(ticks.count());
        }
    }
    return total;
}

float speedOver(const Trajectory& trajectory, TickSpan ticks) {
    const auto [x, y] = trajectory.velocityOver(ticks);
    return length(x, y);
}

void measureEntity(const Trajectory& trajectory, TickSpan moment, std::span<float> values) {
    const std::span<const index::Observation> runs = trajectory.runsOver(moment);
    runs.front().chunk->readAllAttributes();
    for (const vocabulary::AttributeTerm& term : vocabulary::attributeTerms()) {
        keepMax(values[int(term.attribute)], attributeOver(runs, term.attribute, term.momentary, moment));
    }
    const Tick middle = (moment.first + moment.last) / 2;
    const float before = speedOver(trajectory, {middle - 6, middle});
    const float after = speedOver(trajectory, {middle, middle + 6});
    const float change = trajectory.span.widened(-2).contains(middle) ? after - before : 0;
    const std::array<float, motionNames.size()> motion{
        probabilityOfCode[trajectory.observationAt(middle).run->kindCodes[int(trajectory.kind)]],
        saturated(std::max(before, after), 1.5F), saturated(-change, 1), saturated(change, 1),
        saturated(std::abs(trajectory.at(middle + 3).logAspect() - trajectory.at(middle - 3).logAspect()), 0.3F)};
    std::ranges::transform(motion, values.subspan(vocabulary::attributeCount),
                           values.begin() + vocabulary::attributeCount, std::ranges::max);
}

void measurePair(const Trajectory& a, const Trajectory& b, Tick tick, std::span<float> values) {
    const vocabulary::NearFeatures apart = vocabulary::nearFeatures(a.at(tick), a.kind, b.at(tick), b.kind);
    const float size = vocabulary::sharedSize(a.sizeAt(tick), a.kind, b.sizeAt(tick), b.kind);
    const auto distanceAt = [&](Tick at) { return centreDistance(a.at(at), b.at(at)) / size; };
    const auto [ax, ay] = a.velocityOver({tick - 6, tick});
    const auto [bx, by] = b.velocityOver({tick - 6, tick});
    const std::array<float, pairNames.size()> pair{
        1 - saturated(apart[0], 0.2F),
        1 - saturated(apart[1], 1),
        std::max(shareInside(a.at(tick), b.at(tick)), shareInside(b.at(tick), a.at(tick))),
        1 - saturated(apart[2], 0.4F),
        saturated(distanceAt(tick - 10) - apart[1], 1),
        saturated(distanceAt(tick + 10) - apart[1], 1),
        saturated(std::abs(ax * by - ay * bx), 2),
        saturated(length(ax - bx, ay - by), 2)};
    std::ranges::transform(pair, values, values.begin(), std::ranges::max);
}

void measureBystanders(index::TrackReader& reader, const Trajectory& subject, std::span<const Trajectory> trajectories,
                       Tick tick, std::span<float> values) {
    const index::Observation here = subject.observationAt(tick);
    const float reach = 2 * here.size();
    reader.forRuns(here, {here.tick, here.tick}, [&](const index::Observation& other) {
        const float nearness = 1 - gapBetween(here.body(), other.body()) / reach;
        if (nearness <= 0 || std::ranges::any_of(trajectories, [&](const Trajectory& trajectory) {
                return trajectory.observationAt(here.tick) == other;
            })) {
            return;
        }
        const std::span own = values.subspan(int(other.run->kind) * perBystander);
        keepMax(own[0], nearness);
        for (std::size_t i = 0; i < bystanderAttributes.size(); ++i) {
            keepMax(own[i + 1], nearness * other.probability(bystanderAttributes[i]));
        }
    });
}

FeatureGroup groupOf(const vocabulary::AttributeTerm& term) {
    if (term.group == vocabulary::AttributeGroup::Heading || term.group == vocabulary::AttributeGroup::Size) {
        return FeatureGroup::Heading;
    }
    return term.momentary ? FeatureGroup::Event : FeatureGroup::State;
}

constexpr std::array allKinds{Kind::Person, Kind::Vehicle, Kind::Object};

} // namespace

const std::vector<Feature>& momentFeatures() {
    static const std::vector<Feature> features = [] {
        std::vector<Feature> all;
        for (const Kind kind : allKinds) {
            for (const vocabulary::AttributeTerm& term : vocabulary::attributeTerms()) {
                all.push_back({nameOf(kind) + ' ' + term.name, groupOf(term), kind});
            }
            for (const char* name : motionNames) {
                all.push_back({nameOf(kind) + ' ' + name, FeatureGroup::Motion, kind});
            }
        }
        for (const char* name : pairNames) {
            all.push_back({QStringLiteral("pair ") + name, FeatureGroup::Geometry});
        }
        for (const Kind kind : allKinds) {
            all.push_back({"other " + nameOf(kind), FeatureGroup::Bystander});
            for (const vocabulary::Attribute attribute : bystanderAttributes) {
                all.push_back(
                    {"other " + nameOf(kind) + ' ' + vocabulary::termOf(attribute).name, FeatureGroup::Bystander});
            }
        }
        return all;
    }();
    return features;
}

const std::vector<Feature>& returnFeatures() {
    static const std::vector<Feature> features = [] {
        std::vector<Feature> all{{"duration", FeatureGroup::Geometry}, {"long duration", FeatureGroup::Geometry}};
        for (const Kind kind : allKinds) {
            for (const vocabulary::Attribute attribute : contextAttributes) {
                for (const char* when : {" before", " after"}) {
                    all.push_back(
                        {nameOf(kind) + ' ' + vocabulary::termOf(attribute).name + when, FeatureGroup::Context, kind});
                }
            }
        }
        return all;
    }();
    return features;
}

void measureMoment(index::TrackReader& reader, std::span<const Trajectory> trajectories, TickSpan moment,
                   std::span<float> values) {
    const Tick middle = (moment.first + moment.last) / 2;
    const std::span pair = values.subspan(kindCount * perKind);
    const Trajectory* first = nullptr;
    for (const Trajectory& trajectory : trajectories) {
        if (const TickSpan present = moment.within(trajectory.span); !present.isEmpty()) {
            measureEntity(trajectory, present, values.subspan(int(trajectory.kind) * perKind));
            if (first) {
                measurePair(*first, trajectory, present.nearest(middle), pair);
            } else {
                first = &trajectory;
            }
        }
    }
    if (first) {
        measureBystanders(reader, *first, trajectories, middle, pair.subspan(pairNames.size()));
    }
}

void measureReturn(std::span<const Trajectory> trajectories, TickSpan span, std::span<float> values) {
    const auto seconds = float(timeOf(span.count()).count());
    values[0] = saturated(seconds, 6);
    values[1] = saturated(seconds - 15, 40);
    for (const Trajectory& trajectory : trajectories) {
        auto value = values.begin() + 2 + 2 * int(trajectory.kind) * int(contextAttributes.size());
        for (const vocabulary::Attribute attribute : contextAttributes) {
            // Lasting attributes look only a little way, so that they say nothing of where the recording ends.
            const bool momentary = vocabulary::termOf(attribute).momentary;
            const Tick reach = momentary ? contextTicks : ticksPerSecond;
            for (const TickSpan side :
                 {TickSpan{span.first - reach, span.first}, TickSpan{span.last, span.last + reach}}) {
                const TickSpan seen = side.within(trajectory.span);
                keepMax(*value++,
                        seen.isEmpty() ? 0 : attributeOver(trajectory.runsOver(seen), attribute, momentary, seen));
            }
        }
    }
}

} // namespace stakeout::feedback
