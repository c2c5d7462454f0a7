#include "perception/tracking/finishing.h"

#include "perception/tracking/smoother.h"
#include "perception/tracking/stitcher.h"
#include "perception/tracking/tuning.h"

#include <map>
#include <numeric>

namespace stakeout::perception {
namespace {

bool isFalseTrack(const Piece& piece, const Video& video, const Finishing& finishing) {
    const Seconds seen = double(piece.sightings.size()) * finishing.interval;
    const Seconds needed = std::max(Seconds(piece.travel() > 1 ? 0 : tuning::shortestTrack), 3.5 * finishing.interval);
    const double score = piece.meanScore() * tuning::strongScore / finishing.strongScore;
    if (seen < std::min(needed, video.duration() / 2) || score < tuning::leastMeanScore) {
        return true;
    }
    // A post or a poster that looks a little like a person: it never goes anywhere, and the detector keeps doubting.
    const double shareSeen = seen / (piece.end() - piece.start() + finishing.interval);
    return piece.kind() == Kind::Person && score * std::min(1.0, 0.4 + shareSeen) < tuning::leastStillPersonScore &&
           piece.travel() < 0.4;
}

/// Whether a brief track lies on a much longer one of its kind throughout: a second box on the same thing.
bool isEchoOf(const Piece& brief, const Piece& other) {
    if (other.kind() != brief.kind() || other.sightings.size() < 3 * brief.sightings.size()) {
        return false;
    }
    double shared = 0;
    for (const Sighting& sighting : brief.sightings) {
        const auto same = std::ranges::lower_bound(other.sightings, sighting.frame, {}, &Sighting::frame);
        if (same != other.sightings.end() && same->frame == sighting.frame) {
            shared += overlapArea(sighting.box, same->box) / std::min(sighting.box.area(), same->box.area());
        }
    }
    return shared > tuning::echoOverlap * double(brief.sightings.size());
}

/// `pieces` are ordered by start.
void dropEchoes(std::vector<Piece>& pieces) {
    std::vector<Piece> kept;
    std::vector<std::size_t> current;
    for (Piece& piece : pieces) {
        std::erase_if(current, [&](std::size_t i) { return kept[i].end() < piece.start(); });
        if (piece.end() - piece.start() > Seconds(tuning::longestEcho) ||
            std::ranges::none_of(current, [&](std::size_t i) { return isEchoOf(piece, kept[i]); })) {
            current.push_back(kept.size());
            kept.push_back(std::move(piece));
        }
    }
    pieces = std::move(kept);
}

/// Returns the position in `tracklet.classes` of each of the video's classes that has a vote.
std::map<int, std::uint16_t> voteOnClasses(const Piece& piece, const QStringList& classNames, Tracklet& tracklet) {
    std::map<int, double> votes;
    double total = 0;
    for (const Sighting& sighting : piece.sightings) {
        votes[sighting.classIndex] += sighting.score;
        total += sighting.score;
    }
    std::vector<std::pair<int, double>> ranked(votes.begin(), votes.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, double>::second);
    std::map<int, std::uint16_t> positions;
    for (const auto& [classIndex, vote] : ranked) {
        positions[classIndex] = std::uint16_t(tracklet.classes.size());
        tracklet.classes.push_back({classNames[classIndex], vote / total});
    }
    return positions;
}

TrackBox roundedBox(Frame frame, const Box& box, double score) {
    return {frame, 0, tidyBox(box), std::round(score * 1000) / 1000};
}

std::vector<TrackBox> boxesOf(const Piece& piece, const Video& video, bool onEveryFrame) {
    std::vector<TrackBox> boxes;
    const Sighting* before = &piece.sightings.front();
    boxes.reserve(onEveryFrame ? piece.sightings.back().frame - before->frame + 1 : piece.sightings.size());
    for (const Sighting& sighting : piece.sightings) {
        for (Frame frame = before->frame + 1; onEveryFrame && frame < sighting.frame; ++frame) {
            const double share =
                std::clamp((video.timeOf(frame) - before->time) / (sighting.time - before->time), 0.0, 1.0);
            boxes.push_back(roundedBox(frame, interpolated(before->box, sighting.box, share),
                                       std::min(before->score, sighting.score)));
        }
        boxes.push_back(roundedBox(sighting.frame, sighting.box, sighting.score));
        before = &sighting;
    }
    return boxes;
}

std::vector<float> unitLength(std::vector<float> values) {
    const float length = std::sqrt(std::transform_reduce(values.begin(), values.end(), values.begin(), 0.0F));
    for (float& value : values) {
        value /= length;
    }
    return length > 0 ? values : std::vector<float>();
}

Tracklet trackletOf(Piece piece, const QStringList& classNames, const Video& video, const Finishing& finishing) {
    Tracklet tracklet;
    const std::map<int, std::uint16_t> positions = voteOnClasses(piece, classNames, tracklet);
    if (finishing.verbatim) {
        for (const Sighting& sighting : piece.sightings) {
            const double score = std::round(sighting.score * 1e6) / 1e6;
            tracklet.boxes.push_back({sighting.frame, positions.at(sighting.classIndex), sighting.box, score});
        }
    } else {
        smooth(piece);
        tracklet.boxes = boxesOf(piece, video, finishing.boxOnEveryFrame);
    }
    tracklet.appearance = unitLength(std::move(piece.appearance));
    return tracklet;
}

} // namespace

Box tidyBox(const Box& box) {
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    return std::min(box.w, box.h) < 1 ? box : Box{rounded(box.x), rounded(box.y), rounded(box.w), rounded(box.h)};
}

std::vector<Tracklet> finishedTracklets(Linker& linker, const Video& video, const Finishing& finishing,
                                        const Progress& progress) {

    std::vector<Tracklet> tracklets;
    std::vector<Piece> pieces = stitched(linker.takePieces(), linker.picture(), progress);
    if (!finishing.verbatim) {
        std::erase_if(pieces, [&](const Piece& piece) { return isFalseTrack(piece, video, finishing); });
        dropEchoes(pieces);
    }
    for (Piece& piece : pieces) {
        progress.throwIfCancelled();
        tracklets.push_back(trackletOf(std::move(piece), linker.classNames(), video, finishing));
        tracklets.back().name = QString::number(tracklets.size());
    }
    return tracklets;
}

} // namespace stakeout::perception
