#pragma once

#include "scene/progress.h"

#include <QByteArray>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::index {

/// Throws Error unless an archive can be indexed with these weights.
void requireUsableWeights(const QByteArray& weights);

/// The concepts that an archive is indexed with: its own, if they have been retrained, or else the shipped ones.
/// If the stored weights cannot be used, the shipped ones are returned, with a notice.
QByteArray weightsOf(const archive::Archive& archive, const Progress& progress = {});

} // namespace stakeout::index
