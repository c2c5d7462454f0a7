#include "media/backend.h"

#include <QDir>
#include <QLibrary>

namespace stakeout::media {
namespace {

const VideoBackend& loadVideoBackend() {
    QLibrary plugin(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/stakeout/libstakeout_ffmpeg.so"));
    const auto entry = reinterpret_cast<decltype(&stakeoutVideoBackend)>(plugin.resolve("stakeoutVideoBackend"));
    if (entry == nullptr) {
        throw Error(Text::tr("Video needs FFmpeg's libraries. Install them. (%1)").arg(plugin.errorString()));
    }
    return *entry();
}

} // namespace

const VideoBackend& videoBackend() {
    static const VideoBackend& backend = loadVideoBackend();
    return backend;
}

} // namespace stakeout::media
