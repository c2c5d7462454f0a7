#pragma once

#include "scene/progress.h"

#include <QStringList>

namespace stakeout::formats {

/// Unpacks into `folder` those of a zip file's members whose names match one of `patterns`, such as "*.xml".
/// Nothing is written outside the folder. Throws Error or Cancelled.
void unpackZip(const QString& path, const QString& folder, const QStringList& patterns, const Progress& progress = {});

} // namespace stakeout::formats
