#pragma once

#include "scene/track_path.h"
#include "scene/video.h"
#include "scene/volume.h"

namespace stakeout {

/// One person or vehicle that someone follows from camera to camera.
struct Identity {
    /// Set by the archive, and the same in every archive that it is merged into.
    QString id;
    QString name;
    Kind kind = Kind::Person;
    QString author;
    /// When it was last made, renamed or removed.
    UtcTime changed;
    /// It is kept so that a merge does not bring it back.
    bool isRemoved = false;

    bool operator==(const Identity&) const = default;
};

/// Someone's verdict on whether a thing in a video is an identity. Like a correction, it names the thing by where it
/// went, so it holds for any tracks of the same footage.
struct Identification {
    enum class Verdict : std::uint8_t { Confirmed, Rejected, Withdrawn };

    QString identity;
    QString video;
    /// Never empty.
    TrackPath path;
    Verdict verdict = Verdict::Confirmed;
    QString author;
    UtcTime time;

    bool operator==(const Identification&) const = default;
};

/// A thing that has been confirmed or rejected, as the present tracks have it.
struct JudgedSighting {
    Video video;
    /// Whole. If the present tracks lack the thing, it is made of the path that was judged, and has no id or name.
    Tracklet tracklet;
    bool isConfirmed = true;
    QString author;
    /// Of its first frame, since 1970 UTC and with the camera's clock corrected. Nothing if the video has no start.
    std::optional<Seconds> start;

    Volume volume() const {
        Box hull;
        for (const TrackBox& each : tracklet.boxes) {
            hull = united(hull, each.box);
        }
        return {video.name, tracklet.span(), hull};
    }
};

/// An identity's confirmed sightings in order of time. Those of videos with no start come last, by video and frame.
using Trail = std::vector<JudgedSighting>;

} // namespace stakeout
