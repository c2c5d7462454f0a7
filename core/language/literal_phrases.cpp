#include "language/parser.h"
#include "language/quantities.h"
#include "query/query_file.h"
#include "query/wording.h"
#include "scene/error.h"
#include "vocabulary/relation_table.h"

// The canvas's own wording, as query::sentenceOf writes it. It is read word for word, with no defaults added, so that
// a graph's sentence gives that graph again.
namespace stakeout::language {
namespace {

/// The words of a table's phrase before "%1", and those after it.
std::pair<std::string, std::string> partsOf(const QString& phrase) {
    return {patternOf(phrase.section("%1", 0, 0)), patternOf(phrase.section("%1", 1))};
}

} // namespace

std::optional<Parser::Clause> Parser::takeLiteralPredicates(Thing subject) {
    m_cursor.take("is");
    const Sighting sighting{subject, story().newMoment()};
    query::Node conditions;
    std::vector<Link> links;
    do {
        const bool isCondition = attempt([&] { return takeLiteralCondition(conditions); });
        std::optional<Link> link = isCondition ? std::nullopt : attempt([&] { return takeLiteralRelation(sighting); });
        if (!isCondition && !link) {
            return std::nullopt;
        }
        if (const std::optional<Seconds> duration = m_cursor.sees("for") ? takeLeastDuration(m_cursor) : std::nullopt) {
            (link ? link->forAtLeast : conditions.forAtLeast) = *duration;
        }
        if (link) {
            links.push_back(*link);
        }
    } while (m_cursor.take(",|and"));
    if (!m_cursor.atEnd() && !m_cursor.sees(".|;")) {
        return std::nullopt;
    }
    story().at(subject, sighting.moment) = conditions;
    for (const Link& link : links) {
        story().link(link);
    }
    discourse().mention(subject);
    return Clause{.happening = Happening::state(sighting.moment), .isLiteral = true};
}

bool Parser::takeLiteralCondition(query::Node& conditions) {
    const std::size_t first = m_cursor.position();
    if (QString choices = takeLiteralAttribute(); !choices.isEmpty()) {
        while (m_cursor.take("or")) {
            const QString next = m_cursor.peek().type == Token::Type::Quoted
                                     ? query::canonicalAttribute(m_cursor.advance().text)
                                     : takeLiteralAttribute();
            if (next.isEmpty()) {
                return false;
            }
            choices += '|' + next;
        }
        conditions.attributes << choices;
        return true;
    }
    m_cursor.seek(first);
    using enum query::ZoneTest;
    if (m_cursor.sees("in|entering|leaving|crossing") && m_cursor.peek(1).type == Token::Type::Quoted) {
        const std::string verb = m_cursor.advance().word;
        const QString zone = discourse().lastZone = m_cursor.advance().text;
        const query::ZoneTest test = verb == "in"                 ? In
                                     : verb == "entering"         ? Enters
                                     : verb == "leaving"          ? Leaves
                                     : m_cursor.take("forwards")  ? CrossesForward
                                     : m_cursor.take("backwards") ? CrossesBackward
                                                                  : Crosses;
        conditions.zones.push_back({test, zone});
        return true;
    }
    if (takeIdentity(conditions.identity)) {
        return true;
    }
    if (m_cursor.take("like the example")) {
        if (m_state.looksUsed >= m_context.looks.size()) {
            m_cursor.refuse(first, Text::tr("There is no example to look like. Follow one, and use it in the query."));
        }
        conditions.looksLike = m_context.looks[m_state.looksUsed++];
        return true;
    }
    const bool isAbsence = m_cursor.take("not near");
    if (const std::optional<QString> className = takeClassName()) {
        (isAbsence ? conditions.without.emplace_back() : conditions.className) = *className;
        return true;
    }
    return !isAbsence && m_cursor.take("there");
}

bool Parser::takeIdentity(std::optional<query::IdentityCondition>& identity) {
    if (!m_cursor.sees("known") || m_cursor.peek(2).type != Token::Type::Quoted || !m_cursor.take("known as")) {
        return false;
    }
    const QString name = m_cursor.advance().text;
    const auto known = std::ranges::find(m_context.identities, name, &query::IdentityCondition::name);
    identity = known != m_context.identities.end() ? *known : query::IdentityCondition{name};
    return true;
}

/// Empty for none.
QString Parser::takeLiteralAttribute() {
    if (m_cursor.take("labelled|labeled")) {
        return m_cursor.peek().type == Token::Type::Quoted ? query::canonicalAttribute(m_cursor.advance().text)
                                                           : QString();
    }
    if (m_cursor.take("wearing a|an")) {
        const std::optional<QString> colour = m_cursor.takeName(query::colourNames());
        return colour && m_cursor.sees("top|bottom") ? *colour + ' ' + m_cursor.advance().text.toLower() : QString();
    }
    QStringList titles = query::colourNames();
    for (const vocabulary::AttributeTerm& term : vocabulary::attributeTerms()) {
        titles << term.untranslatedTitle;
    }
    const qsizetype position = titles.indexOf(m_cursor.takeName(titles).value_or(QString()));
    const qsizetype colours = titles.size() - vocabulary::attributeCount;
    return position < colours ? titles.value(position) : QString(vocabulary::attributeTerms()[position - colours].name);
}

std::optional<Link> Parser::takeLiteralRelation(const Sighting& subject) {
    const auto takePhrase = [&](const char* phrase) {
        return attempt([&]() -> std::optional<Thing> {
            const auto [before, after] = partsOf(phrase);
            const std::optional<Thing> other =
                phrase != nullptr && m_cursor.take(before) ? takeLiteralThing(subject.thing) : std::nullopt;
            return after.empty() || m_cursor.take(after) ? other : std::nullopt;
        });
    };
    const auto takeMoment = [&] { return m_cursor.sees("at [") && m_cursor.take("at") ? takeMomentLabel() : Moment(); };
    for (const vocabulary::RelationSpec& spec : vocabulary::relationTable()) {
        const bool isSelf = spec.laterSelfPhrase != nullptr && m_cursor.take(patternOf(spec.laterSelfPhrase));
        if (const std::optional<Thing> other = isSelf ? subject.thing : takePhrase(spec.laterPhrase)) {
            Moment then = takeMoment();
            if (!then) {
                then = m_beforeSentence && story().find(*other, m_beforeSentence) ? m_beforeSentence
                                                                                  : story().lastMomentOf(*other);
            }
            return then ? std::optional(Link{{*other, then}, spec.relation, subject}) : std::nullopt;
        }
        if (const std::optional<Thing> other = takePhrase(spec.phrase)) {
            const Moment then = takeMoment();
            return Link{subject, spec.relation, {*other, then ? then : subject.moment}};
        }
    }
    return std::nullopt;
}

/// One thing with nothing said of it. It may be the subject itself, at another moment.
std::optional<Thing> Parser::takeLiteralThing(Thing subject) {
    const std::size_t first = m_cursor.position();
    std::optional<Mention> mention = attempt([&] { return takeDescribedThing({}); });
    if (!mention && m_cursor.peek().type == Token::Type::Quoted) {
        mention = takePronoun({});
    }
    if (!mention || mention->things.size() != 1 || mention->isNone || mention->isEvery ||
        !story().thingsAt(mention->moment).empty()) {
        return std::nullopt;
    }
    const bool isAtOtherMoment = m_cursor.sees("was / at [") || m_cursor.at(first).type == Token::Type::Quoted;
    return mention->things.front() != subject || isAtOtherMoment ? std::optional(mention->things.front())
                                                                 : std::nullopt;
}

/// "A truck", or "a “dog”" for a class that is no everyday word.
std::optional<QString> Parser::takeClassName() {
    if (!m_cursor.take("a|an|any")) {
        return std::nullopt;
    }
    if (m_cursor.peek().type == Token::Type::Quoted) {
        return m_cursor.advance().text;
    }
    const Noun* noun =
        m_cursor.takeEntry(m_nouns, [](const Noun& each) { return !each.isRough && each.attribute.isEmpty(); });
    return noun ? std::optional(noun->className) : std::nullopt;
}

/// None unless "[2]" or the like is next.
Moment Parser::takeMomentLabel() {
    if (!m_cursor.sees("[") || m_cursor.peek(1).type != Token::Type::Number || !m_cursor.sees("]", 2)) {
        return {};
    }
    Moment& moment = m_state.labels[m_cursor.peek(1).text];
    m_cursor.advance(3);
    return moment = moment ? moment : story().newMoment();
}

} // namespace stakeout::language
