#include "language/parser.h"
#include "scene/error.h"

// Which thing a pronoun or "the" means.
namespace stakeout::language {
namespace {

/// Whether one class takes in another.
bool isBroader(const QString& className, const QString& other) {
    if (className == "motor vehicle") {
        return kindOf(other) == Kind::Vehicle && other != nameOf(Kind::Vehicle) && !unpoweredVehicles().contains(other);
    }
    return className == nameOf(kindOf(other));
}

} // namespace

std::vector<Thing> Parser::thingsMeantBy(const Determiner& determiner, const Actor& actor, bool isPlural,
                                         const Slot& slot) {
    const auto fits = [&](Thing thing, bool byKind) {
        const Actor& known = story()[thing];
        const bool isOfClass =
            known.className == actor.className ||
            (byKind && (isBroader(actor.className, known.className) || isBroader(known.className, actor.className)));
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
               (!determiner.isOther || std::ranges::count(m_subject.things, thing) == 0 || !slot.isSubject);
    };
    const std::vector<Thing>& group = discourse().group;
    if (determiner.isDefinite && (isPlural || determiner.count > 1) && !determiner.isOther && !group.empty() &&
        fits(group.front(), true)) {
        return group;
    }
    // "The group splits up, and one man runs".
    if (slot.isSubject && determiner.isCounted && determiner.count == 1 && !determiner.isOther && !group.empty() &&
        fits(group.front(), true)) {
        return {group.front()};
    }
    // A headline has no "the": "car stops, man gets out, car drives off".
    const bool isBare = !determiner.isSaid && !isPlural;
    std::vector<Thing> known =
        (determiner.isDefinite || isBare) && determiner.count == 1 ? discourse().mentioned : std::vector<Thing>();
    std::erase_if(known, [&](Thing thing) {
        return isBare && !(fits(thing, false) && story()[thing].name == actor.name && story().lastMomentOf(thing));
    });
    // "The second car" may so far have been only a vehicle.
    const bool hasExact = std::ranges::count_if(known, [&](Thing thing) { return fits(thing, false); }) >=
                          std::max(1, determiner.ordinal);
    std::erase_if(known, [&](Thing thing) { return !fits(thing, !hasExact); });
    if (determiner.ordinal > 0) {
        std::ranges::sort(known);
        known.resize(std::ssize(known) < determiner.ordinal ? 0 : determiner.ordinal);
    }
    if (!known.empty()) {
        // "Gets out, and walks away from the car" tells only now what the vehicle was.
        if (isBroader(story()[known.back()].className, actor.className)) {
            story()[known.back()].className = actor.className;
        }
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
    if (const std::size_t first = m_cursor.position();
        slot.isSubject && m_cursor.take("any? activity|movement|motion|everything / what ~happen / "
                                        "something|anything that? is? ~move|cross|enter|go|come|happen")) {
        m_cursor.refuse(first, Text::tr("“%1” could be anything. Say whether it is a person, a vehicle or an object.")
                                   .arg(m_cursor.textFrom(first)));
    }
    if (m_cursor.take("someone|somebody|anyone|anybody|everyone|everybody|whoever|something|anything else? / "
                      "someone|somebody other than the driver|owner") ||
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
        kinds = verb && (!isIt || verb->doers != People) ? verb->doers : AnyKind;
        m_cursor.seek(verbStart);
    }
    const std::vector<Thing>& group = discourse().group;
    if (!isIt && !group.empty() && std::ranges::find_first_of(group, slot.subjects) == group.end()) {
        mention.things = group;
        return mention;
    }
    std::vector<Thing> people = discourse().mentioned;
    std::erase_if(people, [&](Thing thing) { return story().kindOf(thing) != Kind::Person; });
    if (!isIt && slot.isSubject && people.size() == 2 && includes(kinds, Kind::Person)) {
        std::ranges::sort(people);
        mention.things = people;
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

} // namespace stakeout::language
