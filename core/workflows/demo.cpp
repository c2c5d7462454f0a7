#include "workflows/demo.h"

#include "archive/archive.h"
#include "media/video_writer.h"
#include "synthetic/demo_video.h"
#include "workflows/detector_choice.h"
#include "workflows/progress_part.h"

#include <QDir>

namespace stakeout::workflows {
namespace {

void writeDemoVideo(const synthetic::DemoVideo& demo, const QString& path, const Progress& progress) {
    const Video& video = demo.truth().tracked.video;
    media::VideoWriter writer(path, {video.width, video.height}, video.fps,
                              {.quality = 22, .keyFrameInterval = Seconds(4), .preset = "ultrafast"});
    for (Frame frame; frame.value < video.frames; ++frame) {
        progress.step(double(frame.value) / video.frames, Text::tr("Painting the generated video"));
        writer.write(demo.picture(frame));
    }
    writer.finish();
}

/// Empty if there is none.
QString realDemoFootage() {
    const QString named = qEnvironmentVariable("STAKEOUT_SAMPLE_VIDEO");
    if (!named.isEmpty() && !QFileInfo(named).isFile()) {
        throw Error(
            Text::tr("STAKEOUT_SAMPLE_VIDEO names %1, which is not a file. Correct it, or unset it.").arg(named));
    }
    const QString path = named.isEmpty() ? "/usr/share/doc/opencv-doc/examples/data/vtest.avi" : named;
    return QFileInfo::exists(path) ? path : QString();
}

void ingestForDemo(const QString& archive, const QString& path, const QString& detector, const Progress& progress) {
    for (const IngestedFile& file : ingest(archive, {path}, {.detector = detector}, progress).files) {
        if (file.outcome == IngestedFile::Outcome::Failed) {
            throw Error(file.reason);
        }
    }
}

} // namespace

QString buildDemo(const QString& directory, const Progress& progress) {
    const QString footage = realDemoFootage();
    const QDir folder(directory);
    if (!folder.mkpath(".")) {
        throw Error(Text::tr("The folder %1 cannot be made. Choose another place for the demo.").arg(directory));
    }
    QString archive = folder.absoluteFilePath("demo.stakeout");
    const synthetic::DemoVideo demo;
    const QString generated = folder.absoluteFilePath(demo.truth().tracked.video.name + ".mp4");
    if (!QFileInfo::exists(generated)) {
        writeDemoVideo(demo, generated, partOf(progress, 0, 0.5));
    }
    // Neural detectors are trained on photographs, and find little in the generated video.
    ingestForDemo(archive, generated, motionDetectorName, partOf(progress, 0.5, 0.8));
    archive::Archive(archive).addEvents(demo.truth().events);
    if (footage.isEmpty()) {
        progress.notice(Text::tr("The demo has only its generated video. For real footage too, install opencv-doc or "
                                 "name a video in STAKEOUT_SAMPLE_VIDEO."));
    } else {
        const QString detector = isModelCached() ? QString() : motionDetectorName;
        ingestForDemo(archive, footage, detector, partOf(progress, 0.8, 1));
    }
    return archive;
}

QStringList demoQueries() {
    return {"meeting", "group-meeting", "person-mount", "person-dismount", "u-turn", "backpack-exchange"};
}

} // namespace stakeout::workflows
