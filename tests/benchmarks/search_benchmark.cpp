// The parts of search_benchmark.py that need Stakeout's own code.

#include "archive/archive.h"
#include "feedback/refiner.h"
#include "index/index.h"
#include "query/query_file.h"
#include "query/templates.h"
#include "search/search.h"
#include "synthetic/generator.h"
#include "tests/support/random_graph.h"

#include <condition_variable>
#include <cstdio>
#include <ctime>
#include <thread>

using namespace stakeout;

namespace {

struct GraphSeries {
    int count = 0;
    int mostNodes = 0;
    Seconds longestWindow{0};
    /// After this long a search is told to stop.
    Seconds patience{0};
    /// If set, the class of every node.
    QString className;
};

double cpuMillisecondsSince(std::clock_t start) {
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Prints a line: the name, nodes, milliseconds, returns, whether it finished, and milliseconds of CPU time.
void timeSearch(const index::Index& index, const query::Query& query, const QString& name, Seconds patience) {
    const std::stop_source stop;
    const std::jthread timer([&](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, finished, patience, [] { return false; });
        stop.request_stop();
    });
    const std::clock_t start = std::clock();
    const search::SearchResult result = search::search(index, query, {}, {.stop = stop.get_token()});
    std::printf("%s %zu %.1f %zu %d %.1f\n", qPrintable(name), query.nodes.size(), 1000 * result.elapsed.count(),
                result.returns.size(), int(result.isFinal), cpuMillisecondsSince(start));
}

/// A line for each template: its name, milliseconds, returns and milliseconds of CPU time.
void timePools(const QString& archive, const QStringList& templates) {
    const index::Index index(archive);
    for (const QString& name : templates.isEmpty() ? query::templateNames() : templates) {
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t cpuStart = std::clock();
        const feedback::Refiner refiner(index, query::templateNamed(name));
        std::printf("%s %.1f %zu %.1f\n", qPrintable(name),
                    1000 * Seconds(std::chrono::steady_clock::now() - start).count(),
                    refiner.unrefined().returns.size(), cpuMillisecondsSince(cpuStart));
    }
}

/// A line for each template, as for pools. It finds every return that is not weak, as counting does.
void timeCounts(const QString& archive, const QStringList& templates) {
    const index::Index index(archive);
    for (const QString& name : templates) {
        const std::clock_t start = std::clock();
        const search::SearchResult result =
            search::search(index, query::templateNamed(name), {.top = 1'000'000, .minScore = search::weakScore});
        std::printf("%s %.1f %zu %.1f\n", qPrintable(name), 1000 * result.elapsed.count(), result.returns.size(),
                    cpuMillisecondsSince(start));
    }
}

void timeQueryFiles(const QString& archive, Seconds patience, const QStringList& files) {
    const index::Index index(archive);
    for (const QString& file : files) {
        timeSearch(index, query::readQueryFile(file), file, patience);
    }
}

void timeRandomGraphs(const QString& archive, const GraphSeries& series, const QString& folder) {
    const index::Index index(archive);
    for (int number = 0; number < series.count; ++number) {
        synthetic::Rng rng(number);
        RandomGraphOptions options{.nodes = 2 + number % (series.mostNodes - 1),
                                   .longestSeconds = series.longestWindow.count()};
        if (!series.className.isEmpty()) {
            options.classes = QStringList{series.className};
        }
        const query::Query query = randomGraph(rng, options);
        query::writeQueryFile(query, QStringLiteral("%1/random-%2.json").arg(folder).arg(number));
        timeSearch(index, query, QString::number(number), series.patience);
    }
}

void makeCarPark(const QString& archive) {
    archive::Archive(archive, archive::Archive::Mode::CreateIfAbsent)
        .addVideo(synthetic::generateCarPark({.duration = std::chrono::hours(24),
                                              .activitiesPerHour = 20,
                                              .passersByPerMinute = 1,
                                              .boxesPerSecond = 1})
                      .tracked);
    index::updateIndex(archive);
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 3 && arguments[1] == "car-park") {
        makeCarPark(arguments[2]);
    } else if ((arguments.size() == 8 || arguments.size() == 9) && arguments[1] == "random") {
        timeRandomGraphs(arguments[2],
                         {arguments[3].toInt(), std::max(2, arguments[4].toInt()), Seconds(arguments[5].toDouble()),
                          Seconds(arguments[6].toDouble()), arguments.value(8)},
                         arguments[7]);
    } else if (arguments.size() >= 3 && arguments[1] == "pools") {
        timePools(arguments[2], arguments.mid(3));
    } else if (arguments.size() >= 4 && arguments[1] == "counts") {
        timeCounts(arguments[2], arguments.mid(3));
    } else if (arguments.size() >= 5 && arguments[1] == "files") {
        timeQueryFiles(arguments[2], Seconds(arguments[3].toDouble()), arguments.mid(4));
    } else {
        std::fputs("usage: search_benchmark car-park ARCHIVE | random ARCHIVE COUNT NODES WINDOW_S PATIENCE_S FOLDER "
                   "[CLASS] | pools ARCHIVE [TEMPLATE...] | counts ARCHIVE TEMPLATE... | files ARCHIVE PATIENCE_S "
                   "QUERY_FILE...\n",
                   stderr);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
