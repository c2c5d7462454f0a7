#include "widgets/video/activity_bars.h"

#include "widgets/style/colours.h"

#include <QPainter>

#include <cmath>
#include <numeric>

namespace stakeout::widgets {

QColor colourOf(Kind kind) {
    return entityColour(int(kind));
}

Seconds roundTimeStep(Seconds least) {
    constexpr double day = 86400;
    static constexpr std::array<double, 20> steps{0.2, 1,   2,    5,    10,   15,    30,    60,    120, 300,
                                                  600, 900, 1800, 3600, 7200, 10800, 21600, 43200, day, 2 * day};
    const auto fitting = std::ranges::lower_bound(steps, least.count());
    return Seconds(fitting != steps.end() ? *fitting : std::ceil(least.count() / (7 * day)) * 7 * day);
}

void ActivityBars::paint(QPainter& painter, const QRectF& area, TimeSpan window, double leastWidth,
                         Seconds clockAhead) {
    if (!m_activity || area.isEmpty() || window.length() <= Seconds(0)) {
        return;
    }
    const double pixelsPerSecond = area.width() / window.length().count();
    const Seconds step = roundTimeStep(Seconds(leastWidth / pixelsPerSecond));
    const double first = std::floor((window.from + clockAhead) / step);
    const int bars = int(std::ceil((window.to + clockAhead) / step) - first);
    const TimeSpan counted{step * first - clockAhead, step * (first + bars) - clockAhead};
    if (std::exchange(m_counted, counted) != counted || bars != std::ssize(m_counts)) {
        m_counts = countActive(*m_activity, counted, bars);
    }

    // So that one passer-by does not look like a crowd.
    int peak = 3;
    for (const KindCounts& counts : m_counts) {
        peak = std::max(peak, std::reduce(counts.begin(), counts.end()));
    }
    const auto xOf = [&](int bar) {
        const double x = area.left() + (counted.from + step * bar - window.from).count() * pixelsPerSecond;
        return std::round(std::clamp(x, area.left(), area.right()));
    };
    const double gap = leastWidth >= 3 && step.count() >= 1 ? 1 : 0;
    // Any count at all gets a height that can be seen.
    const double least = std::min(2.0, area.height() / 4);
    for (int bar = 0; bar < bars; ++bar) {
        double bottom = area.bottom();
        for (int kind = 0; kind < kindCount; ++kind) {
            if (const int count = m_counts[bar][kind]; count > 0) {
                const double height = least + std::floor((area.height() - 2 * least) * count / peak);
                const double top = std::max(area.top(), bottom - height);
                painter.fillRect(QRectF(xOf(bar), top, std::max(1.0, xOf(bar + 1) - xOf(bar) - gap), bottom - top),
                                 colourOf(Kind(kind)));
                bottom = top;
            }
        }
    }
}

std::optional<std::pair<TimeSpan, KindCounts>> ActivityBars::barAt(Seconds time) const {
    if (!m_counted.contains(time)) {
        return std::nullopt;
    }
    const Seconds step = m_counted.length() / double(m_counts.size());
    const double bar = std::min(std::floor((time - m_counted.from) / step), double(m_counts.size() - 1));
    return std::pair(TimeSpan{m_counted.from + step * bar, m_counted.from + step * (bar + 1)},
                     m_counts[std::size_t(bar)]);
}

} // namespace stakeout::widgets
