#include "formats/readers.h"
#include "formats/table.h"

#include <QDir>

namespace stakeout::formats {

void readVatic(TextFile& file, TrackSet& tracks, const ReadOptions&) {
    constexpr Column lost{6, "lost"};
    constexpr Column className{9, "label"};
    SourceVideo& video = tracks.addVideo(file);
    // The Stanford Drone Dataset is laid out as scene/video3/annotations.txt.
    if (video.video.name == "annotations") {
        video.video.name = QFileInfo(file.path()).absolutePath().section('/', -2).replace('/', '-');
    }
    Table table(file);
    table.skipToNumbers();
    while (table.next()) {
        const Frame frame = table.frame({5, "frame"});
        video.video.frames = std::max(video.video.frames, frame.value + 1);
        if (table.integer(lost, 0, 1) == 1) {
            continue;
        }
        const std::uint32_t track = tracks.trackNumber(table.requiredText({0, "id"}), file);
        tracks.addBox(video,
                      {.frame = frame,
                       .track = track,
                       .className = tracks.classNumber(table.requiredText(className), file),
                       .box = table.corners(cornerColumnsFrom(1))},
                      file);
        for (int attribute = className.index + 1; attribute < table.size(); ++attribute) {
            video.addLabel(track, {table.name({attribute, "attribute"}).toLower(), {frame, frame}});
        }
    }
}

} // namespace stakeout::formats
