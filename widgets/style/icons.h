#pragma once

#include <QColor>
#include <QIcon>

namespace stakeout::widgets {

/// The line icon resources/icons/<name>.svg, in the theme's text colour unless another is given.
QIcon themedIcon(const QString& name, const QColor& colour = {});
/// Sharp at any scale of the painter.
void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour);
QIcon applicationIcon();

/// The name of the icon that stands for a class.
QString glyphOf(const QString& className);

} // namespace stakeout::widgets
