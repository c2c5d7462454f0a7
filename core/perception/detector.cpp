#include "perception/detector.h"

#include "perception/colours.h"
#include "perception/tracking/finishing.h"

#include <map>

namespace stakeout::perception {
namespace {

/// A plain "vehicle" or "object" was taken for one because it stirred, as leaves, tape and glints also do.
/// A true vehicle gets somewhere; a true object is there for a while.
bool isOnlyAStir(const Tracklet& tracklet, const Video& video) {
    const Kind kind = kindOf(tracklet.likeliestClass());
    if (kind == Kind::Person || tracklet.likeliestClass() != nameOf(kind)) {
        return false;
    }
    const Box& middle = tracklet.boxes[tracklet.boxes.size() / 2].box;
    const bool travels = std::ranges::any_of(tracklet.boxes, [&](const TrackBox& other) {
        return std::hypot(other.box.centreX() - middle.centreX(), other.box.centreY() - middle.centreY()) >
               0.4 * bodySize(middle);
    });
    const FrameSpan span = tracklet.span();
    return kind == Kind::Vehicle ? !travels : video.timeOf(span.last) - video.timeOf(span.first) < Seconds(2);
}

/// Moves boxes from the scene back onto each frame's picture, and cuts off what lies outside it.
void placeOnPicture(Tracklet& tracklet, const std::map<Frame, QTransform>& cameraMoves, const QRectF& picture) {
    for (TrackBox& placed : tracklet.boxes) {
        Box& box = placed.box;
        const auto move = std::prev(cameraMoves.upper_bound(placed.frame));
        QRectF rect(box.x, box.y, box.w, box.h);
        if (move->second.isIdentity() && picture.contains(rect)) {
            continue;
        }
        rect.moveCenter(move->second.map(rect.center()));
        rect &= picture;
        box = tidyBox({rect.x(), rect.y(), rect.width(), rect.height()});
    }
    std::erase_if(tracklet.boxes, [](const TrackBox& placed) { return placed.box.isEmpty(); });
}

} // namespace

FootageTracks trackFootage(const media::Footage& footage, Detector& detector, int threads, const Progress& progress) {
    const Video video = footage.describe();
    const Seconds interval(std::max(1.0, std::round(video.fps / detector.looksPerSecond() - 0.01)) / video.fps);
    Linker linker(video, detector.strongScore());
    std::map<Frame, QTransform> cameraMoves{{Frame(0), QTransform()}};
    const auto onFindings = [&](const Findings& findings) {
        linker.add(footage.timeOf(findings.frame), findings.detections);
        if (findings.sceneToPicture != cameraMoves.rbegin()->second) {
            cameraMoves[findings.frame] = findings.sceneToPicture;
        }
        progress.step((findings.frame.value + 1.0) / video.frames, {});
    };
    FootageTracks tracks;
    tracks.damage = detector.scan(footage, {interval, threads, progress, onFindings});
    tracks.tracklets = finishedTracklets(linker, video, {interval, detector.strongScore()}, progress);
    std::erase_if(tracks.tracklets, [&](const Tracklet& tracklet) { return isOnlyAStir(tracklet, video); });
    for (Tracklet& tracklet : tracks.tracklets) {
        placeOnPicture(tracklet, cameraMoves, QRectF({}, footage.size()));
    }
    std::erase_if(tracks.tracklets, [](const Tracklet& tracklet) { return tracklet.boxes.empty(); });
    int count = 0;
    for (Tracklet& tracklet : tracks.tracklets) {
        tracklet.name = QString::number(++count);
        tracklet.labels = colourLabels(tracklet);
    }
    return tracks;
}

} // namespace stakeout::perception
