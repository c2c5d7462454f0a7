#include "search/act_extent.h"

#include "search/entity_path.h"
#include "vocabulary/extent.h"
#include "vocabulary/vocabulary.h"

namespace stakeout::search {
namespace {

TickSpan learnedExtent(index::TrackReader& reader, const vocabulary::Mlp& network,
                       const index::Observation& observation) {
    const Tick reach = std::max(vocabulary::extentReach, vocabulary::extentOffsets.back());
    const EntityPath path = pathOf(reader, observation, TickSpan{observation.tick, observation.tick}.widened(reach));
    const TickSpan seen = path.span.shifted(-observation.tick);
    const Kind kind = observation.run->kind;
    const TickSpan extent = vocabulary::extentOfAct(network, {path.bodies, seen.first, kind});
    // Getting in or out goes on while the person is hidden, but nothing shows a drive once the vehicle is out of view.
    return kind == Kind::Vehicle ? extent.within(seen) : extent;
}

TickSpan extentOfAttribute(index::TrackReader& reader, vocabulary::Attribute attribute,
                           const index::Observation& observation) {
    const vocabulary::ExtentNetworks& networks = reader.vocabulary().extents;
    if (const auto learned = networks.find({attribute, observation.run->kind}); learned != networks.end()) {
        return learnedExtent(reader, learned->second, observation);
    }
    const vocabulary::AttributeTerm& term = vocabulary::termOf(attribute);
    return {-ticksIn(term.before), ticksIn(term.after)};
}

} // namespace

TickSpan spanOfActs(index::TrackReader& reader, const CompiledNode& node, const index::Observation& observation) {
    TickSpan extent{0, 0};
    for (const CompiledAttribute& attribute : node.attributes) {
        if (!attribute.momentary) {
            continue;
        }
        const index::ColumnId likeliest =
            std::ranges::max(attribute.anyOf, {}, [&](index::ColumnId column) { return observation.code(column); });
        if (likeliest < vocabulary::attributeCount) {
            extent = extent.joined(extentOfAttribute(reader, vocabulary::Attribute(likeliest), observation));
        }
    }
    return extent.shifted(observation.tick);
}

} // namespace stakeout::search
