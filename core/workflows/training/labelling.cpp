#include "workflows/training/labelling.h"

#include "synthetic/dice.h"
#include "vocabulary/features.h"
#include "vocabulary/reidentify.h"

namespace stakeout {
namespace {

/// The highest wins where events disagree.
enum class Truth : std::uint8_t { No, Unsure, Yes, Withheld };

struct Judged {
    const Thing* thing;
    Instant instant;
};

/// The instants of an excerpt that a family judges, with a truth for each of its outputs.
struct Sheet {
    FeatureRows features;
    std::vector<Judged> rows;
    std::vector<Truth> truths;
    std::size_t outputs = 0;

    void raise(std::size_t row, std::size_t output, Truth truth) {
        truths[row * outputs + output] = std::max(truths[row * outputs + output], truth);
    }
};

Box hullOver(const Thing& thing, TickSpan span) {
    Box hull;
    for (Tick tick = std::max(span.first, thing.span.first); tick <= std::min(span.last, thing.span.last); ++tick) {
        hull = united(hull, thing.at(tick).body.box());
    }
    return hull;
}

/// The things that stay inside an event's box while it lasts.
std::vector<const Thing*> castOf(const Excerpt& excerpt, const Occurrence& occurrence, double leastShare) {
    std::vector<const Thing*> cast;
    for (const Thing& thing : excerpt.things()) {
        const Box hull = hullOver(thing, occurrence.span);
        if (!hull.isEmpty() && thing.real > 0.3F && overlapArea(hull, occurrence.box) >= leastShare * hull.area()) {
            cast.push_back(&thing);
        }
    }
    return cast;
}

/// The driver is the vehicle that fills the event's box, and the moment is the middle of the event.
void labelDriving(Sheet& sheet, const Excerpt& excerpt, const Occurrence& occurrence, std::size_t output) {
    const std::vector<const Thing*> cast = castOf(excerpt, occurrence, 0.6);
    const auto fill = [&](const Thing* thing) {
        return thing->kind == Kind::Vehicle ? intersectionOverUnion(hullOver(*thing, occurrence.span), occurrence.box)
                                            : 0;
    };
    const Thing* driver = cast.empty() ? nullptr : std::ranges::max(cast, {}, fill);
    const Tick middle = (occurrence.span.first + occurrence.span.last) / 2;
    const TickSpan core = TickSpan{middle, middle}.widened(std::clamp(occurrence.span.count() / 5, 2, 6));
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        const auto& [thing, instant] = sheet.rows[row];
        if (occurrence.span.widened(2).contains(instant.tick) && std::ranges::count(cast, thing) > 0) {
            const bool isSure = thing == driver && core.contains(instant.tick);
            sheet.raise(row, output, occurrence.isWithheld ? Truth::Withheld : (isSure ? Truth::Yes : Truth::Unsure));
        }
    }
}

void labelCompany(Sheet& sheet, const Excerpt& excerpt, const Occurrence& occurrence) {
    const std::vector<const Thing*> cast = castOf(excerpt, occurrence, 0.8);
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        const auto& [thing, instant] = sheet.rows[row];
        if (occurrence.span.widened(3).contains(instant.tick) && std::ranges::count(cast, thing) > 0) {
            sheet.raise(row, 0,
                        occurrence.isWithheld ? Truth::Withheld
                                              : (occurrence.span.contains(instant.tick) ? Truth::Yes : Truth::Unsure));
        }
    }
}

/// Each event takes one end of a track: the likeliest true end, closest to where the event begins or finishes.
void labelArrivals(Sheet& sheet, const std::vector<Occurrence>& occurrences) {
    std::vector<std::tuple<float, std::size_t, std::size_t>> matches;
    for (std::size_t event = 0; event < occurrences.size(); ++event) {
        const Occurrence& occurrence = occurrences[event];
        const bool appears = occurrence.attribute == Attribute::AppearingBeside;
        if (!appears && occurrence.attribute != Attribute::DisappearingBeside) {
            continue;
        }
        for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
            const auto& [thing, end] = sheet.rows[row];
            if (end.isStart() == appears && occurrence.span.widened(6).contains(end.tick) &&
                thing->kind == occurrence.subject.value_or(thing->kind) &&
                shareInside(thing->bodyAt(end.tick), Body::of(occurrence.box)) > 0.6F) {
                const auto offset =
                    float(std::abs(end.tick - (appears ? occurrence.span.first : occurrence.span.last)));
                matches.emplace_back(offset / float(occurrence.span.count() + 10) + 2 * end.goesOn() +
                                         2 * (1 - thing->real),
                                     event, row);
            }
        }
    }
    std::ranges::sort(matches);
    std::vector<bool> isTaken(occurrences.size());
    for (const auto& [misfit, event, row] : matches) {
        if (!isTaken[event] && sheet.truths[row] == Truth::No) {
            isTaken[event] = true;
            sheet.raise(row, 0,
                        occurrences[event].isWithheld ? Truth::Withheld : (misfit < 2 ? Truth::Yes : Truth::Unsure));
        }
    }
}

Sheet sheetOf(Family family, const Excerpt& excerpt, const Specimen& specimen) {
    const std::span outputs = outputsOf(family);
    Sheet sheet{.outputs = outputs.size()};
    for (const Thing& thing : excerpt.things()) {
        if (describes(family, thing.kind)) {
            for (const Instant& instant : addFeatures(family, sheet.features, excerpt, thing)) {
                sheet.rows.push_back({&thing, instant});
            }
        }
    }
    sheet.truths.resize(sheet.rows.size() * outputs.size());
    if (family == Family::Arrival) {
        labelArrivals(sheet, specimen.occurrences);
        return sheet;
    }
    for (const Occurrence& occurrence : specimen.occurrences) {
        if (const auto output = std::ranges::find(outputs, occurrence.attribute); output != outputs.end()) {
            family == Family::Driving ? labelDriving(sheet, excerpt, occurrence, output - outputs.begin())
                                      : labelCompany(sheet, excerpt, occurrence);
        }
    }
    return sheet;
}

void addExample(Examples& examples, const NearFeatures& features, bool isNear) {
    std::ranges::for_each(features, [&](float value) { examples.features.add(value); });
    examples.features.endRow();
    examples.targets.push_back(isNear ? 1 : 0);
    examples.weights.push_back(1);
}

const Thing* closestPartner(const std::vector<const Thing*>& cast, const Thing& thing, Kind kind, Tick tick) {
    const Thing* closest = nullptr;
    const auto distance = [&](const Thing* other) { return centreDistance(thing.bodyAt(tick), other->bodyAt(tick)); };
    for (const Thing* other : cast) {
        if (other != &thing && other->kind == kind && other->span.within(thing.span).contains(tick) &&
            (closest == nullptr || distance(other) < distance(closest))) {
            closest = other;
        }
    }
    return closest;
}

void addNearAndFar(Examples& examples, const Thing& thing, const Thing& partner, Tick tick, script::Dice& dice) {
    const Body& body = thing.bodyAt(tick);
    Body moved = partner.bodyAt(tick);
    addExample(examples, nearFeatures(body, thing.kind, moved, partner.kind), true);

    const double distance = partner.at(tick).size * dice.between(1.5, 5);
    const double bearing = dice.angle();
    moved.x = body.x + float(distance * std::cos(bearing));
    moved.y = body.y + float(distance * std::sin(bearing)) / 2;

    addExample(examples, nearFeatures(body, thing.kind, moved, partner.kind), false);
}

} // namespace

Examples attributeExamples(Family family, const Excerpt& excerpt, const Specimen& specimen, int thinning) {
    const Sheet sheet = sheetOf(family, excerpt, specimen);
    script::Dice dice(std::uint32_t(sheet.rows.size()));
    Examples examples;
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        const std::span truths = std::span(sheet.truths).subspan(row * sheet.outputs, sheet.outputs);
        // Company lasts, so its examples are as plentiful as the rest.
        const bool isRare = family != Family::Company && std::ranges::count(truths, Truth::Yes) > 0;
        if (isRare || dice.below(thinning) == 0) {
            examples.features.addRow(sheet.features, row);
            for (const Truth truth : truths) {
                examples.targets.push_back(truth == Truth::Yes ? 1 : 0);
                examples.weights.push_back(truth == Truth::Yes || truth == Truth::No ? float(isRare ? 1 : thinning)
                                                                                     : 0);
            }
        }
    }
    return examples;
}

Examples identityExamples(const Excerpt& excerpt, const Specimen& specimen) {
    const std::vector<Piece>& pieces = excerpt.pieces();
    const auto identityOf = [&](std::size_t piece) {
        return specimen.identities[pieces[piece].tracklet - specimen.tracked.tracklets.data()];
    };
    const std::vector<PiecePair> pairs = candidatePairs(pieces);
    Examples examples{pairFeatures(pieces, pairs), {}, {}};
    for (const PiecePair& pair : pairs) {
        const bool isSame = identityOf(pair.earlier) && identityOf(pair.earlier) == identityOf(pair.later);
        bool isNext = isSame;
        for (std::size_t between = pair.earlier + 1; between < pair.later && isNext; ++between) {
            isNext = identityOf(between) != identityOf(pair.earlier);
        }
        examples.targets.push_back(isNext ? 1 : 0);
        examples.weights.push_back(1);
    }
    return examples;
}

std::array<Examples, pairingCount> nearExamples(const Excerpt& excerpt, const Specimen& specimen) {
    constexpr int drawsPerThing = 6;
    std::array<Examples, pairingCount> examples;
    script::Dice dice(std::uint32_t(excerpt.things().size()));
    for (const Occurrence& occurrence : specimen.occurrences) {
        if (!occurrence.showsNearness || occurrence.isWithheld) {
            continue;
        }
        const std::vector<const Thing*> cast = castOf(excerpt, occurrence, 0.95);
        for (std::size_t draw = 0; draw < drawsPerThing * cast.size(); ++draw) {
            const Thing& thing = *cast[draw % cast.size()];
            const Tick tick = occurrence.span.first + Tick(dice.below(occurrence.span.count()));
            for (const Kind kind : {Kind::Person, Kind::Vehicle}) {
                const bool arePeople = thing.kind == Kind::Person && kind == Kind::Person;
                const bool isShown =
                    !occurrence.attribute ||
                    (thing.kind != Kind::Vehicle && arePeople == (occurrence.attribute == Attribute::Gathered));
                if (const Thing* partner = isShown ? closestPartner(cast, thing, kind, tick) : nullptr) {
                    addNearAndFar(examples[int(pairingOf(thing.kind, kind))], thing, *partner, tick, dice);
                }
            }
        }
    }
    return examples;
}

} // namespace stakeout
