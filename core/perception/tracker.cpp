#include "perception/tracker.h"

#include "perception/statistics.h"
#include "perception/tracking/finishing.h"
#include "perception/tracking/tuning.h"
#include "scene/error.h"
#include "scene/pauses.h"

namespace stakeout::perception {
namespace {

/// Maps scores that are not probabilities onto 0 to 1, taking the middle detection to be a good one.
/// Returns the score that then counts as strong.
double calibrateScores(std::vector<Detection>& detections) {
    std::vector<double> scores(detections.size());
    std::ranges::transform(detections, scores.begin(), &Detection::score);
    const auto [least, most] = std::ranges::minmax(scores);
    const double middle = median(scores);
    if (least >= 0 && most <= 1 && most > 0) {
        return std::clamp(0.7 * quantile(scores, 0.9), 0.001, tuning::strongScore);
    }
    const double zero = std::min(0.0, least);
    for (Detection& detection : detections) {
        const double ratio = middle > zero ? (detection.score - zero) / (middle - zero) : 2;
        detection.score = 1 - std::exp(-2 * ratio * ratio);
    }
    return tuning::strongScore;
}

std::vector<std::span<const Detection>> groupedByFrame(std::vector<Detection>& detections, const Video& video) {
    constexpr std::size_t mostPerFrame = 5000;
    std::ranges::sort(detections, {}, [](const Detection& d) {
        return std::tie(d.frame, d.box.x, d.box.y, d.box.w, d.box.h, d.score, d.className);
    });
    std::vector<std::span<const Detection>> frames;
    for (auto first = detections.begin(); first != detections.end(); first += std::ssize(frames.back())) {
        frames.emplace_back(first,
                            std::ranges::upper_bound(first, detections.end(), first->frame, {}, &Detection::frame));
        if (frames.back().size() > mostPerFrame) {
            throw Error(Text::tr("Frame %1 of %2 has over %3 detections, too many to track. Drop the weakest.")
                            .arg(QString::number(first->frame.value), video.name, QString::number(mostPerFrame)));
        }
    }
    return frames;
}

Seconds usualInterval(const std::vector<std::span<const Detection>>& frames, const Video& video) {
    std::vector<Seconds> intervals;
    for (std::size_t i = 1; i < frames.size(); ++i) {
        intervals.push_back(video.timeOf(frames[i][0].frame) - video.timeOf(frames[i - 1][0].frame));
    }
    return intervals.empty() ? Seconds::max() : median(intervals);
}

} // namespace

std::vector<Tracklet> trackDetections(std::vector<Detection> detections, const Video& video,
                                      const TrackerOptions& options, const Progress& progress) {
    std::erase_if(detections, [](const Detection& d) {
        return d.box.isEmpty() || !std::isnormal(d.box.area()) || !std::isfinite(d.box.x + d.box.y + d.score);
    });
    if (detections.empty()) {
        return {};
    }
    const double strongScore = calibrateScores(detections);
    const std::vector<std::span<const Detection>> frames = groupedByFrame(detections, video);
    const Seconds interval = usualInterval(frames, video);
    const bool sparse = interval > Seconds(0.99);
    std::vector<Frame> burstEnds = framesAfterPauses(video);
    burstEnds.push_back(frames.back()[0].frame + 1);
    std::vector<Tracklet> tracklets;
    for (auto frame = frames.begin(); const Frame end : burstEnds) {
        Linker linker(video, sparse ? 0 : strongScore);
        for (; frame != frames.end() && frame->front().frame < end; ++frame) {
            progress.throwIfCancelled();
            linker.add(video.timeOf(frame->front().frame), *frame);
        }
        for (Tracklet& tracklet :
             finishedTracklets(linker, video, {interval, strongScore, sparse, options.boxOnEveryFrame}, progress)) {
            tracklet.name = QString::number(tracklets.size() + 1);
            tracklets.push_back(std::move(tracklet));
        }
    }
    return tracklets;
}

} // namespace stakeout::perception
