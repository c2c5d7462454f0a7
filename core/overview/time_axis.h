#pragma once

#include "query/query.h"
#include "scene/activity.h"
#include "scene/video.h"

#include <QTimeZone>

namespace stakeout::overview {

/// One camera's footage along the axis. Its videos with no known start have a lane of their own.
struct Lane {
    QString camera;
    /// Unique on the axis.
    QString title;
    /// Invalid where the videos have no known start. They then lie end to end from the start of the axis.
    QTimeZone zone;
    /// In order of their starts, as positions in the list that the axis was made of.
    std::vector<int> videos;
    /// In order, and never empty.
    std::vector<TimeSpan> recorded;

    bool isDated() const { return zone.isValid(); }
    TimeSpan whole() const { return recorded.front().joined(recorded.back()); }
};

/// Every video of an archive on one clock: the time since 1970 UTC, with each camera's offset corrected.
class TimeAxis {
public:
    TimeAxis(const std::vector<Video>& videos, const std::vector<Camera>& cameras);

    /// By camera, with numbers in their natural order.
    const std::vector<Lane>& lanes() const { return m_lanes; }
    std::optional<int> laneTitled(const QString& title) const;
    TimeSpan whole() const { return m_whole; }
    int laneOf(int video) const { return m_laneOfVideo[video]; }
    TimeSpan spanOf(int video) const { return m_spanOfVideo[video]; }
    /// The video of a lane that holds a time, or else the nearest one.
    int videoAt(int lane, Seconds time) const;
    /// The titles of some neighbouring lanes, or none for all. Where some of them have dates, the others are left out.
    QStringList titlesFrom(int firstLane, int lastLane) const;
    /// What limits a search to those lanes and a period. Lanes with no dates give it no period.
    query::Scope scopeOf(const QStringList& titles, TimeSpan period) const;

private:
    void addLane(Lane lane, const std::vector<Video>& videos);

    std::vector<Lane> m_lanes;
    std::vector<int> m_laneOfVideo;
    std::vector<TimeSpan> m_spanOfVideo;
    TimeSpan m_whole;
};

} // namespace stakeout::overview
