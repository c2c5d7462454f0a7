#include "workflows/train.h"

#include "evaluation/evaluation.h"
#include "query/templates.h"
#include "search/search.h"
#include "synthetic/generator.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"

using namespace stakeout;
using namespace stakeout::workflows;

class TrainTest : public QObject {
    Q_OBJECT

private slots:
    void aUserCanGiveAConceptAnotherMeaning() {
        const synthetic::GeneratedScene scene = synthetic::generateScene(
            {.seed = 2, .activities = {"turn-left", "turn-right"}, .repeats = 4, .parkedCars = 0});
        const IndexedTracks tracks({scene.tracked});
        const auto precision = [&](const QString& query, const QString& activity) {
            return evaluation::evaluate(
                       search::search(index::Index(tracks.archive.path()), query::templateNamed(query)).returns,
                       evaluation::eventsNamed(activity, scene.events))
                .averagePrecision();
        };
        // This user's cameras look through a mirror.
        std::vector<Event> examples = evaluation::eventsNamed("turn-right", scene.events);
        std::ranges::for_each(examples, [](Event& event) { event.activity = "turning-left"; });
        const QByteArray weights = trainVocabulary(tracks.archive, examples, {.conceptName = "turning-left"}).toJson();
        QCOMPARE(trainVocabulary(tracks.archive, examples, {.conceptName = "turning-left"}).toJson(), weights);

        useWeights(tracks.archive.path(), weights);
        QVERIFY(precision("turn-left", "turn-right") > 0.9);
        QVERIFY(precision("turn-right", "turn-right") > 0.9);
        useWeights(tracks.archive.path(), {});
        QVERIFY(precision("turn-left", "turn-left") > 0.9);
    }

    void aUsersExamplesSayHowLongAConceptLasts() {
        const synthetic::GeneratedScene scene =
            synthetic::generateScene({.seed = 3, .activities = {"turn-left"}, .repeats = 4, .parkedCars = 0});
        const IndexedTracks tracks({scene.tracked});
        const auto framesOfBest = [&] {
            const index::Index index(tracks.archive.path());
            return search::search(index, query::templateNamed("turn-left")).returns.at(0).volume.span.count();
        };
        const int usual = framesOfBest();
        std::vector<Event> examples = evaluation::eventsNamed("turn-left", scene.events);
        for (Event& example : examples) {
            FrameSpan& span = example.volume.span;
            const int third = span.count() / 3;
            span = {span.first + third, span.last - third};
        }
        useWeights(tracks.archive.path(),
                   trainVocabulary(tracks.archive, examples, {.conceptName = "turning-left"}).toJson());
        QVERIFY(framesOfBest() < 0.6 * usual);
    }

    void aConceptWithNoExamplesIsRefused() {
        const IndexedTracks tracks({{plainVideo("a", 10), {standing("car", "car", 0, 9, 900, 600)}}});
        QVERIFY(
            errorOf([&] { trainVocabulary(tracks.archive, {}, {.conceptName = "stopping"}); }).contains("no example"));
        QVERIFY(errorOf([&] { useWeights(tracks.archive.path(), "{}"); }).contains("damaged"));
    }
};

STAKEOUT_TEST(TrainTest)
#include "train_test.moc"
