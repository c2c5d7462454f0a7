#include "workflows/importing/plan.h"

#include "formats/limits.h"
#include "media/start_time.h"
#include "workflows/importing/box_reading.h"

#include <QFileInfo>
#include <QSet>

#include <cmath>

namespace stakeout::workflows {
namespace {

Video describedFootage(const media::Footage& footage, const ImportOptions& options, const Progress& progress) {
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

/// Settles which of the video's frames each of the file's is.
void settleFrames(formats::SourceVideo& source, const Video& video, const ImportOptions& options,
                  ImportNotices& notices) {
    formats::Placement& placement = source.placement;
    // A larger first number is a project's own, for a video that follows others.
    if (options.firstFrame && placement.firstFrame <= 1) {
        if (source.earliestFrame.value < *options.firstFrame) {
            throw Error(Text::tr("%1 has boxes on frame %2, before the one that --first-frame gives.")
                            .arg(source.file, QString::number(source.earliestFrame.value)));
        }
        placement.firstFrame = *options.firstFrame;
    }
    const double assumed = options.footage.isEmpty() ? source.video.fps : options.fps.value_or(source.video.fps);
    if (options.trackFps) {
        placement.framesPerSecond = *options.trackFps;
    } else if (source.isSampled && (!options.footage.isEmpty() || !options.fps)) {
        placement.framesPerSecond = assumed;
    } else if (placement.framesPerSecond == 0 && formats::Placement{.framesPerSecond = assumed}.resamples(video)) {
        notices.add(ImportNotices::OtherRate,
                    Text::tr("The tracks of \"%3\" assume %1 frames a second, but it has %2. Frame numbers are kept, "
                             "and timed at %2. To keep their times, give --track-fps %1.")
                        .arg(assumed)
                        .arg(video.fps)
                        .arg(video.name));
    }
}

/// A tracker that looks at every third frame may number only those, so that its tracks end after just a third.
void noteStride(const PlannedVideo& planned, ImportNotices& notices) {
    constexpr int longestUsualStride = 10;
    constexpr int fewestTellingFrames = 30;
    const formats::SourceVideo& source = *planned.source;
    const int counted = source.lastFrame.value + 1 - source.placement.firstFrame;
    if (!planned.footage || source.placement.framesPerSecond > 0 || counted < fewestTellingFrames) {
        return;
    }
    const double stride = std::round(double(planned.video.frames) / counted);
    if (stride >= 2 && stride <= longestUsualStride && std::abs(planned.video.frames / stride - counted) < 1) {
        notices.add(ImportNotices::Stride,
                    Text::tr("The tracks of \"%3\" end after just 1/%1 of its frames. If the file counts only the "
                             "frames that were looked at, give --track-fps %2.")
                        .arg(stride)
                        .arg(planned.video.fps / stride)
                        .arg(planned.video.name));
    }
}

void fitLengthToTracks(PlannedVideo& planned, ImportNotices& notices) {
    const formats::SourceVideo& source = *planned.source;
    const formats::Placement& placement = source.placement;
    Video& video = planned.video;
    if (video.frames == 0 && source.video.frames > 0) {
        video.frames = placement.frameOf(Frame(source.video.frames) + placement.firstFrame, video).value;
    }
    const Frame last = placement.frameOf(source.lastFrame, video);
    planned.lengthGuessed = video.frames == 0;
    if (source.boxCount == 0 || last.value < video.frames) {
        return;
    }
    if (!planned.lengthGuessed) {
        QString sentence = Text::tr("The tracks of \"%3\" run to frame %1, past its last frame, %2. Every box is kept.")
                               .arg(last.value)
                               .arg(video.frames - 1)
                               .arg(video.name);
        const bool mayCountFromOne =
            last.value == video.frames && placement.firstFrame == 0 && source.earliestFrame.value > 0;
        sentence += ' ' + (mayCountFromOne ? Text::tr("If the file counts from 1, give --first-frame 1.")
                                           : Text::tr("If the file counts at another rate, give --track-fps."));
        notices.add(ImportNotices::PastTheEnd, sentence);
    }
    video.frames = last.value + 1;
}

PlannedVideo planVideo(formats::SourceVideo& source, const Video* described,
                       const std::optional<media::Footage>& footage, const formats::RowStore& rows,
                       const ImportOptions& options, ImportNotices& notices) {
    const Video& own = source.video;
    PlannedVideo planned{.video = described ? *described
                                            : Video{.fps = options.fps.value_or(options.trackFps.value_or(own.fps))},
                         .source = &source,
                         .footage = footage};
    Video& video = planned.video;
    if (source.namedInRows || video.name.isEmpty()) {
        video.name = own.name;
    }
    video.detector = own.detector;
    if (!described) {
        video.start = media::timeInName(video.name, options.timeZone);
        video.startSource = video.start ? StartSource::FileName : StartSource::Unknown;
    }
    settleBoxes(planned, source, rows, options, notices);
    settleFrames(source, video, options, notices);
    noteStride(planned, notices);
    fitLengthToTracks(planned, notices);
    return planned;
}

/// An export may hold many videos. Of those, footage stands for the one of its name.
std::vector<formats::SourceVideo*> videosToImport(formats::TrackSet& tracks, const ImportOptions& options,
                                                  const Progress& progress) {
    const QString footageName = QFileInfo(options.footage).completeBaseName();
    std::vector<formats::SourceVideo*> all;
    std::vector<formats::SourceVideo*> ofFootage;
    for (formats::SourceVideo& source : tracks.videos()) {
        all.push_back(&source);
        if (!footageName.isEmpty() && (source.video.name == footageName || source.footageName == footageName)) {
            ofFootage.push_back(&source);
        }
    }
    if (all.size() == 1 || (options.footage.isEmpty() && options.name.isEmpty())) {
        return all;
    }
    if (ofFootage.size() != 1) {
        throw Error(
            Text::tr("--video and --name are for the tracks of one video, but there are %1 here.").arg(all.size()));
    }
    progress.notice(Text::tr("Only the tracks of \"%2\" were imported. Other videos in these files: %1.")
                        .arg(all.size() - 1)
                        .arg(ofFootage.front()->video.name));
    return ofFootage;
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
    const std::vector<formats::SourceVideo*> found = videosToImport(sources.tracks, options, progress);
    if (!options.name.isEmpty()) {
        found.front()->video.name = options.name;
        found.front()->namedInRows = true;
    }
    QHash<QString, const Video*> listed;
    for (const Video& video : sources.listedVideos) {
        listed.insert(video.name, &video);
    }
    std::optional<media::Footage> footage;
    Video ofFootage;
    if (!options.footage.isEmpty()) {
        ofFootage = describedFootage(footage.emplace(options.footage, options.fps, progress), options, progress);
    }
    ImportNotices notices;
    std::vector<PlannedVideo> plan;
    for (formats::SourceVideo* each : found) {
        formats::SourceVideo& source = *each;
        const Video* described = footage ? &ofFootage : listed.take(source.video.name);
        if (!described && !source.namedInRows && found.size() == 1 && listed.size() == 1) {
            described = listed.take(sources.listedVideos.front().name);
        }
        if (!described && !options.fps && !options.trackFps && source.video.fps <= 0) {
            failForWantOfRate(source, sources.lists);
        }
        plan.push_back(planVideo(source, described, footage, sources.tracks.rows(), options, notices));
    }
    // Footage in which nothing was seen still counts as searched, and joins its neighbours into one recording.
    const bool listIsOfTheseFiles =
        std::ranges::all_of(found, &formats::SourceVideo::namedInRows) && options.name.isEmpty();
    for (const Video& video : sources.listedVideos) {
        if (listIsOfTheseFiles && listed.remove(video.name)) {
            plan.push_back({video});
            notices.add(ImportNotices::NoTracks, Text::tr("\"%1\" is listed and has no tracks.").arg(video.name));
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
