#pragma once

#include "perception/models/network.h"

#include <QString>

namespace stakeout::perception {

/// Where the inference engine is, if this installation has it.
QString enginePath();

/// Loads the engine, and gives it an ONNX file or DETR's .safetensors. Throws Error.
std::unique_ptr<Network> readNetwork(const QString& path);

} // namespace stakeout::perception
