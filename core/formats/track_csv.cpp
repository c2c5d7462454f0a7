#include "formats/readers.h"
#include "formats/table.h"
#include "formats/writers.h"
#include "scene/error.h"

namespace stakeout::formats {

void readTrackCsv(TextFile& file, TrackSet& tracks, const ReadOptions&) {
    Table table(file);
    table.readHeader({"frame", "x", "y"});
    const auto [name, frame, track, className, score] =
        std::array{table.column("video"), table.column("frame"), table.column("track", "id"),
                   table.column("class", "label"), table.column("score")};
    const BoxColumns box = table.boxColumns();
    if (!box[2] || !box[3]) {
        table.fail(Text::tr("the header lacks these columns: %1.").arg(box[2] ? "h" : box[3] ? "w" : "w, h"));
    }
    SourceVideo* video = name ? nullptr : &tracks.addVideo(file);
    std::string videoName;
    while (table.next()) {
        if (name && table.requiredText(name) != videoName) {
            videoName = table.text(name);
            video = &tracks.videoNamed(videoName, file);
        }
        tracks.addBox(*video,
                      {.frame = table.frame(frame),
                       .track = tracks.trackNumber(table.text(track), file),
                       .className = tracks.classNumber(className ? table.requiredText(className) : "person", file),
                       .box = table.box(box),
                       .score = table.numberOr(score, 1)},
                      file);
    }
}

std::vector<BoxOfTracklet> boxesByFrame(const std::vector<Tracklet>& tracklets) {
    std::vector<BoxOfTracklet> boxes;
    for (std::size_t i = 0; i < tracklets.size(); ++i) {
        for (const TrackBox& box : tracklets[i].boxes) {
            boxes.push_back({&box, i});
        }
    }
    std::ranges::stable_sort(boxes, {}, [](const BoxOfTracklet& item) { return item.box->frame; });
    return boxes;
}

void writeTrackCsvHeader(CsvWriter& writer) {
    writer.row("video,frame,track,class,score,x,y,w,h");
}

void writeTrackCsv(CsvWriter& writer, const QString& video, const std::vector<Tracklet>& tracklets) {
    const std::string videoField = csvField(video);
    std::vector<std::vector<std::string>> trackAndClass;
    for (const Tracklet& tracklet : tracklets) {
        std::vector<std::string>& fields = trackAndClass.emplace_back();
        for (const ClassProbability& share : tracklet.classes) {
            fields.push_back(csvField(tracklet.name) + ',' + csvField(share.name));
        }
    }
    for (const auto& [box, tracklet] : boxesByFrame(tracklets)) {
        writer.row(videoField, box->frame.value, trackAndClass[tracklet][box->classIndex], box->score, box->box);
    }
}

} // namespace stakeout::formats
