#include "formats/json.h"
#include "formats/key_frames.h"
#include "formats/limits.h"
#include "formats/readers.h"
#include "scene/error.h"

#include <QRegularExpression>
#include <QUrl>

#include <cmath>
#include <numbers>

namespace stakeout::formats {
namespace {

struct StudioRegion {
    /// Holds the sequence of key frames.
    Json value;
    QString className;
    double score = 1;
};

/// The task's data are named by the project. An upload has eight random digits put before its name.
QString studioVideoName(const Json& task) {
    static const QRegularExpression beforeName(R"(^.*/upload/(\d+/)?[0-9a-f]{8}-|^.*[/=])");
    static const QRegularExpression signature(R"(\?(?!d=).*)");
    for (const auto& [key, value] : (task["data"] ? task["data"] : task).plainMembers()) {
        const QString name = QUrl::fromPercentEncoding(QString(value).remove(signature).toUtf8()).remove(beforeName);
        if (const QString stem = withoutVideoSuffix(name); stem != name) {
            return stem;
        }
    }
    return {};
}

QString studioLabelIn(const Json& value) {
    return value.firstOf({"labels", "videolabels", "videorectanglelabels"}).value()[0].toString();
}

/// Of several people's annotations of one task, the accepted one or else the last. With none, a model's prediction.
std::vector<Json> studioResults(const Json& task, const TextFile& file, const ReadOptions& options) {
    for (const char* key : {"annotations", "completions", "predictions"}) {
        std::vector<Json> made = task[key].items();
        std::erase_if(made, [](const Json& one) {
            return one["was_cancelled"].value().toBool() || one["result"].items().empty();
        });
        if (made.size() > 1) {
            options.progress.notice(
                Text::tr("%1: task %2 was annotated more than once. The ground truth was taken, or else the last.")
                    .arg(file.path(), task["id"].text()));
        }
        if (!made.empty()) {
            const auto truth =
                std::ranges::find_if(made, [](const Json& one) { return one["ground_truth"].value().toBool(); });
            return (truth == made.end() ? made.back() : *truth)["result"].items();
        }
    }
    return {};
}

std::vector<StudioRegion> studioRegions(const Json& task, const TextFile& file, const ReadOptions& options) {
    std::vector<StudioRegion> regions;
    if (!task["data"]) {
        // JSON-MIN lists the regions under the name of the tool that drew them.
        for (const Json& member : task.items()) {
            for (const Json& value : member.items()) {
                if (value["sequence"]) {
                    regions.push_back({value, studioLabelIn(value)});
                }
            }
        }
        return regions;
    }
    const std::vector<Json> results = studioResults(task, file, options);
    // A region's label may be in another result with the same id.
    QHash<QString, QString> labels;
    for (const Json& result : results) {
        if (const QString label = studioLabelIn(result["value"]); !label.isEmpty() && result["id"]) {
            labels[result["id"].text()] = label;
        }
    }
    int others = 0;
    for (const Json& result : results) {
        if (const Json value = result["value"]; value["sequence"]) {
            const QString own = studioLabelIn(value);
            regions.push_back(
                {value, own.isEmpty() ? labels.value(result["id"].text()) : own, result["score"].numberOr(1)});
        } else {
            others += studioLabelIn(value).isEmpty();
        }
    }
    noteOtherShapes(others, file, options);
    return regions;
}

/// Label Studio counts frames at the rate in the project's settings, 24 by default, whatever the footage has.
double studioRate(const std::vector<StudioRegion>& regions) {
    std::map<double, double> timeOfFrame;
    for (const StudioRegion& region : regions) {
        for (const Json& key : region.value["sequence"].items()) {
            if (key["time"]) {
                timeOfFrame[key["frame"].frame().value] = key["time"].numberOr(0);
            }
        }
    }
    if (timeOfFrame.size() == 1) {
        timeOfFrame.emplace(0, 0);
    }
    double frames = 0;
    double seconds = 0;
    if (!timeOfFrame.empty()) {
        frames = timeOfFrame.rbegin()->first - timeOfFrame.begin()->first;
        seconds = timeOfFrame.rbegin()->second - timeOfFrame.begin()->second;
    }
    if (seconds <= 0 && !regions.empty()) {
        frames = regions.front().value["framesCount"].numberOr(0);
        seconds = regions.front().value["duration"].numberOr(0);
    }
    const double rate = seconds > 0 ? frames / seconds : 0;
    if (rate < minFrameRate || rate > maxFrameRate) {
        return 0;
    }
    // Times may be rounded to hundredths.
    return std::abs(frames - seconds * std::round(rate)) <= 0.01 * rate ? std::round(rate) : rate;
}

/// A box turns about its top-left corner. The file does not give the picture's shape, so the usual one stands in.
Box studioBox(const Json& key) {
    constexpr double aspect = double(assumedWidth) / assumedHeight;
    const Box box{key["x"].coordinate(), key["y"].coordinate(), key["width"].number(0, maxCoordinate),
                  key["height"].number(0, maxCoordinate)};
    const double degrees = key["rotation"].numberOr(0);
    if (degrees == 0) {
        return box;
    }
    const double angle = degrees * std::numbers::pi / 180;
    const double w = box.w * aspect;
    const Box upright =
        uprightAround(boxIn(BoxLayout::Centre, {box.x * aspect + (w * std::cos(angle) - box.h * std::sin(angle)) / 2,
                                                box.y + (w * std::sin(angle) + box.h * std::cos(angle)) / 2, w, box.h}),
                      degrees);
    return {upright.x / aspect, upright.y, upright.w / aspect, upright.h};
}

void addStudioTask(const Json& task, TextFile& file, TrackSet& tracks, const ReadOptions& options, bool isAlone) {
    const std::vector<StudioRegion> regions = studioRegions(task, file, options);
    if (regions.empty()) {
        return;
    }
    const QString name = studioVideoName(task);
    SourceVideo& video =
        tracks.addVideo(file, name.isEmpty() && !isAlone ? stemOf(file.path()) + '-' + task["id"].text() : name);
    video.video.fps = studioRate(regions);
    video.placement = {.firstFrame = 1, .framesPerSecond = video.video.fps, .width = 100, .height = 100};
    video.hasRelativeBoxes = true;
    for (int id = 0; const StudioRegion& region : regions) {
        if (const Json count = region.value["framesCount"]) {
            video.video.frames = count.frame().value;
        }
        BoxRow row{.track = tracks.trackNumber(std::to_string(++id), file),
                   .className =
                       tracks.classNumber(region.className.isEmpty() ? "object" : region.className.toStdString(), file),
                   .score = region.score};
        std::vector<KeyFrame> keys;
        for (const Json& key : region.value["sequence"].items()) {
            row.frame = key["frame"].frame();
            row.box = studioBox(key);
            keys.push_back({row, true, key["enabled"].text() != "false"});
        }
        addKeyFrames(tracks, video, keys, file);
        if (!keys.empty() && keys.back().leadsOn) {
            video.heldTracks.insert(row.track);
        }
    }
    video.countFromZeroIfUsed();
}

} // namespace

void readLabelStudio(TextFile& file, TrackSet& tracks, const ReadOptions& options) {
    const Json root(file);
    const std::size_t known = tracks.videos().size();
    const std::vector<Json> tasks = root.value().isArray() ? root.items() : std::vector{root};
    for (const Json& task : tasks) {
        addStudioTask(task, file, tracks, options, tasks.size() == 1);
    }
    if (tracks.videos().size() == known) {
        root.fail(Text::tr("no task has boxes on a video."));
    }
}

} // namespace stakeout::formats
