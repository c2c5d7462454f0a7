#include "app/command.h"
#include "app/console.h"
#include "app/search_arguments.h"
#include "archive/archive.h"
#include "evaluation/blind.h"
#include "evaluation/report.h"
#include "index/index.h"
#include "workflows/judge.h"
#include "workflows/outputs.h"
#include "workflows/queries.h"

#include <QJsonArray>

namespace stakeout::app {
namespace {

class EvaluateCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("query", m_query, Text::tr("A query file, or the name of a template or saved query."));
        arguments.add(
            "--truth", m_truth,
            Text::tr("An events.csv to judge by. Without it, marks are the judge, or else the archive's true events."));
        arguments.add("--activity", m_activity, Text::tr("The name of the true events, if it is not the query's."));
        arguments.add("--rule", m_rule, {"tenth", "half"},
                      Text::tr("A hit overlaps a tenth of each, or over half of the union."));
        arguments.add("--blind", m_blind, Text::tr("Judge by blind marks alone."));
        arguments.add("--at", m_extraK, 1, 1'000'000, Text::tr("Also give the precision at this k."));
        m_search.declare(arguments);
        arguments.add("--json", m_json, Text::tr("Print JSON, with the precision-recall curve."));
    }

    int run() override {
        if (m_blind && !m_truth.isEmpty()) {
            throw UsageError(Text::tr("Give --truth or --blind, not both."));
        }
        if (m_blind && !m_activity.isEmpty()) {
            throw UsageError(Text::tr("Give --activity or --blind, not both."));
        }
        workflows::requireSafeOutputs(
            {.archive = m_archive, .inputs = {m_query, m_truth}, .outputs = {m_search.refinedFile()}, .prints = true});
        const query::Query query = workflows::resolveQuery(archive::Archive(m_archive), m_query);
        const Progress progress = consoleProgress();
        const index::Index index(m_archive, progress);
        const std::vector<Mark> marks = index.marks(query.name);
        const std::vector<Event> events =
            workflows::judgingEvents(index, query.name, {m_truth, m_activity, m_blind}, progress);
        const search::SearchResult result = m_search.run(index, query, progress);
        if (!result.isFinal) {
            throw Cancelled();
        }
        QJsonObject report = events.empty() ? byMarks(result.returns, marks) : byEvents(result.returns, events, marks);
        report["query"] = query.name;
        if (m_json) {
            printJson(report);
        } else {
            printReport(report);
        }
        return 0;
    }

private:
    std::vector<int> ks() const {
        std::vector<int> ks{5, 10, 20};
        if (m_extraK > 0 && std::ranges::count(ks, m_extraK) == 0) {
            ks.push_back(m_extraK);
        }
        return ks;
    }

    QJsonObject byEvents(const std::vector<Return>& returns, const std::vector<Event>& events,
                         const std::vector<Mark>& marks) const {
        const OverlapRule rule = m_rule == "half" ? OverlapRule::Half : OverlapRule::Tenth;
        const evaluation::Evaluation evaluation = evaluation::evaluate(returns, events, rule);
        QJsonObject report = evaluation::figuresOf(evaluation, ks(), true);
        report["judge"] = "events";
        report["rule"] = m_rule;
        report["ap_strict"] =
            evaluation::figuresOf(evaluation::evaluate(returns, events, OverlapRule::Half), {}, true)["ap"];
        report["curve"] = evaluation::curveOf(evaluation);
        if (!feedback::marksFor(MarkPurpose::Feedback, marks).empty()) {
            evaluation::Evaluation unmarked = evaluation::evaluateUnmarked(returns, events, marks, rule);
            std::erase(unmarked.verdicts, feedback::Verdict::Unmarked);
            report["unmarked"] = evaluation::figuresOf(unmarked, ks(), true);
        }
        return report;
    }

    QJsonObject byMarks(const std::vector<Return>& returns, const std::vector<Mark>& marks) const {
        const evaluation::Evaluation evaluation =
            m_blind ? evaluation::evaluateBlind(returns, marks) : evaluation::evaluate(returns, marks);
        QJsonObject report = evaluation::figuresOf(evaluation, ks(), false);
        report["judge"] = m_blind ? "blind marks" : "marks";
        report["disagreements"] = int(evaluation::disagreements(marks).size());
        report["curve"] = evaluation::curveOf(evaluation);
        if (m_search.refines() && !m_blind) {
            printNotice(
                Text::tr("These marks also taught the ranking, so they flatter it. Judge by --truth or --blind."));
        }
        return report;
    }

    void printFigures(const QJsonObject& figures) const {
        const auto text = [](const QJsonValue& value, int decimals) {
            return QString::number(value.toDouble(), 'f', decimals);
        };
        printLine(Text::tr("  AP %1, recall %2 of %3")
                      .arg(text(figures["ap"], 1), text(figures["recall"], 2), text(figures["events"], 0)));
        for (const int k : ks()) {
            const QString at = "@" + QString::number(k);
            const QJsonValue interval = figures["interval" + at];
            printLine(figures["p" + at].isNull()
                          ? Text::tr("  P%1 unknown: none is marked").arg(at)
                          : Text::tr("  P%1 %2 of %3 judged (95% interval %4 to %5)")
                                .arg(at, text(figures["p" + at], 2), text(figures["judged" + at], 0),
                                     text(interval[0], 2), text(interval[1], 2)));
        }
    }

    void printReport(const QJsonObject& report) const {
        const QString heading = report["judge"] == "events" ? Text::tr("%1: %2 returns, judged by true events")
                                                            : Text::tr("%1: %2 returns, judged by marks");
        printLine(heading.arg(report["query"].toString(), QString::number(report["returns"].toInt())));
        printFigures(report);
        if (report.contains("ap_strict")) {
            printLine(Text::tr("  AP %1 under the 50% rule").arg(report["ap_strict"].toDouble(), 0, 'f', 1));
        }
        if (const int disputes = report["disagreements"].toInt(); disputes > 0) {
            printLine(Text::tr("  People disagree in %n case(s), which count for nothing.", nullptr, disputes));
        }
        if (report.contains("unmarked")) {
            printLine(Text::tr("The unmarked returns alone"));
            printFigures(report["unmarked"].toObject());
        }
    }

    QString m_archive;
    QString m_query;
    QString m_truth;
    QString m_activity;
    QString m_rule = "tenth";
    bool m_blind = false;
    bool m_json = false;
    int m_extraK = 0;
    SearchArguments m_search{evaluation::benchmarkDepth};
};

const Registered<EvaluateCommand>
    evaluateCommand("evaluate", QT_TRANSLATE_NOOP("stakeout::Text", "Measure a query against marks or true events."));

} // namespace
} // namespace stakeout::app
