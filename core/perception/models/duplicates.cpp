#include "perception/models/duplicates.h"

namespace stakeout::perception {

bool isSameThing(const Detection& stronger, const Detection& weaker) {
    const double shared = overlapArea(stronger.box, weaker.box);
    if (shared <= 0 || kindOf(stronger.className) != kindOf(weaker.className)) {
        return false;
    }
    const bool isDoubtfulPart =
        shared > 0.8 * std::min(weaker.box.area(), stronger.box.area()) && weaker.score < 0.6 * stronger.score;
    return isDoubtfulPart || intersectionOverUnion(stronger.box, weaker.box) > 0.5;
}

std::vector<Detection> withoutDuplicates(std::vector<Detection> detections) {
    std::ranges::stable_sort(detections, std::greater(), &Detection::score);
    std::vector<Detection> kept;
    std::vector<double> weights;
    for (Detection& detection : detections) {
        const double weight = detection.score * detection.score;
        const auto same = std::ranges::find_if(kept, [&](const Detection& k) { return isSameThing(k, detection); });
        if (same == kept.end()) {
            kept.push_back(std::move(detection));
            weights.push_back(weight);
        } else if (intersectionOverUnion(same->box, detection.box) > 0.65) {
            const double total = weights[same - kept.begin()] += weight;
            same->box = interpolated(same->box, detection.box, weight / total);
        }
    }
    return kept;
}

} // namespace stakeout::perception
