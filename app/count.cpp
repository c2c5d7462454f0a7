#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "index/index.h"
#include "query/wording.h"
#include "workflows/counting.h"
#include "workflows/outputs.h"
#include "workflows/queries.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonObject>

namespace stakeout::app {
namespace {

QJsonObject countsToJson(const workflows::Tally& tally, const std::vector<workflows::CountBin>& bins) {
    QJsonArray rows;
    int forward = 0;
    int backward = 0;
    for (const workflows::CountBin& bin : bins) {
        QJsonObject row{
            {"camera", bin.clock.camera}, {"searched_s", bin.searched.count()}, {"count", int(bin.entries.size())}};
        if (bin.clock.video.isEmpty()) {
            row["start"] = bin.wallClock().toString(workflows::wallClockFormat);
        } else {
            row["video"] = bin.clock.video;
            row["start_s"] = bin.start.count();
        }
        if (tally.hasDirections) {
            row["forward"] = bin.forward;
            row["backward"] = bin.backward;
        }
        forward += bin.forward;
        backward += bin.backward;
        rows.append(row);
    }
    QJsonObject json{{"total", int(tally.entries.size())},
                     {"missing", QJsonArray::fromStringList(tally.missingTerms)},
                     {"bins", rows}};
    if (tally.hasDirections) {
        json["forward"] = forward;
        json["backward"] = backward;
    }
    return json;
}

class CountCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive to search"));
        arguments.add("query", m_query, Text::tr("A query file, or the name of a template or saved query"));
        arguments.add("--per", m_per, 1, 1e9, Text::tr("The length of a bin, in seconds (3600)"));
        arguments.add("--min-score", m_minScore, 0.01, 1, Text::tr("The least score that counts (0.1)"));
        arguments.add("--json", m_json, Text::tr("Print JSON"));
    }

    int run() override {
        workflows::requireSafeOutputs({.archive = m_archive, .inputs = {m_query}, .prints = true});
        const Progress progress = consoleProgress();
        const query::Query query = workflows::resolveQuery(archive::Archive(m_archive), m_query);
        const workflows::Tally tally = workflows::tallyOf(index::Index(m_archive, progress), query,
                                                          m_minScore.value_or(search::weakScore), progress);
        const std::vector<workflows::CountBin> bins = workflows::binsOf(tally, Seconds(m_per.value_or(3600)));
        if (m_json) {
            printJson(countsToJson(tally, bins));
        } else {
            QBuffer csv;
            csv.open(QIODevice::WriteOnly);
            workflows::writeCountsCsv(bins, tally.hasDirections, csv);
            printLine(QString::fromUtf8(csv.data().trimmed()));
            printNotice(Text::tr("%1 in all.").arg(tally.entries.size()));
        }
        for (const QString& sentence : query::sentencesOfMissing(tally.missingTerms)) {
            printNotice(sentence);
        }
        return 0;
    }

private:
    QString m_archive;
    QString m_query;
    std::optional<double> m_per;
    std::optional<double> m_minScore;
    bool m_json = false;
};

const Registered<CountCommand> countCommand("count",
                                            QT_TRANSLATE_NOOP("stakeout::Text", "Count a query's returns over time"));

} // namespace
} // namespace stakeout::app
