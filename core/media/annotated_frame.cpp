#include "media/annotated_frame.h"

#include "scene/error.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace stakeout::media {
namespace {

constexpr QColor gridColour{47, 53, 64};

constexpr QColor bystanderColour{236, 240, 245};

void paintGround(QPainter& painter, const QRectF& view, const QTransform& toTarget) {
    const QRectF area = toTarget.mapRect(view);
    painter.fillRect(area, groundColour);
    painter.setPen(QPen(gridColour, 0));
    // The grid is fixed to the ground, so that zoom and motion can be judged against it.
    const double step = std::exp2(std::ceil(std::log2(std::max(view.width(), view.height()) / 16)));
    for (int line = 0; line <= 16; ++line) {
        const QPointF at =
            toTarget.map(QPointF(std::ceil(view.x() / step) + line, std::ceil(view.y() / step) + line) * step);
        painter.drawLine(QLineF(at.x(), area.top(), at.x(), area.bottom()));
        painter.drawLine(QLineF(area.left(), at.y(), area.right(), at.y()));
    }
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(float(alpha));
    return colour;
}

void paintTrail(QPainter& painter, const QPolygonF& trail, const QColor& colour, double weight) {
    painter.setPen(QPen(QColor(0, 0, 0, 60), 4 * weight, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(trail.mid(trail.size() / 4));
    for (qsizetype i = 1; i < trail.size(); ++i) {
        const double recency = double(i) / double(trail.size() - 1);
        painter.setPen(
            QPen(withAlpha(colour, 0.4 + 0.6 * recency), (1.5 + recency) * weight, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(trail[i - 1], trail[i]);
    }
}

void paintBox(QPainter& painter, const TrackOverlay& overlay, const QRectF& box, bool onGround,
              const OverlayStyle& style) {
    const bool highlight = overlay.colour.isValid();
    const QColor colour = highlight ? overlay.colour : bystanderColour;
    const double width = (highlight ? (overlay.matched ? 3.4 : 2.4) : 1.5) * style.weight;
    const double radius = 1.5 * style.weight;
    painter.setBrush(Qt::NoBrush);
    if (!onGround) {
        painter.setPen(QPen(withAlpha(Qt::black, 0.5), width + 1.8 * style.weight));
        painter.drawRoundedRect(box, radius, radius);
    }
    if (overlay.cause) {
        const double gap = 3.5 * style.weight;
        painter.setPen(QPen(Qt::white, 1.5 * style.weight, Qt::DashLine));
        painter.drawRoundedRect(box.adjusted(-gap, -gap, gap, gap), gap, gap);
    }
    painter.setPen(QPen(onGround && !highlight ? withAlpha(colour, 0.55) : colour, width));
    painter.setBrush(onGround ? QBrush(withAlpha(colour, highlight ? 0.16 : 0.05)) : Qt::NoBrush);
    painter.drawRoundedRect(box, radius, radius);
    const double side = std::min({box.width() * 0.9, box.height() * 0.8, 56.0});
    if (onGround && style.symbol && side >= 9) {
        const QRectF area(box.center() - QPointF(side, side) / 2, QSizeF(side, side));
        style.symbol(painter, overlay.className, area, highlight ? colour : QColor(120, 128, 140));
    }
}

bool isFree(const QRectF& place, const QRectF& area, const std::vector<QRectF>& taken) {
    return place.top() >= area.top() && place.bottom() <= area.bottom() &&
           std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); });
}

/// Above the box if that is free, or else below it or further up.
QRectF placeLabel(QSizeF size, const QRectF& box, const QRectF& area, const std::vector<QRectF>& taken) {
    const double step = size.height() + 2;
    const std::array tops{box.top() - step, box.bottom() + 2, box.top() - 2 * step, box.bottom() + 2 + step};
    const double left = std::max(area.left(), std::min(box.left() - 1, area.right() - size.width()));
    for (const double top : tops) {
        if (const QRectF place({left, top}, size); isFree(place, area, taken)) {
            return place;
        }
    }
    return {QPointF(left, std::max(box.top(), area.top())), size};
}

void paintLabels(QPainter& painter, const AnnotatedFrame& annotated, const QTransform& toTarget, const QRectF& area,
                 const OverlayStyle& style) {
    QFont font = painter.font();
    font.setPixelSize(qRound(11 * style.weight));
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    std::vector<QRectF> taken;
    const auto sizeOf = [&](const QString& text) {
        return QSizeF(metrics.horizontalAdvance(text) + 8 * style.weight, metrics.height() + style.weight);
    };
    const auto paintLabel = [&](const QString& text, const QRectF& place, const QColor& patch, const QColor& ink) {
        taken.push_back(place);
        painter.setPen(Qt::NoPen);
        painter.setBrush(patch);
        painter.drawRoundedRect(place, 2.5 * style.weight, 2.5 * style.weight);
        painter.setPen(ink);
        painter.drawText(place, Qt::AlignCenter, text);
    };
    for (const TrackOverlay& overlay : annotated.overlays) {
        const QRectF box = toTarget.mapRect(overlay.box);
        if (!overlay.colour.isValid() || !box.intersects(area) || !(style.labels || overlay.cause)) {
            continue;
        }
        const QString name = overlay.cause ? Text::tr("%1 (cause)").arg(overlay.label) : overlay.label;
        const QString text = metrics.elidedText(name, Qt::ElideMiddle, 200 * style.weight);
        paintLabel(text, placeLabel(sizeOf(text), box, area, taken), overlay.colour, letterboxColour);
    }
    // A bystander is named only where there is room, so that a crowd stays in sight.
    for (const TrackOverlay& overlay : annotated.overlays) {
        if (!overlay.colour.isValid() && style.labels && style.bystanders) {
            const QRectF box = toTarget.mapRect(overlay.box);
            const QSizeF size = sizeOf(overlay.className);
            const QRectF place({box.left() - 1, box.top() - size.height() - 1}, size);
            if (size.width() < 2.5 * box.width() && area.contains(place) && isFree(place, area, taken)) {
                paintLabel(overlay.className, place, withAlpha(letterboxColour, 0.66), bystanderColour);
            }
        }
    }
}

} // namespace

QTransform fitted(const QRectF& view, const QRectF& target) {
    const double scale = std::min(target.width() / view.width(), target.height() / view.height());
    const QPointF shift = target.center() - view.center() * scale;
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

void paintAnnotatedFrame(QPainter& painter, const AnnotatedFrame& annotated, const QRectF& view, const QRectF& target,
                         const OverlayStyle& style) {
    const QTransform toTarget = fitted(view, target);
    const QRectF area = toTarget.mapRect(view);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (annotated.image.isNull()) {
        paintGround(painter, view, toTarget);
    } else {
        // An image that was made for this place is copied, which is many times quicker than scaling it.
        QRectF place = toTarget.mapRect(annotated.region);
        const QSizeF natural = QSizeF(annotated.image.size()) / painter.device()->devicePixelRatio();
        const bool fits =
            std::abs(natural.width() - place.width()) < 1 && std::abs(natural.height() - place.height()) < 1;
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !fits);
        place.setSize(fits ? natural : place.size());
        painter.drawImage(place, annotated.image);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TrackOverlay& overlay : annotated.overlays) {
        if (overlay.colour.isValid() || style.bystanders) {
            paintTrail(painter, toTarget.map(overlay.trail), overlay.colour, style.weight);
            // Imported boxes can be absurdly large, and dashing all of such an outline would take minutes.
            const QRectF box = toTarget.mapRect(overlay.box) & area.adjusted(-200, -200, 200, 200);
            if (box.intersects(area)) {
                paintBox(painter, overlay, box, annotated.image.isNull(), style);
            }
        }
    }
    paintLabels(painter, annotated, toTarget, area, style);
    painter.restore();
}

QRectF paintCaption(QPainter& painter, const QString& text, const QRectF& area, Qt::Alignment corner) {
    const QFontMetricsF metrics(painter.font());
    const double pad = metrics.height() * 0.35;
    const QString shown = metrics.elidedText(text, Qt::ElideMiddle, area.width() - 4 * pad);
    QRectF patch(area.topLeft() + QPointF(pad, pad),
                 QSizeF(metrics.horizontalAdvance(shown) + 2 * pad, metrics.height() + pad));
    if (corner.testFlag(Qt::AlignRight)) {
        patch.moveRight(area.right() - pad);
    }
    if (corner.testFlag(Qt::AlignBottom)) {
        patch.moveBottom(area.bottom() - pad);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(letterboxColour, 0.72));
    painter.drawRoundedRect(patch, pad * 0.7, pad * 0.7);
    painter.setPen(QColor(236, 240, 245));
    painter.drawText(patch, Qt::AlignCenter, shown);
    painter.restore();
    return patch;
}

} // namespace stakeout::media
