#include "workflows/redaction/redaction_plan.h"

#include "media/redaction.h"

#include <span>

namespace stakeout::workflows {
namespace {

/// A track is covered for this long before it begins and after it ends.
constexpr Seconds trackHold{1.5};
/// Nobody knows where a shown thing is during a longer gap in its track.
constexpr Seconds longestShownGap{1};
// For how many steps before and after it each kind of evidence counts.
constexpr std::size_t motionHold = 1;
constexpr std::size_t intruderHold = 5;
constexpr std::size_t lingererHold = 15;

QRectF grownBy(const QRectF& box, double shareOfWidth, double shareOfHeight) {
    const double sideways = shareOfWidth * box.width();
    const double upwards = shareOfHeight * box.height();
    return box.adjusted(-sideways, -upwards, sideways, upwards);
}

/// Heads, hands and feet stick out of boxes.
QRectF withLimbs(const QRectF& box) {
    return grownBy(box, 0.25, 0.12);
}

/// Rows of the picture in which something that no track explains touches a shown thing.
struct Intrusion {
    std::size_t track = 0;
    QRectF bounds;
};

struct PlannedStep {
    FrameSpan frames;
    bool isUnknown = false;
    std::vector<QRectF> motion;
    std::vector<Intrusion> intrusions;
};

class RedactionPlan {
public:
    RedactionPlan(const media::RecordingTimeline& recording, const media::TrackLoader& loadTracks,
                  const SceneMotion& motion, RedactionChoice choice)
        : m_recording(recording), m_span(motion.span), m_lingerers(motion.lingerers), m_choice(std::move(choice)),
          m_tracks(tracksOver(recording, loadTracks, recording.widened(m_span, 2 * trackHold))) {
        std::erase_if(m_lingerers, [&](const Lingerer& lingerer) {
            return std::ranges::count(m_choice.shown, lingerer.tracklet, &ShownTrack::tracklet) > 0;
        });
        std::ranges::transform(motion.steps, std::back_inserter(m_steps), [&](const MotionStep& step) {
            return PlannedStep{step.frames, step.isUnknown, motionAreasOf(step), intrusionsOf(step)};
        });
    }

    /// No face is to be more than about one tile.
    double tileSide() const {
        const double longerSide = std::max(m_recording.size().width(), m_recording.size().height());
        double tallest = 0;
        for (const RecordedTrack& track : m_tracks) {
            if (track.mayBePerson()) {
                tallest = std::max(tallest, std::ranges::max(track.tracklet.boxes, {}, [](const TrackBox& each) {
                                                return each.box.h;
                                            }).box.h);
            }
        }
        return std::clamp(tallest / 8, longerSide / 28, longerSide / 8);
    }

    media::Covering coveringAt(Frame frame) const {
        const QRectF whole({0, 0}, m_recording.size());
        const auto step =
            std::ranges::lower_bound(m_steps, frame, {}, [](const PlannedStep& each) { return each.frames.last; });
        if (!m_span.contains(frame) || step == m_steps.end() || step->isUnknown) {
            return {.covered = {whole}};
        }
        media::Covering covering;
        addTracks(covering, frame);
        addMotion(covering, frame, std::size_t(step - m_steps.begin()));
        const media::VideoFrame place = m_recording.locate(frame);
        for (const Volume& cover : m_choice.covers) {
            if (cover.video == place.video.name && cover.span.contains(place.frame)) {
                covering.alwaysCovered.push_back(cover.box.isEmpty() ? whole : media::rectOf(cover.box));
            }
        }
        return covering;
    }

private:
    bool isShown(const RecordedTrack& track, Frame frame) const {
        const FrameSpan life = track.tracklet.span();
        const Frame local(std::clamp(frame, life.first, life.last) - track.videoStart);
        return std::ranges::any_of(m_choice.shown, [&](const ShownTrack& shown) {
            return shown.tracklet == track.tracklet.id && shown.span.contains(local);
        });
    }

    /// The boxes on each side of a frame within the track's life, which are the same if it has one there.
    static std::pair<TrackBox, TrackBox> boxesAround(const RecordedTrack& track, Frame frame) {
        const auto after = std::ranges::lower_bound(track.tracklet.boxes, frame, {}, &TrackBox::frame);
        return {after->frame == frame ? *after : *std::prev(after), *after};
    }

    /// Null unless the track is shown, and it is known where.
    QRectF shownBox(const RecordedTrack& track, Frame frame) const {
        const std::optional<Box> box = track.tracklet.boxAt(frame);
        if (!box || !isShown(track, frame)) {
            return {};
        }
        const auto [before, after] = boxesAround(track, frame);
        const bool isInGap = m_recording.timeOf(after.frame) - m_recording.timeOf(before.frame) > longestShownGap;
        return isInGap ? QRectF() : media::rectOf(*box);
    }

    /// Everywhere that it may be. Null if that is nowhere.
    QRectF reachOf(const RecordedTrack& track, Frame frame) const {
        const FrameSpan life = track.tracklet.span();
        if (life.contains(frame)) {
            const auto [before, after] = boxesAround(track, frame);
            return withLimbs(media::rectOf(before.box)) | withLimbs(media::rectOf(after.box));
        }
        const Frame end = std::clamp(frame, life.first, life.last);
        if (std::chrono::abs(m_recording.timeOf(frame) - m_recording.timeOf(end)) > trackHold) {
            return {};
        }
        // It may have stopped there, or gone on as it was going.
        const Frame mirrored = std::clamp(end - (frame - end), life.first, life.last);
        const QRectF last = media::rectOf(track.tracklet.boxAt(end).value_or(Box()));
        const QPointF way = last.center() - media::rectOf(track.tracklet.boxAt(mirrored).value_or(Box())).center();
        return withLimbs(last) | withLimbs(last.translated(way));
    }

    /// A parked car or a bag that lies still is nobody, so it need not hide a shown person who passes it.
    bool mayBeSomeone(const RecordedTrack& track, Frame frame) const {
        constexpr double leastTravel = 0.15;
        const FrameSpan moment = m_recording.widened({frame, frame}, trackHold);
        return track.mayBePerson() ||
               std::max(track.travel(moment.first, frame), track.travel(frame, moment.last)) > leastTravel;
    }

    void addTracks(media::Covering& covering, Frame frame) const {
        for (const RecordedTrack& track : m_tracks) {
            if (const QRectF shown = shownBox(track, frame); !shown.isNull()) {
                covering.spared.push_back(grownBy(shown, 0.08, 0.04));
            } else if (const QRectF reach = reachOf(track, frame); !reach.isNull()) {
                const bool overrides = !isShown(track, frame) && mayBeSomeone(track, frame);
                (overrides ? covering.alwaysCovered : covering.covered).push_back(reach);
            }
        }
    }

    std::span<const PlannedStep> stepsAround(std::size_t step, std::size_t hold) const {
        const std::size_t first = step - std::min(step, hold);
        return std::span(m_steps).subspan(first, std::min(m_steps.size(), step + hold + 1) - first);
    }

    void addMotion(media::Covering& covering, Frame frame, std::size_t step) const {
        for (const PlannedStep& near : stepsAround(step, motionHold)) {
            covering.covered.insert(covering.covered.end(), near.motion.begin(), near.motion.end());
        }
        // Within a shown box, pixels cannot tell an intruder from the shown thing. So it is covered right across.
        for (const PlannedStep& near : stepsAround(step, intruderHold)) {
            for (const auto& [track, bounds] : near.intrusions) {
                if (const QRectF shown = shownBox(m_tracks[track], frame); !shown.isNull()) {
                    const QRectF zone = withLimbs(shown);
                    covering.alwaysCovered.emplace_back(zone.left(), bounds.top(), zone.width(), bounds.height());
                }
            }
        }
        for (const Lingerer& lingerer : m_lingerers) {
            const auto seen = std::ranges::lower_bound(lingerer.stepsSeen, step - std::min(step, lingererHold));
            if (lingerer.untracked.contains(frame) && seen != lingerer.stepsSeen.end() &&
                *seen <= step + lingererHold) {
                covering.alwaysCovered.push_back(withLimbs(lingerer.box));
            }
        }
    }

    /// Parts of a person can be as the ground behind them, above all the head. So a blob is covered with its whole box
    /// and room above, unless it sprawls as a shadow or a cable does.
    static std::vector<QRectF> motionAreasOf(const MotionStep& step) {
        constexpr double leastCompactFill = 0.25;
        const CellGrid& changed = step.unlikeAny;
        const double margin = 2 * changed.cellSize().width();
        std::vector<QRectF> areas;
        for (const CellBlob& blob : changed.blobs()) {
            const double headroom = 0.25 * std::min(blob.bounds.height(), 3 * blob.bounds.width());
            for (const QRectF& part : blob.fill >= leastCompactFill ? std::vector{blob.bounds} : blob.runs) {
                areas.push_back(part.adjusted(-margin, -margin - headroom, margin, margin));
            }
        }
        return areas;
    }

    std::vector<Intrusion> intrusionsOf(const MotionStep& step) const {
        CellGrid moving = step.moving;
        CellGrid unexplained = step.unlikeAll;
        std::vector<std::pair<std::size_t, QRectF>> zones;
        for (std::size_t i = 0; i < m_tracks.size(); ++i) {
            const RecordedTrack& track = m_tracks[i];
            const Frame frame = step.frames.last;
            const QRectF zone = reachOf(track, step.frames.first - 1) | reachOf(track, frame);
            if (zone.isNull()) {
                continue;
            }
            unexplained.clear(zone);
            // What moves in front of a thing that lies still is someone else.
            if (mayBeSomeone(track, frame)) {
                moving.clear(zone);
            }
            if (isShown(track, frame)) {
                zones.emplace_back(i, zone);
            }
        }
        unexplained |= moving;
        const QSizeF cell = moving.cellSize();
        const QMarginsF touch = QMarginsF(1, 1, 1, 1) * 2 * cell.width();
        std::vector<Intrusion> intrusions;
        for (const CellBlob& blob : zones.empty() ? std::vector<CellBlob>() : unexplained.blobs()) {
            const bool isSpeck = blob.bounds.width() < 1.5 * cell.width() || blob.bounds.height() < 3.5 * cell.height();
            for (const auto& [track, zone] : zones) {
                const QRectF near = zone + touch;
                if (!isSpeck &&
                    std::ranges::any_of(blob.runs, [&](const QRectF& run) { return run.intersects(near); })) {
                    intrusions.push_back({track, grownBy(blob.bounds, 0, 0.2)});
                }
            }
        }
        return intrusions;
    }

    media::RecordingTimeline m_recording;
    FrameSpan m_span;
    std::vector<Lingerer> m_lingerers;
    RedactionChoice m_choice;
    std::vector<RecordedTrack> m_tracks;
    std::vector<PlannedStep> m_steps;
};

} // namespace

std::shared_ptr<const media::Redaction> planRedaction(const media::RecordingTimeline& recording,
                                                      const media::TrackLoader& loadTracks, const SceneMotion& motion,
                                                      const RedactionChoice& choice) {
    const auto plan = std::make_shared<const RedactionPlan>(recording, loadTracks, motion, choice);
    return std::make_shared<const media::Redaction>(
        media::Redaction{std::bind_front(&RedactionPlan::coveringAt, plan), plan->tileSide()});
}

} // namespace stakeout::workflows
