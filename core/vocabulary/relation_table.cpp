#include "vocabulary/relation_table.h"

#include <QtGlobal>

// Each relation's score and bound, and then the table. docs/architecture.md has the recipe for adding one.
// Distances are in body sizes and times in ticks. exceeds(x, half) rises smoothly from 0 to 1 as x passes `half`.
namespace stakeout::vocabulary {
namespace {

/// The body size by which distances between two entities are measured.
float pairSize(const EntityBox& a, const EntityBox& b) {
    return sharedSize(a.size(), a.kind, b.size(), b.kind);
}

bool bothMove(const EntityView& a, const EntityView& b) {
    constexpr float clearly = 0.7F;
    return a.probability(Attribute::Moving) > clearly && b.probability(Attribute::Moving) > clearly;
}

/// The bound of a relation whose probability is zero wherever the gap is over `maxGap`.
Cost impossibleBeyond(float maxGap, const RunPair& runs) {
    constexpr float roundingSlack = 1.01F;
    return runs.minGap > roundingSlack * maxGap ? impossible : 0;
}

// near and not near: the vocabulary's learned classifier.

Cost costOfNear(const EntityView& a, const EntityView& b, const Nearness& nearness) {
    return costOfCode[codeOfLogOdds(nearness.logOdds(a.box, a.kind, b.box, b.kind))];
}

Cost boundOfNear(const RunPair& runs, const Nearness& nearness) {
    const NearModel& model = nearness.model(runs.from, runs.to);
    const float beyondGap = std::max(0.0F, runs.minDistance - runs.minGap);
    return costOfCode[codeOfLogOdds(model.mostLogOdds(runs.minGap) + model.weights[1] * beyondGap +
                                    model.weights[2] * runs.minRise)];
}

Cost costOfNotNear(const EntityView& a, const EntityView& b, const Nearness& nearness) {
    return costOfCode[codeOfLogOdds(-nearness.logOdds(a.box, a.kind, b.box, b.kind))];
}

Cost boundOfNotNear(const RunPair& runs, const Nearness& nearness) {
    if (!runs.maxDistance) {
        return 0;
    }
    // No weight is positive, and no feature is larger than the distance.
    constexpr float roundingSlack = 0.05F;
    const float distance = *runs.maxDistance;
    const float logOddsOfNear = nearness.model(runs.from, runs.to).logOdds({distance, distance, distance});
    return costOfCode[codeOfLogOdds(roundingSlack - logOddsOfNear)];
}

// follows: both move, and the follower is on the path that the leader took in the last few seconds, going the same way.

constexpr float maxFollowingGap = 16;

/// From 0 to 1: how well the step from `start` to `end` passes through a point, in the direction of a heading.
float passesThrough(const BodyBox& start, const BodyBox& end, const BodyBox& point, float headingX, float headingY,
                    float size) {
    const float stepX = end.x - start.x;
    const float stepY = end.y - start.y;
    const float margin = 2.5F * size;
    const bool isFarOff = std::abs(point.x - start.x - stepX / 2) > std::abs(stepX) / 2 + margin ||
                          std::abs(point.y - start.y - stepY / 2) > std::abs(stepY) / 2 + margin;
    const float alongHeading = stepX * headingX + stepY * headingY;
    if (isFarOff || alongHeading <= 0) {
        return 0;
    }
    const float stepLength = length(stepX, stepY) + 1e-3F;
    const float projection = ((point.x - start.x) * stepX + (point.y - start.y) * stepY) / (stepLength * stepLength);
    const BodyBox closest = start.towards(end, std::clamp(projection, 0.0F, 1.0F));
    const float offset = centreDistance(closest, point) / size;
    const float cosine = alongHeading / (stepLength * (length(headingX, headingY) + 1e-3F));
    return (1 - exceeds(offset, 0.6F)) * (1 - exceeds(1 - cosine, 0.3F));
}

Cost costOfFollows(const EntityView& follower, const EntityView& leader, const Nearness&) {
    const float size = pairSize(follower, leader);
    const float moving = follower.probability(Attribute::Moving) * leader.probability(Attribute::Moving);
    if (moving == 0 || gapBetween(follower.box, leader.box) > maxFollowingGap * size) {
        return impossible;
    }
    const BodyBox previous = follower.after(-3).value_or(follower).box;
    const BodyBox next = follower.after(3).value_or(follower).box;
    const float headingX = next.x - previous.x;
    const float headingY = next.y - previous.y;
    const bool leaderIsAhead =
        headingX * (leader.box.x - follower.box.x) + headingY * (leader.box.y - follower.box.y) > 0;
    if (!leaderIsAhead) {
        return impossible;
    }
    // Walk back along the leader's path, a step at a time.
    float onPath = 0;
    std::optional<EntityBox> stepEnd = leader.after(-2);
    for (const Tick lag : {6, 10, 14, 18, 23, 29}) {
        const std::optional<EntityBox> stepStart = stepEnd ? leader.after(-lag) : std::nullopt;
        if (!stepStart) {
            break;
        }
        const float recency = 1 - exceeds(float(lag), 35);
        const float fit =
            passesThrough(stepStart->box, stepEnd->box, follower.box, headingX, headingY, follower.size());
        onPath = std::max(onPath, recency * fit);
        stepEnd = stepStart;
    }
    const float notSideBySide = exceeds(centreDistance(follower.box, leader.box) / size, 0.5F);
    return costOf(moving * onPath * notSideBySide);
}

// carries: the load stays against the carrier, and is off the ground or moves with it.

constexpr float maxCarryingGap = 0.6F;

float heldProbability(const EntityBox& carrier, const EntityBox& load) {
    const float gap = gapBetween(carrier.box, load.box) / pairSize(carrier, load);
    const float sideways = std::abs(carrier.box.x - load.box.x) / carrier.size();
    return gap > maxCarryingGap ? 0 : (1 - exceeds(gap, 0.12F)) * (1 - exceeds(sideways, 0.55F));
}

Cost costOfCarries(const EntityView& carrier, const EntityView& load, const Nearness&) {
    float held = heldProbability(carrier, load);
    if (held == 0) {
        return impossible;
    }
    for (const Tick step : {-4, 4}) {
        const std::optional<EntityBox> carrierThen = carrier.after(step);
        const std::optional<EntityBox> loadThen = load.after(step);
        held *= carrierThen && loadThen ? std::sqrt(heldProbability(*carrierThen, *loadThen)) : 0.95F;
    }
    const float lift = std::max(0.0F, carrier.box.bottom() - load.box.bottom()) / carrier.size();
    const float movesAlong = carrier.probability(Attribute::Moving) * load.probability(Attribute::Moving);
    const float leftBehind = carrier.probability(Attribute::Moving) * load.probability(Attribute::Stationary);
    return costOf(held * std::max(movesAlong, exceeds(lift, 0.1F) * (1 - leftBehind)));
}

constexpr const char* followsOrCarriesItself =
    QT_TRANSLATE_NOOP("stakeout::Text", "%1 are the same entity, which cannot follow or carry itself.");

constexpr std::array relationSpecs{
    RelationSpec{
        .relation = Relation::Near,
        .name = "near",
        .symmetry = Symmetry::Symmetric,
        .cost = costOfNear,
        .lowerBound = boundOfNear,
        .selectivity = [](double nearShare) { return nearShare; },
        .opposite = Relation::NotNear,
        .title = QT_TRANSLATE_NOOP("stakeout::Text", "near"),
        .meaning = QT_TRANSLATE_NOOP("stakeout::Text",
                                     "Close together, measured in body sizes. With “later”: near where the first was."),
        .phrase = QT_TRANSLATE_NOOP("stakeout::Text", "near %1"),
        .laterPhrase = QT_TRANSLATE_NOOP("stakeout::Text", "near where %1 was"),
        .laterSelfPhrase = QT_TRANSLATE_NOOP("stakeout::Text", "near the same spot"),
        .icon = "near",
    },
    RelationSpec{
        .relation = Relation::NotNear,
        .name = "not-near",
        .symmetry = Symmetry::Symmetric,
        .cost = costOfNotNear,
        .lowerBound = boundOfNotNear,
        .selectivity = [](double nearShare) { return 1 - nearShare; },
        .opposite = Relation::Near,
        .title = QT_TRANSLATE_NOOP("stakeout::Text", "not near"),
        .meaning = QT_TRANSLATE_NOOP("stakeout::Text", "Well apart. With “later”: away from where the first was."),
        .phrase = QT_TRANSLATE_NOOP("stakeout::Text", "far from %1"),
        .laterPhrase = QT_TRANSLATE_NOOP("stakeout::Text", "not near where %1 was"),
        .laterSelfPhrase = QT_TRANSLATE_NOOP("stakeout::Text", "somewhere else"),
        .icon = "not-near",
        .line = LineStyle::Dashed,
    },
    // Scored by re-identification, in Scorer::addIdentity.
    RelationSpec{
        .relation = Relation::SameEntity,
        .name = "same-entity",
        .symmetry = Symmetry::Symmetric,
        .title = QT_TRANSLATE_NOOP("stakeout::Text", "same entity"),
        .meaning = QT_TRANSLATE_NOOP(
            "stakeout::Text", "One thing at two instants, even across a broken track. Both must be of one kind."),
        .icon = "same-entity",
    },
    RelationSpec{
        .relation = Relation::Follows,
        .name = "follows",
        .symmetry = Symmetry::Directed,
        .cost = costOfFollows,
        .lowerBound = [](const RunPair& runs, const Nearness&) { return impossibleBeyond(maxFollowingGap, runs); },
        .selectivity = [](double nearShare) { return nearShare / 2; },
        .needsOfBoth = Attribute::Moving,
        .sameEntityError = followsOrCarriesItself,
        .suggestFor = [](const EntityView& from,
                         const EntityView& to) { return from.kind == to.kind && bothMove(from, to); },
        .title = QT_TRANSLATE_NOOP("stakeout::Text", "follows"),
        .meaning = QT_TRANSLATE_NOOP("stakeout::Text", "The first goes the way that the second has just gone."),
        .phrase = QT_TRANSLATE_NOOP("stakeout::Text", "following %1"),
        .icon = "follows",
        .line = LineStyle::DashDot,
    },
    RelationSpec{
        .relation = Relation::Carries,
        .name = "carries",
        .symmetry = Symmetry::Directed,
        .cost = costOfCarries,
        .lowerBound = [](const RunPair& runs, const Nearness&) { return impossibleBeyond(maxCarryingGap, runs); },
        .selectivity = [](double nearShare) { return nearShare / 2; },
        .sameEntityError = followsOrCarriesItself,
        .suggestFor =
            [](const EntityView& from, const EntityView& to) {
                return from.kind == Kind::Person && to.kind == Kind::Object && bothMove(from, to);
            },
        .title = QT_TRANSLATE_NOOP("stakeout::Text", "carries"),
        .meaning = QT_TRANSLATE_NOOP("stakeout::Text", "The first takes the second along."),
        .phrase = QT_TRANSLATE_NOOP("stakeout::Text", "carrying %1"),
        .icon = "carries",
        .diamondTip = true,
    },
    // A new relation goes here. `later` is scored by its window, in Scorer::addEdge.
    RelationSpec{
        .relation = Relation::Later,
        .name = "later",
        .symmetry = Symmetry::Directed,
        .title = QT_TRANSLATE_NOOP("stakeout::Text", "later"),
        .meaning = QT_TRANSLATE_NOOP("stakeout::Text", "The second comes after the first, within a window of time."),
        .icon = "later",
    },
};

constexpr bool tableIsInOrder() {
    for (std::size_t position = 0; position < relationSpecs.size(); ++position) {
        if (relationSpecs[position].relation != Relation(position)) {
            return false;
        }
    }
    return relationSpecs.size() == relationCount;
}
static_assert(tableIsInOrder(), "The table needs one entry for each Relation, in the same order");

} // namespace

std::span<const RelationSpec> relationTable() {
    return relationSpecs;
}

} // namespace stakeout::vocabulary
