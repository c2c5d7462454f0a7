#include "perception/detector.h"

#include "perception/colours.h"
#include "perception/tracking/finishing.h"

#include <map>

namespace stakeout {
namespace {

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

FootageTracks trackFootage(const Footage& footage, Detector& detector, int threads, const Progress& progress) {
    const Video video = footage.describe();
    const Seconds interval(std::max(1.0, std::round(video.fps / detector.looksPerSecond() - 0.01)) / video.fps);
    Linker linker(detector.strongScore());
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
    for (Tracklet& tracklet : tracks.tracklets) {
        placeOnPicture(tracklet, cameraMoves, QRectF({}, footage.size()));
    }
    std::erase_if(tracks.tracklets, [](const Tracklet& tracklet) { return tracklet.boxes.empty(); });
    for (Tracklet& tracklet : tracks.tracklets) {
        tracklet.labels = colourLabels(tracklet);
    }
    return tracks;
}

} // namespace stakeout
