#pragma once

#include "perception/detector.h"

namespace stakeout {

/// Runs a YOLOX model a few times a second, where the picture changes. Throws Error if the model cannot be used.
std::unique_ptr<Detector> makeNeuralDetector(const QString& onnxPath);

} // namespace stakeout
