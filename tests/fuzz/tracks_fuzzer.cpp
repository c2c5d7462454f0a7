#include "formats/class_list.h"
#include "formats/readers.h"
#include "formats/zip_file.h"
#include "tests/support/files.h"

#include <cmath>

using namespace stakeout;

namespace {

void readAndCheck(const QString& path, const QString& format) {
    formats::TextFile file(path);
    formats::TrackSet tracks(QFileInfo(path).path());
    formats::trackFormatNamed(format).read(file, tracks, {});
    for (const formats::SourceVideo& source : tracks.videos()) {
        // Two key frames may stand for millions of boxes, which is no fault but takes too long here.
        if (source.lastFrame.value > 100'000 && !source.evenMoves.empty()) {
            continue;
        }
        Video video = source.video;
        video.frames = std::min(video.frames, 100'000);
        for (const Tracklet& tracklet : tracks.tracksOf(source, video).tracklets) {
            for (Frame previous(-1); const TrackBox& item : tracklet.boxes) {
                if (item.frame <= previous || item.classIndex >= tracklet.classes.size() || item.box.w < 0 ||
                    !std::isfinite(item.box.right() + item.box.bottom() + item.score)) {
                    std::abort();
                }
                previous = item.frame;
            }
        }
    }
}

} // namespace

/// Every reader gets every input. What follows a form feed stands for each file that may lie beside it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const ScratchFolder folder;
    const QByteArrayList parts = QByteArray(data, qsizetype(size)).split('\f');
    const QString path = folder.write("clip.objects.geom.y", parts.front());
    for (const char* name :
         {"clip.objects.types.y", "clip.objects.activities.y", "clip.events.geom.y", "seqinfo.ini", "meta.json"}) {
        folder.write(name, parts.value(1));
    }
    const QString ofFrame = folder.write("clip_1.txt", parts.front());
    errorOf([&] { formats::recogniseFormat(formats::TextFile(path)); });
    errorOf([&] {
        formats::TextFile list(path);
        formats::readClassList(list);
    });
    errorOf(
        [&] { formats::unpackZip(folder.write("all.zip", {data, qsizetype(size)}), ScratchFolder().path(), {"*"}); });
    for (const QString& format : formats::trackFormatNames()) {
        errorOf([&] { readAndCheck(format == "yolo" || format == "kitti" ? ofFrame : path, format); });
    }
    return 0;
}
