#pragma once

#include "media/track_overlay.h"
#include "query/query.h"
#include "scene/progress.h"
#include "scene/return.h"
#include "scene/video.h"

namespace stakeout::workflows {

struct RankedReturn {
    /// From 1.
    int rank = 0;
    /// With the score that the graph gave it, or 0 if no graph found it.
    Return found;
};

struct EvidenceOptions {
    /// Kept before and after each return.
    Seconds context{1};
    /// Without them, only the reports, the stills, the tables and the manifest are written.
    bool clips = true;
    /// Otherwise only the marks on the exported returns are handed over.
    bool allMarks = false;
    media::NodeColours colours;
    /// The whole list that the ranks count in, which decides the return that a mark belongs to.
    /// Empty where the exported returns are the whole list.
    std::vector<Return> ranking;
    /// The videos as they were searched. Nothing is exported from one that has changed since.
    std::vector<Video> searched;
};

/// Writes a folder to hand over: clips, stills, report.html and report.pdf, returns and marks as CSV and JSON, the
/// query, and a manifest. The folder must be new or empty, and is an OutputFolder. Returns the report's path. It draws
/// text, so it needs a QGuiApplication.
QString exportEvidence(const QString& archivePath, const query::Query& query, const std::vector<RankedReturn>& returns,
                       const QString& folder, const EvidenceOptions& options = {}, const Progress& progress = {});

struct CaseExportOptions {
    /// Kept before and after each item, unless it is redacted: that shows only what was reviewed.
    Seconds context{1};
    bool clips = true;
    /// Hides everyone but each item's chosen things, and leaves out the original clips.
    bool isRedacted = false;
    /// Otherwise a redacted export is refused while any item's redaction has not been reviewed as it now is.
    bool mayBeUnreviewed = false;
};

/// The same folder for all of a case's items, in order of time.
QString exportCase(const QString& archivePath, const QString& caseId, const QString& folder,
                   const CaseExportOptions& options = {}, const Progress& progress = {});

} // namespace stakeout::workflows
