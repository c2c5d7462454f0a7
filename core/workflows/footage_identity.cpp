#include "workflows/footage_identity.h"

#include "archive/archive.h"
#include "archive/corrections.h"
#include "media/footage_hashes.h"

namespace stakeout::workflows {

using media::Footage;

archive::FootageFingerprint fingerprintOf(const archive::Archive& archive, const Video& video,
                                          const Progress& progress) {
    const Progress quiet{.stop = progress.stop};
    const media::Footage footage(video.path, video.fps, quiet);
    // The last may have been cut off as it was being written.
    const std::int32_t packets = media::packetCount(footage) - 1;
    archive::FootageFingerprint fingerprint{video.footageSha256, video.footageSha256, packets,
                                            media::packetsSha256(footage, packets, quiet)};
    const std::optional<Video> old = archive.videoNamed(video.name);
    if (!old || archive.mayBeSameFootage(old->footageSha256, video.footageSha256)) {
        return fingerprint;
    }
    if (const std::optional<archive::FootageFingerprint> earlier = archive.footageFingerprint(old->footageSha256)) {
        if (earlier->packets > 0 && earlier->packets <= packets &&
            media::packetsSha256(footage, earlier->packets, quiet) == earlier->packetsSha256) {
            fingerprint.firstSha256 = earlier->firstSha256;
        }
    } else if (media::startsWithFile(footage, old->footageSha256, Frame(old->frames - 1), quiet)) {
        fingerprint.firstSha256 = old->footageSha256;
    }
    return fingerprint;
}

Footage unchangedFootageOf(const Video& video, const Progress& progress) {
    if (media::footageSha256(video.path, progress) != video.footageSha256) {
        throw Error(
            Text::tr("%1 has changed since it was tracked. Relink the original, or ingest it again.").arg(video.path));
    }
    return Footage(video.path, video.fps, progress);
}

VideoId replaceWithNotice(archive::Archive& archive, const TrackedVideo& tracked, const Progress& progress) {
    const VideoId old = archive.videoNamed(tracked.video.name).value_or(Video()).id;
    const VideoId id = archive.replaceVideo(tracked);
    if (const std::optional<Video> earlier = old != id ? archive.video(old) : std::nullopt) {
        progress.notice(Text::tr("“%1” is now other footage. The earlier footage keeps its tracks and marks as “%2”.")
                            .arg(tracked.video.name, earlier->name));
    }
    const std::vector<Correction> corrections = archive::corrections(archive, tracked.video.name);
    if (const auto idle = std::ranges::count_if(
            corrections, [](const Correction& correction) { return !correction.applies && !correction.undoneBy; });
        idle > 0) {
        progress.notice(Text::tr("%Ln correction(s) of “%1” fit none of its new tracks, which may not need them. They "
                                 "are kept.",
                                 nullptr, int(idle))
                            .arg(tracked.video.name));
    }
    return id;
}

} // namespace stakeout::workflows
