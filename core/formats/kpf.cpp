#include "formats/limits.h"
#include "formats/readers.h"
#include "formats/table.h"
#include "scene/error.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

#include <cmath>
#include <map>

namespace stakeout::formats {
namespace {

using KpfRecordVisitor = std::function<void(const std::string& record, std::int64_t line)>;

/// A KPF file is a YAML list. Its items are taken one at a time, so that memory does not grow with the file.
void forEachKpfRecord(TextFile& file, const KpfRecordVisitor& visit) {
    std::string record;
    std::int64_t firstLine = 0;
    const auto finish = [&] {
        try {
            if (!record.empty()) {
                visit(record, firstLine);
            }
        } catch (const YAML::Exception& error) {
            file.fail(Text::tr("this is not a valid KPF record (%1).").arg(excerptOf(error.msg)), firstLine);
        }
        record.clear();
    };
    while (const std::optional<std::string_view> line = file.nextLine()) {
        const std::string_view text = trimmedView(*line);
        if (text.empty() || text.starts_with('#') || text == "---" || text == "...") {
            continue;
        }
        if (line->starts_with('-') || record.empty()) {
            finish();
            firstLine = file.lineNumber();
        }
        if (record.append(*line).append("\n").size() > maxLineBytes) {
            file.fail(Text::tr("the line is longer than 1 MiB. Check that this is the right file."));
        }
    }
    finish();
}

/// The record's part under `key`, which is undefined for other kinds of record.
YAML::Node kpfPart(const std::string& record, const char* key) {
    const YAML::Node list = YAML::Load(record);
    return list[0][key];
}

/// The name with the highest likelihood, in a set such as cset3 or act2.
std::string likeliestKpfName(const YAML::Node& part, std::string_view setPrefix) {
    std::string best;
    double bestLikelihood = -1;
    for (const auto& set : part) {
        if (const std::string& key = set.first.Scalar(); key.substr(0, key.find_first_of("0123456789")) != setPrefix) {
            continue;
        }
        if (set.second.IsScalar()) {
            return set.second.Scalar();
        }
        for (const auto& entry : set.second) {
            if (const auto likelihood = entry.second.as<double>(); likelihood > bestLikelihood) {
                best = entry.first.Scalar();
                bestLikelihood = likelihood;
            }
        }
    }
    return best;
}

struct KpfGeometry {
    std::string track;
    std::string frame;
    std::string seconds;
    std::string corners;
};

/// Geometry on one line, which is nearly all of a file, is read without the YAML parser: it takes fifty times as long.
std::optional<KpfGeometry> kpfGeometryOf(const std::string& record) {
    static const QRegularExpression flat(R"(^- *\{ *['"]?geom['"]? *: *\{[^{}\n]*\} *\} *\n$)");
    static const QRegularExpression entry(R"([{,] *['"]?(id1|ts0|ts1|g0)['"]? *: *['"]?([-\d. ]*\d)['"]? *(?=[,}]))");
    if (const QString text = QString::fromStdString(record); text.contains(flat)) {
        KpfGeometry geometry;
        for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
            const QStringView key = match.capturedView(1);
            (key == u"id1"   ? geometry.track
             : key == u"ts0" ? geometry.frame
             : key == u"ts1" ? geometry.seconds
                             : geometry.corners) = match.captured(2).toStdString();
        }
        if (!geometry.track.empty() && !geometry.frame.empty() && !geometry.corners.empty()) {
            return geometry;
        }
    }
    const YAML::Node part = kpfPart(record, "geom");
    if (!part) {
        return std::nullopt;
    }
    const auto text = [&](const char* key) { return part[key].as<std::string>(""); };
    return KpfGeometry{text("id1"), text("ts0"), text("ts1"), text("g0")};
}

std::map<std::string, std::string> readKpfTypes(const QString& path) {
    std::map<std::string, std::string> classes;
    TextFile file(path);
    forEachKpfRecord(file, [&](const std::string& record, std::int64_t) {
        if (const YAML::Node part = kpfPart(record, "types")) {
            const std::string name = likeliestKpfName(part, "cset");
            classes[part["id1"].as<std::string>()] = name.empty() ? part["obj_type"].as<std::string>("") : name;
        }
    });
    return classes;
}

FrameSpan kpfSpanOf(const YAML::Node& part, const TextFile& file, std::int64_t line) {
    FrameSpan span{Frame(maxFrameNumber), Frame(-1)};
    for (const auto& stretch : part["timespan"]) {
        if (const YAML::Node frames = stretch["tsr0"]) {
            span = {std::min(span.first, Frame(frames[0].as<int>())), std::max(span.last, Frame(frames[1].as<int>()))};
        }
    }
    if (span.first < Frame(0) || span.last < span.first || span.last > Frame(maxFrameNumber)) {
        file.fail(Text::tr("the activity needs a timespan in frames (tsr0)."), line);
    }
    return span;
}

/// An activity's box is the one around its actors while it lasts.
void readKpfActivities(const QString& path, TrackSet& tracks, SourceVideo& video) {
    std::multimap<std::uint32_t, std::size_t> eventsByActor;
    TextFile file(path);
    forEachKpfRecord(file, [&](const std::string& record, std::int64_t line) {
        if (const YAML::Node part = kpfPart(record, "act")) {
            for (const auto& actor : part["actors"]) {
                eventsByActor.emplace(tracks.trackNumber(actor["id1"].as<std::string>(), file), video.events.size());
            }
            video.events.push_back(
                {checkedName(likeliestKpfName(part, "act"), file).toLower(), {.span = kpfSpanOf(part, file, line)}});
        }
    });
    tracks.rows().forEach(video.index, [&](std::span<const BoxRow> rows) {
        for (const BoxRow& row : rows) {
            for (auto [event, end] = eventsByActor.equal_range(row.track); event != end; ++event) {
                if (Volume& volume = video.events[event->second].volume; volume.span.contains(row.frame)) {
                    volume.box = united(volume.box, row.box);
                }
            }
        }
    });
}

BoxRow kpfRowOf(const KpfGeometry& geometry, const TextFile& file, std::int64_t line) {
    FieldSplitter splitter(' ');
    splitter.split(geometry.corners);
    std::vector<double> corners;
    for (const std::string_view field : splitter.fields()) {
        corners.push_back(Dialect().number(field).value_or(std::nan("")));
    }
    const double frame = Dialect().number(geometry.frame).value_or(-1);
    if (corners.size() != 4 || geometry.track.empty() || frame < 0 || frame > maxFrameNumber || frame != int(frame)) {
        file.fail(Text::tr("geometry needs a track (id1), a frame (ts0) and four corners (g0)."), line);
    }
    return {.frame = Frame(int(frame)),
            .line = std::uint32_t(line),
            .box = checkedBox(boxFromCorners(corners[0], corners[1], corners[2], corners[3]), file, line)};
}

/// Times are written to a hundredth of a second, so the rate is the roundest one that fits them.
double kpfFrameRate(Frame frame, double seconds) {
    for (const double scale : {1.0, 100.0}) {
        const double fps = seconds > 0 ? std::round(frame.value / seconds * scale) / scale : 0;
        if (fps >= minFrameRate && fps <= maxFrameRate &&
            (scale > 1 || std::abs(frame.value / fps - seconds) < 0.011)) {
            return fps;
        }
    }
    return 0;
}

} // namespace

void readKpf(TextFile& file, TrackSet& tracks, const ReadOptions& options) {
    static const QRegularExpression suffix("(?<=.)[-._]geom$");
    SourceVideo& video = tracks.addVideo(file);
    video.video.name.remove(suffix);
    std::map<std::string, std::string> classes;
    if (const QString path = companionOf(file.path(), "geom.y", "types.y"); !path.isEmpty()) {
        classes = readKpfTypes(path);
    } else {
        options.progress.notice(
            Text::tr("%1 has no types file beside it, so its tracks are objects.").arg(file.path()));
    }
    forEachKpfRecord(file, [&](const std::string& record, std::int64_t line) {
        if (const std::optional<KpfGeometry> geometry = kpfGeometryOf(record)) {
            BoxRow row = kpfRowOf(*geometry, file, line);
            const std::string& className = classes[geometry->track];
            row.track = tracks.trackNumber(geometry->track, file);
            row.className = tracks.classNumber(className.empty() ? "object" : className, file);
            if (row.frame > video.lastFrame) {
                video.video.fps = kpfFrameRate(row.frame, Dialect().number(geometry->seconds).value_or(0));
            }
            tracks.addBox(video, row, file);
        }
    });
    if (const QString path = companionOf(file.path(), "geom.y", "activities.y"); !path.isEmpty()) {
        readKpfActivities(path, tracks, video);
    }
}

} // namespace stakeout::formats
