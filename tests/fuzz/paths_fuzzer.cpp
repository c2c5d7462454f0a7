#include "media/start_time.h"
#include "tests/support/files.h"
#include "workflows/ingesting/cameras.h"

using namespace stakeout;

/// The first line is a pattern, and the others are a recorder's paths. With it or without, each gets a camera.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    QStringList stems = QString::fromUtf8(data, qsizetype(size)).split(u'\n');
    media::timeInName(stems.last());
    const QString given = stems.takeFirst();
    for (QString& stem : stems) {
        stem.prepend(u"/recordings/");
    }
    for (const QString& pattern : {QString(), given}) {
        errorOf([&] {
            const media::PathReadings readings = media::readPaths(stems, pattern);
            std::vector<workflows::CameraClue> clues;
            clues.reserve(readings.paths.size());
            for (const media::PathReading& reading : readings.paths) {
                clues.push_back({.path = stems[std::ssize(clues)], .reading = &reading});
            }
            if (workflows::findCameras(clues).ofNewFiles.contains(QString())) {
                std::abort();
            }
        });
    }
    return 0;
}
