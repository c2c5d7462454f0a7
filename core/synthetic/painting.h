#pragma once

#include "synthetic/ground_camera.h"

#include <QImage>

namespace stakeout::synthetic {

/// Where things are in the painted car park, in metres from the middle of the picture's ground.
namespace carPark {
inline constexpr double kerb = -3.8;
inline constexpr double baysBegin = 7;
inline constexpr double baysEnd = 12.2;
inline constexpr double bayWidth = 2.8;
} // namespace carPark

/// The empty car park, with its caption.
QImage paintedCarPark(const GroundCamera& camera);
/// The actors that exist at that time, far ones first.
void paintActors(QImage& image, const GroundCamera& camera, std::vector<const Actor*> actors, double time);

/// An outline at a height above the ground, in the picture.
QPolygonF projected(const GroundCamera& camera, const QPolygonF& outline, double lift = 0);

} // namespace stakeout::synthetic
