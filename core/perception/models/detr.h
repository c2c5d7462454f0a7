#pragma once

#include "perception/models/family.h"

namespace stakeout::perception {

/// DETR or one of its descendants, if the outputs are logits and boxes for each query. Otherwise null.
/// What the file does not say comes from the config.json and preprocessor_config.json of Hugging Face's Transformers.
std::unique_ptr<ModelFamily> detrFamilyOf(const ModelLayout& layout);

/// The attention heads of the DETR whose weights are at `path`. Throws UnusableModel if its config.json describes a
/// variant that has the same tensors but uses them differently.
int detrAttentionHeads(const QString& path);

} // namespace stakeout::perception
