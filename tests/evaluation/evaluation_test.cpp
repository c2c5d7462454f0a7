#include "evaluation/evaluation_record.h"
#include "scene/error.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace stakeout;
using namespace stakeout::evaluation;

namespace {

constexpr feedback::Verdict hit = feedback::Verdict::Relevant;
constexpr feedback::Verdict miss = feedback::Verdict::Irrelevant;
constexpr feedback::Verdict unmarked = feedback::Verdict::Unmarked;
using Verdicts = std::vector<feedback::Verdict>;

Volume at(int first, int last, const QString& video = "a") {
    return {video, {Frame(first), Frame(last)}, {10, 10, 100, 100}};
}

std::vector<Return> returnsAt(std::initializer_list<Volume> volumes) {
    std::vector<Return> returns;
    for (const Volume& volume : volumes) {
        returns.push_back({.score = 1.0 / double(returns.size() + 1), .volume = volume});
    }
    return returns;
}

Mark markAt(const Volume& volume, bool relevant, const QString& author = "a",
            MarkPurpose purpose = MarkPurpose::Feedback) {
    return {.volume = volume, .relevant = relevant, .purpose = purpose, .author = author};
}

} // namespace

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondReturnOnAnEventIsAFalseAlarm() {
        const std::vector<Event> events{{"x", at(0, 99)}, {"x", at(200, 299)}, {"x", at(0, 99, "b")}};
        const auto returns = returnsAt({at(0, 99), at(10, 90), at(280, 379)});
        const Evaluation evaluation = evaluate(returns, events);
        QCOMPARE(evaluation.verdicts, (Verdicts{hit, miss, hit}));
        QCOMPARE(evaluation.averagePrecision(), (1 + 2.0 / 3) / 3);
        QVERIFY(evaluation.misses == std::vector{at(0, 99, "b")});
        QCOMPARE(evaluate(returns, events, OverlapRule::Half).verdicts, (Verdicts{hit, miss, miss}));
    }

    void aMarkBelongsToOneReturn() {
        auto returns = returnsAt({at(0, 99), at(50, 149), at(500, 599)});
        returns[2].parts = {at(500, 599), at(0, 30, "b")};
        const auto verdicts = [&](const Volume& volume) {
            return feedback::verdictsFromMarks(returns, std::vector{markAt(volume, true)});
        };
        QCOMPARE(verdicts(at(120, 122)), (Verdicts{unmarked, hit, unmarked}));
        QCOMPARE(verdicts({"a", {Frame(50), Frame(149)}, {10.4, 10, 99.6, 100}}), (Verdicts{unmarked, hit, unmarked}));
        QCOMPARE(verdicts(at(60, 140)), (Verdicts{hit, unmarked, unmarked}));
        QCOMPARE(verdicts(at(50, 149)), (Verdicts{unmarked, hit, unmarked}));
        QCOMPARE(verdicts(at(5, 30, "b")), (Verdicts{unmarked, unmarked, hit}));
    }

    void precisionIgnoresUnmarkedAndDisputedReturns() {
        const std::vector marks{markAt(at(0, 9), true), markAt(at(20, 29), true), markAt(at(20, 29), false, "b"),
                                markAt(at(60, 69), false), markAt(at(900, 909), true)};
        const Evaluation evaluation = evaluate(returnsAt({at(0, 9), at(20, 29), at(40, 49), at(60, 69)}), marks);
        QCOMPARE(evaluation.precisionAt(5), (Precision{5, 1, 2}));
        QCOMPARE(evaluation.recall(), 0.5);
        QCOMPARE(disagreements(marks).size(), 1U);
        QVERIFY(!precisionAt(Verdicts{unmarked}, 5).value());
    }

    void intervalIsWilsons() {
        const auto [low, high] = Precision{10, 8, 10}.interval();
        QVERIFY(std::abs(low - 0.4902) < 1e-4 && std::abs(high - 0.9433) < 1e-4);
    }

    void knownHitsEarnNothingAmongTheUnmarked() {
        const std::vector<Event> events{{"x", at(0, 99)}, {"x", at(200, 299)}};
        const Evaluation evaluation = evaluateUnmarked(returnsAt({at(0, 99), at(5, 90), at(400, 499), at(200, 299)}),
                                                       events, std::vector{markAt(at(0, 99), true)});
        QCOMPARE(evaluation.verdicts, (Verdicts{unmarked, unmarked, miss, hit}));
        QCOMPARE(evaluation.averagePrecision(), 0.5);
    }

    void oneBlindJudgementServesEveryMethod() {
        const std::vector<Ranking> rankings{{"one", returnsAt({at(0, 99), at(200, 299), at(600, 699)})},
                                            {"two", returnsAt({at(400, 499), at(5, 99)})}};
        std::vector<Mark> marks{markAt(at(400, 499), true, "b")};
        const std::vector<Return> pool = blindPool(rankings, 2);
        QCOMPARE(pool.size(), 3U);
        for (const Return& pooled : pool) {
            QCOMPARE(pooled.score, 0);
            marks.push_back(markAt(pooled.volume, pooled.volume.span.first.value < 100, "a", MarkPurpose::Blind));
        }
        QCOMPARE(evaluateBlind(rankings[0].returns, marks).verdicts, (Verdicts{hit, miss, unmarked}));
        QCOMPARE(evaluateBlind(rankings[1].returns, marks).verdicts, (Verdicts{miss, hit}));
    }

    void aEvaluationRecordComesBackWhole() {
        const QTemporaryDir folder;
        const EvaluationRecord saved{.name = "gate \"east\"",
                                     .time = UtcTime(std::chrono::milliseconds(1'700'000'000'123)),
                                     .query = {{"name", "x"}},
                                     .rankings = {{"hpsm", returnsAt({at(0, 99), at(200, 299), at(7, 8)})}},
                                     .events = {{"x", at(200, 299)}},
                                     .marks = {markAt(at(0, 99), false)},
                                     .rule = OverlapRule::Half};
        saveEvaluation(saved, folder.filePath("e.json"));
        QVERIFY(loadEvaluation(folder.filePath("e.json")) == saved);
        QVERIFY_THROWS_EXCEPTION(Error, evaluationRecordFromJson({{"nodes", 1}}));
    }
};

STAKEOUT_TEST(EvaluationTest)
#include "evaluation_test.moc"
