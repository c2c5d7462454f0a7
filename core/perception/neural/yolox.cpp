#include "perception/neural/yolox.h"

#include <array>
#include <cmath>

namespace stakeout::perception {
namespace {

constexpr std::array yoloxStrides{8, 16, 32};

struct CocoClass {
    int index;
    const char* name;
};

constexpr std::array<CocoClass, 9> wantedClasses{{{0, "person"},
                                                  {1, "bicycle"},
                                                  {2, "car"},
                                                  {3, "motorcycle"},
                                                  {5, "bus"},
                                                  {7, "truck"},
                                                  {24, "backpack"},
                                                  {26, "handbag"},
                                                  {28, "suitcase"}}};

/// Not an animal, nor a thing that flies or rolls by itself: an umbrella, a frisbee, a ball or a kite.
bool isRigidCocoClass(std::ptrdiff_t index) {
    return (index < 14 || index > 25) && index != 29 && index != 32 && index != 33;
}

void decodeCell(const float* cell, int column, int row, int stride, double leastScore, std::vector<Detection>& found) {
    if (cell[4] < leastScore) {
        return;
    }
    const float* classScores = cell + 5;
    const CocoClass& best =
        *std::ranges::max_element(wantedClasses, {}, [&](CocoClass c) { return classScores[c.index]; });
    const float* likeliest = std::max_element(classScores, cell + yoloxValuesPerCell);
    const bool unnamed = classScores[best.index] < *likeliest / 3 && isRigidCocoClass(likeliest - classScores);
    const double score = cell[4] * (unnamed ? *likeliest : classScores[best.index]);
    const double w = std::exp(cell[2]) * stride;
    const double h = std::exp(cell[3]) * stride;
    const Box box{(cell[0] + column) * stride - w / 2, (cell[1] + row) * stride - h / 2, w, h};
    if (score >= leastScore && std::isfinite(box.x + box.y) && std::min(w, h) >= 1) {
        found.push_back({{}, box, std::min(1.0, score), unnamed ? unnamedClass : QLatin1String(best.name)});
    }
}

} // namespace

int yoloxCells(QSize input) {
    int cells = 0;
    for (const int stride : yoloxStrides) {
        cells += (input.width() / stride) * (input.height() / stride);
    }
    return cells;
}

std::vector<Detection> decodeYolox(std::span<const float> output, QSize input, double leastScore) {
    std::vector<Detection> found;
    const float* cell = output.data();
    for (const int stride : yoloxStrides) {
        for (int row = 0; row < input.height() / stride; ++row) {
            for (int column = 0; column < input.width() / stride; ++column, cell += yoloxValuesPerCell) {
                decodeCell(cell, column, row, stride, leastScore, found);
            }
        }
    }
    return withoutDuplicates(std::move(found));
}

bool isSameThing(const Detection& stronger, const Detection& weaker) {
    const double shared = overlapArea(stronger.box, weaker.box);
    if (shared <= 0 || kindOf(stronger.className) != kindOf(weaker.className) ||
        (stronger.className == unnamedClass) != (weaker.className == unnamedClass)) {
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
