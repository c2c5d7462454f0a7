#include "language/parser.h"
#include "language/quantities.h"
#include "query/wording.h"
#include "scene/error.h"

#include <cmath>

// The phrases for things, and what each refers to.
namespace stakeout::language {
namespace {

struct GroupWord {
    const char* pattern;
    int count;
    bool isTogether;
};

const std::vector<GroupWord> groupWords{{"+pair|couple", 2, false},
                                        {"small? +group|gang|cluster|bunch|huddle|trio", 3, true},
                                        {"large|big +group / large|big? +crowd", 5, true},
                                        {"+convoy|queue", 3, true},
                                        {"few|several|multiple|many", 3, false}};

struct Ordinal {
    const char* pattern;
    int position;
};

const std::vector<Ordinal> ordinals{{"first|former", 1}, {"second|latter", 2}, {"third", 3}, {"fourth", 4}};

/// "red|blue" and "top" give "red top|blue top".
QString worn(const QString& colours, const QString& part) {
    return QString(colours).replace('|', ' ' + part + '|') + ' ' + part;
}

} // namespace

std::optional<Mention> Parser::takeTarget(const Slot& slot) {
    const std::size_t first = m_cursor.position();
    const bool namesThing = m_cursor.peek().type == Token::Type::Quoted && discourse().latest([&](Thing thing) {
        return story()[thing].name == m_cursor.peek().text;
    });
    if (std::optional<Mention> part = attempt([&] { return takeVehiclePart(slot); })) {
        return part;
    }
    if (std::optional<Mention> place = namesThing ? std::nullopt : attempt([&] { return takePlace(); })) {
        return place;
    }
    if (std::optional<Mention> things = attempt([&] { return takeThings(slot); })) {
        return things;
    }
    if (!discourse().lastZone.isEmpty() && m_cursor.take("it")) {
        return Mention{.zone = discourse().lastZone};
    }
    m_cursor.seek(first);
    return std::nullopt;
}

std::optional<Mention> Parser::takeThings(const Slot& slot) {
    std::optional<Mention> all = takeNounPhrase(slot);
    const auto takeAnother = [&]() -> std::optional<Mention> {
        const bool hasComma = m_cursor.take(",");
        const bool hasAnd = m_cursor.take("and");
        std::optional<Mention> next = hasAnd || (hasComma && slot.isSubject) ? takeNounPhrase(slot) : std::nullopt;
        if (!next || next->isNone) {
            return std::nullopt;
        }
        // After a verb, "and a van" may as well begin the next clause.
        const bool isAlike = story().kindOf(next->things.front()) == story().kindOf(all->things.front());
        const bool fits = slot.isSubject
                              ? hasAnd || m_cursor.sees(",|and")
                              : !hasComma && !seesVerb() &&
                                    (isAlike || m_cursor.atEnd() || m_cursor.sees(". / at the same time / for"));
        return fits ? next : std::nullopt;
    };
    while (const std::optional<Mention> next = all && !all->isNone ? attempt(takeAnother) : std::nullopt) {
        all->things.insert(all->things.end(), next->things.begin(), next->things.end());
        all->isBarePlural = false;
        story().merge(all->moment, next->moment);
    }
    if (all && all->things.size() > 1) {
        discourse().group = all->things;
    }
    return all;
}

std::optional<Mention> Parser::takeNounPhrase(const Slot& slot) {
    const std::size_t first = m_cursor.position();
    std::optional<Mention> mention = attempt([&] { return takeDescribedThing(slot); });
    if (!mention && !(mention = attempt([&] { return takePronoun(slot); }))) {
        return std::nullopt;
    }
    while (!mention->isNone && attempt([&] { return takeModifier(*mention, slot); })) {
    }
    for (const Thing thing : mention->things) {
        if (!story()[thing].traits.isEmpty()) {
            const QString sentence =
                Text::tr("“%1” is never in view in this sentence, so their looks cannot be searched for.");
            m_state.described.emplace_back(thing,
                                           Remark{m_cursor.spanFrom(first), sentence.arg(m_cursor.textFrom(first))});
        }
    }
    return mention;
}

Parser::Determiner Parser::takeDeterminer() {
    const std::size_t first = m_cursor.position();
    Determiner determiner;
    determiner.isNone = !m_cursor.sees("no one") && m_cursor.take("no");
    determiner.isEvery = m_cursor.sees("any|all|every");
    determiner.isDefinite =
        !determiner.isNone &&
        m_cursor.take("both|all? of? the|that|this|those|these|his|her|its|their same? / both|same");
    if (!determiner.isNone && !determiner.isDefinite && !m_cursor.sees("a dozen")) {
        m_cursor.take("a|an|any|some|all|every|each|which|what single?");
    }
    determiner.isOther = m_cursor.take("another|other|different|further|new");
    if (const Ordinal* ordinal = m_cursor.takeEntry(ordinals)) {
        determiner.ordinal = ordinal->position;
    }
    if (const GroupWord* group = m_cursor.takeEntry(groupWords)) {
        determiner.count = group->count;
        determiner.isGroup = group->isTogether;
        determiner.isCounted = true;
        m_cursor.take("of");
    }
    const std::size_t amount = m_cursor.position();
    const bool isAbove = m_cursor.take("more than / over");
    m_cursor.take("at least");
    const std::optional<double> number = determiner.ordinal > 0 || (m_cursor.sees("one") && amount > first && !isAbove)
                                             ? std::nullopt
                                             : takeNumber(m_cursor);
    if (number && *number >= 1 && *number == std::floor(*number)) {
        determiner.count = int(std::min<double>(*number + (isAbove ? 1 : 0), query::maxQueryNodes + 1));
        determiner.isCounted = true;
        m_cursor.take("or more / plus");
        determiner.isOther |= m_cursor.take("more|other|different");
    } else {
        m_cursor.seek(amount);
    }
    determiner.isSaid = m_cursor.position() > first;
    return determiner;
}

QString Parser::takeColours() {
    QStringList colours;
    do {
        const std::size_t first = m_cursor.position();
        const Adjective* colour = m_cursor.takeEntry(
            adjectives(), [](const Adjective& word) { return word.type == Adjective::Type::Colour; });
        if (!colour) {
            m_cursor.seek(colours.isEmpty() ? first : first - 1);
            break;
        }
        colours << colour->attribute;
        if (colour->isRough) {
            noteReadAs(first, query::attributeTitle(colour->attribute));
        }
    } while (m_cursor.take("or"));
    return colours.join('|');
}

/// Returns whether there were any.
bool Parser::takeAdjectives(Actor& actor, query::Node& conditions, QString& colours) {
    using enum Adjective::Type;
    const std::size_t start = m_cursor.position();
    for (std::size_t first = start;; first = m_cursor.position()) {
        m_cursor.take(first > start ? "," : "");
        if (const QString said = colours.isEmpty() ? takeColours() : QString(); !said.isEmpty()) {
            const Garment* garment = m_cursor.takeEntry(garments(), [](const Garment& each) { return each.coversTop; });
            if (garment) {
                actor.traits << worn(said, "top");
            } else {
                colours = said;
            }
            continue;
        }
        const std::size_t word = m_cursor.position();
        const Adjective* adjective =
            m_cursor.takeEntry(adjectives(), [](const Adjective& each) { return each.type != Colour; });
        if (!adjective) {
            m_cursor.seek(first);
            return first > start;
        }
        if (adjective->type == Trait) {
            actor.traits << adjective->attribute;
        } else if (adjective->type == State) {
            conditions.attributes << adjective->attribute;
        } else if (adjective->type == Unseen) {
            noteLeftOut(word);
        } else {
            conditions.without << nameOf(Kind::Person);
        }
        if (adjective->type == Abandoned) {
            conditions.attributes << "stationary";
            conditions.forAtLeast = lengthOfTemplate("abandoned-object");
        }
        if (adjective->isRough) {
            noteReadAs(word, query::attributeTitle(adjective->attribute));
        }
    }
}

std::optional<Mention> Parser::takeDescribedThing(const Slot& slot) {
    const std::size_t first = m_cursor.position();
    Determiner determiner = takeDeterminer();
    const bool endsInNumber = determiner.isCounted && !determiner.isGroup;
    Actor actor;
    query::Node conditions;
    QString colours;
    const bool hasAdjectives = takeAdjectives(actor, conditions, colours);
    const std::size_t head = m_cursor.position();
    const Noun* noun = m_cursor.takeEntry(m_nouns);
    const Token& last = m_cursor.at(m_cursor.position() - 1);
    bool isPlural = noun && last.stem.form == WordForm::S;
    if (noun) {
        actor.className = noun->className;
        actor.gender = noun->gender;
        actor.name = noun->isRough && !isPlural ? m_cursor.textFrom(head).toLower() : QString();
        if (noun->isRough) {
            noteReadAs(head, query::classTitle(noun->className));
        }
        if (!noun->attribute.isEmpty()) {
            conditions.attributes << noun->attribute;
        }
        // One node has one class, so "a car or a van" is any vehicle.
        const auto takeAlternative = [&] {
            const Noun* other = m_cursor.take("or a|an?") ? m_cursor.takeEntry(m_nouns) : nullptr;
            return other && kindOf(other->className) == kindOf(noun->className);
        };
        if (attempt(takeAlternative)) {
            actor = {.className = nameOf(kindOf(noun->className)), .traits = actor.traits};
            noteReadAs(head, query::classTitle(actor.className));
        }
    } else if (determiner.isSaid && m_cursor.peek().type == Token::Type::Quoted) {
        actor.className = m_cursor.advance().text;
    } else {
        // With no noun, as in "another" and "the red one", it is of the class last spoken of.
        isPlural = m_cursor.sees("ones|others");
        determiner.isOther |= m_cursor.sees("others");
        const bool hasPronoun =
            (determiner.isSaid || hasAdjectives || m_cursor.sees("others")) && m_cursor.take("one|ones|others");
        const bool isOfThem = m_cursor.take("of them");
        const bool isPartOfGroup = isOfThem || (endsInNumber && determiner.count == 1 && !determiner.isOther &&
                                                !hasPronoun && !m_cursor.sees("in|with|wearing"));
        if (!hasPronoun && (hasAdjectives || determiner.isNone ||
                            !(determiner.isOther || determiner.isCounted || determiner.ordinal > 0 ||
                              m_cursor.at(first).word == "both"))) {
            return std::nullopt;
        }
        const Thing model = discourse().latest([&](Thing thing) {
            // "Arrives without a bag and leaves with one".
            if (isPartOfGroup && !slot.subjects.empty()) {
                return std::ranges::count(slot.subjects, thing) == 0;
            }
            const bool isInClause = slot.subjects.empty() || std::ranges::count(slot.subjects, thing) > 0;
            return (slot.kinds == Vehicles ? story().kindOf(thing) == Kind::Vehicle : isInClause) &&
                   (story().kindOf(thing) != Kind::Object || slot.subjects == std::vector{thing});
        });
        const bool isOfPeople = determiner.isGroup || m_cursor.at(head - 1).word == "couple";
        if (isPartOfGroup && (isOfThem || slot.isSubject) && std::ssize(discourse().group) >= determiner.count) {
            return Mention{{discourse().group.begin(), discourse().group.begin() + determiner.count},
                           story().newMoment()};
        }
        if (!model && !isOfPeople) {
            return std::nullopt;
        }
        actor.className = isOfPeople ? nameOf(Kind::Person) : story()[model].className;
        isPlural |= m_cursor.at(first).word == "both";
    }
    if (!colours.isEmpty() && kindOf(actor.className) == Kind::Person) {
        m_cursor.refuse(first, Text::tr("People are told apart by their clothes alone. Say “a person in a red top”."));
    }
    if (!colours.isEmpty()) {
        actor.traits << colours;
    }
    // The canvas's names: "person 2" and "a person “driver”".
    const bool isNumbered = !determiner.isSaid && !hasAdjectives && !isPlural && noun &&
                            (m_cursor.peek().type == Token::Type::Number ||
                             (m_cursor.peek().text.size() == 1 && m_cursor.peek().text[0].isUpper()));
    if (isNumbered || (determiner.isSaid && !determiner.isDefinite && m_cursor.peek().type == Token::Type::Quoted)) {
        const QString label = m_cursor.advance().text;
        actor.name = isNumbered ? actor.className + ' ' + label : label;
        const Thing known =
            isNumbered ? discourse().latest([&](Thing thing) { return story()[thing].name == actor.name; }) : Thing();
        if (known) {
            return Mention{{known}, story().newMoment()};
        }
    }
    m_cursor.take(determiner.isNone ? "else" : "");
    if (actor.name == "driver" && determiner.isDefinite) {
        actor.aboard = discourse().latest([&](Thing thing) { return story().kindOf(thing) == Kind::Vehicle; });
    }
    Mention mention{.things = thingsMeantBy(determiner, actor, isPlural, slot),
                    .moment = story().newMoment(),
                    .isNone = determiner.isNone,
                    .isIndefinite = !determiner.isDefinite,
                    .isEvery = determiner.isEvery,
                    .isGroup = determiner.isGroup};
    mention.isBarePlural = isPlural && mention.things.size() == 1;
    if (determiner.count > query::maxQueryNodes) {
        m_cursor.refuse(first, Text::tr("The sentence is too long or too involved. Say it more simply."));
    }
    for (const Thing thing : conditions == query::Node() ? std::vector<Thing>() : mention.things) {
        story().at(thing, mention.moment) = conditions;
    }
    return mention;
}

std::vector<Thing> Parser::thingsMeantBy(const Determiner& determiner, const Actor& actor, bool isPlural,
                                         const Slot& slot) {
    const auto fits = [&](Thing thing, bool byKind) {
        const Actor& known = story()[thing];
        const bool isOfClass =
            known.className == actor.className || (byKind && story().kindOf(thing) == kindOf(actor.className) &&
                                                   (actor.className == nameOf(kindOf(actor.className)) ||
                                                    known.className == nameOf(kindOf(actor.className))));
        const bool isNamedOtherwise =
            !actor.name.isEmpty() && !known.name.isEmpty() && actor.name != known.name && !byKind;
        const bool isOfOtherGender =
            actor.gender != Gender::Unknown && known.gender != Gender::Unknown && actor.gender != known.gender;
        const bool hasTraits =
            std::ranges::all_of(actor.traits, [&](const QString& trait) { return known.traits.contains(trait); });
        // "The driver" is not the person who was just seen walking by.
        const bool isOtherRole = byKind && actor.gender == Gender::Unknown && kindOf(actor.className) == Kind::Person &&
                                 !actor.name.isEmpty() && !known.aboard;
        return isOfClass && !isNamedOtherwise && !isOfOtherGender && hasTraits && !isOtherRole &&
               std::ranges::count(slot.subjects, thing) == 0 &&
               !(determiner.isOther && std::ranges::count(m_subject.things, thing) > 0 && slot.isSubject);
    };
    const std::vector<Thing>& group = discourse().group;
    if (determiner.isDefinite && (isPlural || determiner.count > 1) && !determiner.isOther && !group.empty() &&
        fits(group.front(), true)) {
        return group;
    }
    std::vector<Thing> known =
        determiner.isDefinite && determiner.count == 1 ? discourse().mentioned : std::vector<Thing>();
    const bool hasExact = std::ranges::any_of(known, [&](Thing thing) { return fits(thing, false); });
    std::erase_if(known, [&](Thing thing) { return !fits(thing, !hasExact); });
    if (determiner.ordinal > 0) {
        std::ranges::sort(known);
        known.resize(std::ssize(known) < determiner.ordinal ? 0 : determiner.ordinal);
    }
    if (!known.empty()) {
        discourse().mention(known.back());
        return {known.back()};
    }
    std::vector<Thing> things(determiner.count);
    // What is absent is no candidate for "it".
    std::ranges::generate(things,
                          [&] { return determiner.isNone ? story().add(actor) : discourse().introduce(actor); });
    return things;
}

std::optional<Mention> Parser::takePronoun(const Slot& slot) {
    Mention mention{.moment = story().newMoment()};
    const auto resolve = [&](const std::function<bool(Thing)>& fits) {
        const Thing thing =
            discourse().latest([&](Thing each) { return std::ranges::count(slot.subjects, each) == 0 && fits(each); });
        mention.things = {thing};
        return thing ? std::optional(mention) : std::nullopt;
    };
    if (m_cursor.peek().type == Token::Type::Quoted) {
        const QString name = m_cursor.advance().text;
        return resolve([&](Thing thing) { return story()[thing].name == name; });
    }
    if (m_cursor.take("nobody|noone else? / no one else?")) {
        mention.things = {story().add({.className = nameOf(Kind::Person)})};
        mention.isNone = mention.isIndefinite = true;
        return mention;
    }
    mention.isEvery = m_cursor.sees("anyone|anybody|everyone|everybody");
    const bool isSomething = m_cursor.sees("something|anything");
    if (m_cursor.take("someone|somebody|anyone|anybody|everyone|everybody|whoever|something|anything else?") ||
        (discourse().mentioned.empty() && m_cursor.take("who"))) {
        mention.things = {discourse().introduce({.className = nameOf(isSomething ? Kind::Object : Kind::Person)})};
        mention.isIndefinite = true;
        return mention;
    }
    const Gender gender = m_cursor.sees("he|him") ? Gender::Male : Gender::Female;
    if (m_cursor.take("he|him|she|her")) {
        const std::optional<Mention> exact = resolve([&](Thing thing) { return story()[thing].gender == gender; });
        return exact ? exact : resolve([&](Thing thing) {
            return story().kindOf(thing) == Kind::Person && story()[thing].gender == Gender::Unknown;
        });
    }
    const bool isIt = m_cursor.sees("it");
    if (!m_cursor.take("it / they|them both|all?")) {
        return std::nullopt;
    }
    KindFlag kinds = slot.kinds;
    if (slot.isSubject) {
        const std::size_t verbStart = m_cursor.position();
        const Verb* verb = m_cursor.takeEntry(m_verbs);
        kinds = verb && !(isIt && verb->doers == People) ? verb->doers : AnyKind;
        m_cursor.seek(verbStart);
    }
    const std::vector<Thing>& group = discourse().group;
    if (!isIt && !group.empty() && std::ranges::find_first_of(group, slot.subjects) == group.end()) {
        mention.things = group;
        return mention;
    }
    const std::optional<Mention> likely = resolve([&](Thing thing) {
        const Kind kind = story().kindOf(thing);
        return isIt             ? kind != Kind::Person && includes(kinds, kind)
               : slot.isSubject ? kind == Kind::Person
                                : includes(kinds, kind);
    });
    return likely || (isIt && !discourse().lastZone.isEmpty())
               ? likely
               : resolve([&](Thing thing) { return !isIt || story().kindOf(thing) != Kind::Person; });
}

/// "The boot of a car", "the car's boot", "the boot".
std::optional<Mention> Parser::takeVehiclePart(const Slot& slot) {
    const std::size_t first = m_cursor.position();
    const bool hasArticle = m_cursor.take("the|its driver|passenger? 's?");
    const bool isOnlyOfVehicles = m_cursor.position() > first + 1 || m_cursor.sees("boot|trunk|tailgate") ||
                                  (m_cursor.sees("back") && !m_cursor.sees("back door"));
    if (!hasArticle || !m_cursor.take(vehiclePartWords)) {
        return std::nullopt;
    }
    std::optional<Mention> vehicle;
    if (m_cursor.take("of")) {
        vehicle = takeNounPhrase(slot);
    } else if (isOnlyOfVehicles && !m_cursor.sees(placeWords)) {
        vehicle = Mention{{discourse().latestOrNew(Kind::Vehicle)}, story().newMoment()};
        noteReadAs(first, query::classTitle(nameOf(Kind::Vehicle)));
    }
    return vehicle && story().kindOf(vehicle->things.front()) == Kind::Vehicle ? vehicle : std::nullopt;
}

bool Parser::takeModifier(const Mention& mention, const Slot& slot) {
    const Thing thing = mention.things.front();
    const Kind kind = story().kindOf(thing);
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
    if ((said.isState && !saysLater && !(isEarlier && said.lasts.count() > 0)) || (!hasPronoun && !isEarlier)) {
        story().merge(mention.moment, said.first);
    } else if (isEarlier) {
        sequence(story(), said, Happening::event(mention.moment), clause->delay);
    } else {
        m_state.sequel = sequence(story(), Happening::event(mention.moment), said, clause->delay);
    }
    return true;
}

/// "In a red top and blue jeans", "all in black". A colour alone is that of the top.
bool Parser::takeClothes(const std::vector<Thing>& wearers) {
    QStringList traits;
    const bool isAllOver = m_cursor.sees("all|entirely|completely") || m_cursor.sees("in all");
    const bool isAfterWith = m_cursor.sees("with");
    m_cursor.take("all|entirely|completely? in|with all? / all");
    const auto takeGarment = [&] {
        m_cursor.take(traits.isEmpty() ? "" : ",? and|with / ,");
        const bool hasArticle = m_cursor.take("a|an|the");
        const std::size_t first = m_cursor.position();
        QString colours = takeColours();
        const Garment* garment = m_cursor.takeEntry(garments());
        if (garment && colours.isEmpty() && !garment->colours.isEmpty()) {
            colours = garment->colours;
            noteReadAs(first, query::attributeTitle(worn(colours, "bottom")));
        }
        const bool isOfSomethingElse =
            !garment && (hasArticle || isAfterWith || !traits.isEmpty() || m_cursor.sees(placeWords) ||
                         std::ranges::any_of(m_nouns, [&](const Noun& noun) { return m_cursor.sees(noun.pattern); }));
        if (garment && colours.isEmpty()) {
            m_cursor.refuse(first, Text::tr("Only the colour of clothes is known. Say which colour “%1” has.")
                                       .arg(m_cursor.textFrom(first)));
        }
        if (colours.isEmpty() || isOfSomethingElse) {
            return false;
        }
        if (!garment || garment->coversTop) {
            traits << worn(colours, "top");
        }
        if (garment ? garment->coversBottom : isAllOver) {
            traits << worn(colours, "bottom");
        }
        return true;
    };
    while (attempt(takeGarment)) {
    }
    for (const Thing wearer : wearers) {
        story()[wearer].traits += traits;
    }
    return !traits.isEmpty();
}

} // namespace stakeout::language
