#pragma once

#include "scene/track_path.h"
#include "scene/video.h"

#include <QStringList>

#include <map>

namespace stakeout {

/// Something that a person put right in a video's tracks. It names things by where they went, never by their ids, so it
/// holds for any tracks of the same footage.
struct Correction {
    enum class Action : std::uint8_t { Class, Split, Join, Delete, Draw };

    /// Set by the archive, and the same in every archive that it is merged into.
    QString id;
    QString video;
    Action action = Action::Class;
    /// Where it was made. The later part of a split begins here.
    Frame frame;
    /// The class that is given, or else the one that the track had.
    QString className;
    /// The track as it was, or the key frames of one that is drawn. Never empty.
    TrackPath path;
    /// The track that is joined to it or, if that is in another file, the box at which it meets the cut. For a
    /// deletion, a double of the track, which is to stay.
    TrackPath otherPath;
    QString author;
    UtcTime time;
    std::optional<QString> undoneBy;
    /// When it was last made, undone or redone.
    UtcTime changed;
    /// Whether it changes the present tracks. It does not once it is undone, or if they lack the fault.
    bool applies = false;

    bool operator==(const Correction&) const = default;
    /// "Class set to van".
    QString title() const;
};

/// What someone asks for, in terms of the tracks as they are now.
struct CorrectionRequest {
    Correction::Action action = Correction::Action::Class;
    /// None for a drawing.
    TrackletId tracklet;
    /// Of the tracklet's video. It is where a split is made.
    Frame frame;
    /// For a new class, or a drawing.
    QString className;
    /// For a join.
    TrackletId other;
    /// For a drawing.
    QString video;
    TrackPath keyFrames;
};

/// As the archive and JSON spell them, in the order of Correction::Action.
const QStringList& correctionActionNames();

struct CorrectedTracks {
    /// A tracklet keeps its id. One that is drawn, or split off, has none.
    std::vector<Tracklet> tracklets;
    /// The ids of the corrections behind each tracklet that has any, by its name.
    std::map<QString, QStringList> causes;
    /// The ids of those that changed anything.
    QStringList applied;
};

/// Makes the corrections that are not undone, in order.
CorrectedTracks withCorrections(const Video& video, std::vector<Tracklet> originals,
                                const std::vector<Correction>& corrections);

} // namespace stakeout
