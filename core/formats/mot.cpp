#include "formats/limits.h"
#include "formats/readers.h"
#include "formats/table.h"
#include "formats/writers.h"
#include "scene/error.h"

#include <QDir>
#include <QSettings>

namespace stakeout::formats {
namespace {

// By MOT17's numbers, from 1. Its pedestrians and its static people are both people.
constexpr std::array motClasses{"person",        "rider",      "car",        "bicycle",  "motorbike",
                                "vehicle",       "person",     "distractor", "occluder", "occluder on the ground",
                                "occluder full", "reflection", "crowd"};

int motNumberOf(const QString& className) {
    const auto found = std::ranges::find(motClasses, className, [](const char* name) { return QLatin1String(name); });
    if (found != motClasses.end()) {
        return int(found - motClasses.begin()) + 1;
    }
    constexpr std::array<int, kindCount> pedestrianCarOrDistractor{1, 3, 8};
    return pedestrianCarOrDistractor[std::size_t(kindOf(className))];
}

void describeSequence(Video& video, const QString& path) {
    QDir folder = QFileInfo(path).absoluteDir();
    const bool inSequence = QStringList{"gt", "det"}.contains(folder.dirName(), Qt::CaseInsensitive);
    if (inSequence && folder.cdUp() && !folder.isRoot()) {
        video.name = folder.dirName();
    }
    const QSettings info(folder.filePath("seqinfo.ini"), QSettings::IniFormat);
    QHash<QString, QString> values;
    for (const QString& key : info.allKeys()) {
        values[key.section('/', -1).toLower()] = info.value(key).toStringList().join(',').trimmed();
    }
    const auto number = [&](const QString& key, double least, double most) {
        const QString text = values.value(key.toLower());
        const double value = Dialect().number(text.toStdString()).value_or(-1);
        if (!text.isEmpty() && (value < least || value > most)) {
            throw Error(Text::tr("%1: %2 is \"%3\", but must be a number from %4 to %5.")
                            .arg(info.fileName(), key, text, QString::number(least), QString::number(most, 'f', 0)));
        }
        return std::max(value, 0.0);
    };
    if (!values.value("name").isEmpty()) {
        video.name = values["name"];
    }
    video.fps = number("frameRate", minFrameRate, maxFrameRate);
    video.width = int(number("imWidth", 0, maxCoordinate));
    video.height = int(number("imHeight", 0, maxCoordinate));
    video.frames = int(number("seqLength", 0, maxFrameNumber));
}

std::string motClassIn(const Table& table) {
    // With ten columns, the eighth is a world coordinate.
    constexpr Column className{7, "class"};
    if (table.size() < 8 || table.size() > 9 || table.number(className) <= 0) {
        return motClasses.front();
    }
    const auto number = std::size_t(table.integer(className, 1, int(maxClasses)));
    return number <= motClasses.size() ? motClasses[number - 1] : "class " + std::to_string(number);
}

} // namespace

void readMot(TextFile& file, TrackSet& tracks, const ReadOptions&) {
    constexpr Column id{1, "id"};
    SourceVideo& video = tracks.addVideo(file);
    describeSequence(video.video, file.path());
    Table table(file);
    table.skipToNumbers();
    while (table.next()) {
        // NumPy writes every column as 1.000e+00.
        const bool plain = table.requiredText(id).find_first_not_of("0123456789") == std::string_view::npos;
        const std::string track =
            plain ? std::string(table.text(id)) : std::to_string(table.integer(id, -1, INT32_MAX));
        tracks.addBox(video,
                      {.frame = table.frame({0, "frame"}, 1),
                       .track = tracks.trackNumber(track, file),
                       .className = tracks.classNumber(motClassIn(table), file),
                       .box = table.box(sizeColumnsFrom(2)),
                       .score = table.numberOr({6, "score"}, 1)},
                      file);
    }
}

void writeMot(CsvWriter& writer, const std::vector<Tracklet>& tracklets) {
    const bool numbered = std::ranges::all_of(tracklets, [](const Tracklet& tracklet) {
        return QString::number(tracklet.name.toULongLong()) == tracklet.name;
    });
    std::vector<std::string> ids;
    std::vector<std::vector<int>> classes;
    bool onlyPeople = true;
    for (const Tracklet& tracklet : tracklets) {
        ids.push_back(numbered ? tracklet.name.toStdString() : std::to_string(ids.size() + 1));
        std::vector<int>& numbers = classes.emplace_back();
        for (const ClassProbability& share : tracklet.classes) {
            numbers.push_back(motNumberOf(share.name));
        }
        onlyPeople = onlyPeople && motNumberOf(tracklet.likeliestClass()) == 1;
    }
    for (const auto& [box, tracklet] : boxesByFrame(tracklets)) {
        if (onlyPeople) {
            writer.row(box->frame.value + 1, ids[tracklet], box->box, box->score, "-1,-1,-1");
        } else {
            writer.row(box->frame.value + 1, ids[tracklet], box->box, box->score, classes[tracklet][box->classIndex],
                       -1);
        }
    }
}

} // namespace stakeout::formats
