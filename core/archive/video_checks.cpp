#include "archive/video_checks.h"

#include "scene/colours.h"
#include "scene/error.h"

#include <QHash>
#include <QSet>

#include <cmath>
#include <limits>

namespace stakeout::archive {
namespace {

bool isWellFormed(const Tracklet& tracklet) {
    Frame previous(-1);
    for (const TrackBox& item : tracklet.boxes) {
        const Box& box = item.box;
        if (item.frame <= previous || item.classIndex >= tracklet.classes.size() || box.w < 0 || box.h < 0 ||
            !std::isfinite(box.x + box.y + box.w + box.h + item.score)) {
            return false;
        }
        previous = item.frame;
    }
    return !tracklet.boxes.empty() && previous.value < std::numeric_limits<std::int32_t>::max();
}

/// Without the colours, which another release may have measured otherwise.
std::vector<Label> givenLabelsOf(const Tracklet& tracklet) {
    std::vector<Label> labels = tracklet.labels;
    for (const Label& colour : colourLabels(tracklet)) {
        std::erase(labels, colour);
    }
    return labels;
}

} // namespace

bool sameTracks(const std::vector<Tracklet>& stored, const std::vector<Tracklet>& given) {
    QHash<QString, const Tracklet*> byName;
    for (const Tracklet& tracklet : stored) {
        byName.insert(tracklet.name, &tracklet);
    }
    return stored.size() == given.size() && std::ranges::all_of(given, [&](const Tracklet& tracklet) {
               const Tracklet* other = byName.value(tracklet.name);
               return other && other->boxes == tracklet.boxes && other->classes == tracklet.classes &&
                      givenLabelsOf(*other) == givenLabelsOf(tracklet) &&
                      (tracklet.evidence.empty() || other->evidence == tracklet.evidence);
           });
}

Video checkedVideo(const TrackedVideo& tracked) {
    Video video = tracked.video;
    if (video.name.isEmpty() || !std::isfinite(video.fps) || video.fps <= 0) {
        throw Error(Text::tr("The video \"%1\" cannot be stored without a name and a frame rate.").arg(video.name));
    }
    QSet<QString> names;
    for (const Tracklet& tracklet : tracked.tracklets) {
        if (!isWellFormed(tracklet) || names.contains(tracklet.name)) {
            throw Error(Text::tr("Track \"%1\" of \"%2\" cannot be stored: it needs a name of its own, a class, and "
                                 "boxes of finite size on rising frames.")
                            .arg(tracklet.name, video.name));
        }
        names.insert(tracklet.name);
        video.frames = std::max(video.frames, tracklet.span().last.value + 1);
    }
    std::ranges::sort(video.cameraMoves, {}, &FrameSpan::first);
    if (video.camera.isEmpty()) {
        video.camera = video.name;
    }
    return video;
}

QString differenceBetween(const TrackedVideo& stored, const Video& video, const std::vector<Tracklet>& tracklets) {
    const Video& old = stored.video;
    if (!sameTracks(stored.tracklets, tracklets)) {
        return Text::tr("other tracks");
    }
    if (old.fps != video.fps) {
        return Text::tr("another frame rate");
    }
    if (old.width != video.width || old.height != video.height || old.frames != video.frames) {
        return Text::tr("another picture size or length");
    }
    if (!old.footageSha256.isEmpty() && !video.footageSha256.isEmpty() && old.footageSha256 != video.footageSha256) {
        return Text::tr("other footage");
    }
    // A field that the new video leaves empty, or that the user has corrected since, does not count as a difference.
    if (!video.cameraMoves.empty() && video.cameraMoves != old.cameraMoves) {
        return Text::tr("other tracks");
    }
    if (video.camera != video.name && video.camera != old.camera) {
        return Text::tr("another camera");
    }
    const bool corrected = old.startSource == StartSource::User && video.startSource != StartSource::User;
    if (video.start && video.startSource != StartSource::Assumed && !corrected && video.start != old.start) {
        return Text::tr("another start time");
    }
    return {};
}

} // namespace stakeout::archive
