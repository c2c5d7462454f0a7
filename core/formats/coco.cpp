#include "formats/json.h"
#include "formats/limits.h"
#include "formats/readers.h"
#include "scene/error.h"

#include <QCollator>
#include <QRegularExpression>

namespace stakeout::formats {
namespace {

struct CocoImage {
    SourceVideo* video = nullptr;
    Frame frame;
};

void takeCocoSize(Video& video, const Json& from) {
    if (video.width == 0 && from["width"] && from["height"]) {
        video.width = from["width"].integer(0, maxCoordinate);
        video.height = from["height"].integer(0, maxCoordinate);
    }
}

/// Images with no frame number follow in the order of their names, unless those are CVAT's frame_000120.
void numberByName(const std::vector<Json>& images, SourceVideo& video, QHash<QString, CocoImage>& byId) {
    static const QRegularExpression numbered(R"((?:^|/)frame_(\d{1,9})\.\w+$)");
    std::vector<std::pair<QString, QString>> namesAndIds;
    namesAndIds.reserve(images.size());
    for (const Json& image : images) {
        namesAndIds.emplace_back(image.firstOf({"file_name", "name"}).text(), image["id"].text());
    }
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(namesAndIds, collator, &std::pair<QString, QString>::first);
    const bool allNumbered =
        std::ranges::all_of(namesAndIds, [](const auto& image) { return image.first.contains(numbered); });
    for (int place = 0; const auto& [name, id] : namesAndIds) {
        const Frame frame(allNumbered ? numbered.match(name).captured(1).toInt() : place++);
        byId[id] = {&video, frame};
        video.video.frames = std::max(video.video.frames, frame.value + 1);
    }
}

void numberImages(const std::vector<Json>& images, SourceVideo& video, QHash<QString, CocoImage>& byId) {
    if (!images.front().firstOf({"frame_index", "frame_id"})) {
        numberByName(images, video, byId);
        return;
    }
    FrameSpan all{Frame(maxFrameNumber), Frame(0)};
    for (const Json& image : images) {
        const Frame frame = image.firstOf({"frame_index", "frame_id"}).frame();
        byId[image["id"].text()] = {&video, frame};
        all = {std::min(all.first, frame), std::max(all.last, frame)};
    }
    // Sets that were converted from MOT keep its count from 1.
    video.placement.firstFrame = !images.front()["frame_index"] && all.first == Frame(1) ? 1 : 0;
    video.video.frames = all.last.value + 1 - video.placement.firstFrame;
}

QHash<QString, CocoImage> readCocoImages(const Json& root, TextFile& file, TrackSet& tracks) {
    QHash<QString, SourceVideo*> videos;
    for (const Json& listed : root["videos"].items()) {
        const QString name = listed.firstOf({"name", "file_name", "id"}).text();
        SourceVideo& video = tracks.addVideo(file, withoutVideoSuffix(name));
        takeCocoSize(video.video, listed);
        if (const Json rate = listed.firstOf({"annotation_fps", "fps"}); rate.numberOr(0) > 0) {
            video.video.fps = rate.number(minFrameRate, maxFrameRate);
            video.isSampled = true;
        }
        videos[listed["id"].text()] = &video;
    }
    if (videos.size() == 1) {
        videos[QString()] = *videos.begin();
    }
    std::map<std::size_t, std::vector<Json>> imagesByVideo;
    for (const Json& image : root["images"].items()) {
        const QString id = image["video_id"].text();
        SourceVideo*& video = videos[id];
        if (!video) {
            video = &tracks.addVideo(file, id.isEmpty() ? id : stemOf(file.path()) + '-' + id);
        }
        takeCocoSize(video->video, image);
        imagesByVideo[video->index].push_back(image);
    }
    QHash<QString, CocoImage> byId;
    for (const auto& [index, images] : imagesByVideo) {
        numberImages(images, tracks.videos()[index], byId);
    }
    return byId;
}

} // namespace

void readCoco(TextFile& file, TrackSet& tracks, const ReadOptions& options) {
    const Json root(file);
    if (root["images"].items().empty()) {
        root["images"].fail(Text::tr("no images are listed, so the boxes have no frames."));
    }
    const QHash<QString, CocoImage> images = readCocoImages(root, file, tracks);
    QHash<QString, std::uint32_t> classes;
    for (const Json& category : root["categories"].items()) {
        classes[category["id"].text()] = tracks.classNumber(category["name"].text().toStdString(), file);
    }
    int others = 0;
    for (const Json& annotation : root["annotations"].items()) {
        if (annotation["bbox"].items().empty()) {
            ++others;
            continue;
        }
        const auto [video, frame] = images.value(annotation["image_id"].text());
        if (!video) {
            annotation["image_id"].fail(Text::tr("no image has this id."));
        }
        // CVAT keeps the track's id among the attributes.
        const Json attributes = annotation["attributes"];
        const Json id = (attributes["track_id"] ? attributes : annotation).firstOf({"track_id", "instance_id"});
        const Json category = annotation["category_id"];
        BoxRow row{.frame = frame,
                   .track = tracks.trackNumber(id.text().toStdString(), file),
                   .box = annotation["bbox"].box(false),
                   .score = annotation.firstOf({"score", "confidence"}).numberOr(1)};
        if (const auto named = classes.find(category.text()); named != classes.end()) {
            row.className = *named;
        } else if (category) {
            video->listsClassesFromOne = true;
            video->numbering = ClassNumbering::CocoCategories;
            row.className = tracks.numberedClass(*video, category.integer(0, int(maxClasses)), file);
        } else {
            row.className = tracks.classNumber("object", file);
        }
        tracks.addBox(*video, row, file);
    }
    noteOtherShapes(others, file, options);
}

} // namespace stakeout::formats
