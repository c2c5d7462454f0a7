#include "search/identity_costs.h"

#include "archive/archive.h"
#include "archive/identities.h"
#include "following/board.h"
#include "index/catalogue.h"
#include "index/index.h"

namespace stakeout::search {
namespace {

constexpr std::size_t candidatesInSearch = 1000;
/// However alike, a candidate ranks below what someone has confirmed.
constexpr double likeliestCandidate = 0.9;

} // namespace

IdentityCosts::IdentityCosts(const index::Index& index, const query::IdentityCondition& condition) {
    const archive::Archive archive(index.archivePath(), archive::Archive::Mode::ReadOnly);
    const archive::Transaction oneState(archive.database(), archive::Transaction::Kind::Read);
    const auto identity = following::identityMeant(archive, condition.id, condition.name);
    if (!identity) {
        return;
    }
    m_isKnown = true;
    const auto add = [&](VideoId video, TrackletId tracklet, Cost cost) {
        if (const std::optional<int> position = index.catalogue().positionOf(video); position && cost < impossible) {
            m_costs[{*position, tracklet}] = cost;
            m_leastCosts[*position] = std::min(cost, leastIn(*position));
        }
    };
    const following::Pursuit pursuit = following::pursuitOf(archive, {*identity, true});
    for (const JudgedSighting& sighting : pursuit.judged) {
        add(sighting.video.id, sighting.tracklet.id, sighting.isConfirmed ? 0 : impossible);
    }
    for (const following::Candidate& candidate : following::candidatesFor(archive, pursuit, candidatesInSearch)) {
        add(candidate.video, candidate.stay.tracklet, costOf(likeliestCandidate * candidate.probability));
    }
}

} // namespace stakeout::search
