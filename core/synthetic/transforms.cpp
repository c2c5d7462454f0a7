#include "synthetic/transforms.h"

#include <cmath>

namespace stakeout::synthetic {
namespace {

int framesPerFile(const Video& video, Seconds length) {
    return std::max(1, int(std::lround(length.count() * video.fps)));
}

QString fileName(const Video& whole, int file) {
    return QStringLiteral("%1-%2").arg(whole.name, QString::number(file).rightJustified(3, '0'));
}

/// The part of a span that lies in a file, counted from the file's first frame.
FrameSpan partIn(FrameSpan span, int file, int frames) {
    return {std::max(span.first - file * frames, Frame(0)), std::min(span.last - file * frames, Frame(frames - 1))};
}

void cutTracklet(const Tracklet& whole, int frames, std::vector<TrackedVideo>& files) {
    int current = -1;
    for (TrackBox box : whole.boxes) {
        const int file = box.frame.value / frames;
        std::vector<Tracklet>& tracklets = files.at(file).tracklets;
        if (std::exchange(current, file) != file) {
            // A tracker that is started anew for each file knows nothing of its earlier ids.
            tracklets.push_back({.name = QString::number(tracklets.size() + 1),
                                 .classes = whole.classes,
                                 .appearance = whole.appearance});
            for (Label label : whole.labels) {
                label.span = partIn(label.span, file, frames);
                if (label.span.count() > 0) {
                    tracklets.back().labels.push_back(label);
                }
            }
        }
        box.frame = box.frame - file * frames;
        tracklets.back().boxes.push_back(box);
    }
}

Box scaledBox(const Box& box, double factor) {
    return {box.x * factor, box.y * factor, box.w * factor, box.h * factor};
}

Video retimedVideo(Video video, double fps) {
    video.frames = std::max(1, int(std::ceil(video.duration().count() * fps - 1e-6)));
    video.fps = fps;
    video.frameTimes.reset();
    return video;
}

FrameSpan retimedSpan(FrameSpan span, const Video& from, const Video& to) {
    return {to.frameAt(from.timeOf(span.first)), to.frameAt(from.timeOf(span.last))};
}

std::vector<TrackBox> retimedBoxes(const Tracklet& tracklet, const Video& from, const Video& to) {
    std::vector<TrackBox> boxes;
    for (TrackBox box : tracklet.boxes) {
        const Frame frame = to.frameAt(from.timeOf(box.frame));
        if (boxes.empty() || boxes.back().frame < frame) {
            box.box = tracklet.boxAt(from.frameAt(to.timeOf(frame))).value_or(box.box);
            box.frame = frame;
            boxes.push_back(box);
        }
    }
    return boxes;
}

} // namespace

std::vector<TrackedVideo> cutIntoFiles(const TrackedVideo& whole, Seconds length) {
    const int frames = framesPerFile(whole.video, length);
    std::vector<TrackedVideo> files;
    for (int first = 0; first < whole.video.frames; first += frames) {
        Video video = whole.video;
        video.name = fileName(whole.video, first / frames);
        video.frames = std::min(frames, whole.video.frames - first);
        video.start = whole.video.start.value_or(UtcTime()) +
                      std::chrono::round<std::chrono::milliseconds>(whole.video.timeOf(Frame(first)));
        video.startSource = StartSource::User;
        video.frameTimes.reset();
        files.push_back({video});
    }
    for (const Tracklet& tracklet : whole.tracklets) {
        cutTracklet(tracklet, frames, files);
    }
    return files;
}

std::vector<Event> cutIntoFiles(const std::vector<Event>& events, const Video& whole, Seconds length) {
    const int frames = framesPerFile(whole, length);
    std::vector<Event> pieces = events;
    for (Event& event : pieces) {
        const FrameSpan span = event.volume.span;
        int longest = span.first.value / frames;
        for (int file = longest + 1; file <= span.last.value / frames; ++file) {
            longest = partIn(span, file, frames).count() > partIn(span, longest, frames).count() ? file : longest;
        }
        event.volume.video = fileName(whole, longest);
        event.volume.span = partIn(span, longest, frames);
    }
    return pieces;
}

TrackedVideo rescaled(const TrackedVideo& tracked, double factor) {
    TrackedVideo scaled = tracked;
    scaled.video.width = int(std::lround(tracked.video.width * factor));
    scaled.video.height = int(std::lround(tracked.video.height * factor));
    for (Tracklet& tracklet : scaled.tracklets) {
        for (TrackBox& box : tracklet.boxes) {
            box.box = scaledBox(box.box, factor);
        }
    }
    return scaled;
}

std::vector<Event> rescaled(const std::vector<Event>& events, double factor) {
    std::vector<Event> scaled = events;
    for (Event& event : scaled) {
        event.volume.box = scaledBox(event.volume.box, factor);
    }
    return scaled;
}

TrackedVideo atFrameRate(const TrackedVideo& tracked, double fps) {
    TrackedVideo retimed{retimedVideo(tracked.video, fps), tracked.tracklets};
    for (Tracklet& tracklet : retimed.tracklets) {
        tracklet.boxes = retimedBoxes(tracklet, tracked.video, retimed.video);
        for (Label& label : tracklet.labels) {
            label.span = retimedSpan(label.span, tracked.video, retimed.video);
        }
    }
    return retimed;
}

std::vector<Event> atFrameRate(const std::vector<Event>& events, const Video& video, double fps) {
    const Video retimed = retimedVideo(video, fps);
    std::vector<Event> moved = events;
    for (Event& event : moved) {
        event.volume.span = retimedSpan(event.volume.span, video, retimed);
    }
    return moved;
}

} // namespace stakeout::synthetic
