// Prints the robustness figures of docs/benchmarks/accuracy.md: AP as simulated tracker noise grows, at half the
// resolution and at other frame rates, and with each activity's own events withheld from training.

#include "evaluation/evaluation.h"
#include "query/templates.h"
#include "search/search.h"
#include "synthetic/transforms.h"
#include "tests/support/tracks.h"
#include "workflows/train.h"

#include <cstdio>

using namespace stakeout;

namespace {

void printRow(const QString& title, const index::Index& index, const std::vector<Event>& events,
              const QStringList& activities,
              const search::SearchOptions& options = {.top = evaluation::benchmarkDepth}) {
    std::printf("%-28s", qUtf8Printable(title));
    double sum = 0;
    double strictSum = 0;
    for (const QString& activity : activities) {
        const std::vector<Return> returns = search::search(index, query::templateNamed(activity), options).returns;
        const double precision =
            100 * evaluation::evaluate(returns, evaluation::eventsNamed(activity, events)).averagePrecision();
        sum += precision;
        strictSum += 100 * evaluation::evaluate(returns, evaluation::eventsNamed(activity, events), OverlapRule::Half)
                               .averagePrecision();
        std::printf(" %5.1f", precision);
    }
    std::printf("  mean %.1f, strict %.1f\n", sum / double(activities.size()), strictSum / double(activities.size()));
    std::fflush(stdout);
}

template <typename Change>
std::vector<TrackedVideo> changed(const archive::Archive& archive, const Change& change) {
    std::vector<TrackedVideo> videos;
    for (const Video& video : archive.videos()) {
        videos.push_back(change(TrackedVideo{video, archive.tracklets(video.id)}));
    }
    return videos;
}

void printNoise(const archive::Archive& archive, const QStringList& activities) {
    for (const double level : {0.0, 0.5, 1.0, 2.0, 3.0}) {
        const IndexedTracks noisy(changed(archive, [&](const TrackedVideo& clean) {
            return synthetic::withTrackerNoise(clean, level, std::uint32_t(clean.video.id.value)).tracked;
        }));
        const QString title = QStringLiteral("noise %1").arg(level);
        printRow(title, *noisy.index, archive.events(), activities);
        printRow(title + " no re-ID", *noisy.index, archive.events(), activities,
                 {.top = evaluation::benchmarkDepth, .reidentification = false});
        printRow(title + " msgm", *noisy.index, archive.events(), activities,
                 {.top = evaluation::benchmarkDepth, .method = search::SearchMethod::Msgm});
    }
}

void printInvariance(const archive::Archive& archive, const QStringList& activities) {
    printRow("as given", index::Index(archive.path()), archive.events(), activities);
    const IndexedTracks halved(
        changed(archive, [](const TrackedVideo& whole) { return synthetic::rescaled(whole, 0.5); }));
    printRow("half resolution", *halved.index, synthetic::rescaled(archive.events(), 0.5), activities);
    for (const double fps : {12.5, 60.0}) {
        const IndexedTracks retimed(
            changed(archive, [&](const TrackedVideo& given) { return synthetic::atFrameRate(given, fps); }));
        std::vector<Event> events;
        for (const Event& event : archive.events()) {
            events.push_back(synthetic::atFrameRate({event}, *archive.videoNamed(event.volume.video), fps).front());
        }
        printRow(QStringLiteral("%1 frames a second").arg(fps), *retimed.index, events, activities);
    }
}

void printWithheld(const archive::Archive& training, const QStringList& measured, const QStringList& activities) {
    for (const QString& activity : activities) {
        const vocabulary::Vocabulary vocabulary =
            workflows::trainVocabulary(training, training.events(), {.withheld = {activity}});
        for (const QString& path : measured) {
            printRow(activity + ' ' + QFileInfo(path).baseName(), index::Index(path, vocabulary),
                     archive::Archive(path).events(), {activity});
        }
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString part = arguments.value(1);
    const QStringList activities = arguments.value(2).split(',');
    if (part == "noise" && arguments.size() == 4) {
        printNoise(archive::Archive(arguments[3]), activities);
    } else if (part == "invariance" && arguments.size() == 4) {
        printInvariance(archive::Archive(arguments[3]), activities);
    } else if (part == "withheld" && arguments.size() > 4) {
        printWithheld(archive::Archive(arguments[3]), arguments.mid(4), activities);
    } else {
        std::fputs("usage: accuracy_benchmark noise|invariance ACTIVITY,... ARCHIVE\n"
                   "       accuracy_benchmark withheld ACTIVITY,... TRAINING_ARCHIVE ARCHIVE...\n"
                   "Each archive holds its true events.\n",
                   stderr);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
