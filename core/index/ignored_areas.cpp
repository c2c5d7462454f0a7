#include "index/ignored_areas.h"

#include <limits>

namespace stakeout::index {
namespace {

/// An event is felt this long before and after its moment.
constexpr Tick eventReach = 2 * ticksPerSecond;

void clearEvents(vocabulary::Entity& entity, TickSpan ticks, std::initializer_list<vocabulary::Attribute> events) {
    ticks = ticks.within(entity.span);
    for (const vocabulary::Attribute event : events) {
        for (Tick tick = ticks.first; tick <= ticks.last; ++tick) {
            entity.setCode(event, tick, 0);
        }
    }
}

void clearComingOut(vocabulary::Entity& entity, Tick tick) {
    using enum vocabulary::Attribute;
    clearEvents(entity, TickSpan{tick, tick}.widened(eventReach),
                {Appearing, AppearingBeside, Starting, SuddenSpeedChange});
}

void clearGoingIn(vocabulary::Entity& entity, Tick tick) {
    using enum vocabulary::Attribute;
    clearEvents(entity, TickSpan{tick, tick}.widened(eventReach),
                {Disappearing, DisappearingBeside, Stopping, SuddenSpeedChange});
}

} // namespace

IgnoredAreas::IgnoredAreas(std::vector<Zone> areas, const Video& video)
    : m_areas(std::move(areas)), m_picture(video.width, video.height) {}

bool IgnoredAreas::contain(const BodyBox& body) const {
    const auto isInside = [&](int across, int down) {
        const QPointF point(body.x + double(body.w) * across / 3, body.y + double(body.h) * down / 3);
        // A box may reach beyond the picture, where no area can be drawn.
        const QPointF onPicture(std::max(0.5, std::min(point.x(), m_picture.width() - 0.5)),
                                std::max(0.5, std::min(point.y(), m_picture.height() - 0.5)));
        return std::ranges::any_of(m_areas, [&](const Zone& area) { return area.depthOf(onPicture, m_picture) >= 0; });
    };
    if (!isInside(0, 0)) {
        return false;
    }
    int ninths = 0;
    for (const int down : {-1, 0, 1}) {
        for (const int across : {-1, 0, 1}) {
            ninths += isInside(across, down) ? 1 : 0;
        }
    }
    return ninths >= 5;
}

double IgnoredAreas::distanceTo(const BodyBox& body) const {
    const QPointF centre(2 * body.x / body.w, 2 * body.y / body.h);
    const QSizeF picture(2 * m_picture.width() / body.w, 2 * m_picture.height() / body.h);
    double distance = std::numeric_limits<double>::max();
    for (const Zone& area : m_areas) {
        distance = std::min(distance, -area.depthOf(centre, picture));
    }
    return distance;
}

bool IgnoredAreas::confine(const vocabulary::TrackSegment& segment) const {
    return std::ranges::all_of(segment.bodies, [this](const BodyBox& body) { return distanceTo(body) < 1; }) &&
           2 * std::ranges::count_if(segment.bodies, [this](const BodyBox& body) { return contain(body); }) >
               std::ssize(segment.bodies);
}

std::vector<TickSpan> IgnoredAreas::spansOutside(const vocabulary::Entity& entity) const {
    std::vector<TickSpan> spans;
    for (Tick tick = entity.span.first; tick <= entity.span.last; ++tick) {
        if (contain(entity.bodyAt(tick))) {
            continue;
        }
        if (spans.empty() || spans.back().last < tick - 1) {
            spans.push_back({tick, tick});
        }
        spans.back().last = tick;
    }
    return spans;
}

bool IgnoredAreas::isAtEdge(const vocabulary::TrackSegment& segment, Tick end, int outwards) const {
    // A box shrinks as it goes behind something, and a fast one is last seen a step short of it.
    const BodyBox& last = segment.at(end);
    const BodyBox& whole = segment.at(end - outwards * ticksPerSecond);
    BodyBox next = last.towards(whole, -1.0F / ticksPerSecond);
    next.w = std::max(last.w, whole.w);
    next.h = std::max(last.h, whole.h);
    constexpr double aQuarterBoxClear = 1.5;
    return contain(last) || distanceTo(next) < aQuarterBoxClear;
}

vocabulary::Entity IgnoredAreas::withoutEdgeEvents(vocabulary::Entity entity,
                                                   const std::vector<TickSpan>& outside) const {
    for (const vocabulary::Entity::Link& link : entity.chain) {
        const TickSpan seen = link.segment->span;
        if (isAtEdge(*link.segment, seen.first, -1)) {
            clearComingOut(entity, seen.first);
        }
        if (isAtEdge(*link.segment, seen.last, 1)) {
            clearGoingIn(entity, seen.last);
        }
    }
    for (const TickSpan span : outside) {
        if (span.first > entity.span.first) {
            clearComingOut(entity, span.first);
        }
        if (span.last < entity.span.last) {
            clearGoingIn(entity, span.last);
        }
    }
    return entity;
}

} // namespace stakeout::index
