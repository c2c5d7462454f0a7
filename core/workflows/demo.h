#pragma once

#include "scene/progress.h"

#include <QStringList>

namespace stakeout::workflows {

/// Builds DIRECTORY/demo.stakeout from a generated video, and from real footage where it is installed, and returns
/// the archive's path. It downloads nothing, and running it again only finishes what is missing.
QString buildDemo(const QString& directory, const Progress& progress = {});

/// Templates that the demo's footage holds. The first is the one to open it with.
QStringList demoQueries();

} // namespace stakeout::workflows
