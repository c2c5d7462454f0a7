#pragma once

#include "following/board.h"
#include "media/track_overlay.h"
#include "widgets/overview/tile_wall.h"

namespace stakeout::ui {

class Inventory;
class Thumbnails;

/// For the one node of a card's return.
media::NodeColours coloursOf(const following::Card& card);
QImage portraitOf(const following::Card& card, Thumbnails& thumbnails, QSize size, qreal devicePixelRatio);

/// Says where and when.
widgets::WallTile tileOf(const Inventory& inventory, const following::Card& card);
/// The same, with how likely it is, and what time says of it.
widgets::WallTile candidateTileOf(const Inventory& inventory, const following::Card& card);

} // namespace stakeout::ui
