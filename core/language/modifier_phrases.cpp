#include "language/parser.h"

// What follows a noun and belongs to it.
namespace stakeout::language {

bool Parser::takeModifier(const Mention& mention, const Slot& slot) {
    const Thing thing = mention.things.front();
    const Kind kind = story().kindOf(thing);
    if (mention.things.size() == 1 && takeIdentity(story()[thing].identity)) {
        return true;
    }
    if (kind == Kind::Vehicle && !slot.isSubject &&
        (m_cursor.take("boot|trunk|door|doors") || (m_cursor.take("'s") && m_cursor.take(vehiclePartWords)))) {
        return true;
    }
    if (kind == Kind::Person) {
        if (attempt([&] {
                return m_cursor.take(
                           "wearing|dressed / who|that is|are|was|were wearing|dressed / who|that wears|wear|wore")
                           ? takeClothes(mention.things)
                           : m_cursor.sees("in|with|all") && takeClothes(mention.things);
            })) {
            return true;
        }
        const auto takeBelonging = [&](const char* preposition, Kind wanted) {
            return attempt([&]() -> std::optional<Mention> {
                std::optional<Mention> other =
                    m_cursor.take(preposition) && !m_cursor.sees("no") && !takePlace()
                        ? takeThings({wanted == Kind::Object ? Objects : Vehicles, mention.things})
                        : std::nullopt;
                const bool fits = other && !other->isNone && story().kindOf(other->things.front()) == wanted &&
                                  !m_cursor.sees("nearby");
                return fits ? other : std::nullopt;
            });
        };
        if (const std::optional<Mention> load = takeBelonging("with", Kind::Object)) {
            m_cursor.take("on|over|in his|her|their +back|shoulder|hand");
            for (std::size_t each = 0; each < std::max(load->things.size(), mention.things.size()); ++each) {
                const bool needsOwn = each > 0 && load->isBarePlural;
                const Thing object = needsOwn ? discourse().introduce(Actor(story()[load->things.front()]))
                                              : load->things[each % load->things.size()];
                story().link(mention.things[each % mention.things.size()], query::Relation::Carries, object,
                             mention.moment);
            }
            story().merge(mention.moment, load->moment);
            return true;
        }
        // Those inside a vehicle are not seen until they get out.
        if (const std::optional<Mention> vehicle =
                slot.isSubject ? takeBelonging("in|of|inside", Kind::Vehicle) : std::nullopt) {
            for (const Thing each : mention.things) {
                story()[each].aboard = vehicle->things.front();
            }
            story().merge(mention.moment, vehicle->moment);
            return true;
        }
        if (const std::optional<Mention> vehicle = takeBelonging("of", Kind::Vehicle)) {
            story().link(thing, query::Relation::Near, vehicle->things.front(), mention.moment);
            story().merge(mention.moment, vehicle->moment);
            return true;
        }
    }
    return takeRelativeClause(mention, slot);
}

/// After a subject, only the kind in which it is the object. The others read as the first of its verbs.
bool Parser::takeRelativeClause(const Mention& mention, const Slot& slot) {
    const Kind kind = story().kindOf(mention.things.front());
    const bool hasPronoun = m_cursor.take(kind == Kind::Person ? ",? who|whom / that" : ",? which / that");
    const std::size_t first = m_cursor.position();
    m_cursor.take("previously|earlier|subsequently");
    // "Who then runs off" runs off from here.
    for (const Thing thing : m_cursor.sees("then|later") ? mention.things : std::vector<Thing>()) {
        story().at(thing, mention.moment);
    }
    std::optional<Clause> clause = attempt([&]() -> std::optional<Clause> {
        const std::optional<Mention> doer = hasPronoun || kind == Kind::Object
                                                ? takeNounPhrase({.subjects = mention.things, .isSubject = true})
                                                : std::nullopt;
        std::optional<Clause> said = doer ? takePredicate(*doer, Voice::Finite, {}, &mention) : std::nullopt;
        if (said) {
            story().merge(said->happening.first, doer->moment);
        }
        return said;
    });
    if (!clause && !slot.isSubject && (hasPronoun || m_cursor.sees("being") || seesVerb())) {
        const bool isReduced = !hasPronoun && !m_cursor.sees("being");
        clause = takePredicate({.things = mention.things, .isGroup = mention.isGroup},
                               isReduced ? Voice::Participle : Voice::Finite);
    }
    if (!clause) {
        return false;
    }
    m_cursor.take("earlier|previously");
    for (const Thing thing : mention.things) {
        story().at(thing, mention.moment);
    }
    const Happening& said = clause->happening;
    bool saysLater = false;
    bool isPast = false;
    for (std::size_t position = first; position < m_cursor.position(); ++position) {
        const Token& token = m_cursor.at(position);
        saysLater |= token.word == "then" || token.word == "later" || token.word == "subsequently";
        // "Is picked up" is present.
        isPast |= token.word == "was" || token.word == "were" ||
                  (token.stem.form == WordForm::Past && m_cursor.at(position - 1).word != "is" &&
                   m_cursor.at(position - 1).word != "being");
    }
    const bool isEarlier = !saysLater && !clause->isDeparture && (isPast || (clause->isArrival && hasPronoun));
    if ((said.isState && !saysLater && (!isEarlier || said.lasts.count() <= 0)) || (!hasPronoun && !isEarlier)) {
        story().merge(mention.moment, said.first);
    } else if (isEarlier) {
        sequence(story(), said, Happening::event(mention.moment), clause->delay);
    } else {
        m_state.sequel = sequence(story(), Happening::event(mention.moment), said, clause->delay);
    }
    return true;
}

} // namespace stakeout::language
