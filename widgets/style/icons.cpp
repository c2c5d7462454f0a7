#include "widgets/style/icons.h"

#include "scene/tracklet.h"
#include "widgets/style/theme.h"

#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace stakeout::widgets {
namespace {

/// An invalid colour keeps the drawing's own.
QPixmap renderedIcon(const QString& name, int side, const QColor& colour) {
    const QString key = QStringLiteral("icon/%1/%2/%3").arg(name).arg(side).arg(colour.rgba());
    QPixmap pixmap;
    if (side > 0 && !QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(":/icons/" + name + ".svg").render(&painter);
        if (colour.isValid()) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(pixmap.rect(), colour);
        }
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override {
        paintIcon(*painter, m_name, area, colourIn(mode));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        return renderedIcon(m_name, std::min(size.width(), size.height()), colourIn(mode));
    }

private:
    QColor colourIn(QIcon::Mode mode) const {
        if (mode == QIcon::Disabled) {
            return themeColours().faint;
        }
        return m_colour.isValid() ? m_colour : themeColours().text;
    }

    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon themedIcon(const QString& name, const QColor& colour) {
    return QIcon(new ThemedIconEngine(name, colour));
}

void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour) {
    const double side = std::min(area.width(), area.height());
    const QTransform toDevice = painter.deviceTransform();
    const QPixmap pixmap = renderedIcon(name, qRound(side * std::hypot(toDevice.m11(), toDevice.m12())), colour);
    QRectF square(0, 0, side, side);
    square.moveCenter(area.center());
    painter.drawPixmap(square, pixmap, pixmap.rect());
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int side : {16, 32, 64, 128}) {
        icon.addPixmap(renderedIcon("stakeout", side, {}));
    }
    return icon;
}

QString glyphOf(const QString& className) {
    static const QHash<QString, QString> narrower{
        {"truck", "truck"},  {"van", "truck"},     {"bus", "bus"},         {"bicycle", "bicycle"},
        {"bike", "bicycle"}, {"biker", "bicycle"}, {"cyclist", "bicycle"}, {"motorcycle", "bicycle"},
        {"bag", "bag"},      {"backpack", "bag"},  {"handbag", "carries"}, {"suitcase", "carries"}};
    return narrower.value(className, nameOf(kindOf(className)));
}

} // namespace stakeout::widgets
