#pragma once

#include "feedback/verdicts.h"

class QColor;
class QImage;
class QPainter;
class QRect;
class QRectF;
class QStyleOption;

namespace stakeout::ui {

/// A thin bar along the middle of `area`, filled to a share from 0 to 1.
void paintShareBar(QPainter& painter, const QRectF& area, double share, const QColor& colour);
/// A tick, a cross or a flag on a disc. Nothing for an unmarked return.
void paintVerdict(QPainter& painter, const QRectF& square, feedback::Verdict verdict);
/// Shows that a row of a list is selected, or under the pointer.
void paintRowBackground(QPainter& painter, const QStyleOption& option);
/// A blank, while the image is null.
void paintRoundedStill(QPainter& painter, const QRect& area, QImage image);

} // namespace stakeout::ui
