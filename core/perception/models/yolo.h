#pragma once

#include "perception/models/family.h"

namespace stakeout::perception {

/// YOLOX, or Ultralytics' YOLOv5, v8 or 11, if the output has one of their shapes. Otherwise null.
std::unique_ptr<ModelFamily> yoloFamilyOf(const ModelLayout& layout);

} // namespace stakeout::perception
