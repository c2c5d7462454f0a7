#pragma once

#include "media/footage.h"

#include <QTransform>

namespace stakeout::perception {

/// What a detector found on one of the frames that it looked at.
struct Findings {
    Frame frame;
    /// In the scene's coordinates, which are the picture's unless the camera moves.
    std::vector<Detection> detections;
    QTransform sceneToPicture;
};

struct Scan {
    /// Between the frames to look at.
    Seconds interval{0};
    int threads = 1;
    Progress progress;
    /// Called for each of those frames, in order and never twice at once.
    std::function<void(const Findings&)> onFindings;
};

class Detector {
public:
    virtual ~Detector() = default;

    /// As the archive records it.
    virtual QString name() const = 0;
    virtual double looksPerSecond() const = 0;
    /// The score of a detection that is more likely right than wrong.
    virtual double strongScore() const = 0;
    /// Returns a sentence about the damage that it met, or nothing.
    virtual QString scan(const media::Footage& footage, const Scan& scan) = 0;
};

struct FootageTracks {
    std::vector<Tracklet> tracklets;
    /// Empty if every frame decoded.
    QString damage;
};

/// Detects, tracks and measures colours. The result does not depend on the number of threads.
FootageTracks trackFootage(const media::Footage& footage, Detector& detector, int threads,
                           const Progress& progress = {});

} // namespace stakeout::perception
