#pragma once

#include "perception/detector.h"

namespace stakeout::perception {

/// The fault is in the model, so no other video would fare better.
class UnusableModel : public Error {
    using Error::Error;
};

/// Whether this installation has the inference engine.
bool canRunNetworks();

/// Runs a YOLOX model a few times a second, where the picture changes. Throws Error if the model cannot be used.
std::unique_ptr<Detector> makeNeuralDetector(const QString& onnxPath);

} // namespace stakeout::perception
