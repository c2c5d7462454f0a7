// The parts of search_benchmark.py that need Stakeout's own code.

#include "archive/archive.h"
#include "index/index.h"
#include "query/query_file.h"
#include "search/search.h"
#include "synthetic/generator.h"
#include "tests/support/random_graph.h"

#include <condition_variable>
#include <cstdio>
#include <thread>

using namespace stakeout;

namespace {

/// A line for each: its number, nodes, milliseconds, returns, and whether it finished.
void timeRandomGraphs(const QString& archive, int count, Seconds patience, const QString& folder) {
    const index::Index index(archive);
    for (int number = 0; number < count; ++number) {
        synthetic::Rng rng(number);
        const query::Query query = randomGraph(rng, {.nodes = 2 + number % 7});
        query::writeQueryFile(query, QStringLiteral("%1/random-%2.json").arg(folder).arg(number));
        const std::stop_source stop;
        const std::jthread timer([&](const std::stop_token& finished) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, finished, patience, [] { return false; });
            stop.request_stop();
        });
        const search::SearchResult result = search::search(index, query, {}, {.stop = stop.get_token()});
        std::printf("%d %zu %.1f %zu %d\n", number, query.nodes.size(), 1000 * result.elapsed.count(),
                    result.returns.size(), int(result.isFinal));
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
    } else if (arguments.size() == 6 && arguments[1] == "random") {
        timeRandomGraphs(arguments[2], arguments[3].toInt(), Seconds(arguments[4].toDouble()), arguments[5]);
    } else {
        std::fputs("usage: search_benchmark car-park ARCHIVE | random ARCHIVE COUNT SECONDS FOLDER\n", stderr);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
