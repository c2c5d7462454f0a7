#pragma once

#include "tests/faults/program.h"
#include "tests/support/test.h"

namespace stakeout {

/// A user at a shell.
class Terminal : public Workbench {
public:
    /// What a line prints. A failure fails the test.
    QByteArray run(const QString& line) const {
        const ToolResult result = shell(line);
        if (!result.succeeded) {
            QTest::qFail(qPrintable(line + ": " + result.errors), __FILE__, __LINE__);
        }
        return result.output;
    }

    QJsonObject json(const QString& line) const { return QJsonDocument::fromJson(run(line)).object(); }

    /// The message of a line that ends with that exit status. Empty if it ends with another.
    QString refusal(const QString& line, int status = 1) const {
        const ToolResult result = shell(QString("s=0; { %1; } || s=$?; test $s = %2").arg(line).arg(status));
        return result.succeeded ? QString::fromUtf8(result.errors) : QString();
    }

    /// Makes "a.stakeout", in which two people meet in each of the videos v0, v1 and so on. Each has its own camera.
    void importMeetings(int videos) const {
        writeTracks("tracks.csv", videos, 100);
        run("stakeout import a.stakeout tracks.csv --fps 10");
    }

    /// The columns video,start_frame,end_frame,x,y,w,h of a return.
    static QByteArray volumeColumns(const QJsonValue& found) {
        QStringList columns{found["video"].toString()};
        for (const QJsonValue number : QJsonArray{found["start_frame"], found["end_frame"], found["box"][0],
                                                  found["box"][1], found["box"][2], found["box"][3]}) {
            columns << QString::number(number.toDouble(), 'g', 12);
        }
        return columns.join(',').toUtf8();
    }

    /// Marks returns of a search of "a.stakeout", given by rank.
    void mark(const QString& query, const QMap<int, bool>& verdicts, const QByteArray& purpose = "feedback") const {
        const QJsonArray found = returns("a.stakeout", query);
        QByteArray rows = "video,start_frame,end_frame,x,y,w,h,relevant,purpose\n";
        for (const auto& [rank, relevant] : verdicts.toStdMap()) {
            rows += volumeColumns(found[rank - 1]) + (relevant ? ",1," : ",0,") + purpose + '\n';
        }
        write("marks.csv", rows);
        run("stakeout mark a.stakeout " + query + " marks.csv");
    }
};

} // namespace stakeout

#define VERIFY_SAYS(message, words)                                                                                    \
    do {                                                                                                               \
        const QString& said = message;                                                                                 \
        QVERIFY2(said.contains(words), qPrintable(said));                                                              \
    } while (false)
