#include "workflows/region_changes.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "archive/scene_histories.h"
#include "perception/changes/change_finder.h"
#include "perception/changes/footage_history.h"
#include "scene/parallel.h"
#include "workflows/footage_identity.h"
#include "workflows/ingesting/reels.h"
#include "workflows/lookup.h"
#include "workflows/progress_part.h"

#include <QFileInfo>

#include <numeric>

namespace stakeout::workflows {
namespace {

constexpr std::size_t historiesAtOnce = 16;
constexpr Seconds bystanderMargin{3};
constexpr Seconds longestBystanderWindow{30};
constexpr std::size_t mostBystanders = 6;

/// Of a person's height: about an arm's length.
constexpr double bystanderReach = 0.5;

double gapInHeights(const Box& person, const Box& thing) {
    const double across = std::max({0.0, person.x - thing.right(), thing.x - person.right()});
    const double down = std::max({0.0, person.y - thing.bottom(), thing.y - person.bottom()});
    return std::hypot(across, down) / std::max(1.0, person.h);
}

class BystanderList {
public:
    BystanderList(const archive::Archive& archive, const Box& thing) : m_archive(archive), m_thing(thing) {}

    void look(const Video& video, Seconds from, Seconds to) {
        const FrameSpan span{video.frameAt(from), video.frameAt(to)};
        for (const Tracklet& tracklet : m_archive.tracklets(video.id, span)) {
            if (kindOf(tracklet.likeliestClass()) == Kind::Person) {
                weigh(video, tracklet, span);
            }
        }
    }

    std::vector<Bystander> best() {
        std::ranges::stable_sort(m_found, std::greater(), &std::pair<double, Bystander>::first);
        std::vector<Bystander> people;
        for (const auto& [closeness, person] : std::span(m_found).first(std::min(m_found.size(), mostBystanders))) {
            people.push_back(person);
        }
        return people;
    }

private:
    void weigh(const Video& video, const Tracklet& tracklet, FrameSpan span) {
        double closeness = 0;
        const TrackBox* nearest = nullptr;
        const auto distance = [&](const Box& box) {
            return std::hypot(box.centreX() - m_thing.centreX(), box.bottom() - m_thing.bottom()) /
                   std::max(1.0, box.h);
        };
        for (const TrackBox& placed : tracklet.boxes) {
            if (span.contains(placed.frame) && gapInHeights(placed.box, m_thing) < bystanderReach) {
                closeness += std::exp(-2 * distance(placed.box));
                nearest = nearest == nullptr || distance(placed.box) < distance(nearest->box) ? &placed : nearest;
            }
        }
        if (nearest != nullptr) {
            m_found.push_back({closeness, {tracklet.id, tracklet.name, {video.name, nearest->frame}, nearest->box}});
        }
    }

    const archive::Archive& m_archive;
    Box m_thing;
    std::vector<std::pair<double, Bystander>> m_found;
};

RegionChange describedChange(const archive::Archive& archive, const perception::LastingChange& change,
                             const std::vector<const Video*>& videos) {
    const auto momentOf = [&](perception::ReadFrame read) { return VideoMoment{videos[read.video]->name, read.frame}; };
    const Video& video = *videos[change.at.video];
    const QRect pixels = QRectF(change.extent.x() * video.width, change.extent.y() * video.height,
                                change.extent.width() * video.width, change.extent.height() * video.height)
                             .toRect();
    const Box box{double(pixels.x()), double(pixels.y()), double(pixels.width()), double(pixels.height())};
    BystanderList people(archive, box);
    const Seconds at = video.timeOf(change.at.frame);
    const Video& earlier = *videos[change.before.video];
    const Seconds before = earlier.timeOf(change.before.frame);
    if (&earlier != &video) {
        people.look(earlier, std::max(before, earlier.duration() - longestBystanderWindow) - bystanderMargin,
                    earlier.duration());
    }
    people.look(video,
                std::max(&earlier == &video ? before : Seconds(0), at - longestBystanderWindow) - bystanderMargin,
                at + bystanderMargin);
    return {momentOf(change.at), momentOf(change.before), momentOf(change.after), box, change.score, people.best()};
}

std::vector<Video> videosInOrderOfTime(const archive::Archive& archive, const QString& camera) {
    std::vector<Video> videos = archive.videos();
    std::erase_if(videos, [&](const Video& video) { return video.camera != camera; });
    std::ranges::stable_sort(videos, {}, &Video::start);
    return videos;
}

/// Videos that follow each other in one scene history, or one that has none.
struct HistoryRun {
    std::span<const Video> videos;
    QByteArray history;
    FrameSpan frames;
};

std::vector<HistoryRun> historyRunsOf(const archive::Archive& archive, const std::vector<Video>& videos) {
    std::vector<HistoryRun> runs;
    for (const Video& video : videos) {
        const auto [history, first] =
            archive::placeInSceneHistory(archive.database(), video.footageSha256).value_or(archive::HistoryPlace());
        if (runs.empty() || history != runs.back().history || first != runs.back().frames.last + 1) {
            runs.push_back({{&video, 0}, history, {first, first}});
        }
        HistoryRun& run = runs.back();
        run.videos = {run.videos.data(), &video + 1};
        run.frames.last = first + (video.frames - 1);
    }
    return runs;
}

std::vector<std::optional<perception::SceneHistory>>
historiesOf(const archive::Archive& archive, std::span<const HistoryRun> runs, const perception::ChangeFinder& finder) {
    std::vector<QByteArray> encoded;
    for (const HistoryRun& run : runs) {
        encoded.push_back(archive::sceneHistory(archive.database(), run.history));
    }
    std::vector<std::optional<perception::SceneHistory>> histories(runs.size());
    parallelFor(runs.size(), availableThreads(), [&](std::size_t i, int) {
        if (std::optional<perception::SceneHistory> history = finder.decode(encoded[i])) {
            perception::confineHistory(*history, runs[i].frames);
            histories[i] = std::move(history);
        }
    });
    return histories;
}

/// With their frames counted on from one video to the next.
std::vector<Tracklet> trackletsOnReel(const archive::Archive& archive, std::span<const Video> videos) {
    std::vector<Tracklet> all;
    for (std::int32_t framesBefore = 0; const Video& video : videos) {
        for (Tracklet& tracklet : archive.tracklets(video.id)) {
            std::ranges::for_each(tracklet.boxes, [&](TrackBox& box) { box.frame = box.frame + framesBefore; });
            all.push_back(std::move(tracklet));
        }
        framesBefore += video.frames;
    }
    return all;
}

/// False if the footage cannot be read, which gets a notice if it is a single file.
bool addSceneHistory(const archive::Archive& archive, std::span<const Video> videos, const Progress& progress) {
    QByteArray history;
    try {
        std::vector<media::Footage> files;
        for (const Video& video : videos) {
            files.push_back(unchangedFootageOf(video, {progress.stop}));
        }
        history = perception::recordHistory(media::Reel(std::move(files)), trackletsOnReel(archive, videos), progress);
    } catch (const Error& error) {
        if (videos.size() == 1) {
            progress.notice(error.message());
        }
        return false;
    }
    archive::setSceneHistory(archive.database(), videos, history);
    return true;
}

} // namespace

QStringList RegionChanges::gaps() const {
    QStringList sentences;
    if (!unread.isEmpty()) {
        sentences << Text::tr("Not searched: %Ln video(s) that were imported, or ingested by an earlier release.",
                              nullptr, int(unread.size()));
    }
    if (!withoutFootage.isEmpty()) {
        sentences << Text::tr("Not searched: %Ln video(s) with no footage at hand.", nullptr,
                              int(withoutFootage.size()));
    }
    return sentences;
}

RegionChanges findChanges(const archive::Archive& archive, const ChangeQuestion& question, std::size_t most,
                          const Progress& progress) {
    const archive::Transaction snapshot(archive.database(), archive::Transaction::Kind::Read);
    const std::vector<Video> videos = videosInOrderOfTime(archive, requireCamera(archive, question.camera).name);
    perception::ChangeFinder finder(question.box, question.stay);
    RegionChanges answer;
    std::vector<const Video*> read;
    const std::vector<HistoryRun> runs = historyRunsOf(archive, videos);
    for (std::size_t first = 0; first < runs.size(); first += historiesAtOnce) {
        progress.step(double(first) / double(runs.size()), Text::tr("Looking for changes"));
        const std::span batch = std::span(runs).subspan(first, std::min(historiesAtOnce, runs.size() - first));
        const std::vector<std::optional<perception::SceneHistory>> histories = historiesOf(archive, batch, finder);
        for (std::size_t i = 0; const std::optional<perception::SceneHistory>& history : histories) {
            const std::span files = batch[i++].videos;
            if (history) {
                finder.read(files, *history);
            }
            for (const Video& video : files) {
                if (history) {
                    read.push_back(&video);
                    answer.searched += video.duration();
                } else {
                    (QFileInfo::exists(video.path) ? answer.unread : answer.withoutFootage) << video.name;
                }
            }
        }
    }
    const std::vector<perception::LastingChange> changes = finder.finish();
    std::vector<std::size_t> order(changes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return changes[i].score; });
    answer.found = changes.size();
    for (const std::size_t i : std::span(order).first(std::min(most, order.size()))) {
        progress.throwIfCancelled();
        answer.changes.push_back(describedChange(archive, changes[i], read));
        answer.changes.back().positionInTime = i;
    }
    return answer;
}

void addSceneHistories(const QString& archivePath, const QStringList& names, const Progress& progress) {
    const archive::Archive archive(archivePath);
    archive.requireWritable();
    for (qsizetype next = 0; next < names.size();) {
        const qsizetype first = next;
        std::vector<Video> reel;
        for (Seconds length{0}; next < names.size() && length < reelLength; ++next) {
            Video video = requireVideo(archive, names[next]);
            if (!reel.empty() && !canTrackAcross(reel.back(), video, false)) {
                break;
            }
            length += reel.emplace_back(std::move(video)).duration();
        }
        const auto count = double(names.size());
        const Progress part =
            partOf(progress, double(first) / count, double(next) / count, Text::tr("Reading %1").arg(names[first]));
        const std::span videos(reel);
        // One bad file must not take the others with it.
        if (!addSceneHistory(archive, videos, part) && videos.size() > 1) {
            for (std::size_t i = 0; i < videos.size(); ++i) {
                addSceneHistory(archive, videos.subspan(i, 1), part);
            }
        }
    }
}

} // namespace stakeout::workflows
