#include "formats/limits.h"
#include "formats/readers.h"
#include "formats/table.h"
#include "formats/writers.h"
#include "scene/error.h"

namespace stakeout::formats {
namespace {

// Other tools' headings, the likeliest first.
constexpr const char* frameHeadings = "frame|frame_index|frame_idx|frame_num|frame_no|frame_nr|frame_count";
constexpr const char* trackHeadings =
    "tracking_id|object_id|obj_id|target_id|instance_id|identity|id|person_id|vehicle_id|car_id|tid";
constexpr const char* leftHeadings = "x_min|x1|xtl|min_x|bbox_x|bbox_left|bbox_x1|bbox_xmin|box_x|x";
constexpr const char* topHeadings = "y_min|y1|ytl|min_y|bbox_y|bbox_top|bbox_y1|bbox_ymin|box_y|y";
constexpr const char* rightHeadings = "x_max|x2|xbr|max_x|bbox_right|bbox_x2|bbox_xmax";
constexpr const char* bottomHeadings = "y_max|y2|ybr|max_y|bbox_bottom|bbox_y2|bbox_ymax";
constexpr const char* centreXHeadings = "cx|xc|x_center|x_centre|center_x|centre_x";
constexpr const char* centreYHeadings = "cy|yc|y_center|y_centre|center_y|centre_y";
constexpr std::array classHeadings{"class",         "class_name",   "label",       "label_name", "category",
                                   "category_name", "object_class", "object_type", "cls",        "species",
                                   "class_id",      "cls_id",       "class_index", "label_id",   "category_id"};

struct CsvBoxColumns {
    BoxColumns columns;
    BoxLayout layout = BoxLayout::Size;
};

CsvBoxColumns boxColumnsOf(const Table& table) {
    const Column w = table.column("w", "width|bbox_w|bbox_width|box_w|box_width");
    const Column h = table.column("h", "height|bbox_h|bbox_height|box_h|box_height");
    if (const Column x = table.column("x"), y = table.column("y"); x && y && w && h) {
        return {{x, y, w, h}};
    }
    // Beside corners, x and y are a point of their own, and a width and height may be the picture's.
    const BoxColumns corners{table.column("x_min", leftHeadings), table.column("y_min", topHeadings),
                             table.column("right", rightHeadings), table.column("bottom", bottomHeadings)};
    if (std::ranges::all_of(corners, [](Column column) { return bool(column); })) {
        return {corners, BoxLayout::Corners};
    }
    if (!w || !h) {
        table.fail(Text::tr("the header lacks these columns: %1.").arg(w ? "h" : h ? "w" : "w, h"));
    }
    if (corners[0] && corners[1]) {
        return {{corners[0], corners[1], w, h}};
    }
    return {{table.column("x_center", centreXHeadings), table.column("y_center", centreYHeadings), w, h},
            BoxLayout::Centre};
}

/// The first column in which the start of the file names a person or a vehicle.
Column columnOfKnownClasses(const Table& table, const TextFile& file, std::initializer_list<Column> taken) {
    const auto rows = sampleRows(file.head(), table.separator());
    const auto header = std::ranges::find(rows, table.headerRow());
    for (auto row = header == rows.end() ? header : header + 1; row != rows.end(); ++row) {
        for (int i = 0; i < std::ssize(*row); ++i) {
            // In a data set's table, "train" is more often the split than a vehicle.
            const QString word = QString::fromStdString((*row)[std::size_t(i)]).toLower();
            if (std::ranges::find(taken, i, &Column::index) == taken.end() && word != "train" &&
                kindOf(word) != Kind::Object) {
                return {i, "class"};
            }
        }
    }
    return {};
}

/// The columns that may give a row's class, the likeliest first.
std::vector<Column> classColumnsOf(const Table& table, const TextFile& file, std::initializer_list<Column> taken) {
    std::vector<Column> columns;
    const auto add = [&](Column column) {
        if (column) {
            columns.push_back({column.index, "class"});
        }
    };
    for (const char* heading : classHeadings) {
        add(table.column(heading));
    }
    add(columnOfKnownClasses(table, file, taken));
    // YOLO's tables have a class's number under "class", and its name under "name".
    if (table.column("class")) {
        add(table.column("name"));
    }
    return columns;
}

/// A name counts before a number.
std::uint32_t classIn(const Table& table, const std::vector<Column>& columns, SourceVideo& video, TrackSet& tracks,
                      const TextFile& file) {
    Column numbered;
    for (const Column column : columns) {
        const std::string_view text = table.text(column);
        if (!text.empty() && (text.front() > '9' || !table.numberIfAny(column))) {
            return tracks.classNumber(text, file);
        }
        numbered = numbered || text.empty() ? numbered : column;
    }
    if (numbered) {
        return tracks.numberedClass(video, table.integer(numbered, -1, int(maxClasses)), file);
    }
    return tracks.classNumber(columns.empty() ? "person" : table.requiredText(columns.front()), file);
}

void noteUnreadColumns(const Table& table, std::initializer_list<Column> read, const TextFile& file,
                       const ReadOptions& options) {
    QStringList unread;
    for (int i = 0; const std::string& heading : table.headerRow()) {
        if (std::ranges::find(read, i++, &Column::index) == read.end() && !heading.empty()) {
            unread.append(excerptOf(heading));
        }
    }
    if (!unread.isEmpty()) {
        options.progress.notice(Text::tr("%1 has no column of classes, so all are taken for people. If one of these "
                                         "holds them, head it \"class\": %2.")
                                    .arg(file.path(), unread.join(", ")));
    }
}

} // namespace

bool isTrackCsvHeader(const QStringList& headings) {
    const bool hasBoxes = hasHeading(headings, leftHeadings) || hasHeading(headings, centreXHeadings);
    return hasHeading(headings, frameHeadings) ? hasBoxes || hasHeading(headings, "video|track")
                                               : hasHeading(headings, "x_min") && hasHeading(headings, "track");
}

void readTrackCsv(TextFile& file, TrackSet& tracks, const ReadOptions& options) {
    Table table(file);
    table.readHeader({frameHeadings, QStringLiteral("x|%1|%2").arg(leftHeadings, centreXHeadings),
                      QStringLiteral("y|%1|%2").arg(topHeadings, centreYHeadings)});
    const auto [name, frame, track, score] =
        std::array{table.column("video"), table.column("frame", frameHeadings), table.column("track", trackHeadings),
                   table.column("score", "probability|prob|confidence_score")};
    const auto [box, layout] = boxColumnsOf(table);
    const std::vector<Column> classes = classColumnsOf(table, file, {name, track});
    if (classes.empty()) {
        noteUnreadColumns(table, {name, frame, track, score, box[0], box[1], box[2], box[3]}, file, options);
    }
    const std::size_t known = tracks.videos().size();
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
                       .className = classIn(table, classes, *video, tracks, file),
                       .box = layout == BoxLayout::Corners ? table.corners(box) : boxIn(layout, table.box(box)),
                       .score = table.numberOr(score, 1)},
                      file);
    }
    for (std::size_t i = known; i < tracks.videos().size(); ++i) {
        tracks.videos()[i].isLayoutInDoubt = layout == BoxLayout::Size;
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
