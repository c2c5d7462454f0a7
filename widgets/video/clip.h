#pragma once

#include "media/projector.h"

namespace stakeout {

/// A few small shots of a return, cropped to the action.
struct Clip {
    QRectF view;
    std::vector<Shot> shots;
    /// For how long each shot is up.
    Seconds interval{1};
    /// How many times faster than life a long return runs.
    double speed = 1;
};

/// `size` is in the screen's pixels. Both throw Cancelled when stopped.
Clip makeStill(Projector& projector, const Cast& cast, QSize size, const std::stop_token& stop);
Clip makeClip(Projector& projector, const Cast& cast, QSize size, const std::stop_token& stop);

/// Draws the shot that is up `time` after the looping clip began, or a blank for an empty clip.
void paintClip(QPainter& painter, const Clip& clip, Seconds time, const QRectF& target);

} // namespace stakeout
