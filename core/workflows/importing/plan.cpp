#include "workflows/importing/plan.h"

#include "formats/limits.h"
#include "media/footage.h"
#include "media/start_time.h"

#include <QFileInfo>
#include <QSet>

#include <cmath>

namespace stakeout::workflows {
namespace {

/// Says each kind of thing once, however many videos it is true of.
class ImportNotices {
public:
    void add(int kind, const QString& sentence) {
        auto& [first, count] = m_byKind[kind];
        if (count++ == 0) {
            first = sentence;
        }
    }
    void tell(const Progress& progress) const {
        for (const auto& [first, count] : m_byKind) {
            progress.notice(count == 1 ? first : Text::tr("%2 Other videos like it: %1.").arg(count - 1).arg(first));
        }
    }

private:
    QMap<int, std::pair<QString, int>> m_byKind;
};

enum ImportNoticeKind : std::uint8_t { OtherRate, OtherSize, PastTheEnd, NoTracks };

Video describedFootage(const ImportOptions& options, const Progress& progress) {
    const media::Footage footage(options.footage, options.fps, progress);
    Video video = footage.describe(options.timeZone);
    const QFileInfo file(options.footage);
    video.name = file.isDir() ? QFileInfo(file.canonicalFilePath()).fileName() : file.completeBaseName();
    video.path = file.absoluteFilePath();
    video.footageSha256 = media::footageSha256(options.footage, progress);
    for (const QString& notice : footage.notices()) {
        progress.notice(notice);
    }
    return video;
}

void noteDisagreements(const formats::SourceVideo& source, const Video& video, double assumedFps,
                       ImportNotices& notices) {
    if (source.relative) {
        return;
    }
    if (assumedFps > 0 && std::abs(assumedFps / video.fps - 1) > 0.002) {
        notices.add(OtherRate, Text::tr("The tracks of \"%3\" assume %1 frames a second, but it has %2. Frame numbers "
                                        "are kept, and timed at %2.")
                                   .arg(assumedFps)
                                   .arg(video.fps)
                                   .arg(video.name));
    }
    const Video& own = source.video;
    if (own.width > 0 && (own.width != video.width || own.height != video.height)) {
        notices.add(OtherSize,
                    Text::tr("The tracks of \"%5\" assume a picture of %1x%2, but it is %3x%4. The boxes are "
                             "kept as they are.")
                        .arg(own.width)
                        .arg(own.height)
                        .arg(video.width)
                        .arg(video.height)
                        .arg(video.name));
    }
}

void fitLengthToTracks(PlannedVideo& planned, ImportNotices& notices) {
    const formats::SourceVideo& source = *planned.source;
    Video& video = planned.video;
    const double last =
        source.relative ? std::round(source.lastFrame.value * video.fps / 1000) : source.lastFrame.value;
    planned.lengthGuessed = video.frames == 0;
    if (source.boxCount > 0 && last >= video.frames) {
        if (!planned.lengthGuessed) {
            notices.add(PastTheEnd, Text::tr("The tracks of \"%3\" run to frame %1, past its last frame, %2. Every box "
                                             "is kept.")
                                        .arg(qint64(last))
                                        .arg(video.frames - 1)
                                        .arg(video.name));
        }
        video.frames = std::int32_t(std::min<double>(last, formats::maxFrameNumber)) + 1;
    }
}

PlannedVideo planVideo(const formats::SourceVideo& source, const Video* described, const ImportOptions& options,
                       ImportNotices& notices) {
    const Video& own = source.video;
    PlannedVideo planned{described ? *described : Video{.fps = options.fps.value_or(own.fps)}, &source};
    Video& video = planned.video;
    if (source.namedInRows || video.name.isEmpty()) {
        video.name = own.name;
    }
    video.detector = own.detector;
    if (video.width == 0 || video.height == 0) {
        planned.sizeGuessed = own.width == 0 || own.height == 0;
        video.width = planned.sizeGuessed ? std::max(1, int(std::ceil(source.right))) : own.width;
        video.height = planned.sizeGuessed ? std::max(1, int(std::ceil(source.bottom))) : own.height;
    }
    if (video.frames == 0) {
        video.frames = own.frames;
    }
    if (!described) {
        video.start = media::timeInName(video.name, options.timeZone);
        video.startSource = video.start ? StartSource::FileName : StartSource::Unknown;
    }
    noteDisagreements(source, video, options.footage.isEmpty() ? own.fps : options.fps.value_or(own.fps), notices);
    fitLengthToTracks(planned, notices);
    return planned;
}

[[noreturn]] void failForWantOfRate(const formats::SourceVideo& source, const QStringList& lists) {
    if (lists.isEmpty()) {
        throw ImportNeedsRate(
            Text::tr("%1 does not give a frame rate. Add --fps N, --videos videos.csv or --video FILE.")
                .arg(source.file));
    }
    throw ImportNeedsRate(Text::tr("%1 has tracks for \"%2\", which %3 does not list. Add a row for it, or give --fps.")
                              .arg(source.file, source.video.name, lists.join(", ")));
}

void checkPlannedVideo(const PlannedVideo& planned, const ImportSources& sources, QSet<QString>& names) {
    const Video& video = planned.video;
    const QString file = planned.source ? planned.source->file : sources.lists.join(", ");
    if (video.duration() > formats::maxVideoDuration) {
        throw Error(Text::tr("%3: \"%4\" runs to frame %1, which at %2 frames a second is more than 7 days. Check the "
                             "frame numbers and the rate.")
                        .arg(video.frames - 1)
                        .arg(video.fps)
                        .arg(file, video.name));
    }
    if (names.contains(video.name)) {
        throw Error(Text::tr("%1: another of the files also has tracks for \"%2\". Import one of them, or each under "
                             "its own --name.")
                        .arg(file, video.name));
    }
    names.insert(video.name);
}

} // namespace

std::vector<PlannedVideo> planImport(ImportSources& sources, const ImportOptions& options, const Progress& progress) {
    std::deque<formats::SourceVideo>& found = sources.tracks.videos();
    if (found.size() != 1 && (!options.footage.isEmpty() || !options.name.isEmpty())) {
        throw Error(
            Text::tr("--video and --name are for the tracks of one video, but there are %1 here.").arg(found.size()));
    }
    if (!options.name.isEmpty()) {
        found.front().video.name = options.name;
        found.front().namedInRows = true;
    }
    QHash<QString, const Video*> listed;
    for (const Video& video : sources.listedVideos) {
        listed.insert(video.name, &video);
    }
    const std::optional footage =
        options.footage.isEmpty() ? std::nullopt : std::optional(describedFootage(options, progress));
    ImportNotices notices;
    std::vector<PlannedVideo> plan;
    for (const formats::SourceVideo& source : found) {
        const Video* described = footage ? &*footage : listed.take(source.video.name);
        if (!described && !source.namedInRows && found.size() == 1 && listed.size() == 1) {
            described = listed.take(sources.listedVideos.front().name);
        }
        if (!described && !options.fps && source.video.fps <= 0) {
            failForWantOfRate(source, sources.lists);
        }
        plan.push_back(planVideo(source, described, options, notices));
    }
    // Footage in which nothing was seen still counts as searched, and joins its neighbours into one recording.
    const bool listIsOfTheseFiles =
        std::ranges::all_of(found, &formats::SourceVideo::namedInRows) && options.name.isEmpty();
    for (const Video& video : sources.listedVideos) {
        if (listIsOfTheseFiles && listed.remove(video.name)) {
            plan.push_back({video});
            notices.add(NoTracks, Text::tr("\"%1\" is listed and has no tracks.").arg(video.name));
        }
    }
    QSet<QString> names;
    for (PlannedVideo& planned : plan) {
        if (!options.camera.isEmpty()) {
            planned.video.camera = options.camera;
        }
        checkPlannedVideo(planned, sources, names);
    }
    notices.tell(progress);
    return plan;
}

} // namespace stakeout::workflows
