#pragma once

#include "scene/activity.h"

#include <QColor>
#include <QRectF>

#include <memory>

class QPainter;

namespace stakeout::widgets {

/// The same on both themes and on footage.
QColor colourOf(Kind kind);

/// Paints how many people, vehicles and objects are active over time, as stacked bars on round times.
class ActivityBars {
public:
    explicit ActivityBars(std::shared_ptr<const Activity> activity = {}) : m_activity(std::move(activity)) {}

    /// Bars are at least `leastWidth` pixels wide, and the tallest fills `area`. Round times are those of a clock that
    /// is `clockAhead` of the activity's. It counts again only if the bars are other ones than last time.
    void paint(QPainter& painter, const QRectF& area, TimeSpan window, double leastWidth, Seconds clockAhead = {});
    /// Of the bars last painted, the one at a time.
    std::optional<std::pair<TimeSpan, KindCounts>> barAt(Seconds time) const;

private:
    std::shared_ptr<const Activity> m_activity;
    TimeSpan m_counted;
    std::vector<KindCounts> m_counts;
};

/// The shortest round length of time, such as 15 s or 6 h, that is at least so long.
Seconds roundTimeStep(Seconds least);

} // namespace stakeout::widgets
