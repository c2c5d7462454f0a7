#include "workflows/ingest.h"

#include "index/index.h"
#include "workflows/ingesting/clocks.h"
#include "workflows/ingesting/ingest_job.h"
#include "workflows/ingesting/reels.h"
#include "workflows/progress_part.h"

namespace stakeout::workflows {
namespace {

/// In a member of IngestReport, Qt 6.8's lupdate would file the text under the wrong context.
QString summaryOf(const IngestReport& report) {
    int tracklets = 0;
    for (const IngestedFile& file : report.files) {
        tracklets += file.tracklets;
    }
    using Outcome = IngestedFile::Outcome;
    return Text::tr("Videos ingested: %1 (tracklets: %2). Skipped: %3. Failed: %4.")
        .arg(report.count(Outcome::Done))
        .arg(tracklets)
        .arg(report.count(Outcome::Skipped))
        .arg(report.count(Outcome::Failed));
}

} // namespace

int IngestReport::count(IngestedFile::Outcome outcome) const {
    return int(std::ranges::count(files, outcome, &IngestedFile::outcome));
}

QString IngestReport::summary() const {
    return summaryOf(*this);
}

IngestReport ingest(const QString& archivePath, const QStringList& paths, const IngestOptions& options,
                    const Progress& progress) {
    IngestPlan plan = planIngest(archivePath, findFootage(paths, progress), options);
    plan.sources = sourcesOfShard(plan.sources, options.shard);
    return ingestPlanned(archivePath, plan, options, DetectorChoice(options, progress), progress);
}

IngestReport ingestPlanned(const QString& archivePath, const IngestPlan& plan, const IngestOptions& options,
                           const DetectorChoice& choice, const Progress& progress) {
    IngestJob job(archivePath, plan, options, choice, progress);
    for (const QString& sentence : plan.notices) {
        progress.notice(sentence);
    }
    try {
        job.run();
    } catch (const Cancelled&) {
        settleClocks(job.archive(), plan, job.outcomes(), options, progress);
        throw;
    }
    IngestReport report{choice.detector().name(), job.outcomes()};
    settleClocks(job.archive(), plan, report.files, options, progress);
    index::updateIndex(archivePath, partOf(progress, 1, 1, Text::tr("Indexing")));
    return report;
}

} // namespace stakeout::workflows
