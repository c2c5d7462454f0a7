#include "formats/ava_actions.h"
#include "formats/limits.h"
#include "formats/readers.h"
#include "formats/table.h"
#include "scene/error.h"

#include <QDir>

#include <cmath>
#include <map>

namespace stakeout::formats {
namespace {

// AVA gives seconds and shares of the picture. This stands in until a video or an option says otherwise.
constexpr double avaFrameRate = 30;
constexpr int longestAvaStepMs = 4000;

/// One person at one moment: the file has a row for each of their actions.
struct AvaBox {
    std::uint32_t line = 0;
    /// The eighth column by action number. It is either a person's id or a score.
    std::map<int, double> actions;
};

struct AvaPlace {
    std::size_t video;
    int millisecond;
    std::array<double, 4> box;

    bool operator<(const AvaPlace& other) const {
        return std::tie(video, millisecond, box) < std::tie(other.video, other.millisecond, other.box);
    }
};

AvaActions avaActionsFor(const QString& path, const ReadOptions& options) {
    QStringList maps{options.labelMap};
    if (options.labelMap.isEmpty()) {
        const QDir folder = QFileInfo(path).dir();
        maps.clear();
        for (const QString& name : folder.entryList({"*.pbtxt"}, QDir::Files, QDir::Name)) {
            maps.append(folder.filePath(name));
        }
    }
    AvaActions actions = maps.isEmpty() ? standardAvaActions() : AvaActions();
    for (const QString& map : maps) {
        TextFile file(map);
        const AvaActions more = readAvaActions(file);
        for (auto action = more.begin(); action != more.end(); ++action) {
            if (actions.value(action.key(), *action) != *action) {
                throw Error(Text::tr("The label maps beside %1 disagree. Choose one with --labels.").arg(path));
            }
            actions.insert(action.key(), *action);
        }
    }
    return actions;
}

std::map<AvaPlace, AvaBox> readAvaBoxes(TextFile& file, TrackSet& tracks) {
    constexpr Column second{1, "second"};
    constexpr Column action{6, "action"};
    std::map<AvaPlace, AvaBox> avaBoxes;
    Table table(file);
    table.skipToNumbers();
    while (table.next()) {
        SourceVideo& video = tracks.videoNamed(table.requiredText({0, "video"}), file);
        video.video.fps = avaFrameRate;
        video.video.width = assumedWidth;
        video.video.height = assumedHeight;
        video.placement = {.framesPerSecond = 1000, .width = 1, .height = 1};
        video.hasRelativeBoxes = true;
        const double time = table.number(second);
        if (time < 0 || Seconds(time) > maxVideoDuration) {
            table.fail(Text::tr("second must be from 0 to %1.").arg(maxVideoDuration.count()));
        }
        // A row of two fields says that nobody is in view.
        if (table.size() == 2) {
            continue;
        }
        const Box box = table.corners(cornerColumnsFrom(2));
        if (std::max({-box.x, -box.y, box.right() - 1, box.bottom() - 1}) > 1) {
            table.fail(Text::tr("AVA's corners run from 0 to 1. Check the format."));
        }
        AvaBox& avaBox = avaBoxes[{video.index, int(std::lround(time * 1000)), {box.x, box.y, box.w, box.h}}];
        avaBox.line = std::uint32_t(table.line());
        double& value = avaBox.actions[table.text(action).empty() ? 0 : table.integer(action, 0, 1'000'000)];
        value = std::max(value, table.numberOr({7, "score"}, 1));
    }
    return avaBoxes;
}

/// Ids are whole numbers. So are the scores of annotations, but those are all 1.
bool hasAvaPersonIds(const std::map<AvaPlace, AvaBox>& avaBoxes) {
    bool anyButOne = false;
    for (const auto& [place, avaBox] : avaBoxes) {
        for (const auto& [action, value] : avaBox.actions) {
            if (value != std::floor(value) || value > INT32_MAX) {
                return false;
            }
            anyButOne = anyButOne || value != 1;
        }
    }
    return anyButOne;
}

} // namespace

void readAva(TextFile& file, TrackSet& tracks, const ReadOptions& options) {
    const AvaActions actions = avaActionsFor(file.path(), options);
    const std::map<AvaPlace, AvaBox> avaBoxes = readAvaBoxes(file, tracks);
    const bool hasIds = hasAvaPersonIds(avaBoxes);
    int step = longestAvaStepMs;
    for (auto avaBox = avaBoxes.begin(), previous = avaBox; avaBox != avaBoxes.end(); previous = avaBox++) {
        if (const int gap = avaBox->first.millisecond - previous->first.millisecond;
            gap > 0 && avaBox->first.video == previous->first.video) {
            step = std::min(step, gap);
        }
    }
    for (const auto& [place, avaBox] : avaBoxes) {
        SourceVideo& video = tracks.videos()[place.video];
        video.needsLinking = !hasIds;
        const auto id = hasIds ? std::int64_t(avaBox.actions.begin()->second) : video.boxCount;
        const std::uint32_t track = tracks.trackNumber(std::to_string(id), file);
        const Frame time(place.millisecond);
        const auto [x, y, w, h] = place.box;
        tracks.addBox(video, {time, track, tracks.classNumber("person", file), avaBox.line, {x, y, w, h}}, file);

        // An action holds until halfway to the next moment that was looked at.
        const Frame from = time - step / 2;
        std::map<QString, double> byName;
        for (const auto& [action, value] : avaBox.actions) {
            if (action != 0) {
                double& probability = byName[actions.value(action, QStringLiteral("action %1").arg(action))];
                probability = std::max(probability, hasIds ? 1 : std::min(value, 1.0));
            }
        }
        for (const auto& [name, probability] : byName) {
            video.addLabel(track, {name, {std::max(from, Frame(0)), from + (step - 1)}, probability});
        }
    }
}

} // namespace stakeout::formats
