#pragma once

#include "feedback/verdicts.h"
#include "media/frame_renderer.h"
#include "workflows/cases.h"
#include "workflows/corrections.h"
#include "workflows/evidence.h"

#include <QDir>

namespace stakeout::workflows {

struct OriginalClip {
    /// Within the evidence folder.
    QString file;
    /// The frames of the source that it holds.
    Volume holds;
    bool hasSound = false;
};

struct Still {
    /// Within the evidence folder.
    QString file;
    QString caption;
    QSize size;
};

/// One return, or one item of a case, with all that is handed over about it.
struct Exhibit {
    /// Or the item's number.
    int rank = 0;
    /// Every picture is made through it, and so through its redaction.
    media::Highlight highlight;
    std::shared_ptr<const media::RecordingTimeline> recording;
    /// In the recording's frames.
    FrameSpan span;
    /// The one that found it, if any did.
    std::shared_ptr<const query::Query> query;
    /// Only in a case.
    std::optional<CaseEntry> entry;
    feedback::Verdict verdict = feedback::Verdict::Unmarked;
    std::vector<Mark> marks;
    /// Those that it rests on.
    std::vector<Correction> corrections;
    std::vector<OriginalClip> originals;
    /// Empty without clips.
    QString annotated;
    FrameSpan annotatedSpan;
    /// The whole picture, and then the close-ups.
    std::vector<Still> stills;
    /// A single frame at its own size, with nothing drawn on it.
    QString plainFrame;

    bool isSingleFrame() const { return entry && entry->item.kind == CaseItem::Kind::Frame; }
    bool hasScore() const { return highlight.found.score > 0; }
    /// The start of the name of each of its files in a subfolder. It is safe on any file system, in a link and in a
    /// list of hashes.
    QString stemIn(const QString& subfolder) const;
};

struct EvidenceSource {
    Video video;
    /// Of the footage as it is now. Empty where there is none.
    QByteArray sha256;
};

struct EvidencePackage {
    QString archiveName;
    /// It is of one query, or else of a case.
    std::shared_ptr<const query::Query> query;
    std::optional<Case> ofCase;
    QString author;
    QDateTime made = QDateTime::currentDateTimeUtc();
    Seconds context{0};
    bool hasClips = true;
    bool isRedacted = false;
    std::vector<Exhibit> exhibits;
    std::vector<Mark> marks;
    /// By name.
    std::map<QString, EvidenceSource> sources;
};

/// Adds the copy with boxes to `exhibit`, and the original packets unless it is redacted.
void writeClips(Exhibit& exhibit, const media::TrackLoader& loadTracks, Seconds context, const QDir& folder,
                const Progress& progress);
void writeStills(Exhibit& exhibit, const media::TrackLoader& loadTracks, const QDir& folder, const Progress& progress);
/// The returns or items and the marks, each as CSV and as JSON, and the queries.
void writeTables(const EvidencePackage& package, const QDir& folder);
/// Call it last: it hashes all that the folder holds.
void writeManifest(const EvidencePackage& package, const QDir& folder, const Progress& progress);

/// The part `view` of a frame with its boxes and labels, at most `widest` pixels wide.
QImage annotatedImage(media::FrameRenderer& renderer, Frame frame, const media::Highlight& highlight,
                      const QRectF& view, int widest, const Progress& progress);
void writeEvidenceFile(const QString& path, const QByteArray& content);

} // namespace stakeout::workflows
