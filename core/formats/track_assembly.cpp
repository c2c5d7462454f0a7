#include "formats/table.h"
#include "formats/track_set.h"
#include "scene/error.h"

#include <cmath>

namespace stakeout::formats {
namespace {

/// Takes a source's boxes and times to pixels and frames.
struct Placement {
    bool relative;
    const Video& video;

    Frame operator()(Frame given) const {
        if (!relative) {
            return given;
        }
        const Seconds time = std::chrono::milliseconds(given.value);
        return time < video.duration() ? video.frameAt(time)
                                       : Frame(std::int32_t(std::lround(time.count() * video.fps)));
    }
    Box operator()(const Box& box) const {
        const auto scaled = [](double share, int pixels) { return std::round(share * pixels * 1e4) / 1e4; };
        return relative ? Box{scaled(box.x, video.width), scaled(box.y, video.height), scaled(box.w, video.width),
                              scaled(box.h, video.height)}
                        : box;
    }
};

/// Returns how many exact repeats it removed.
std::int64_t sortByFrame(std::vector<TrackBox>& boxes) {
    if (!std::ranges::is_sorted(boxes, {}, &TrackBox::frame)) {
        std::ranges::stable_sort(boxes, {}, &TrackBox::frame);
    }
    const auto repeats = std::ranges::unique(boxes);
    const std::int64_t count = std::ssize(repeats);
    boxes.erase(repeats.begin(), repeats.end());
    return count;
}

/// Gives a tracklet whose boxes' classIndex counts in `names` its own classes, by falling share of the boxes.
void voteOnClasses(Tracklet& tracklet, const NameTable& names) {
    struct Votes {
        std::uint16_t given;
        std::size_t boxes;
        QString name;
    };
    std::vector<Votes> votes;
    for (const TrackBox& box : tracklet.boxes) {
        const auto found = std::ranges::find(votes, box.classIndex, &Votes::given);
        if (found == votes.end()) {
            votes.push_back({box.classIndex, 1, names[box.classIndex]});
        } else {
            ++found->boxes;
        }
    }
    std::ranges::sort(
        votes, [](const Votes& a, const Votes& b) { return std::tie(b.boxes, a.name) < std::tie(a.boxes, b.name); });
    for (TrackBox& box : tracklet.boxes) {
        box.classIndex = std::uint16_t(std::ranges::find(votes, box.classIndex, &Votes::given) - votes.begin());
    }
    tracklet.classes.clear();
    for (const Votes& vote : votes) {
        tracklet.classes.push_back({vote.name, double(vote.boxes) / double(tracklet.boxes.size())});
    }
}

} // namespace

SourceTracks TrackSet::tracksOf(const SourceVideo& source, const Video& described) const {
    const Placement place{source.relative, described};
    SourceTracks tracks;
    std::unordered_map<std::uint32_t, Tracklet> byNumber;
    m_rows.forEach(source.index, [&](std::span<const BoxRow> rows) {
        for (const BoxRow& row : rows) {
            if (row.track == BoxRow::noTrack) {
                tracks.detections.push_back({place(row.frame), place(row.box), row.score, m_classNames[row.className]});
            } else {
                byNumber[row.track].boxes.push_back(
                    {place(row.frame), std::uint16_t(row.className), place(row.box), row.score});
            }
        }
    });
    const auto failOnClash = [&](std::uint32_t track, Frame frame) {
        std::vector<std::uint32_t> lines;
        m_rows.forEach(source.index, [&](std::span<const BoxRow> rows) {
            for (const BoxRow& row : rows) {
                if (row.track == track && place(row.frame) == frame) {
                    lines.push_back(row.line);
                }
            }
        });
        failAtLine(source.file, lines.back(),
                   Text::tr("track \"%1\" of \"%2\" already has another box on this frame, at line %3. Remove one.")
                       .arg(m_trackNames[track], described.name, QString::number(lines.front())));
    };
    for (auto& [number, tracklet] : byNumber) {
        tracks.repeatedRows += sortByFrame(tracklet.boxes);
        if (const auto clash = std::ranges::adjacent_find(tracklet.boxes, {}, &TrackBox::frame);
            clash != tracklet.boxes.end()) {
            failOnClash(number, clash->frame);
        }
        tracklet.name = m_trackNames[number];
        voteOnClasses(tracklet, m_classNames);
        if (const auto labels = source.labels.find(number); labels != source.labels.end()) {
            for (const Label& label : labels->second) {
                tracklet.labels.push_back(
                    {label.name, {place(label.span.first), place(label.span.last)}, label.probability});
            }
        }
        tracks.tracklets.push_back(std::move(tracklet));
    }
    std::ranges::sort(tracks.tracklets, {}, [](const Tracklet& tracklet) {
        return std::tuple<Frame, qsizetype, const QString&>(tracklet.span().first, tracklet.name.size(), tracklet.name);
    });
    return tracks;
}

} // namespace stakeout::formats
