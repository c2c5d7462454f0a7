#include "workflows/join_across_files.h"

#include "scene/error.h"
#include "scene/track_edits.h"

namespace stakeout::workflows {
namespace {

/// The files of one recording from the earlier of two to the later.
std::vector<Video> filesSpanning(const std::vector<Video>& videos, VideoId a, VideoId b) {
    for (const Recording& recording : recordingsOf(videos)) {
        std::vector<Video> files;
        for (const std::size_t position : recording) {
            const bool isEnd = videos[position].id == a || videos[position].id == b;
            if (isEnd || !files.empty()) {
                files.push_back(videos[position]);
            }
            if (isEnd && files.size() > 1) {
                return files;
            }
        }
    }
    throw Error(Text::tr("Choose another track of the same recording."));
}

} // namespace

std::vector<Correction> joinAcrossFiles(const std::vector<Video>& videos, const TrackOfVideo& kept,
                                        const TrackOfVideo& other) {
    const std::vector<Video> files = filesSpanning(videos, kept.video.id, other.video.id);
    const bool keptIsEarlier = files.front().id == kept.video.id;
    const Tracklet& earlier = (keptIsEarlier ? kept : other).tracklet;
    const Tracklet& later = (keptIsEarlier ? other : kept).tracklet;

    // The files may differ in rate, so the gap is measured on a clock of its own.
    const Video clock{.fps = 100, .frames = std::numeric_limits<std::int32_t>::max()};
    std::vector<Seconds> starts{Seconds(0)};
    for (const Video& file : files) {
        starts.push_back(starts.back() + file.duration());
    }
    const auto onClock = [&](std::size_t file, Frame frame) {
        return clock.frameAt(starts[file] + files[file].timeOf(frame));
    };
    const std::size_t last = files.size() - 1;
    const TrackBox from{.frame = onClock(0, earlier.span().last), .box = earlier.boxes.back().box};
    const TrackBox to{.frame = onClock(last, later.span().first), .box = later.boxes.front().box};
    if (const QString reason = whyNotJoinable(clock, {.boxes = {from}}, {.boxes = {to}}); !reason.isEmpty()) {
        throw Error(reason);
    }
    const Tracklet gap{.boxes = {from, to}};
    const auto startOf = [&](std::size_t file) {
        return PathPoint{Frame(0), gap.boxAt(onClock(file, Frame(0))).value_or(to.box)};
    };
    const auto endOf = [&](std::size_t file) {
        const Frame frame(files[file].frames - 1);
        return PathPoint{frame, gap.boxAt(onClock(file, frame)).value_or(from.box)};
    };

    using enum Correction::Action;
    std::vector<Correction> corrections{
        {.action = Join, .frame = earlier.span().last, .path = pathOf(earlier), .otherPath = {endOf(0)}}};
    for (std::size_t file = 1; file < last; ++file) {
        corrections.push_back({.action = Draw, .path = {startOf(file), endOf(file)}});
    }
    corrections.push_back(
        {.action = Join, .frame = later.span().first, .path = pathOf(later), .otherPath = {startOf(last)}});
    for (std::size_t file = 0; file <= last; ++file) {
        corrections[file].video = files[file].name;
        corrections[file].className = kept.tracklet.likeliestClass();
    }
    return corrections;
}

} // namespace stakeout::workflows
