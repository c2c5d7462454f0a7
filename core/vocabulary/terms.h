#pragma once

#include "scene/units.h"

#include <QString>

#include <optional>
#include <span>

namespace stakeout::vocabulary {

/// The built-in attributes. Any other name on a node is a label that came with the tracks.
enum class Attribute : std::uint8_t {
    Appearing,
    Disappearing,
    AppearingBeside,
    DisappearingBeside,
    Small,
    Large,
    Stationary,
    Moving,
    Fast,
    Starting,
    Stopping,
    SuddenSpeedChange,
    Turning,
    TurningLeft,
    TurningRight,
    TurningAround,
    Swerving,
    HeadingLeft,
    HeadingRight,
    HeadingUp,
    HeadingDown,
    Gathered,
};
inline constexpr int attributeCount = int(Attribute::Gathered) + 1;

enum class AttributeGroup : std::uint8_t { Presence, Size, Speed, Turn, Heading, Company };

struct AttributeTerm {
    Attribute attribute;
    /// As query files spell it.
    const char* name;
    AttributeGroup group;
    /// Whether it happens at a moment, as opposed to holding for a while.
    bool momentary;
    /// How far the activity reaches on each side of the matched instant.
    Seconds before;
    Seconds after;
    const char* untranslatedTitle;
    const char* untranslatedMeaning;

    /// Completes "a person who is ...".
    QString title() const;
    QString meaning() const;
};

std::span<const AttributeTerm> attributeTerms();
const AttributeTerm& termOf(Attribute attribute);
std::optional<Attribute> attributeNamed(const QString& name);

} // namespace stakeout::vocabulary
