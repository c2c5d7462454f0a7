#include "workflows/overview.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "workflows/coverage.h"
#include "workflows/upkeep.h"

#include <QJsonArray>
#include <QLocale>
#include <QMap>

namespace stakeout::workflows {
namespace {

template <typename Items, typename Describe>
QJsonArray overviewList(const Items& items, const Describe& describe) {
    QJsonArray list;
    for (const auto& item : items) {
        list.append(describe(item));
    }
    return list;
}

QJsonObject describeZone(const Zone& zone) {
    return {{"camera", zone.camera}, {"name", zone.name}};
}

void describeCameras(QJsonObject& overview, const archive::Archive& archive, const std::vector<Video>& videos) {
    const std::vector<Camera> cameras = archive.cameras();
    QMap<QString, QJsonObject> byName;
    for (const Camera& camera : cameras) {
        byName[camera.name] = {{"name", camera.name},
                               {"time_zone", camera.timeZone.isEmpty() ? "UTC" : camera.timeZone},
                               {"clock_offset_s", camera.clockOffset.count()},
                               {"videos", 0},
                               {"hours", 0}};
    }
    QJsonArray gaps;
    QJsonArray moves;
    Seconds moving{0};
    for (const CameraCoverage& coverage : coverageOf(cameras, videos, {})) {
        byName[coverage.camera]["videos"] = coverage.videos;
        byName[coverage.camera]["hours"] = coverage.recorded / std::chrono::hours(1);
        moving += coverage.moving;
        for (const CameraMove& move : coverage.moves) {
            moves.append(
                QJsonObject{{"camera", coverage.camera},
                            {"video", move.video},
                            {"start_frame", move.frames.first.value},
                            {"end_frame", move.frames.last.value},
                            {"from", move.from.isValid() ? QJsonValue(move.from.toString(Qt::ISODate)) : QJsonValue()},
                            {"seconds", move.length.count()}});
        }
        for (const RecordingGap& gap : coverage.gaps) {
            gaps.append(QJsonObject{{"camera", coverage.camera},
                                    {"from", gap.from.toString(Qt::ISODate)},
                                    {"to", gap.to.toString(Qt::ISODate)}});
        }
    }
    overview["cameras"] = qint64(cameras.size());
    overview["camera_list"] = overviewList(byName, std::identity());
    overview["recording_gaps"] = gaps;
    overview["camera_moves"] = moves;
    overview["hours_camera_moving"] = moving / std::chrono::hours(1);
}

void describeDetectors(QJsonObject& overview, const std::vector<Video>& videos) {
    QMap<QString, QStringList> precisions;
    QMap<QString, int> counts;
    QJsonArray withoutModel;
    for (const Video& video : videos) {
        ++counts[video.detector];
        if (QStringList& known = precisions[video.detector];
            !video.precision.isEmpty() && !known.contains(video.precision)) {
            known << video.precision;
        }
        if (video.lackedModel) {
            withoutModel.append(QJsonObject{{"video", video.name}, {"path", video.path}});
        }
    }
    counts.remove({});
    overview["detectors"] = overviewList(counts.keys(), [&](const QString& name) {
        return QJsonObject{
            {"name", name}, {"videos", counts[name]}, {"precisions", QJsonArray::fromStringList(precisions[name])}};
    });
    overview["tracked_without_model"] = withoutModel;
}

void appendSection(QStringList& lines, const QString& title, const QJsonValue& list,
                   const std::function<QString(const QJsonValue&)>& describe) {
    constexpr qsizetype longest = 12;
    const QJsonArray items = list.toArray();
    if (items.isEmpty()) {
        return;
    }
    lines << QString() << title;
    for (qsizetype i = 0; i < std::min(items.size(), longest); ++i) {
        lines << "  " + describe(items[i]);
    }
    if (items.size() > longest) {
        lines << "  " + Text::tr("%L1 more; --json lists them all.").arg(items.size() - longest);
    }
}

} // namespace

QJsonObject overviewOf(const archive::Archive& archive) {
    const archive::Transaction snapshot(archive.database(), archive::Transaction::Kind::Read);
    const archive::ArchiveCounts counts = archive.counts();
    const std::vector<Video> videos = archive.videos();
    Seconds recorded{0};
    for (const Video& video : videos) {
        recorded += video.duration();
    }
    QJsonObject overview{{"format_version", archive.formatVersion()},
                         {"read_only", archive.isReadOnly()},
                         {"videos", qint64(counts.videos)},
                         {"tracklets", qint64(counts.tracklets)},
                         {"boxes", qint64(counts.boxes)},
                         {"marks", qint64(counts.marks)},
                         {"events", qint64(archive.events().size())},
                         {"hours", recorded / std::chrono::hours(1)},
                         {"saved_queries", overviewList(archive.savedQueries(),
                                                        [](const archive::SavedQuery& query) { return query.name; })},
                         {"zones", overviewList(searchableZonesAmong(archive.zones()), describeZone)},
                         {"ignored_areas", overviewList(ignoredAreasAmong(archive.zones()), describeZone)},
                         {"failed_files", overviewList(archive.failedFiles(),
                                                       [](const archive::FailedFile& file) {
                                                           return QJsonObject{{"path", file.path},
                                                                              {"reason", file.reason},
                                                                              {"partly_kept", file.partlyKept}};
                                                       })},
                         {"missing_footage", overviewList(videosWithMissingFootage(archive), [](const Video& video) {
                              return QJsonObject{{"video", video.name}, {"path", video.path}};
                          })}};
    describeCameras(overview, archive, videos);
    describeDetectors(overview, videos);
    return overview;
}

QStringList overviewLines(const QJsonObject& overview) {
    QStringList lines{Text::tr("Videos: %L1 (%L2 hours)")
                          .arg(overview["videos"].toInteger())
                          .arg(overview["hours"].toDouble(), 0, 'f', 2),
                      Text::tr("Tracklets: %L1").arg(overview["tracklets"].toInteger()),
                      Text::tr("Boxes: %L1").arg(overview["boxes"].toInteger()),
                      Text::tr("Marks: %L1").arg(overview["marks"].toInteger()),
                      Text::tr("True events: %L1").arg(overview["events"].toInteger())};
    if (overview["read_only"].toBool()) {
        lines << Text::tr("The archive is read-only.");
    }
    const auto withVideos = [](const QJsonValue& item) {
        return item["name"].toString() + ": " + Text::tr("%Ln video(s)", nullptr, item["videos"].toInt());
    };
    const auto pair = [](const char* first, const char* second) {
        return [=](const QJsonValue& item) { return item[first].toString() + ": " + item[second].toString(); };
    };
    appendSection(lines, Text::tr("Cameras"), overview["camera_list"], [&](const QJsonValue& camera) {
        const double offset = camera["clock_offset_s"].toDouble();
        return withVideos(camera) + ", " + camera["time_zone"].toString() +
               (offset == 0 ? QString() : ", " + Text::tr("clock corrected by %L1 s").arg(offset));
    });
    appendSection(lines, Text::tr("Tracks made by"), overview["detectors"], [&](const QJsonValue& detector) {
        return (QStringList{withVideos(detector)} + detector["precisions"].toVariant().toStringList()).join(", ");
    });
    appendSection(lines,
                  Text::tr("Tracked by motion for want of a model; \"stakeout ingest --replace\" tracks them again"),
                  overview["tracked_without_model"], pair("video", "path"));
    appendSection(lines, Text::tr("Zones"), overview["zones"], pair("camera", "name"));
    appendSection(lines, Text::tr("Ignored areas"), overview["ignored_areas"], pair("camera", "name"));
    appendSection(lines, Text::tr("Saved queries"), overview["saved_queries"],
                  [](const QJsonValue& name) { return name.toString(); });
    appendSection(lines, Text::tr("Recording gaps"), overview["recording_gaps"], [](const QJsonValue& gap) {
        return Text::tr("%1: from %2 to %3")
            .arg(gap["camera"].toString(), gap["from"].toString(), gap["to"].toString());
    });
    appendSection(lines, Text::tr("Camera moves, which are not searched"), overview["camera_moves"],
                  [](const QJsonValue& move) {
                      const QString frame = Text::tr("frame %1").arg(move["start_frame"].toInt());
                      return Text::tr("%1: %2 s from %3")
                          .arg(move["video"].toString(), QLocale().toString(move["seconds"].toDouble(), 'f', 1),
                               move["from"].toString(frame));
                  });
    appendSection(lines, Text::tr("Failed or damaged files"), overview["failed_files"], pair("path", "reason"));
    appendSection(lines, Text::tr("Missing footage, which \"stakeout relink\" can look for"),
                  overview["missing_footage"], pair("video", "path"));
    return lines;
}

} // namespace stakeout::workflows
