#pragma once

#include "archive/archive.h"
#include "archive/database.h"
#include "tests/support/ffmpeg_tool.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

namespace stakeout {

/// A folder in which to run the real program.
class Workbench : public ScratchFolder {
public:
    /// Runs a shell line, in which `stakeout` is the program that was built.
    ToolResult shell(const QString& line) const {
        return runTool(path(), "stakeout() { '" STAKEOUT_PROGRAM "' \"$@\"; }; " + line);
    }

    void start(QProcess& process, const QString& arguments) const {
        process.setWorkingDirectory(path());
        process.start(STAKEOUT_PROGRAM, arguments.split(' '));
        process.waitForStarted(-1);
    }

    /// The returns of a search. Empty if it fails.
    QJsonArray returns(const QString& archive, const QString& query = "meeting") const {
        return QJsonDocument::fromJson(
                   shell("stakeout search " + archive + " '" + query + "' --json").output)["returns"]
            .toArray();
    }

    /// Writes tracks in which, in each video, two people walk up to each other and stand together.
    void writeTracks(const QString& name, int videos, int frames, const QString& prefix = "v") const {
        QByteArray rows = "video,frame,track,class,score,x,y,w,h\n";
        for (int video = 0; video < videos; ++video) {
            for (int frame = 0; frame < frames; ++frame) {
                const double apart = std::max(0, 200 - 8 * frame) + video % 7;
                const QString row = "%1%2,%3,1,person,1,%4,100,30,80\n%1%2,%3,2,person,1,%5,100,30,80\n";
                rows += row.arg(prefix, QString::number(video), QString::number(frame), QString::number(280 - apart),
                                QString::number(315 + apart))
                            .toUtf8();
            }
        }
        write(name, rows);
    }

    /// Makes short clips in the folder "footage", in each of which a figure crosses the picture.
    bool writeFootage(int clips) const {
        return shell(QString(
                         "mkdir footage; for n in $(seq %1); do ff -f lavfi -i color=gray:s=160x120:r=10:d=4 -f lavfi "
                         "-i color=black:s=12x32 -filter_complex \"overlay=x=45*t-15:y=10*$n:shortest=1\" -c:v mjpeg "
                         "footage/clip$n.avi; done")
                         .arg(clips))
            .succeeded;
    }
};

inline bool passesIntegrityCheck(const archive::Archive& archive) {
    archive::Statement check = archive.database().query("PRAGMA integrity_check");
    return check.step() && check.text(0) == "ok" && !archive.database().query("PRAGMA foreign_key_check").step();
}

/// Counted from the rows themselves.
inline QMap<QString, std::int64_t> boxesByVideo(const archive::Archive& archive) {
    QMap<QString, std::int64_t> boxes;
    archive::Statement rows =
        archive.database().query("SELECT name, (SELECT count(*) FROM boxes JOIN tracklets t ON t.id = tracklet "
                                 "WHERE t.video = videos.id) FROM videos");
    while (rows.step()) {
        boxes.insert(rows.text(0), rows.integer(1));
    }
    return boxes;
}

} // namespace stakeout
