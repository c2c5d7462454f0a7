#include "formats/video_csv.h"

#include "formats/csv_writer.h"
#include "formats/date_text.h"
#include "formats/limits.h"
#include "formats/table.h"
#include "scene/error.h"

#include <QHash>

namespace stakeout::formats {
namespace {

struct ListedVideo {
    Video video;
    QString start;
    std::int64_t line = 0;
};

/// Also as FFmpeg prints it: 30000/1001.
double frameRateIn(const Table& table, Column column) {
    const QString text = table.name(column);
    const double divisor = text.section('/', 1).toDouble();
    const double fps = divisor > 0 ? text.section('/', 0, 0).toDouble() / divisor : table.number(column);
    if (std::isnan(fps) || fps < minFrameRate || fps > maxFrameRate) {
        table.fail(Text::tr("fps must be from %1 to %2.").arg(minFrameRate).arg(maxFrameRate));
    }
    return fps;
}

std::vector<ListedVideo> readListedVideos(TextFile& file) {
    Table table(file);
    table.readHeader({"video", "fps"});
    const auto [name, camera, fps, width, height, frames, start, source] = std::array{
        table.column("video"),       table.column("camera"), table.column("fps"),   table.column("width", "w"),
        table.column("height", "h"), table.column("frames"), table.column("start"), table.column("start_source")};
    const auto count = [&](Column column, int most) {
        return table.text(column).empty() ? 0 : table.integer(column, 0, most);
    };
    const auto optionalName = [&](Column column) {
        return table.text(column).empty() ? QString() : table.name(column);
    };
    std::vector<ListedVideo> listed;
    while (table.next()) {
        listed.push_back({{.name = table.name(name),
                           .camera = optionalName(camera),
                           .fps = frameRateIn(table, fps),
                           .width = count(width, maxCoordinate),
                           .height = count(height, maxCoordinate),
                           .frames = count(frames, maxFrameNumber),
                           .startSource = table.text(start).empty()         ? StartSource::Unknown
                                          : table.text(source) == "assumed" ? StartSource::Assumed
                                                                            : StartSource::Metadata},
                          optionalName(start),
                          table.line()});
    }
    return listed;
}

bool sameListing(const Video& a, const Video& b) {
    return std::tie(a.camera, a.fps, a.width, a.height, a.frames, a.start) ==
           std::tie(b.camera, b.fps, b.width, b.height, b.frames, b.start);
}

} // namespace

std::vector<Video> readVideosCsv(TextFile& file, const QString& timeZone) {
    std::vector<ListedVideo> listed = readListedVideos(file);
    if (listed.size() > 1 && listed.back().video.name.compare("total", Qt::CaseInsensitive) == 0) {
        file.fail(Text::tr("this looks like a row of totals. Remove it."), listed.back().line);
    }
    DateOrder order = DateOrder::Unknown;
    for (auto row = listed.begin(); row != listed.end() && order == DateOrder::Unknown; ++row) {
        order = dateOrderOf(row->start);
    }
    std::vector<Video> videos;
    QHash<QString, std::size_t> places;
    for (auto& [video, start, line] : listed) {
        try {
            video.start = start.isEmpty() ? std::nullopt : std::optional(timeFromText(start, timeZone, order));
        } catch (const Error& error) {
            file.fail(error.message(), line);
        }
        if (!places.contains(video.name)) {
            places.insert(video.name, videos.size());
            videos.push_back(video);
        } else if (!sameListing(videos[places[video.name]], video)) {
            file.fail(Text::tr("\"%1\" is listed twice, with different values. Remove one row.").arg(video.name), line);
        }
    }
    return videos;
}

void writeVideosCsv(QIODevice& device, const std::vector<Video>& videos) {
    const auto isAssumed = [](const Video& video) { return video.startSource == StartSource::Assumed; };
    const bool anyAssumed = std::ranges::any_of(videos, isAssumed);
    CsvWriter writer(device);
    writer.row("video,camera,fps,width,height,frames", anyAssumed ? "start,start_source" : "start");
    for (const Video& video : videos) {
        const std::string start =
            (video.start ? isoTextOf(*video.start).toStdString() : "") + (isAssumed(video) ? ",assumed"
                                                                          : anyAssumed     ? ","
                                                                                           : "");
        writer.row(video.name, video.camera, video.fps, video.width, video.height, video.frames, start);
    }
    writer.flush();
}

} // namespace stakeout::formats
