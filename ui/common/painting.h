#pragma once

#include "feedback/verdicts.h"

class QColor;
class QPainter;
class QRectF;

namespace stakeout::ui {

/// A thin bar along the middle of `area`, filled to a share from 0 to 1.
void paintShareBar(QPainter& painter, const QRectF& area, double share, const QColor& colour);
/// A tick, a cross or a flag on a disc. Nothing for an unmarked return.
void paintVerdict(QPainter& painter, const QRectF& square, feedback::Verdict verdict);

} // namespace stakeout::ui
