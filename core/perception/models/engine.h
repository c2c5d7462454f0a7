#pragma once

#include "perception/models/network.h"

#include <QString>

namespace stakeout::perception {

/// Where the inference engine is, if this installation has it.
QString enginePath();

/// Throws Error unless the file can be read and is of a model's size.
QByteArray modelSha256Hex(const QString& path);

/// Loads the engine, and gives it an ONNX file or DETR's .safetensors. Throws Error.
std::unique_ptr<Network> readNetwork(const QString& path, Quantisation allowed = Quantisation::None);

} // namespace stakeout::perception
