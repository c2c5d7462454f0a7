#pragma once

#include "media/frame_renderer.h"

namespace stakeout::widgets {

/// A few small annotated frames of a return, cropped to the action.
struct Clip {
    QRectF view;
    std::vector<media::AnnotatedFrame> annotatedFrames;
    /// For how long each annotated frame is up.
    Seconds interval{1};
    /// How many times faster than life a long return runs.
    double speed = 1;
};

/// `size` is in the screen's pixels. Each throws Cancelled when stopped.
Clip makeStill(media::FrameRenderer& renderer, const media::Highlight& highlight, QSize size,
               const std::stop_token& stop);
/// Just the volume's box on its first frame, with no tracks.
Clip makeCrop(media::FrameRenderer& renderer, const media::Highlight& highlight, QSize size,
              const std::stop_token& stop);
Clip makeClip(media::FrameRenderer& renderer, const media::Highlight& highlight, QSize size,
              const std::stop_token& stop);

/// A close crop of the first node's entity at its instant, with its box only if another could be meant.
Clip makePortrait(media::FrameRenderer& renderer, const media::Highlight& highlight, QSize size,
                  const std::stop_token& stop);
using ClipRecipe = decltype(&makeStill);

/// Draws the annotated frame that is up `time` after the looping clip began, or a blank for an empty clip.
void paintClip(QPainter& painter, const Clip& clip, Seconds time, const QRectF& target);

} // namespace stakeout::widgets
