// Measures relevance feedback with a simulated reviewer, and prints the tables of docs/benchmarks/feedback.md.

#include "archive/archive.h"
#include "index/index.h"
#include "query/templates.h"
#include "scene/parallel.h"
#include "synthetic/transforms.h"
#include "tests/feedback/simulated_reviewer.h"
#include "tests/feedback/sliding_windows.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTemporaryDir>

#include <cstdio>

namespace stakeout {
namespace {

using Rounds = std::vector<ReviewRound>;

void printRow(const QStringList& cells) {
    std::puts(qUtf8Printable("| " + cells.join(" | ") + " |"));
}

void printHeader(const QStringList& cells) {
    std::puts("");
    printRow(cells);
    printRow(QStringList(cells.size(), "---"));
}

QString signedText(double value) {
    return QString::asprintf("%+.1f", value);
}

double gainOf(const Rounds& rounds) {
    return rounds.back().unmarkedAp - rounds.back().unrefinedAp;
}

QStringList precisions(const Rounds& rounds) {
    QStringList cells;
    for (const ReviewRound& round : rounds) {
        cells.append(QString::number(round.precision, 'f', 2));
    }
    return cells;
}

void printRoundsHeader(const QString& first, const QStringList& more = {}) {
    printHeader(QStringList{first, "P@20 before marks", "1", "2", "3", "4", "5"} + more);
}

/// Which marks are wrong matters as much as how many, so such a review is repeated and its figures are averaged.
Rounds meanReview(const feedback::Refiner& refiner, const Oracle& oracle, ReviewOptions options) {
    const std::uint32_t seeds = options.wrongShare > 0 ? 40 : 1;
    Rounds mean(options.rounds + 1);
    for (options.seed = 1; options.seed <= seeds; ++options.seed) {
        const Rounds rounds = simulateReview(refiner, oracle, options);
        for (std::size_t i = 0; i < rounds.size(); ++i) {
            mean[i].marks = rounds[i].marks;
            mean[i].precision += rounds[i].precision / seeds;
            mean[i].unmarkedAp += rounds[i].unmarkedAp / seeds;
            mean[i].unrefinedAp += rounds[i].unrefinedAp / seeds;
        }
    }
    return mean;
}

void measureTemplates(const QString& path) {
    const index::Index index(path);
    const std::vector<Event> events = archive::Archive(path).events();
    std::vector<std::pair<QString, QString>> tasks{{"person-at-vehicle", "person-mount"},
                                                   {"person-at-vehicle", "person-dismount"}};
    for (const char* name : {"person-mount", "person-dismount", "object-deposit", "object-take-out", "group-meeting",
                             "car-starts", "car-stops", "u-turn"}) {
        tasks.emplace_back(name, name);
    }
    const std::vector<std::pair<QString, ReviewOptions>> reviews{
        {"default", {}},
        {"default, top 20 only", {.freshPages = false}},
        {"default, 20% wrong", {.wrongShare = 0.2}},
        {"bp-mil", {.learner = feedback::Learner::BpMil}},
        {"weighted", {.learner = feedback::Learner::Weighted}},
        {"one-class-svm", {.learner = feedback::Learner::OneClassSvm}}};
    QStringList header{"Query", "Wanted", "Unmarked AP, unrefined"};
    std::ranges::transform(reviews, std::back_inserter(header), [](const auto& review) { return review.first; });
    printHeader(header);
    std::vector<std::vector<Rounds>> results;
    std::vector<double> means(reviews.size());
    for (const auto& [query, wanted] : tasks) {
        const feedback::Refiner refiner(index, query::templateNamed(query));
        const Oracle oracle = oracleOf(evaluation::eventsNamed(wanted, events));
        std::vector<Rounds>& each = results.emplace_back(reviews.size());
        parallelFor(reviews.size(), availableThreads(),
                    [&](std::size_t i, int) { each[i] = meanReview(refiner, oracle, reviews[i].second); });
        QStringList row{query, wanted, QString::number(each[0].back().unrefinedAp, 'f', 1)};
        for (std::size_t i = 0; i < reviews.size(); ++i) {
            row.append(signedText(gainOf(each[i])));
            means[i] += gainOf(each[i]) / double(tasks.size());
        }
        printRow(row);
    }
    QStringList row{"**mean**", "", ""};
    std::ranges::transform(means, std::back_inserter(row), signedText);
    printRow(row);
    printRoundsHeader("From person-at-vehicle", {"Marks", "Unmarked AP"});
    for (const std::size_t task : {0, 1}) {
        for (const std::size_t review : {0, 1, 2}) {
            const ReviewRound& last = results[task][review].back();
            printRow(QStringList(tasks[task].second + ", " + reviews[review].first) + precisions(results[task][review])
                     << QString::number(last.marks)
                     << QString::asprintf("%.1f to %.1f", last.unrefinedAp, last.unmarkedAp));
        }
    }
}

/// A hit lasts at most 4 s and has its middle frame inside a crash.
Oracle crashJudge(const index::Index& index, const std::vector<Event>& crashes, bool eachOnce) {
    return [&index, crashes, eachOnce](std::span<const Return> returns, std::span<const Mark>) {
        evaluation::Evaluation evaluation{.relevantCount = int(crashes.size())};
        std::vector<Event> left = crashes;
        for (const Return& found : returns) {
            const Volume& volume = found.volume;
            const auto crash = std::ranges::find_if(left, [&](const Event& event) {
                return event.volume.span.contains(volume.span.first + (volume.span.count() - 1) / 2) &&
                       event.volume.video == volume.video;
            });
            const bool hit =
                crash != left.end() &&
                volume.span.count() <= 4 * std::ranges::find(index.videos(), volume.video, &Video::name)->fps;
            evaluation.verdicts.push_back(hit ? feedback::Verdict::Relevant : feedback::Verdict::Irrelevant);
            if (hit && eachOnce) {
                left.erase(crash);
            }
        }
        return evaluation;
    };
}

using Curves = std::vector<std::pair<QString, Rounds>>;

Curves printEveryLearner(const feedback::Refiner& refiner, const Oracle& oracle, bool freshPages) {
    Curves curves;
    for (const QString& name : feedback::learnerNames()) {
        curves.emplace_back(name, simulateReview(refiner, oracle,
                                                 {.learner = *feedback::learnerNamed(name), .freshPages = freshPages}));
        printRow(QStringList(name) + precisions(curves.back().second));
    }
    return curves;
}

void plotAccuracy(const Curves& curves, const QString& path) {
    const auto text = [](double x, double y, const QString& words) {
        return QStringLiteral("<text x='%1' y='%2'>%3</text>\n").arg(x).arg(y).arg(words);
    };
    QString svg = "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='350' font-family='sans-serif' "
                  "font-size='13'>\n<rect width='720' height='350' fill='white'/>\n" +
                  text(60, 22, "Accuracy in the top 20, on generated junctions") + text(215, 340, "Round of marks");
    for (int step = 0; step <= 5; ++step) {
        svg += QStringLiteral("<path d='M60 %1H480' stroke='#ddd'/>\n").arg(300 - 52 * step) +
               text(28, 304 - 52 * step, QString::number(0.2 * step, 'f', 1)) +
               text(56 + 84 * step, 320, QString::number(step));
    }
    const QStringList colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#333333"};
    const QStringList dashes{"none", "9 5", "2 4", "9 4 2 4", "4 8"};
    for (int i = 0; i < int(curves.size()); ++i) {
        QStringList points;
        for (const ReviewRound& round : curves[i].second) {
            points.append(QStringLiteral("%1 %2").arg(60 + 84 * points.size()).arg(300 - 260 * round.precision));
        }
        svg += QStringLiteral(
                   "<path d='M%1 M496 %2h40' fill='none' stroke='%3' stroke-width='2.5' stroke-dasharray='%4'/>\n")
                   .arg(points.join(" L"), QString::number(50 + 24 * i), colours[i], dashes[i]) +
               text(544, 54 + 24 * i, curves[i].first);
    }
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write((svg + "</svg>\n").toUtf8()) < 0 || !file.flush()) {
        throw Error(path + ": " + file.errorString());
    }
}

void measureCrashes(const QString& path) {
    const index::Index index(path);
    const Oracle oracle = crashJudge(index, evaluation::eventsNamed("accident", archive::Archive(path).events()), true);
    const feedback::Refiner refiner(index, query::templateNamed("accident"));
    printRoundsHeader("accident, 20 new marks a round");
    printEveryLearner(refiner, oracle, true);
    printRoundsHeader("accident, top 20 only");
    printEveryLearner(refiner, oracle, false);
}

/// The paper's experiment, on six generated junctions with twice the usual tracker noise.
void measureJunctions(const QString& plotPath) {
    const QTemporaryDir folder;
    archive::Archive archive(folder.filePath("junctions.stakeout"), archive::Archive::Mode::CreateIfAbsent);
    std::vector<Event> crashes;
    for (std::uint32_t seed = 101; seed <= 106; ++seed) {
        const synthetic::GeneratedScene scene = synthetic::generateJunction(
            {.seed = seed, .crashes = 5, .nearMisses = 6, .hardBrakings = 6, .uTurns = 6, .ordinaryCrossings = 20});
        archive.addVideo(synthetic::withTrackerNoise(scene.tracked, 2, seed).tracked);
        std::ranges::copy(evaluation::eventsNamed("accident", scene.events), std::back_inserter(crashes));
    }
    const index::Index index(archive.path());
    const feedback::Refiner windows(index, rankSlidingWindows(index, 12'000));
    const Oracle oracle = crashJudge(index, crashes, false);
    printRoundsHeader("Sliding windows");
    Curves curves = printEveryLearner(windows, oracle, false);
    const feedback::InstanceLabels involved = [&](const feedback::Cause& track) {
        return std::ranges::any_of(crashes, [&](const Event& crash) {
            return crash.volume.video == track.video && crash.volume.span.contains(track.frame) &&
                   overlapArea(crash.volume.box, track.box) > 0.7 * track.box.area();
        });
    };
    curves.emplace_back(
        "bp, given instance labels",
        simulateReview(windows, oracle,
                       {.learner = feedback::Learner::BpMil, .freshPages = false, .instanceLabels = involved}));
    printRow(QStringList(curves.back().first) + precisions(curves.back().second));
    if (!plotPath.isEmpty()) {
        plotAccuracy(curves, plotPath);
    }
    printRoundsHeader("accident, each crash once");
    printEveryLearner(feedback::Refiner(index, query::templateNamed("accident")), crashJudge(index, crashes, true),
                      false);
}

/// It needs no truth: two marks in three say relevant.
void measureSpeed(const QString& path) {
    const index::Index index(path);
    printHeader({"Query", "Pool", "Search and measure, ms", "Slowest of five rounds, ms"});
    for (const char* name : {"person-at-vehicle", "person-mount", "group-meeting", "car-stops"}) {
        QElapsedTimer timer;
        timer.start();
        const feedback::Refiner refiner(index, query::templateNamed(name));
        const qint64 prepared = timer.elapsed();
        std::vector<Mark> marks;
        feedback::Refinement refinement = refiner.refine(marks);
        Seconds slowest{0};
        for (int round = 0; round < 5; ++round) {
            for (const std::size_t rank : refinement.toReview) {
                marks.push_back({.volume = refinement.returns[rank].volume, .relevant = marks.size() % 3 != 0});
            }
            refinement = refiner.refine(marks);
            slowest = std::max(slowest, refinement.elapsed);
        }
        printRow({name, QString::number(refinement.returns.size()), QString::number(prepared),
                  QString::number(1000 * slowest.count(), 'f', 0)});
    }
}

} // namespace
} // namespace stakeout

int main(int argc, char** argv) try {
    using namespace stakeout;
    const QCoreApplication application(argc, argv);
    const QString part = QCoreApplication::arguments().value(1);
    const QString path = QCoreApplication::arguments().value(2);
    if (part == "junctions") {
        measureJunctions(path);
    } else if (part == "templates") {
        measureTemplates(path);
    } else if (part == "crashes") {
        measureCrashes(path);
    } else if (part == "speed") {
        measureSpeed(path);
    } else {
        std::fputs(
            "usage: feedback_benchmark junctions [PLOT.svg] | templates ARCHIVE | crashes ARCHIVE | speed ARCHIVE\n",
            stderr);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
