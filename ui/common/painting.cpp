#include "ui/common/painting.h"

#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace stakeout::ui {

void paintShareBar(QPainter& painter, const QRectF& area, double share, const QColor& colour) {
    QRectF bar(area.left(), std::round(area.center().y()) - 2, area.width(), 4);
    QColor track = widgets::themeColours().faint;
    track.setAlphaF(0.3F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(track);
    painter.drawRoundedRect(bar, 2, 2);
    bar.setWidth(bar.width() * std::clamp(share, 0.0, 1.0));
    painter.setBrush(colour);
    painter.drawRoundedRect(bar, 2, 2);
}

void paintVerdict(QPainter& painter, const QRectF& square, feedback::Verdict verdict) {
    const widgets::ThemeColours& colours = widgets::themeColours();
    const auto paintDisc = [&](const char* icon, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(square);
        widgets::paintIcon(painter, icon, square.adjusted(2, 2, -2, -2), colours.surface);
    };
    switch (verdict) {
    case feedback::Verdict::Relevant:
        return paintDisc("check", colours.good);
    case feedback::Verdict::Irrelevant:
        return paintDisc("close", colours.danger);
    case feedback::Verdict::Disputed:
        return paintDisc("flag", colours.warning);
    case feedback::Verdict::Unmarked:
        break;
    }
}

void paintRowBackground(QPainter& painter, const QStyleOption& option) {
    const widgets::ThemeColours& colours = widgets::themeColours();
    if (option.state & QStyle::State_Selected) {
        painter.fillRect(option.rect, colours.selection);
        painter.fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                         option.state & QStyle::State_HasFocus ? colours.accent : colours.faint);
    } else if (option.state & QStyle::State_MouseOver) {
        painter.fillRect(option.rect, colours.hover);
    }
}

void paintRoundedStill(QPainter& painter, const QRect& area, QImage image) {
    QBrush brush(widgets::themeColours().border);
    if (!image.isNull()) {
        // Qt would divide the brush's offset by the image's pixel ratio too.
        image.setDevicePixelRatio(1);
        brush = QBrush(image);
        const double scale = double(area.width()) / image.width();
        brush.setTransform(QTransform::fromTranslate(area.x(), area.y()).scale(scale, scale));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, 4, 4);
}

} // namespace stakeout::ui
