#pragma once

#include "workflows/evidence/exhibit.h"

namespace stakeout::workflows {

struct ReportFact {
    QString heading;
    QString text;
    /// Within the evidence folder, if the fact is about a file.
    QString file;
};

struct ReportSection {
    int number = 0;
    QString heading;
    QString note;
    /// Its row of the summary, after its number and picture.
    QStringList summary;
    /// Empty if there is none.
    QString clip;
    /// The whole picture, and then the close-ups.
    std::vector<Still> stills;
    std::vector<ReportFact> facts;
    /// The score, and then its factors.
    std::vector<std::pair<QString, double>> probabilities;
};

/// What the page and the PDF both say. All of it is plain text.
struct Report {
    QString title;
    QString introduction;
    std::vector<ReportFact> facts;
    QStringList summaryColumns;
    std::vector<ReportSection> sections;
    /// The positions of the sections, in order of time.
    std::vector<std::size_t> byTime;
    std::vector<ReportFact> sources;
    QString closing;
};

Report reportOf(const EvidencePackage& package);
/// report.html, which plays the folder's clips and shows its stills.
void writeReportPage(const Report& report, const QDir& folder);
/// report.pdf, which holds the folder's stills.
void writeReportPdf(const Report& report, const QDir& folder, const Progress& progress);

// The page and the PDF are both laid out from HTML.

/// `tag` may have attributes. Line breaks are kept.
QString htmlElement(const QString& tag, const QString& text);
QString htmlImage(const Still& still, QSize bounds);
QString htmlFacts(const std::vector<ReportFact>& facts, bool withLinks);
QString htmlSummary(const Report& report, bool withLinks);

} // namespace stakeout::workflows
