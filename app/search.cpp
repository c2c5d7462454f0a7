#include "search/search.h"
#include "app/command.h"
#include "app/console.h"
#include "app/search_arguments.h"
#include "archive/archive.h"
#include "index/index.h"
#include "query/graph.h"
#include "query/wording.h"
#include "search/return_json.h"
#include "workflows/outputs.h"
#include "workflows/queries.h"

#include <QJsonArray>

namespace stakeout::app {
namespace {

QStringList treeOf(const query::Query& query, const query::Explanation& explanation) {
    QStringList edges;
    for (const EdgeId id : explanation.treeEdges) {
        const query::Edge& edge = *query::findEdge(query, id);
        edges.append(query::findNode(query, edge.from)->name + " - " + query::findNode(query, edge.to)->name);
    }
    return edges;
}

QJsonObject explanationToJson(const query::Query& query, const query::Explanation& explanation) {
    QJsonArray steps;
    for (const query::SearchStep& step : explanation.steps) {
        steps.append(QJsonObject{
            {"step", step.description}, {"considered", qint64(step.considered)}, {"kept", qint64(step.kept)}});
    }
    return {{"root", query::findNode(query, explanation.root)->name},
            {"tree", QJsonArray::fromStringList(treeOf(query, explanation))},
            {"steps", steps}};
}

void printExplanation(const query::Query& query, const query::Explanation& explanation) {
    printLine(Text::tr("Spanning tree from \"%1\": %2")
                  .arg(query::findNode(query, explanation.root)->name, treeOf(query, explanation).join(", ")));
    for (const query::SearchStep& step : explanation.steps) {
        printLine(Text::tr("%1 of %2  %3").arg(step.kept, 10).arg(step.considered, -10).arg(step.description));
    }
}

void printTable(const QJsonArray& returns) {
    for (const QJsonValue match : returns) {
        QStringList tracks;
        const QJsonObject nodes = match["nodes"].toObject();
        for (const QString& name : nodes.keys()) {
            tracks.append(name + '=' + nodes[name]["track"].toString());
        }
        printLine(QString::asprintf("%4d  %.3f  ", match["rank"].toInt(), match["score"].toDouble()) +
                  match["video"].toString() +
                  QString::asprintf("  %.1f-%.1f s  ", match["start_s"].toDouble(), match["end_s"].toDouble()) +
                  tracks.join(' '));
    }
}

void printCaveats(const search::SearchResult& result) {
    for (const QString& sentence : query::sentencesOfMissing(result.missingTerms)) {
        printNotice(sentence);
    }
    if (!result.isFinal) {
        printNotice(Text::tr("The search was stopped. These are the best returns so far, and are not final."));
    } else if (!result.returns.empty() && result.returns.front().score < search::weakScore) {
        printNotice(Text::tr("Even the best return is weak."));
    }
}

class SearchCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive to search"));
        arguments.add("query", m_query, Text::tr("A query file, or the name of a template or saved query"));
        m_search.declare(arguments);
        arguments.add("--explain", m_explain,
                      Text::tr("Show the spanning tree, and how many candidates each step kept"));
        arguments.add("--json", m_json, Text::tr("Print JSON"));
    }

    int run() override {
        workflows::requireSafeOutputs(
            {.archive = m_archive, .inputs = {m_query}, .outputs = {m_search.refinedFile()}, .prints = true});
        const Progress progress = consoleProgress();
        const query::Query query = workflows::resolveQuery(archive::Archive(m_archive), m_query);
        const index::Index index(m_archive, progress);
        print(index, query, m_search.run(index, query, progress));
        return progress.stop.stop_requested() ? 1 : 0;
    }

private:
    void print(const index::Index& index, const query::Query& query, const search::SearchResult& result) const {
        QJsonArray returns;
        for (const Return& match : result.returns) {
            returns.append(search::returnToJson(match, int(returns.size()) + 1, index.videos()));
        }
        const double hours = result.searched.count() / 3600;
        const double milliseconds = 1000 * result.elapsed.count();
        if (m_json) {
            QJsonObject json{{"query", query.name},       {"method", m_search.method()},
                             {"search_ms", milliseconds}, {"hours_searched", hours},
                             {"final", result.isFinal},   {"missing", QJsonArray::fromStringList(result.missingTerms)},
                             {"returns", returns}};
            if (m_explain) {
                json["explain"] = explanationToJson(query, result.explanation);
            }
            printJson(json);
        } else {
            printTable(returns);
            if (m_explain) {
                printExplanation(query, result.explanation);
            }
            printNotice(Text::tr("%n return(s) from %1 hours of footage, in %2 ms.", nullptr, int(returns.size()))
                            .arg(hours, 0, 'f', 2)
                            .arg(milliseconds, 0, 'f', 1));
        }
        printCaveats(result);
    }

    QString m_archive;
    QString m_query;
    SearchArguments m_search{search::SearchOptions().top};
    bool m_explain = false;
    bool m_json = false;
};

const Registered<SearchCommand> searchCommand("search", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                          "Rank the moments that match a query"));

} // namespace
} // namespace stakeout::app
