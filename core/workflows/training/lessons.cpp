#include "workflows/training/lessons.h"

#include <QHash>

namespace stakeout {
namespace {

Attribute swapped(Attribute attribute, Attribute a, Attribute b) {
    return attribute == a ? b : (attribute == b ? a : attribute);
}

} // namespace

std::optional<Attribute> attributeShownBy(const QString& activity) {
    using enum Attribute;
    static const QHash<QString, Attribute> byTemplate{{"person-mount", DisappearingBeside},
                                                      {"person-dismount", AppearingBeside},
                                                      {"object-deposit", DisappearingBeside},
                                                      {"object-take-out", AppearingBeside},
                                                      {"car-starts", Starting},
                                                      {"car-stops", Stopping},
                                                      {"turn-left", TurningLeft},
                                                      {"turn-right", TurningRight},
                                                      {"u-turn", TurningAround},
                                                      {"meeting", Gathered},
                                                      {"group-meeting", Gathered}};
    return byTemplate.contains(activity) ? byTemplate[activity] : attributeNamed(activity);
}

bool showsNearness(const QString& activity) {
    const std::optional<Attribute> shown = attributeShownBy(activity);
    return activity == "near" || shown == Attribute::Gathered || shown == Attribute::AppearingBeside ||
           shown == Attribute::DisappearingBeside;
}

Attribute mirrored(Attribute attribute) {
    return swapped(attribute, Attribute::TurningLeft, Attribute::TurningRight);
}

Attribute reversed(Attribute attribute) {
    return swapped(swapped(mirrored(attribute), Attribute::Starting, Attribute::Stopping), Attribute::AppearingBeside,
                   Attribute::DisappearingBeside);
}

} // namespace stakeout
