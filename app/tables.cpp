#include "workflows/tables.h"
#include "app/command.h"
#include "app/console.h"
#include "formats/limits.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stakeout::app {
namespace {

void printTableLine(const QString& activity, const QStringList& cells) {
    QString line = "| " + activity.leftJustified(24) + " |";
    for (const QString& cell : cells) {
        line += cell.rightJustified(7) + " |";
    }
    printLine(line);
}

void printMethodTable(const workflows::MethodTable& table) {
    printLine(table.title + '\n');
    printTableLine(Text::tr("Area under PR curve"), QStringList(Text::tr("Events")) + table.methods);
    printTableLine(QString(24, '-'), QStringList(table.methods.size() + 1, "-----:"));
    std::vector<workflows::MethodTable::Row> rows = table.rows;
    rows.push_back(table.mean());
    for (const workflows::MethodTable::Row& row : rows) {
        QStringList cells(QString::number(row.events));
        for (const double area : row.areas) {
            cells.append(QString::number(area, 'f', 1));
        }
        printTableLine(row.activity, cells);
    }
    printLine({});
}

QJsonObject methodTableJson(const workflows::MethodTable& table) {
    const auto rowJson = [&](const workflows::MethodTable::Row& row) {
        QJsonObject json{{"events", row.events}};
        for (qsizetype method = 0; method < table.methods.size(); ++method) {
            json[table.methods[method]] = row.areas[std::size_t(method)];
        }
        return json;
    };
    QJsonObject activities;
    for (const workflows::MethodTable::Row& row : table.rows) {
        activities[row.activity] = rowJson(row);
    }
    return {{"title", table.title}, {"activities", activities}, {"mean", rowJson(table.mean())}};
}

class TablesCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("annotated", m_options.annotated,
                      Text::tr("An archive (.stakeout), a track file, or a folder such as VIRAT's annotations."));
        arguments.add("--tracked", m_options.tracked,
                      Text::tr("A tracker's output for the same videos. Without it, one is simulated."));
        arguments.add("--truth", m_options.truth, Text::tr("An events.csv, if the annotations hold no events."));
        arguments.add("--activity", m_options.activities, Text::tr("A row to print. Repeat it for more."));
        arguments.add("--rule", m_rule, {"tenth", "half"},
                      Text::tr("A hit overlaps a tenth of each, or over half of the union."));
        arguments.add("--videos", m_options.import.videosCsv, Text::tr("A videos.csv that describes the videos."));
        arguments.add("--fps", m_options.import.fps, formats::minFrameRate, formats::maxFrameRate,
                      Text::tr("Frames a second."));
        arguments.add("--json", m_json, Text::tr("Print JSON."));
    }

    int run() override {
        m_options.rule = m_rule == "half" ? OverlapRule::Half : OverlapRule::Tenth;
        const std::vector<workflows::MethodTable> tables = workflows::paperTables(m_options, consoleProgress());
        if (m_json) {
            QJsonArray array;
            std::ranges::transform(tables, std::back_inserter(array), methodTableJson);
            printJson({{"tables", array}});
        } else {
            std::ranges::for_each(tables, printMethodTable);
        }
        return 0;
    }

private:
    workflows::TablesOptions m_options;
    QString m_rule;
    bool m_json = false;
};

const Registered<TablesCommand> tablesCommand("tables", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                          "Compare every method on an annotated set."));

} // namespace
} // namespace stakeout::app
