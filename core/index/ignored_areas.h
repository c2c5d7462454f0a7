#pragma once

#include "scene/zone.h"
#include "vocabulary/entity.h"

namespace stakeout::index {

/// Keeps what lies in a camera's ignored areas out of the index.
///
/// Tracks are not cut at an area's edge, where the concepts would see them arrive and vanish. An entity is described
/// whole, and its time inside is left out afterwards.
class IgnoredAreas {
public:
    /// `areas` are of the video's camera.
    IgnoredAreas(std::vector<Zone> areas, const Video& video);

    bool isEmpty() const { return m_areas.empty(); }
    /// Whether it is mostly inside and never clear of the areas, as a swaying tree is.
    bool confine(const vocabulary::TrackSegment& segment) const;
    /// In order.
    std::vector<TickSpan> spansOutside(const vocabulary::Entity& entity) const;
    /// What goes into an area or behind it does not disappear or stop there, nor appear or start as it comes out.
    vocabulary::Entity withoutEdgeEvents(vocabulary::Entity entity, const std::vector<TickSpan>& outside) const;

private:
    /// Whether the box's centre, and most of the box, is inside.
    bool contain(const BodyBox& body) const;
    /// From the box's centre to the nearest area, in units of half the box: its sides are at 1.
    double distanceTo(const BodyBox& body) const;
    /// `outwards` is 1 at a segment's last tick and -1 at its first.
    bool isAtEdge(const vocabulary::TrackSegment& segment, Tick end, int outwards) const;

    std::vector<Zone> m_areas;
    QSizeF m_picture;
};

} // namespace stakeout::index
