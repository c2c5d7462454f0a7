#pragma once

#include "scene/video.h"

class QIODevice;

namespace stakeout::formats {

class TextFile;

/// Reads video,camera,fps,width,height,frames,start. Only video and fps are needed; sizes left out are 0.
/// Starts with no offset are in `timeZone`, an IANA name or empty for UTC.
std::vector<Video> readVideosCsv(TextFile& file, const QString& timeZone = {});
void writeVideosCsv(QIODevice& device, const std::vector<Video>& videos);

} // namespace stakeout::formats
