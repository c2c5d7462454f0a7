// The parts of search_benchmark.py that need Stakeout's own code.

#include "archive/archive.h"
#include "index/index.h"
#include "query/query_file.h"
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

/// A line for each: its number, nodes, milliseconds, returns, whether it finished, and milliseconds of CPU time.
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
        const std::stop_source stop;
        const std::jthread timer([&](const std::stop_token& finished) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, finished, series.patience, [] { return false; });
            stop.request_stop();
        });
        const std::clock_t start = std::clock();
        const search::SearchResult result = search::search(index, query, {}, {.stop = stop.get_token()});
        std::printf("%d %zu %.1f %zu %d %.1f\n", number, query.nodes.size(), 1000 * result.elapsed.count(),
                    result.returns.size(), int(result.isFinal), 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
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
    } else {
        std::fputs("usage: search_benchmark car-park ARCHIVE | random ARCHIVE COUNT NODES WINDOW_S PATIENCE_S FOLDER "
                   "[CLASS]\n",
                   stderr);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
