#include "query/by_example.h"

#include "query/editing.h"
#include "query/entities.h"
#include "query/layout.h"
#include "scene/error.h"
#include "vocabulary/excerpt.h"

#include <map>

namespace stakeout::query {
namespace {

/// How far from the paused frame an event still belongs to the example.
constexpr Tick exampleRadius = 12 * ticksPerSecond;
constexpr std::size_t maxExampleEvents = 3;
constexpr float minEventProbability = 0.3F;

struct ExampleEvent {
    const vocabulary::Entity* entity = nullptr;
    vocabulary::Attribute attribute = vocabulary::Attribute::Appearing;
    Tick tick = 0;
    float weight = 0;
};

float attributeProbability(const vocabulary::Entity& entity, vocabulary::Attribute attribute, Tick tick) {
    return entity.span.contains(tick) ? probabilityOfCode[entity.code(attribute, tick)] : 0;
}

/// The peak of each momentary attribute of an entity. Specific attributes outweigh those that they imply.
void addEventsOf(std::vector<ExampleEvent>& events, const vocabulary::Entity& entity, Tick paused) {
    using enum vocabulary::Attribute;
    const TickSpan window = TickSpan{paused, paused}.widened(exampleRadius).within(entity.span);
    for (const vocabulary::Attribute attribute : {AppearingBeside, DisappearingBeside, TurningAround, Appearing,
                                                  Disappearing, Starting, Stopping, TurningLeft, TurningRight}) {
        const bool isSpecific =
            attribute == AppearingBeside || attribute == DisappearingBeside || attribute == TurningAround;
        const bool isDriving = vocabulary::termOf(attribute).group != vocabulary::AttributeGroup::Presence;
        // People start, stop and turn all the time, which says little of what they are doing.
        if (isDriving && entity.kind != Kind::Vehicle) {
            continue;
        }
        ExampleEvent best;
        for (Tick tick = window.first; tick <= window.last; ++tick) {
            const float probability = attributeProbability(entity, attribute, tick);
            const float closeInTime = 1 - 0.5F * float(std::abs(tick - paused)) / exampleRadius;
            const float weight = probability * closeInTime + (isSpecific ? 1.0F : 0.0F);
            if (probability >= minEventProbability && weight > best.weight) {
                best = {&entity, attribute, tick, weight};
            }
        }
        if (best.entity) {
            events.push_back(best);
        }
    }
}

/// The few with the highest weights, after non-maximum suppression in time for each entity.
std::vector<ExampleEvent> keyEventsOf(const std::vector<const vocabulary::Entity*>& entities, Tick paused) {
    std::vector<ExampleEvent> events;
    for (const vocabulary::Entity* entity : entities) {
        addEventsOf(events, *entity, paused);
    }
    std::ranges::stable_sort(events, std::greater(), &ExampleEvent::weight);
    std::vector<ExampleEvent> kept;
    for (const ExampleEvent& event : events) {
        const bool isRepeat = std::ranges::any_of(kept, [&](const ExampleEvent& other) {
            const vocabulary::AttributeTerm& term = vocabulary::termOf(other.attribute);
            const Seconds apart = timeOf(std::abs(other.tick - event.tick));
            const bool isAlike = term.group == vocabulary::termOf(event.attribute).group &&
                                 term.group == vocabulary::AttributeGroup::Turn;
            return other.entity == event.entity && apart <= (isAlike ? term.before + term.after : Seconds(1.5));
        });
        if (!isRepeat && kept.size() < maxExampleEvents) {
            kept.push_back(event);
        }
    }
    return kept;
}

/// Wide enough for the same activity at another pace.
TimeWindow windowAround(Tick gap) {
    const double seconds = timeOf(gap).count();
    return {Seconds(std::floor(seconds / 4)), std::min(maxQueryTime, Seconds(5 * std::ceil((2 * seconds + 3) / 5)))};
}

/// A picked entity at a tick at which it exists.
class PickedView final : public vocabulary::EntityView {
public:
    PickedView(const vocabulary::Entity& entity, Tick tick)
        : vocabulary::EntityView({entity.bodyAt(tick), entity.kind}), m_entity(entity), m_tick(tick) {}

    std::optional<vocabulary::EntityBox> after(Tick ticks) const override {
        const Tick tick = m_tick + ticks;
        return m_entity.span.contains(tick) ? std::optional(vocabulary::EntityBox{m_entity.bodyAt(tick), kind})
                                            : std::nullopt;
    }
    float probability(vocabulary::Attribute attribute) const override {
        return attributeProbability(m_entity, attribute, m_tick);
    }

private:
    const vocabulary::Entity& m_entity;
    Tick m_tick;
};

class ExampleGraphBuilder {
public:
    ExampleGraphBuilder(const std::vector<const vocabulary::Entity*>& entities, const vocabulary::Nearness& nearness)
        : m_entities(entities), m_nearness(nearness) {}

    Query build(Tick paused) {
        const std::vector<ExampleEvent> events = keyEventsOf(m_entities, paused);
        m_isUneventful = events.empty();
        for (const ExampleEvent& event : events) {
            findNode(m_query, nodeOf(event.entity, event.tick))->attributes =
                QStringList{vocabulary::termOf(event.attribute).name};
        }
        for (const ExampleEvent& event : events) {
            addWithRelated(event.entity, event.tick);
        }
        for (const vocabulary::Entity* entity : m_entities) {
            if (std::ranges::none_of(m_instants,
                                     [&](const auto& instant) { return instant.second.contains(entity); })) {
                const Tick fallback = entity->span.nearest(m_instants.empty() ? paused : m_instants.begin()->first);
                addWithRelated(entity, nearestRelatedTick(entity, paused).value_or(fallback));
            }
        }
        for (const auto& [tick, nodes] : m_instants) {
            joinAt(tick);
        }
        joinInTime();
        tidyLayout(m_query);
        return m_query;
    }

private:
    bool areNear(const vocabulary::Entity& a, const vocabulary::Entity& b, Tick tick) const {
        return a.span.contains(tick) && b.span.contains(tick) &&
               m_nearness.logOdds(a.bodyAt(tick), a.kind, b.bodyAt(tick), b.kind) > 0;
    }

    /// The relations that say more than `near`, and are more likely than not.
    RelationSet suggestedRelations(const vocabulary::Entity& from, const vocabulary::Entity& to, Tick tick) const {
        RelationSet suggested;
        if (!from.span.contains(tick) || !to.span.contains(tick)) {
            return suggested;
        }
        const PickedView fromView(from, tick);
        const PickedView toView(to, tick);
        for (const vocabulary::RelationSpec& spec : vocabulary::relationTable()) {
            if (spec.suggestFor != nullptr && spec.suggestFor(fromView, toView)) {
                suggested.set(spec.relation, spec.cost(fromView, toView, m_nearness) < costOf(0.5));
            }
        }
        return suggested;
    }

    std::vector<const vocabulary::Entity*> relatedTo(const vocabulary::Entity* entity, Tick tick) const {
        std::vector<const vocabulary::Entity*> related = m_entities;
        std::erase_if(related, [&](const vocabulary::Entity* other) {
            return other == entity || !canLast(edgeOf({entity, {}}, {other, {}}, tick));
        });
        return related;
    }

    /// The nearest tick at which the entity is related to another. If it can, it takes one with a second of the same
    /// on each side, as a relation is weakest where it begins.
    std::optional<Tick> nearestRelatedTick(const vocabulary::Entity* entity, Tick paused) const {
        for (const Tick margin : {ticksPerSecond, 0}) {
            for (Tick apart = 0; apart <= exampleRadius; ++apart) {
                for (const Tick tick : {paused + apart, paused - apart}) {
                    if (std::ranges::none_of(std::array{tick - margin, tick, tick + margin},
                                             [&](Tick at) { return relatedTo(entity, at).empty(); })) {
                        return tick;
                    }
                }
            }
        }
        return std::nullopt;
    }

    void addWithRelated(const vocabulary::Entity* entity, Tick tick) {
        nodeOf(entity, tick);
        for (const vocabulary::Entity* other : relatedTo(entity, tick)) {
            nodeOf(other, tick);
        }
    }

    NodeId nodeOf(const vocabulary::Entity* entity, Tick tick) {
        NodeId& id = m_instants[tick][entity];
        if (!id) {
            id = addNode(m_query, nameOf(entity->kind), {});
            for (const vocabulary::Attribute state :
                 {vocabulary::Attribute::Stationary, vocabulary::Attribute::Moving}) {
                if (attributeProbability(*entity, state, tick) > 0.7F) {
                    setAttribute(m_query.nodes.back(), vocabulary::termOf(state).name, true);
                }
            }
        }
        return id;
    }

    /// Adds an edge for every related pair, and then empty edges until the nodes of the instant are connected.
    void joinAt(Tick tick) {
        const std::map<const vocabulary::Entity*, NodeId>& nodes = m_instants.at(tick);
        for (const bool isLastResort : {false, true}) {
            for (auto a = nodes.begin(); a != nodes.end(); ++a) {
                for (auto b = std::next(a); b != nodes.end(); ++b) {
                    const Edge edge = edgeOf(*a, *b, tick);
                    if (isLastResort ? !areConnected(edge.from, edge.to) : canLast(edge)) {
                        add(edge);
                    }
                }
            }
        }
    }

    Edge edgeOf(std::pair<const vocabulary::Entity*, NodeId> a, std::pair<const vocabulary::Entity*, NodeId> b,
                Tick tick) const {
        if (a.first->kind > b.first->kind) {
            std::swap(a, b);
        }
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
            if (const RelationSet suggested = suggestedRelations(*from.first, *to.first, tick); !suggested.isEmpty()) {
                return {.from = from.second, .to = to.second, .spatial = suggested};
            }
        }
        Edge edge{.from = a.second, .to = b.second};
        const bool isNear = areNear(*a.first, *b.first, tick);
        edge.spatial.set(Relation::Near, isNear);
        if (isNear && m_isUneventful) {
            Tick end = tick;
            while (end < tick + exampleRadius && areNear(*a.first, *b.first, end + 1)) {
                ++end;
            }
            edge.forAtLeast = Seconds(std::floor(timeOf(end - tick).count() / 2));
        }
        return edge;
    }

    void joinInTime() {
        std::map<const vocabulary::Entity*, std::pair<Tick, NodeId>> latest;
        std::optional<std::pair<Tick, NodeId>> before;
        for (const auto& [tick, nodes] : m_instants) {
            for (const auto& [entity, node] : nodes) {
                if (const auto earlier = latest.find(entity); earlier != latest.end()) {
                    const auto [then, self] = earlier->second;
                    add({.from = self, .to = node, .sameEntity = true, .later = windowAround(tick - then)});
                }
                latest[entity] = {tick, node};
            }
            const NodeId first = nodes.begin()->second;
            if (before && !areConnected(before->second, first)) {
                add({.from = before->second, .to = first, .later = windowAround(tick - before->first)});
            }
            before = {tick, first};
        }
    }

    bool areConnected(NodeId a, NodeId b) const {
        const std::vector<int> parts = groupsJoinedBy(m_query, [](const Edge&) { return true; });
        return parts[indexOf(m_query, a)] == parts[indexOf(m_query, b)];
    }

    void add(Edge edge) {
        edge.id = EdgeId(std::ssize(m_query.edges) + 1);
        m_query.edges.push_back(edge);
    }

    const std::vector<const vocabulary::Entity*>& m_entities;
    const vocabulary::Nearness& m_nearness;
    Query m_query;
    /// With no momentary event, the example is described by how long its entities stay near each other.
    bool m_isUneventful = false;
    /// The entities lie in one array, so their addresses order them the same way in every run.
    std::map<Tick, std::map<const vocabulary::Entity*, NodeId>> m_instants;
};

/// A long break splits a track into several entities, of which the one nearest to the paused frame is meant.
std::vector<const vocabulary::Entity*> pickedEntities(const vocabulary::Excerpt& excerpt, Tick paused) {
    std::map<const Tracklet*, const vocabulary::Entity*> nearest;
    const auto distance = [paused](const vocabulary::Entity* entity) {
        return std::abs(entity->span.nearest(paused) - paused);
    };
    for (const vocabulary::Entity& entity : excerpt.entities()) {
        for (const vocabulary::Entity::Link& link : entity.chain) {
            const vocabulary::Entity*& known = nearest[link.segment->tracklet];
            known = known && distance(known) <= distance(&entity) ? known : &entity;
        }
    }
    std::vector<const vocabulary::Entity*> entities;
    for (const auto& [tracklet, entity] : nearest) {
        if (std::ranges::count(entities, entity) == 0) {
            entities.push_back(entity);
        }
    }
    return entities;
}

} // namespace

Query queryFromExample(const std::vector<Tracklet>& tracklets, const Video& video, Frame frame,
                       const vocabulary::Vocabulary& vocabulary) {
    if (tracklets.size() > maxExampleTracks) {
        throw Error(
            Text::tr("An example can have at most %1 tracks. Pick the ones that matter.").arg(maxExampleTracks));
    }
    const Tick paused = ticksIn(video.timeOf(frame));
    std::vector<vocabulary::TrackSegment> segments;
    for (const Tracklet& tracklet : tracklets) {
        vocabulary::addSegments(segments, video, tracklet, 0,
                                TickSpan{paused, paused}.widened(2 * exampleRadius + vocabulary::conceptReach));
    }
    vocabulary::Excerpt excerpt(std::move(segments), {0, ticksIn(video) - 1}, vocabulary);
    excerpt.describe(vocabulary);
    const std::vector<const vocabulary::Entity*> entities = pickedEntities(excerpt, paused);
    if (entities.empty()) {
        throw Error(Text::tr("Pause, and pick the tracks that make up the example."));
    }
    return ExampleGraphBuilder(entities, vocabulary.nearness).build(paused);
}

} // namespace stakeout::query
