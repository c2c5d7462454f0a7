#include "perception/interpretation/restless_places.h"

#include "perception/boxes.h"
#include "perception/tracking/odometry.h"

namespace stakeout::perception {
namespace {

constexpr double somewhereBodies = 4;
constexpr double besideBodies = 2;
constexpr Seconds aboutItsTime{10};
constexpr double likeSizeRatio = 2;

} // namespace

RestlessPlaces::RestlessPlaces(const std::vector<Fragment>& paths) {
    for (const Fragment& path : paths) {
        const bool gotSomewhere =
            path.isWellNamed() || std::min(path.travel(), pixelTravel(path.observations)) > somewhereBodies;
        m_neighbours.push_back({path.start(), path.hull(), bodySize(path.middleBox()), gotSomewhere});
    }
    std::ranges::stable_sort(m_neighbours, {}, &Neighbour::start);
}

double RestlessPlaces::idlersBeside(const Fragment& path) const {
    const Box& middle = path.middleBox();
    const double size = bodySize(middle);
    const double reach = besideBodies * size;
    const Box around{middle.centreX() - reach, middle.centreY() - reach, 2 * reach, 2 * reach};
    const auto first = std::ranges::lower_bound(m_neighbours, path.start() - aboutItsTime, {}, &Neighbour::start);
    const auto last = std::ranges::upper_bound(m_neighbours, path.start() + aboutItsTime, {}, &Neighbour::start);
    double idlers = 0;
    double travellers = 0;
    for (const Neighbour& other : std::ranges::subrange(first, last)) {
        if (overlapArea(other.hull, around) > 0 && std::max(other.size / size, size / other.size) < likeSizeRatio) {
            ++(other.gotSomewhere ? travellers : idlers);
        }
    }
    return idlers / (1 + travellers);
}

} // namespace stakeout::perception
