#pragma once

#include "media/track_overlay.h"
#include "widgets/overview/tile_wall.h"

namespace stakeout::overview {
class Census;
struct Sighting;
} // namespace stakeout::overview

namespace stakeout::ui {

/// The colour that a label names. Invalid for any other label.
QColor swatchOf(const QString& label);

/// For the one node of its portrait and its life.
media::NodeColours coloursOf(const overview::Sighting& sighting);

/// What the wall says of a sighting. It leaves out the date and the camera where the archive has only one.
widgets::WallTile tileOf(const overview::Census& census, const overview::Sighting& sighting);

} // namespace stakeout::ui
