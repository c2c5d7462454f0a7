#include "perception/tracking/piece.h"

#include "perception/statistics.h"
#include "perception/tracking/kalman.h"
#include "perception/tracking/tuning.h"

#include <numeric>

namespace stakeout::perception {

Kind Piece::kind() const {
    return Kind(std::ranges::max_element(kindVotes) - kindVotes.begin());
}

double Piece::meanScore() const {
    return std::reduce(kindVotes.begin(), kindVotes.end()) / double(sightings.size());
}

double Piece::travel() const {
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<double> sizes;
    const Seconds window = std::min(Seconds(2), (end() - start()) / 8);
    for (auto sighting = sightings.begin(); sighting != sightings.end();) {
        const Seconds until = sighting->time + window;
        Box mean = sighting->box;
        for (int count = 2; ++sighting != sightings.end() && sighting->time < until; ++count) {
            mean = interpolated(mean, sighting->box, 1.0 / count);
        }
        xs.push_back(mean.centreX());
        ys.push_back(mean.centreY());
        sizes.push_back(bodySize(mean));
    }
    const auto range = [](std::vector<double>& values) { return quantile(values, 0.98) - quantile(values, 0.02); };
    return std::hypot(range(xs), range(ys)) / median(sizes);
}

void Piece::addAppearance(std::span<const float> descriptor, float weight) {
    appearance.resize(std::max(appearance.size(), descriptor.size()));
    for (std::size_t i = 0; i < descriptor.size(); ++i) {
        appearance[i] += weight * descriptor[i];
    }
}

void Piece::append(const Piece& later) {
    sightings.insert(sightings.end(), later.sightings.begin(), later.sightings.end());
    addAppearance(later.appearance, 1);
    std::ranges::transform(kindVotes, later.kindVotes, kindVotes.begin(), std::plus());
}

double excessLikeness(std::span<const float> a, std::span<const float> b) {
    if (a.size() != b.size()) {
        return 0;
    }
    const auto dot = [](auto u, auto v) { return std::transform_reduce(u.begin(), u.end(), v.begin(), 0.0F); };
    const double lengths = std::sqrt(double(dot(a, a)) * dot(b, b));
    return lengths > 0 ? dot(a, b) / lengths - tuning::neutralLikeness : 0;
}

} // namespace stakeout::perception
