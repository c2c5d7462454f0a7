#include "query/by_example.h"

#include "query/editing.h"
#include "query/entities.h"
#include "query/layout.h"
#include "scene/error.h"
#include "vocabulary/excerpt.h"

#include <map>

namespace stakeout {
namespace {

/// How far from the paused frame an event still belongs to the example.
constexpr Tick exampleReach = 12 * ticksPerSecond;
constexpr std::size_t mostExampleEvents = 3;
constexpr float leastEventProbability = 0.3F;

struct ExampleEvent {
    const Thing* thing = nullptr;
    Attribute attribute = Attribute::Appearing;
    Tick tick = 0;
    float weight = 0;
};

float chanceOf(const Thing& thing, Attribute attribute, Tick tick) {
    return thing.span.contains(tick) ? probabilityOfCode[thing.code(attribute, tick)] : 0;
}

/// The peak of each momentary attribute of a thing. Specific attributes outweigh those that they imply.
void addEventsOf(std::vector<ExampleEvent>& events, const Thing& thing, Tick paused) {
    using enum Attribute;
    const TickSpan window = TickSpan{paused, paused}.widened(exampleReach).within(thing.span);
    for (const Attribute attribute : {AppearingBeside, DisappearingBeside, TurningAround, Appearing, Disappearing,
                                      Starting, Stopping, TurningLeft, TurningRight}) {
        const bool isSpecific =
            attribute == AppearingBeside || attribute == DisappearingBeside || attribute == TurningAround;
        const bool isDriving = termOf(attribute).group != AttributeGroup::Presence;
        // People start, stop and turn all the time, which says little of what they are doing.
        if (isDriving && thing.kind != Kind::Vehicle) {
            continue;
        }
        ExampleEvent best;
        for (Tick tick = window.first; tick <= window.last; ++tick) {
            const float chance = chanceOf(thing, attribute, tick);
            const float nearness = 1 - 0.5F * float(std::abs(tick - paused)) / exampleReach;
            const float weight = chance * nearness + (isSpecific ? 1.0F : 0.0F);
            if (chance >= leastEventProbability && weight > best.weight) {
                best = {&thing, attribute, tick, weight};
            }
        }
        if (best.thing) {
            events.push_back(best);
        }
    }
}

/// The weightiest few, one at a time for each thing.
std::vector<ExampleEvent> keyEventsOf(const std::vector<const Thing*>& things, Tick paused) {
    std::vector<ExampleEvent> events;
    for (const Thing* thing : things) {
        addEventsOf(events, *thing, paused);
    }
    std::ranges::stable_sort(events, std::greater(), &ExampleEvent::weight);
    std::vector<ExampleEvent> kept;
    for (const ExampleEvent& event : events) {
        const bool isRepeat = std::ranges::any_of(kept, [&](const ExampleEvent& other) {
            const AttributeTerm& term = termOf(other.attribute);
            const Seconds apart = timeOf(std::abs(other.tick - event.tick));
            const bool isAlike = term.group == termOf(event.attribute).group && term.group == AttributeGroup::Turn;
            return other.thing == event.thing && apart <= (isAlike ? term.before + term.after : Seconds(1.5));
        });
        if (!isRepeat && kept.size() < mostExampleEvents) {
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

bool goesBehind(const Thing& follower, const Thing& leader, Tick tick) {
    const auto isWhereLeaderWas = [&](Tick now) {
        for (Tick then = now - 5 * ticksPerSecond; then < now - 2; ++then) {
            if (leader.span.contains(then) &&
                centreDistance(follower.bodyAt(now), leader.bodyAt(then)) < 0.4F * follower.at(now).size) {
                return true;
            }
        }
        return false;
    };
    return follower.kind == leader.kind && isWhereLeaderWas(tick - ticksPerSecond) && isWhereLeaderWas(tick) &&
           isWhereLeaderWas(tick + ticksPerSecond);
}

class ExampleDrawing {
public:
    ExampleDrawing(const std::vector<const Thing*>& things, const Nearness& nearness)
        : m_things(things), m_nearness(nearness) {}

    Query draw(Tick paused) {
        const std::vector<ExampleEvent> events = keyEventsOf(m_things, paused);
        m_isUneventful = events.empty();
        for (const ExampleEvent& event : events) {
            findNode(m_query, nodeOf(event.thing, event.tick))->attributes = QStringList{termOf(event.attribute).name};
        }
        for (const ExampleEvent& event : events) {
            addWithCompany(event.thing, event.tick);
        }
        for (const Thing* thing : m_things) {
            if (std::ranges::none_of(m_instants, [&](const auto& instant) { return instant.second.contains(thing); })) {
                const Tick fallback = thing->span.nearest(m_instants.empty() ? paused : m_instants.begin()->first);
                addWithCompany(thing, nearestTickInCompany(thing, paused).value_or(fallback));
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
    bool areNear(const Thing& a, const Thing& b, Tick tick) const {
        return a.span.contains(tick) && b.span.contains(tick) &&
               m_nearness.logOdds(a.bodyAt(tick), a.kind, b.bodyAt(tick), b.kind) > 0;
    }

    static bool moves(const Thing& thing, Tick tick) { return chanceOf(thing, Attribute::Moving, tick) > 0.7F; }

    std::vector<const Thing*> companyOf(const Thing* thing, Tick tick) const {
        std::vector<const Thing*> company = m_things;
        std::erase_if(company, [&](const Thing* other) {
            return other == thing || !canLast(edgeOf({thing, {}}, {other, {}}, tick));
        });
        return company;
    }

    /// A second of company on each side keeps clear of its first and weakest moment.
    std::optional<Tick> nearestTickInCompany(const Thing* thing, Tick paused) const {
        for (const Tick margin : {ticksPerSecond, 0}) {
            for (Tick apart = 0; apart <= exampleReach; ++apart) {
                for (const Tick tick : {paused + apart, paused - apart}) {
                    if (std::ranges::none_of(std::array{tick - margin, tick, tick + margin},
                                             [&](Tick at) { return companyOf(thing, at).empty(); })) {
                        return tick;
                    }
                }
            }
        }
        return std::nullopt;
    }

    void addWithCompany(const Thing* thing, Tick tick) {
        nodeOf(thing, tick);
        for (const Thing* other : companyOf(thing, tick)) {
            nodeOf(other, tick);
        }
    }

    NodeId nodeOf(const Thing* thing, Tick tick) {
        NodeId& id = m_instants[tick][thing];
        if (!id) {
            id = addNode(m_query, nameOf(thing->kind), {});
            for (const Attribute state : {Attribute::Stationary, Attribute::Moving}) {
                if (chanceOf(*thing, state, tick) > 0.7F) {
                    setAttribute(m_query.nodes.back(), termOf(state).name, true);
                }
            }
        }
        return id;
    }

    /// Joins every two things that have to do with each other, and then whatever is still apart.
    void joinAt(Tick tick) {
        const std::map<const Thing*, NodeId>& nodes = m_instants.at(tick);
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

    Edge edgeOf(std::pair<const Thing*, NodeId> a, std::pair<const Thing*, NodeId> b, Tick tick) const {
        const bool bothMove = moves(*a.first, tick) && moves(*b.first, tick);
        if (a.first->kind > b.first->kind || (bothMove && goesBehind(*b.first, *a.first, tick))) {
            std::swap(a, b);
        }
        Edge edge{.from = a.second, .to = b.second};
        const bool isNear = areNear(*a.first, *b.first, tick);
        edge.follows = bothMove && goesBehind(*a.first, *b.first, tick);
        edge.carries = bothMove && isNear && a.first->kind == Kind::Person && b.first->kind == Kind::Object;
        edge.near = isNear && !edge.follows && !edge.carries;
        if (edge.near && m_isUneventful) {
            Tick end = tick;
            while (end < tick + exampleReach && areNear(*a.first, *b.first, end + 1)) {
                ++end;
            }
            edge.forAtLeast = Seconds(std::floor(timeOf(end - tick).count() / 2));
        }
        return edge;
    }

    void joinInTime() {
        std::map<const Thing*, std::pair<Tick, NodeId>> latest;
        std::optional<std::pair<Tick, NodeId>> before;
        for (const auto& [tick, nodes] : m_instants) {
            for (const auto& [thing, node] : nodes) {
                if (const auto earlier = latest.find(thing); earlier != latest.end()) {
                    const auto [then, self] = earlier->second;
                    add({.from = self, .to = node, .sameEntity = true, .later = windowAround(tick - then)});
                }
                latest[thing] = {tick, node};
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

    const std::vector<const Thing*>& m_things;
    const Nearness& m_nearness;
    Query m_query;
    /// Then how long things stay together is what marks the example.
    bool m_isUneventful = false;
    /// The things lie in one array, so their addresses order them the same way in every run.
    std::map<Tick, std::map<const Thing*, NodeId>> m_instants;
};

/// A long break splits a track into several things, of which the one nearest to the paused frame is meant.
std::vector<const Thing*> pickedThings(const Excerpt& excerpt, Tick paused) {
    std::map<const Tracklet*, const Thing*> nearest;
    const auto distance = [paused](const Thing* thing) { return std::abs(thing->span.nearest(paused) - paused); };
    for (const Thing& thing : excerpt.things()) {
        for (const Thing::Link& link : thing.chain) {
            const Thing*& known = nearest[link.piece->tracklet];
            known = known && distance(known) <= distance(&thing) ? known : &thing;
        }
    }
    std::vector<const Thing*> things;
    for (const auto& [tracklet, thing] : nearest) {
        if (std::ranges::count(things, thing) == 0) {
            things.push_back(thing);
        }
    }
    return things;
}

} // namespace

Query queryFromExample(const std::vector<Tracklet>& tracklets, const Video& video, Frame frame,
                       const Vocabulary& vocabulary) {
    if (tracklets.size() > maxExampleTracks) {
        throw Error(
            Text::tr("An example can have at most %1 tracks. Pick the ones that matter.").arg(maxExampleTracks));
    }
    const Tick paused = ticksIn(video.timeOf(frame));
    std::vector<Piece> pieces;
    for (const Tracklet& tracklet : tracklets) {
        addPieces(pieces, video, tracklet, 0, TickSpan{paused, paused}.widened(2 * exampleReach + conceptReach));
    }
    Excerpt excerpt(std::move(pieces), {0, ticksIn(video) - 1}, vocabulary);
    excerpt.describe(vocabulary);
    const std::vector<const Thing*> things = pickedThings(excerpt, paused);
    if (things.empty()) {
        throw Error(Text::tr("Pause, and pick the tracks that make up the example."));
    }
    return ExampleDrawing(things, vocabulary.nearness).draw(paused);
}

} // namespace stakeout
