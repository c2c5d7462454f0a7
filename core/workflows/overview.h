#pragma once

#include <QJsonObject>
#include <QStringList>

namespace stakeout {

class Archive;

/// What an archive holds and what it lacks: counts, cameras and their recording gaps, failed files, missing footage.
QJsonObject overviewOf(const Archive& archive);
/// The same for people to read, with long lists cut short.
QStringList overviewLines(const QJsonObject& overview);

} // namespace stakeout
