#pragma once

#include "scene/correction.h"
#include "scene/return.h"

class QJsonObject;

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

/// Stores a correction by the current author, and changes the tracks. Throws Error, saying why, if it cannot be made.
Correction correctTracks(archive::Archive& archive, const CorrectionRequest& request);

/// Those that made or changed the return's things, and the deletions that it could depend on.
std::vector<Correction> correctionsBehind(const archive::Archive& archive, const Return& found);

/// "Applied", "Undone by night", or that the present tracks do not need it.
QString stateOf(const Correction& correction);
/// What was done, by whom and when.
QString accountOf(const Correction& correction);
QJsonObject correctionToJson(const Correction& correction);

} // namespace stakeout::workflows
