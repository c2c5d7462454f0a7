#include "workflows/ingest.h"

#include "index/index.h"
#include "workflows/ingesting/clocks.h"
#include "workflows/ingesting/ingest_job.h"
#include "workflows/ingesting/reels.h"
#include "workflows/progress_part.h"

namespace stakeout::workflows {

int IngestReport::count(IngestedFile::Outcome outcome) const {
    return int(std::ranges::count(files, outcome, &IngestedFile::outcome));
}

QString IngestReport::summary() const {
    int tracklets = 0;
    for (const IngestedFile& file : files) {
        tracklets += file.tracklets;
    }
    using Outcome = IngestedFile::Outcome;
    return Text::tr("Videos ingested: %1 (tracklets: %2). Skipped: %3. Failed: %4.")
        .arg(count(Outcome::Done))
        .arg(tracklets)
        .arg(count(Outcome::Skipped))
        .arg(count(Outcome::Failed));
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
