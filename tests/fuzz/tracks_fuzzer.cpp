#include "formats/readers.h"
#include "tests/support/files.h"

#include <cmath>

using namespace stakeout;

namespace {

void readAndCheck(const QString& path, const QString& format) {
    formats::TextFile file(path);
    formats::TrackSet tracks(QFileInfo(path).path());
    formats::trackFormatNamed(format).read(file, tracks, {});
    for (const formats::SourceVideo& source : tracks.videos()) {
        for (const Tracklet& tracklet : tracks.tracksOf(source, source.video).tracklets) {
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
         {"clip.objects.types.y", "clip.objects.activities.y", "clip.events.geom.y", "seqinfo.ini"}) {
        folder.write(name, parts.value(1));
    }
    errorOf([&] { formats::recogniseFormat(formats::TextFile(path)); });
    for (const QString& format : formats::trackFormatNames()) {
        errorOf([&] { readAndCheck(path, format); });
    }
    return 0;
}
