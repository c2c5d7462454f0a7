#pragma once

#include "scene/box.h"
#include "scene/units.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace stakeout {

/// The three broad classes. Narrower ones, such as "truck", are names that belong to one of them.
enum class Kind : std::uint8_t { Person, Vehicle, Object };
inline constexpr int kindCount = 3;

/// The kind of a lower-case class name. An unknown name is an object.
Kind kindOf(const QString& className);
/// "person", "vehicle" or "object", as files spell it.
QString nameOf(Kind kind);
/// The classes of vehicle that "motor vehicle" leaves out.
QStringList unpoweredVehicles();

/// One box on one frame, as a detector or a file gave it.
struct Detection {
    Frame frame;
    Box box;
    double score = 1;
    QString className;

    bool operator==(const Detection&) const = default;
};

struct TrackBox {
    Frame frame;
    /// Which of the tracklet's classes this box was given.
    std::uint16_t classIndex = 0;
    Box box;
    double score = 1;

    bool operator==(const TrackBox&) const = default;
};

struct ClassProbability {
    QString name;
    double probability = 1;

    bool operator==(const ClassProbability&) const = default;
};

/// Something said of a tracklet for a while: an imported action ("hug") or a measured colour ("red top").
struct Label {
    QString name;
    FrameSpan span;
    double probability = 1;

    bool operator==(const Label&) const = default;
};

/// What the footage's pixels showed of a tracklet, which its boxes alone cannot say.
struct TrackEvidence {
    enum class Fact : std::uint8_t {
        /// It was followed by its pixels, so it moved whenever it was not resting, and its boxes' score is the
        /// probability that it is real.
        Followed,
        /// Its pixels did not move, though something may have passed in front.
        Resting,
        /// The track begins or ends on this frame because something covered the thing, or the camera moved.
        Hidden,
        /// An object was put down, or taken away, on this frame by the `other` track.
        LeftBy,
        TakenBy,
        /// Someone split it from the `other` track on this frame, so the two are different things.
        SplitFrom
    };

    Fact fact = Fact::Resting;
    FrameSpan span;
    /// The name of another tracklet of the same video, or empty.
    QString other;

    bool operator==(const TrackEvidence&) const = default;
};

/// What a thing looks like, for knowing it again. Only descriptors of one maker can be compared.
struct Descriptor {
    QString maker;
    std::vector<std::uint8_t> values;

    bool operator==(const Descriptor&) const = default;
};

struct Tracklet {
    /// Set by the archive.
    TrackletId id;
    /// The track's own id, unique in its video.
    QString name;
    /// Never empty. The probabilities are shares of the vote and add up to 1.
    std::vector<ClassProbability> classes;
    /// By rising frame, at most one a frame. Frames may be skipped.
    std::vector<TrackBox> boxes;
    std::vector<Label> labels;
    /// A descriptor of unit length, compared by dot product. Empty without video.
    std::vector<float> appearance;
    /// Empty without video.
    std::vector<TrackEvidence> evidence;
    /// Empty without video.
    Descriptor descriptor;

    bool operator==(const Tracklet&) const = default;
    FrameSpan span() const { return {boxes.front().frame, boxes.back().frame}; }
    const QString& likeliestClass() const;
    /// Interpolates over skipped frames. Nothing outside the span.
    std::optional<Box> boxAt(Frame frame) const;
};

} // namespace stakeout
