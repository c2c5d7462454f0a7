#pragma once

#include "archive/archive.h"
#include "media/footage.h"
#include "media/track_overlay.h"
#include "media/video_writer.h"
#include "tests/support/files.h"

#include <QPainter>

namespace stakeout {

/// One camera's recording in two files of 6 s, in which a white square moves 2 pixels a frame along with track "1",
/// past track "2", which stands. A third video has the same tracks and no footage.
class FilmedArchive {
public:
    static constexpr int framesPerFile = 60;
    static Box squareAt(int reelFrame) { return {20.0 + 2 * reelFrame, 60, 20, 20}; }

    FilmedArchive() {
        archive::Archive archive(path(), archive::Archive::Mode::CreateIfAbsent);
        for (const int file : {0, 1}) {
            TrackedVideo tracked = trackedOf(file);
            tracked.video.path = film(file);
            tracked.video.footageSha256 = media::footageSha256(tracked.video.path);
            archive.addVideo(tracked);
        }
        TrackedVideo bare = trackedOf(0);
        bare.video.name = bare.video.camera = "=yard <b>";
        archive.addVideo(bare);
    }

    QString path() const { return folder.path("a.stakeout"); }

    /// From frame 20 to 30 of one video.
    static Return brief(const QString& video = "gate-0") {
        return {.score = 0.8,
                .volume = {video, {Frame(20), Frame(30)}, {60, 60, 60, 70}},
                .nodes = {{NodeId(1), "walker", video, "1", Frame(25), squareAt(25)}},
                .factors = {{"person", NodeId(1), {}, 0.8}}};
    }

    /// From frame 52 of the first file to frame 10 of the second.
    static Return acrossTheCut() {
        const Box box{120, 60, 70, 20};
        const std::vector<Volume> parts{{"gate-0", {Frame(52), Frame(59)}, box},
                                        {"gate-1", {Frame(0), Frame(10)}, box}};
        return {.score = 0.5,
                .volume = parts[1],
                .parts = parts,
                .nodes = {{NodeId(1), "walker", "gate-1", "1", Frame(2), squareAt(62)}}};
    }

    ScratchFolder folder;

private:
    static TrackedVideo trackedOf(int file) {
        Tracklet walker{.name = "1", .classes = {{"person"}}};
        Tracklet parked{.name = "2", .classes = {{"vehicle"}}};
        for (Frame frame; frame.value < framesPerFile; ++frame) {
            walker.boxes.push_back({.frame = frame, .box = squareAt(file * framesPerFile + frame.value)});
            parked.boxes.push_back({.frame = frame, .box = {70, 100, 50, 30}});
        }
        return {{.name = "gate-" + QString::number(file),
                 .camera = "gate",
                 .fps = 10,
                 .width = 320,
                 .height = 180,
                 .frames = framesPerFile,
                 .start = UtcTime(std::chrono::seconds(1'710'156'000 + 6 * file)),
                 .startSource = StartSource::User},
                {walker, parked}};
    }

    QString film(int file) const {
        QString name = folder.path(QString("gate %1.mp4").arg(file));
        media::VideoWriter writer(name, {320, 180}, 10);
        for (int frame = 0; frame < framesPerFile; ++frame) {
            QImage image(320, 180, QImage::Format_RGB32);
            image.fill(QColor(60, 60, 60));
            QPainter(&image).fillRect(media::rectOf(squareAt(file * framesPerFile + frame)), Qt::white);
            writer.write(image);
        }
        writer.finish();
        return name;
    }
};

} // namespace stakeout
