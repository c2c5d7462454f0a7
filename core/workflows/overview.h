#pragma once

#include <QJsonObject>
#include <QStringList>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

/// What an archive holds and what it lacks: counts, cameras and their recording gaps, failed files, missing footage.
QJsonObject overviewOf(const archive::Archive& archive);
/// The same for people to read, with long lists cut short.
QStringList overviewLines(const QJsonObject& overview);

} // namespace stakeout::workflows
