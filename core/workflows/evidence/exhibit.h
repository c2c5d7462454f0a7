#pragma once

#include "feedback/verdicts.h"
#include "media/frame_renderer.h"
#include "workflows/corrections.h"
#include "workflows/evidence.h"

#include <QDir>

namespace stakeout::workflows {

struct OriginalClip {
    /// Within the evidence folder.
    QString file;
    /// The frames of the source that it holds.
    Volume holds;
};

/// One return, with all that is handed over about it.
struct Exhibit {
    int rank = 0;
    media::Highlight highlight;
    std::shared_ptr<const media::RecordingTimeline> recording;
    /// In the recording's frames.
    FrameSpan span;
    feedback::Verdict verdict = feedback::Verdict::Unmarked;
    std::vector<Mark> marks;
    /// Those that it rests on.
    std::vector<Correction> corrections;
    std::vector<OriginalClip> originals;
    /// Empty without clips.
    QString annotated;
    FrameSpan annotatedSpan;
};

struct EvidenceSource {
    Video video;
    /// Of the footage as it is now. Empty where there is none.
    QByteArray sha256;
};

struct EvidencePackage {
    QString archiveName;
    query::Query query;
    QString author;
    QDateTime made;
    std::vector<Exhibit> exhibits;
    std::vector<Mark> marks;
    /// By name.
    std::map<QString, EvidenceSource> sources;
};

/// Adds the original packets and the copy with boxes to `exhibit`.
void writeClips(Exhibit& exhibit, const media::TrackLoader& loadTracks, Seconds context, const QDir& folder,
                const Progress& progress);
void writeReport(const EvidencePackage& package, const media::TrackLoader& loadTracks, const QString& path,
                 const Progress& progress);
/// Returns and marks, each as CSV and as JSON.
void writeTables(const EvidencePackage& package, const QDir& folder);
/// Call it last: it hashes all that the folder holds.
void writeManifest(const EvidencePackage& package, const QDir& folder, const Progress& progress);

/// The part `view` of a frame with its boxes and labels, at most `widest` pixels wide.
QImage annotatedImage(media::FrameRenderer& renderer, Frame frame, const media::Highlight& highlight,
                      const QRectF& view, int widest, const Progress& progress);
void writeEvidenceFile(const QString& path, const QByteArray& content);

} // namespace stakeout::workflows
