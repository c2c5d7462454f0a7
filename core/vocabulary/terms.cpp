#include "vocabulary/terms.h"

#include "scene/error.h"

#include <array>

namespace stakeout::vocabulary {
namespace {

constexpr std::array<AttributeTerm, attributeCount> allTerms{{
    {Attribute::Appearing, "appearing", AttributeGroup::Presence, true, Seconds(1), Seconds(2),
     QT_TRANSLATE_NOOP("stakeout::Text", "appearing"),
     QT_TRANSLATE_NOOP("stakeout::Text",
                       "Really arrives: not at the picture's border, the recording's start or a broken track.")},
    {Attribute::Disappearing, "disappearing", AttributeGroup::Presence, true, Seconds(2), Seconds(1),
     QT_TRANSLATE_NOOP("stakeout::Text", "disappearing"),
     QT_TRANSLATE_NOOP("stakeout::Text",
                       "Really vanishes: not at the picture's border, the recording's end or a broken track.")},
    {Attribute::AppearingBeside, "appearing-beside", AttributeGroup::Presence, true, Seconds(1.6), Seconds(2.8),
     QT_TRANSLATE_NOOP("stakeout::Text", "appearing beside something"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Comes out of something larger, such as a vehicle.")},
    {Attribute::DisappearingBeside, "disappearing-beside", AttributeGroup::Presence, true, Seconds(4), Seconds(0.5),
     QT_TRANSLATE_NOOP("stakeout::Text", "disappearing beside something"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Goes into something larger, such as a vehicle.")},
    {Attribute::Small, "small", AttributeGroup::Size, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "small"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Small for its class at that place in the picture.")},
    {Attribute::Large, "large", AttributeGroup::Size, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "large"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Large for its class at that place in the picture.")},
    {Attribute::Stationary, "stationary", AttributeGroup::Speed, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "stationary"), QT_TRANSLATE_NOOP("stakeout::Text", "Stays where it is.")},
    {Attribute::Moving, "moving", AttributeGroup::Speed, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "moving"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Goes somewhere, at any speed.")},
    {Attribute::Fast, "fast", AttributeGroup::Speed, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "fast"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Runs, or drives well above the pace of a car park.")},
    {Attribute::Starting, "starting", AttributeGroup::Speed, true, Seconds(1.6), Seconds(1.6),
     QT_TRANSLATE_NOOP("stakeout::Text", "starting"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Begins to move after standing.")},
    {Attribute::Stopping, "stopping", AttributeGroup::Speed, true, Seconds(1.6), Seconds(1.6),
     QT_TRANSLATE_NOOP("stakeout::Text", "stopping"), QT_TRANSLATE_NOOP("stakeout::Text", "Comes to a stand.")},
    {Attribute::SuddenSpeedChange, "sudden-speed-change", AttributeGroup::Speed, true, Seconds(0.8), Seconds(0.8),
     QT_TRANSLATE_NOOP("stakeout::Text", "changing speed suddenly"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Loses or gains speed faster than ordinary driving does.")},
    {Attribute::Turning, "turning", AttributeGroup::Turn, true, Seconds(2), Seconds(2),
     QT_TRANSLATE_NOOP("stakeout::Text", "turning"), QT_TRANSLATE_NOOP("stakeout::Text", "Turns either way.")},
    {Attribute::TurningLeft, "turning-left", AttributeGroup::Turn, true, Seconds(2), Seconds(2),
     QT_TRANSLATE_NOOP("stakeout::Text", "turning left"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Turns to its own left.")},
    {Attribute::TurningRight, "turning-right", AttributeGroup::Turn, true, Seconds(2), Seconds(2),
     QT_TRANSLATE_NOOP("stakeout::Text", "turning right"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Turns to its own right.")},
    {Attribute::TurningAround, "turning-around", AttributeGroup::Turn, true, Seconds(3.2), Seconds(3.2),
     QT_TRANSLATE_NOOP("stakeout::Text", "turning around"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Turns until it heads back the way it came.")},
    {Attribute::Swerving, "swerving", AttributeGroup::Turn, true, Seconds(0.8), Seconds(0.8),
     QT_TRANSLATE_NOOP("stakeout::Text", "swerving"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Changes direction abruptly.")},
    {Attribute::HeadingLeft, "heading-left", AttributeGroup::Heading, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "heading left"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Moves towards the left of the picture.")},
    {Attribute::HeadingRight, "heading-right", AttributeGroup::Heading, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "heading right"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Moves towards the right of the picture.")},
    {Attribute::HeadingUp, "heading-up", AttributeGroup::Heading, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "heading up"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Moves towards the top of the picture.")},
    {Attribute::HeadingDown, "heading-down", AttributeGroup::Heading, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "heading down"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Moves towards the bottom of the picture.")},
    {Attribute::Gathered, "gathered", AttributeGroup::Company, false, Seconds(0), Seconds(0),
     QT_TRANSLATE_NOOP("stakeout::Text", "in company"),
     QT_TRANSLATE_NOOP("stakeout::Text", "Keeps company with someone, as people do who talk.")},
}};

} // namespace

QString AttributeTerm::title() const {
    return Text::tr(untranslatedTitle);
}

QString AttributeTerm::meaning() const {
    return Text::tr(untranslatedMeaning);
}

std::span<const AttributeTerm> attributeTerms() {
    return allTerms;
}

const AttributeTerm& termOf(Attribute attribute) {
    return allTerms[std::size_t(attribute)];
}

std::optional<Attribute> attributeNamed(const QString& name) {
    for (const AttributeTerm& term : allTerms) {
        if (name == QLatin1String(term.name)) {
            return term.attribute;
        }
    }
    return std::nullopt;
}

} // namespace stakeout::vocabulary
