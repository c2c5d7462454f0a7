#pragma once

#include "scene/progress.h"

#include <QString>

namespace stakeout::workflows {

/// Gives descriptors to the tracks that lack them, and measures their colours again, from a few frames of each. The
/// tracks stay as they are. Footage that is missing or has changed gets a notice. Returns how many videos gained any.
int describeTracks(const QString& archivePath, const Progress& progress = {});

} // namespace stakeout::workflows
