#pragma once

#include <QString>

#include <functional>

namespace stakeout::workflows {

/// Recorders give the same names to the files of different cameras, so a taken name gains that of the footage's
/// folder, and then a number.
QString freeVideoName(const QString& name, const QString& footagePath,
                      const std::function<bool(const QString&)>& isTaken);

} // namespace stakeout::workflows
