#pragma once

#include "feedback/verdicts.h"
#include "media/projector.h"
#include "workflows/evidence.h"

#include <QDir>

namespace stakeout {

struct OriginalClip {
    /// Within the evidence folder.
    QString file;
    /// The frames of the source that it holds.
    Volume holds;
};

/// One return, with all that is handed over about it.
struct Exhibit {
    int rank = 0;
    Cast cast;
    std::shared_ptr<const Reel> reel;
    /// In the reel's frames.
    FrameSpan span;
    Verdict verdict = Verdict::Unmarked;
    std::vector<Mark> marks;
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

struct Dossier {
    QString archiveName;
    Query query;
    QString author;
    QDateTime made;
    std::vector<Exhibit> exhibits;
    std::vector<Mark> marks;
    /// By name.
    std::map<QString, EvidenceSource> sources;
};

/// Adds the original packets and the copy with boxes to `exhibit`.
void writeClips(Exhibit& exhibit, const TrackLoader& loadTracks, Seconds context, const QDir& folder,
                const Progress& progress);
void writeReport(const Dossier& dossier, const TrackLoader& loadTracks, const QString& path, const Progress& progress);
/// Returns and marks, each as CSV and as JSON.
void writeTables(const Dossier& dossier, const QDir& folder);
/// Call it last: it hashes all that the folder holds.
void writeManifest(const Dossier& dossier, const QDir& folder, const Progress& progress);

/// The part `view` of a frame with its boxes and labels, at most `widest` pixels wide.
QImage annotatedImage(Projector& projector, Frame frame, const Cast& cast, const QRectF& view, int widest,
                      const Progress& progress);
void writeEvidenceFile(const QString& path, const QByteArray& content);

} // namespace stakeout
