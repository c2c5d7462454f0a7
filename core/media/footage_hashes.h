#pragma once

#include "scene/progress.h"
#include "scene/units.h"

#include <QByteArray>

namespace stakeout::media {

class Footage;

/// In its video stream.
std::int32_t packetCount(const Footage& footage);
/// Of the first packets of the video stream, which stay the same as a file grows, even where its header is rewritten.
QByteArray packetsSha256(const Footage& footage, std::int32_t count, const Progress& progress);

/// Whether footage is a file with that hash, which ended at about `lastFrame`, with more bytes after it.
bool startsWithFile(const Footage& footage, const QByteArray& sha256, Frame lastFrame, const Progress& progress);

} // namespace stakeout::media
