#pragma once

#include "archive/archive.h"
#include "archive/database.h"
#include "index/index.h"
#include "tests/support/files.h"

#include <array>
#include <cmath>

namespace stakeout {

/// Where a thing's feet are at a time, in seconds and pixels.
struct Waypoint {
    double second = 0;
    double x = 0;
    double y = 0;
};

/// A 1920 x 1080 video at 10 frames a second.
inline Video plainVideo(const QString& name, double seconds, double startSecond = 0) {
    return {.name = name,
            .camera = "yard",
            .fps = 10,
            .width = 1920,
            .height = 1080,
            .frames = int(10 * seconds),
            .start = UtcTime(std::chrono::milliseconds(std::int64_t(1000 * startSecond))),
            .startSource = StartSource::User};
}

/// A track of a plainVideo, straight between its waypoints. A person is 100 pixels tall.
inline Tracklet trackThrough(const QString& name, const QString& className, const std::vector<Waypoint>& waypoints) {
    const Box size = std::array{Box{0, 0, 40, 100}, Box{0, 0, 220, 90}, Box{0, 0, 30, 30}}[int(kindOf(className))];
    Tracklet sparse{.name = name, .classes = {{className, 1}}};
    for (const Waypoint& point : waypoints) {
        sparse.boxes.push_back({.frame = Frame(int(std::lround(10 * point.second))),
                                .box = {point.x - size.w / 2, point.y - size.h, size.w, size.h}});
    }
    Tracklet tracklet{.name = name, .classes = sparse.classes};
    for (Frame frame = sparse.span().first; frame <= sparse.span().last; ++frame) {
        tracklet.boxes.push_back({.frame = frame, .box = *sparse.boxAt(frame)});
    }
    return tracklet;
}

inline Tracklet standing(const QString& name, const QString& className, double from, double until, double x, double y) {
    return trackThrough(name, className, {{from, x, y}, {until, x, y}});
}

/// A temporary archive of some videos, indexed.
struct IndexedTracks {
    explicit IndexedTracks(const std::vector<TrackedVideo>& videos) {
        archive::Transaction all(archive.database());
        for (const TrackedVideo& video : videos) {
            archive.addVideo(video);
        }
        all.commit();
        index.emplace(archive.path());
    }

    ScratchFolder folder;
    archive::Archive archive{folder.path("test.stakeout"), archive::Archive::Mode::CreateIfAbsent};
    std::optional<index::Index> index;
};

} // namespace stakeout
