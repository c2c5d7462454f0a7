#pragma once

#include "perception/detector.h"
#include "workflows/ingest.h"

namespace stakeout::workflows {

/// The detector that an ingest's options lead to.
class DetectorChoice {
public:
    /// May download a model. Throws Error if a detector that was asked for by name cannot be used.
    DetectorChoice(const IngestOptions& options, const Progress& progress);

    const perception::Detector& detector() const { return m_detector; }
    /// Notes in a video what made its tracks.
    void recordIn(Video& video) const;
    /// The motion detector replaces tracks from elsewhere only if it was asked for.
    bool mayReplace(const Video& known) const;
    /// Why a video that is in the archive is not tracked again.
    QString whyTracksStay(const Video& known) const;

private:
    perception::Detector m_detector;
    QString m_precision;
    bool m_lacksModel = false;
};

/// Whether ingest made both videos' tracks, from the same footage and with the same detector, on whatever CPUs.
bool isSameIngest(const Video& one, const Video& other);

/// What to tell the user before setting IngestOptions::mayDownload.
struct ModelDownload {
    QString name;
    QString licence;
    QString url;
    qint64 bytes = 0;
    QString destination;
};

/// Whether a value of IngestOptions::detector stands for a published model that can run with no download.
bool isModelCached(const QString& detector = {});

/// The downloads that a value of IngestOptions::detector would try, each only if those before it fail.
std::vector<ModelDownload> pendingModelDownloads(const QString& detector);

} // namespace stakeout::workflows
