#include "formats/limits.h"
#include "formats/table.h"
#include "formats/track_set.h"
#include "scene/error.h"

namespace stakeout::formats {
namespace {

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

/// Gives a box to each frame of the moves, which are in order and start and end on boxes.
void fillEvenMoves(std::vector<TrackBox>& boxes, const std::vector<FrameSpan>& moves) {
    std::vector<TrackBox> filled;
    auto move = moves.begin();
    for (const TrackBox& next : boxes) {
        while (move != moves.end() && move->last < next.frame) {
            ++move;
        }
        if (!filled.empty() && move != moves.end() && move->first <= filled.back().frame) {
            const TrackBox key = filled.back();
            for (Frame frame = key.frame + 1; frame < next.frame; ++frame) {
                const double share = double(frame - key.frame) / (next.frame - key.frame);
                filled.push_back({frame, key.classIndex, interpolated(key.box, next.box, share), key.score});
            }
        }
        filled.push_back(next);
    }
    boxes = std::move(filled);
}

/// Takes a tracklet from the file's frames to the video's, and returns the spans that are left to fill.
std::vector<FrameSpan> placeInTime(Tracklet& tracklet, std::uint32_t number, const SourceVideo& source,
                                   const Video& video) {
    const Placement& placement = source.placement;
    for (TrackBox& box : tracklet.boxes) {
        box.frame = placement.frameOf(box.frame, video);
    }
    // A file may count faster than the footage does.
    const auto crowded = std::ranges::unique(tracklet.boxes, {}, &TrackBox::frame);
    tracklet.boxes.erase(crowded.begin(), crowded.end());
    if (const auto labels = source.labels.find(number); labels != source.labels.end()) {
        for (const Label& label : labels->second) {
            tracklet.labels.push_back({label.name, placement.spanOf(label.span, video), label.probability});
        }
    }
    std::vector<FrameSpan> moves;
    if (const auto given = source.evenMoves.find(number); given != source.evenMoves.end()) {
        for (const FrameSpan move : given->second) {
            moves.push_back(placement.spanOf(move, video));
        }
    }
    if (source.heldTracks.contains(number)) {
        const Frame ownEnd = placement.frameOf(Frame(source.video.frames - 1) + placement.firstFrame, video);
        TrackBox last = tracklet.boxes.back();
        const FrameSpan held{
            last.frame, std::min(Frame(video.frames - 1), source.video.frames > 0 ? ownEnd : Frame(maxFrameNumber))};
        if (held.last > held.first) {
            last.frame = held.last;
            tracklet.boxes.push_back(last);
            moves.push_back(held);
            for (Label& label : tracklet.labels) {
                label.span.last = label.span.last == held.first ? held.last : label.span.last;
            }
        }
    }
    return moves;
}

[[noreturn]] void failOnClash(const RowStore& store, const SourceVideo& source, std::uint32_t track, Frame frame,
                              const QString& trackName, const QString& videoName) {
    std::vector<std::uint32_t> lines;
    store.forEach(source.index, [&](std::span<const BoxRow> rows) {
        for (const BoxRow& row : rows) {
            if (row.track == track && row.frame == frame) {
                lines.push_back(row.line);
            }
        }
    });
    if (source.hasFileForEachFrame || lines.back() == 0) {
        throw Error(Text::tr("%1: track \"%2\" of \"%3\" has two different boxes on frame %4. Remove one.")
                        .arg(source.file, trackName, videoName, QString::number(frame.value)));
    }
    failAtLine(source.file, lines.back(),
               Text::tr("track \"%1\" of \"%2\" already has another box on this frame, at line %3. Remove one.")
                   .arg(trackName, videoName, QString::number(lines.front())));
}

} // namespace

SourceTracks TrackSet::tracksOf(const SourceVideo& source, const Video& described) const {
    SourceTracks tracks;
    std::unordered_map<std::uint32_t, Tracklet> byNumber;
    m_rows.forEach(source.index, [&](std::span<const BoxRow> rows) {
        for (const BoxRow& row : rows) {
            const auto renamed = source.renamedClasses.find(row.className);
            const std::uint32_t className = renamed == source.renamedClasses.end() ? row.className : renamed->second;
            const Box box = source.placement.boxOf(row.box, described);
            const double score = source.scoresAreFlags ? 1 : row.score;
            if (row.track == BoxRow::noTrack) {
                tracks.detections.push_back(
                    {source.placement.frameOf(row.frame, described), box, score, m_classNames[className]});
            } else {
                byNumber[row.track].boxes.push_back({row.frame, std::uint16_t(className), box, score});
            }
        }
    });
    std::int64_t boxCount = source.boxCount;
    std::vector<std::pair<Tracklet*, std::vector<FrameSpan>>> toFill;
    for (auto& [number, tracklet] : byNumber) {
        tracklet.name = m_trackNames[number];
        tracks.repeatedRows += sortByFrame(tracklet.boxes);
        if (const auto clash = std::ranges::adjacent_find(tracklet.boxes, {}, &TrackBox::frame);
            clash != tracklet.boxes.end()) {
            failOnClash(m_rows, source, number, clash->frame, tracklet.name, described.name);
        }
        if (std::vector<FrameSpan> moves = placeInTime(tracklet, number, source, described); !moves.empty()) {
            std::ranges::sort(moves, {}, &FrameSpan::first);
            for (const FrameSpan move : moves) {
                boxCount += std::max(0, move.count() - 2);
            }
            toFill.emplace_back(&tracklet, std::move(moves));
        }
    }
    if (boxCount > maxBoxesPerVideo) {
        throw Error(source.file + ": " +
                    Text::tr("one video has more than %1 boxes. Split it into several.").arg(maxBoxesPerVideo));
    }
    for (const auto& [tracklet, moves] : toFill) {
        fillEvenMoves(tracklet->boxes, moves);
    }
    for (auto& [number, tracklet] : byNumber) {
        voteOnClasses(tracklet, m_classNames);
        tracks.tracklets.push_back(std::move(tracklet));
    }
    std::ranges::sort(tracks.tracklets, {}, [](const Tracklet& tracklet) {
        return std::tuple<Frame, qsizetype, const QString&>(tracklet.span().first, tracklet.name.size(), tracklet.name);
    });
    return tracks;
}

} // namespace stakeout::formats
