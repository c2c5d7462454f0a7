#pragma once

#include "perception/tracking/assignment.h"
#include "perception/tracking/kalman.h"
#include "perception/tracking/piece.h"
#include "scene/video.h"

#include <QStringList>

namespace stakeout::perception {

/// Links detections from frame to frame into pieces that are each surely one thing.
/// It keeps no descriptor but each piece's own, so memory grows only by the boxes.
class Linker {
public:
    /// Detections below `strongScore` may continue a piece, but not start one.
    Linker(const Video& video, double strongScore)
        : m_picture{0, 0, double(video.width), double(video.height)}, m_strongScore(strongScore) {}

    /// One frame's detections, with scores from 0 to 1. Frames must rise from call to call.
    void add(Seconds time, std::span<const Detection> detections);
    std::vector<Piece> takePieces();
    const Box& picture() const { return m_picture; }
    const QStringList& classNames() const { return m_classNames; }

private:
    struct Followed {
        Piece piece;
        /// As of the piece's last sighting.
        BoxFilter filter;
    };
    struct Arrival {
        const Detection* detection;
        Sighting sighting;
        Kind kind;
        /// The share of its box that no other covers.
        float clearShare = 1;
        bool taken = false;
    };

    std::vector<Arrival> arrivalsOf(Seconds time, std::span<const Detection> detections);
    std::vector<Pairing> candidates(Seconds time, const std::vector<Arrival>& arrivals, bool strong) const;
    void link(Seconds time, std::vector<Arrival>& arrivals, bool strong);
    BoxFilter prediction(const Followed& followed, Seconds time) const;
    static void extend(Piece& piece, Arrival& arrival);
    void retireUnseenSince(Seconds time);

    Box m_picture;
    double m_strongScore;
    Seconds m_previousTime{-1};
    std::vector<Followed> m_followed;
    std::vector<Piece> m_pieces;
    QStringList m_classNames;
};

} // namespace stakeout::perception
