#include "widgets/style/colours.h"

#include "query/entities.h"

#include <array>
#include <cmath>

namespace stakeout::widgets {

QColor entityColour(int entity) {
    // The first six follow the hues of Okabe and Ito's palette.
    constexpr std::array<QRgb, 8> colours{0x4da6f7, 0xf0a020, 0x1dbf95, 0xdd84b8,
                                          0xe3d43c, 0xec7042, 0xa592f5, 0x9fb0bf};
    return colours[std::size_t(entity) % colours.size()];
}

std::map<NodeId, QColor> nodeColours(const query::Query& query) {
    const std::vector<int> entities = query::entitiesOf(query);
    std::map<NodeId, QColor> colours;
    for (std::size_t node = 0; node < entities.size(); ++node) {
        colours[query.nodes[node].id] = entityColour(entities[node]);
    }
    return colours;
}

QColor blended(const QColor& under, const QColor& over, double share) {
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(under.red(), over.red()), mix(under.green(), over.green()), mix(under.blue(), over.blue())};
}

} // namespace stakeout::widgets
