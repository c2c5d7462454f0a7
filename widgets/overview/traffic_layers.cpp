#include "widgets/overview/traffic_layers.h"

#include "widgets/video/activity_bars.h"

#include <QPainter>

#include <cmath>

namespace stakeout::widgets {
namespace {

QImage clearLayer(QSize size) {
    QImage layer(size, QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    return layer;
}

/// Repeated passes of a binomial filter along each axis, which come close to a Gaussian.
std::vector<Seconds> blurredDwelling(std::vector<Seconds> cells) {
    constexpr int passes = 6;
    for (int pass = 0; pass < 2 * passes; ++pass) {
        const std::vector<Seconds> before = cells;
        const int across = pass % 2;
        const auto at = [&](int column, int row) {
            return before[std::clamp(row, 0, Traffic::rows - 1) * Traffic::columns +
                          std::clamp(column, 0, Traffic::columns - 1)];
        };
        for (int row = 0; row < Traffic::rows; ++row) {
            for (int column = 0; column < Traffic::columns; ++column) {
                cells[row * Traffic::columns + column] = (at(column - across, row - 1 + across) + 2 * at(column, row) +
                                                          at(column + across, row + 1 - across)) /
                                                         4;
            }
        }
    }
    return cells;
}

} // namespace

QImage trailsLayer(const Traffic& traffic, QSize size) {
    QImage layer = clearLayer(size);
    QPainter painter(&layer);
    painter.setRenderHint(QPainter::Antialiasing);
    // Many trails are fainter and finer, so that the beaten tracks stand out.
    const double strength = std::clamp(6 / std::sqrt(double(traffic.trails.size()) + 1), 0.22, 0.95);
    for (const FloorTrail& trail : traffic.trails) {
        QColor colour = colourOf(trail.kind);
        colour.setAlphaF(float(strength));
        paintTrailOn(painter, trail, layer.rect(), colour, (1 + strength) * size.width() / 480);
    }
    return layer;
}

QImage dwellingLayer(const Traffic& traffic, QSize size) {
    constexpr int shades = 256;
    QImage palette = clearLayer({shades, 1});
    QLinearGradient ramp(1, 0, shades, 0);
    ramp.setStops(heatColours());
    QPainter(&palette).fillRect(palette.rect(), ramp);

    const std::vector<Seconds> cells = blurredDwelling(traffic.dwelling);
    const Seconds longest = std::ranges::max(cells);
    if (longest <= Seconds(0)) {
        return clearLayer(size);
    }
    // The scale turns from even to logarithmic at the median of the cells that were visited.
    std::vector<Seconds> visited = traffic.dwelling;
    std::erase(visited, Seconds(0));
    const auto median = visited.begin() + std::ssize(visited) / 2;
    std::ranges::nth_element(visited, median);
    QImage heat = clearLayer({Traffic::columns, Traffic::rows});
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        const double share = std::log1p(cells[cell] / *median) / std::log1p(longest / *median);
        heat.setPixel(cell % Traffic::columns, cell / Traffic::columns, palette.pixel(int(share * (shades - 1)), 0));
    }
    return heat.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QGradientStops heatColours() {
    // Lightness rises all the way, as in the inferno colour map.
    return {{0, QColor(90, 30, 170, 0)},
            {0.15, QColor(120, 40, 180, 140)},
            {0.45, QColor(215, 60, 90, 190)},
            {0.72, QColor(250, 145, 20, 215)},
            {1, QColor(252, 250, 165, 235)}};
}

void paintTrailOn(QPainter& painter, const FloorTrail& trail, const QRectF& picture, const QColor& colour,
                  double width) {
    for (const std::vector<QPointF>& piece : trail.pieces) {
        QPolygonF line;
        for (const QPointF point : piece) {
            line << picture.topLeft() + QPointF(point.x() * picture.width(), point.y() * picture.height());
        }
        const double head = 3 * width;
        const auto clear = std::find_if(line.rbegin(), line.rend(),
                                        [&](QPointF point) { return QLineF(point, line.last()).length() > 2 * head; });
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        if (clear == line.rend()) {
            painter.drawEllipse(line.last(), 0.7 * head, 0.7 * head);
        } else {
            const QPointF ahead = (line.last() - *clear) * head / QLineF(*clear, line.last()).length();
            const QPointF aside(-0.65 * ahead.y(), 0.65 * ahead.x());
            painter.drawPolygon(QPolygonF({line.last() + 1.3 * ahead, line.last() + aside, line.last() - aside}));
        }
    }
}

} // namespace stakeout::widgets
