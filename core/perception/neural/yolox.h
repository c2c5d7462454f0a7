#pragma once

#include "scene/tracklet.h"

#include <QSize>

#include <span>

namespace stakeout::perception {

/// For each cell: the box, how sure it is of any thing, and COCO's 80 classes.
inline constexpr int yoloxValuesPerCell = 85;
inline constexpr int yoloxPadding = 114;

/// The cells of the grids of stride 8, 16 and 32 over an input.
int yoloxCells(QSize input);

/// The class of a rigid thing that the network takes for none of ours. From above, it calls a car a phone.
inline const QString unnamedClass = QStringLiteral("unnamed");

/// The people, vehicles, bags and unnamed things in a network's output, in the input's pixels, one box for each.
std::vector<Detection> decodeYolox(std::span<const float> output, QSize input, double leastScore);

/// Whether `weaker` is another box on the thing that `stronger` shows.
bool isSameThing(const Detection& stronger, const Detection& weaker);

/// Keeps the strongest box on each thing, moved towards the others that closely agree with it.
std::vector<Detection> withoutDuplicates(std::vector<Detection> detections);

} // namespace stakeout::perception
