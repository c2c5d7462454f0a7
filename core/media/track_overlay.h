#pragma once

#include "scene/handover.h"
#include "scene/return.h"
#include "scene/video.h"

#include <QColor>
#include <QPolygonF>

#include <map>

namespace stakeout::media {

struct Redaction;

using NodeColours = std::map<NodeId, QColor>;

/// Which tracks to single out, and how.
struct Highlight {
    Return found;
    NodeColours colours;
    /// The track that a learner takes as the reason for a match.
    TrackletId cause;
    /// What to hide of the picture. Null for nothing.
    std::shared_ptr<const Redaction> redaction;
};

/// One track as it is drawn on one frame, in the video's pixels.
struct TrackOverlay {
    TrackletId tracklet;
    QString className;
    QString label;
    QRectF box;
    /// Where it has been, oldest first.
    QPolygonF trail;
    /// Invalid for a bystander.
    QColor colour;
    /// This is the instant of one of its nodes.
    bool matched = false;
    bool cause = false;
    /// The track's own name, which a node's takes the place of in the label.
    QString track;
    std::vector<Handover> handovers;
};

inline constexpr Seconds trailLength{5};

inline QRectF rectOf(const Box& box) {
    return {box.x, box.y, box.w, box.h};
}

QColor colourOf(const NodeColours& colours, NodeId node);

/// In the order of drawing: highlighted tracks over bystanders, and small boxes over large ones.
std::vector<TrackOverlay> overlaysAt(const Video& video, const std::vector<Tracklet>& tracklets, Frame frame,
                                     const Highlight& highlight);

/// The smallest that holds the point, so that a person in front of a bus can be chosen, or else one within `reach` of
/// it. Null if there is none.
const TrackOverlay* overlayAt(const std::vector<TrackOverlay>& overlays, QPointF point, double reach);

/// The part of the picture in which a return happens, with room around it and the shape of `shape`.
QRectF actionRegion(const Return& found, QSizeF picture, QSizeF shape);

/// Moves a view the least that keeps it on the picture, and cuts what is too large.
QRectF keptOnPicture(QRectF view, QSizeF picture);

} // namespace stakeout::media
