#pragma once

#include "perception/detector.h"
#include "perception/models/detection_model.h"

namespace stakeout::perception {

/// Runs a model a few times a second, where the picture changes.
std::unique_ptr<Detector> makeNeuralDetector(std::unique_ptr<DetectionModel> model);

} // namespace stakeout::perception
