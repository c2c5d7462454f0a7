#include "formats/json.h"
#include "formats/key_frames.h"
#include "formats/limits.h"
#include "formats/readers.h"
#include "scene/error.h"

#include <QDir>

namespace stakeout::formats {
namespace {

double diveRateIn(const Json& root) {
    return root["fps"].numberOr(0) > 0 ? root["fps"].number(minFrameRate, maxFrameRate) : 0;
}

/// DIVE gives a track a confidence for each class that it may be.
std::pair<QString, double> likeliestPair(const Json& pairs) {
    std::optional<std::pair<QString, double>> best;
    for (const Json& pair : pairs.items()) {
        const std::vector<Json> parts = pair.items();
        if (parts.size() == 2 && (!best || parts[1].numberOr(1) > best->second)) {
            best = {parts[0].text(), parts[1].numberOr(1)};
        }
    }
    return best.value_or(std::pair{nameOf(Kind::Object), 1.0});
}

} // namespace

void readDive(TextFile& file, TrackSet& tracks, const ReadOptions& options) {
    const Json root(file);
    SourceVideo& video = tracks.addVideo(file);
    video.isSampled = true;
    video.video.fps = diveRateIn(root);
    if (const QString path = QFileInfo(file.path()).dir().filePath("meta.json");
        video.video.fps == 0 && QFileInfo(path).isFile()) {
        TextFile meta(path);
        video.video.fps = diveRateIn(Json(meta));
    }
    if (video.video.name.endsWith(".dive")) {
        video.video.name.chop(5);
    }
    int others = 0;
    // Before version 2, the file was the map of tracks itself.
    for (const Json& track : (root["tracks"] ? root["tracks"] : root).items()) {
        if (!track["features"].value().isArray()) {
            track.fail(Text::tr("this is not a track of DIVE's: it has no features."));
        }
        const auto [className, confidence] = likeliestPair(track["confidencePairs"]);
        const int id = track.firstOf({"id", "trackId"}).integer(0, INT32_MAX);
        BoxRow row{.track = tracks.trackNumber(std::to_string(id), file),
                   .className = tracks.classNumber(className.toStdString(), file),
                   .score = confidence};
        const auto ofTrack = track["attributes"].plainMembers();
        std::vector<KeyFrame> keys;
        for (const Json& feature : track["features"].items()) {
            if (!feature["bounds"]) {
                ++others;
                continue;
            }
            row.frame = feature["frame"].frame();
            row.box = feature["bounds"].box(true);
            keys.push_back({row, true, feature["interpolate"].value().toBool(), feature["attributes"].plainMembers()});
            std::ranges::copy(ofTrack, std::back_inserter(keys.back().attributes));
        }
        addKeyFrames(tracks, video, keys, file);
    }
    noteOtherShapes(others, file, options);
}

} // namespace stakeout::formats
