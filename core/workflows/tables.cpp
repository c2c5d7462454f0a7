#include "workflows/tables.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "evaluation/evaluation.h"
#include "index/index.h"
#include "query/templates.h"
#include "search/search.h"
#include "synthetic/transforms.h"
#include "workflows/lookup.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace stakeout::workflows {
namespace {

struct TableColumn {
    QString method;
    search::SearchOptions options;
};

std::vector<TableColumn> tableColumns(bool withAblations) {
    std::vector<TableColumn> columns{{"BoW", {.method = search::SearchMethod::Bow}},
                                     {"MSGM", {.method = search::SearchMethod::Msgm}},
                                     {"Paper", {.method = search::SearchMethod::Paper}}};
    if (withAblations) {
        columns.push_back({"Re-ID", {.learnedRelations = false}});
        columns.push_back({"RL", {.reidentification = false}});
    }
    columns.push_back({"Full", {}});
    return columns;
}

QString archiveOfSet(const QString& set, const QString& scratch, const ImportOptions& options,
                     const Progress& progress) {
    if (QFileInfo(set).suffix() == "stakeout") {
        return set;
    }
    importTracks(scratch, {set}, options, progress);
    return scratch;
}

QString withSimulatedTracker(const QString& annotated, const QString& scratch, const Progress& progress) {
    const archive::Archive clean(annotated);
    archive::Archive noisy(scratch, archive::Archive::Mode::CreateIfAbsent);
    const std::vector<Video> videos = clean.videos();
    archive::Transaction transaction(noisy.database());
    for (std::uint32_t i = 0; i < videos.size(); ++i) {
        progress.step(double(i) / double(videos.size()), Text::tr("Simulating a tracker"));
        noisy.addVideo(synthetic::withTrackerNoise({videos[i], clean.tracklets(videos[i].id)}, 1, i).tracked);
    }
    transaction.commit();
    return scratch;
}

QStringList tableActivities(const TablesOptions& options, const std::vector<Event>& events) {
    QStringList known = evaluation::activitiesOf(events);
    known.removeIf([](const QString& activity) { return !query::findTemplate(activity); });
    if (known.isEmpty()) {
        throw Error(Text::tr("No true event of %1 is named after a template. Give an events.csv with --truth.")
                        .arg(options.truth.isEmpty() ? options.annotated : options.truth));
    }
    for (const QString& activity : options.activities) {
        if (!known.contains(activity)) {
            throw Error(
                Text::tr("“%1” lacks true events or a template. Choose from: %2.").arg(activity, known.join(", ")));
        }
    }
    return options.activities.isEmpty() ? known : options.activities;
}

} // namespace

MethodTable::Row MethodTable::mean() const {
    Row mean{Text::tr("mean"), 0, std::vector<double>(methods.size())};
    for (const Row& row : rows) {
        mean.events += row.events;
        for (std::size_t method = 0; method < row.areas.size(); ++method) {
            mean.areas[method] += row.areas[method] / double(rows.size());
        }
    }
    return mean;
}

std::vector<MethodTable> paperTables(const TablesOptions& options, const Progress& progress) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw Error(Text::tr("No temporary folder could be made: %1. Set TMPDIR to a folder with room.")
                        .arg(scratch.errorString()));
    }
    const QString annotated =
        archiveOfSet(options.annotated, scratch.filePath("annotated.stakeout"), options.import, progress);
    const std::vector<Event> truth = options.truth.isEmpty()
                                         ? archive::Archive(annotated).events()
                                         : readEventsFor(archive::Archive(annotated), options.truth);
    const QStringList activities = tableActivities(options, truth);
    const auto measured = [&](const QString& title, const QString& archive, std::vector<TableColumn> columns) {
        const index::Index index(archive, progress);
        MethodTable table{title};
        std::ranges::transform(columns, std::back_inserter(table.methods), &TableColumn::method);
        for (const QString& activity : activities) {
            const std::vector<Event> events = evaluation::eventsNamed(activity, truth);
            MethodTable::Row row{activity, int(events.size())};
            for (TableColumn& column : columns) {
                progress.step(double(table.rows.size()) / double(activities.size()), activity);
                column.options.top = evaluation::benchmarkDepth;
                const search::SearchResult result =
                    search::search(index, query::templateNamed(activity), column.options, {.stop = progress.stop});
                progress.throwIfCancelled();
                row.areas.push_back(100 *
                                    evaluation::evaluate(result.returns, events, options.rule).averagePrecision());
            }
            table.rows.push_back(row);
        }
        return table;
    };
    const bool simulated = options.tracked.isEmpty();
    const QString trackedScratch = scratch.filePath("tracked.stakeout");
    const QString tracked = simulated ? withSimulatedTracker(annotated, trackedScratch, progress)
                                      : archiveOfSet(options.tracked, trackedScratch, options.import, progress);
    return {measured(Text::tr("Table I: annotated boxes"), annotated, tableColumns(false)),
            measured(simulated ? Text::tr("Table II: the same boxes with simulated tracker noise")
                               : Text::tr("Table II: tracked boxes"),
                     tracked, tableColumns(true))};
}

} // namespace stakeout::workflows
