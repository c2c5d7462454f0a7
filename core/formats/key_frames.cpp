#include "formats/key_frames.h"

#include <cmath>
#include <numbers>

namespace stakeout::formats {

void addKeyFrames(TrackSet& tracks, SourceVideo& video, std::vector<KeyFrame>& keys, const TextFile& file) {
    std::ranges::stable_sort(keys, {}, [](const KeyFrame& key) { return key.row.frame; });
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        if (!key->visible) {
            continue;
        }
        const BoxRow& row = key->row;
        tracks.addBox(video, row, file);
        FrameSpan holds{row.frame, row.frame};
        if (const auto next = key + 1; key->leadsOn && next != keys.end() && row.track != BoxRow::noTrack) {
            const std::int32_t steps = next->row.frame - row.frame;
            holds.last = row.frame + std::max(0, steps - 1);
            if (steps > 1) {
                video.evenMoves[row.track].push_back({row.frame, next->visible ? next->row.frame : holds.last});
            }
            if (steps > 1 && !next->visible) {
                BoxRow last = row;
                last.frame = holds.last;
                last.box = interpolated(row.box, next->row.box, double(steps - 1) / steps);
                tracks.addBox(video, last, file);
            }
        }
        for (const auto& [name, value] : key->attributes) {
            video.addAttribute(row.track, name, value, holds);
        }
    }
}

Box uprightAround(const Box& box, double degrees) {
    if (degrees == 0) {
        return box;
    }
    const double angle = degrees * std::numbers::pi / 180;
    const double w = std::abs(box.w * std::cos(angle)) + std::abs(box.h * std::sin(angle));
    const double h = std::abs(box.w * std::sin(angle)) + std::abs(box.h * std::cos(angle));
    return {box.centreX() - w / 2, box.centreY() - h / 2, w, h};
}

} // namespace stakeout::formats
