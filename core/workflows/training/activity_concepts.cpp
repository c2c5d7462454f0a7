#include "workflows/training/activity_concepts.h"

#include <QHash>

namespace stakeout::workflows {
namespace {

vocabulary::Attribute swapped(vocabulary::Attribute attribute, vocabulary::Attribute a, vocabulary::Attribute b) {
    return attribute == a ? b : (attribute == b ? a : attribute);
}

} // namespace

std::optional<vocabulary::Attribute> attributeShownBy(const QString& activity) {
    using enum vocabulary::Attribute;
    static const QHash<QString, vocabulary::Attribute> byTemplate{{"person-mount", DisappearingBeside},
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
    return byTemplate.contains(activity) ? byTemplate[activity] : vocabulary::attributeNamed(activity);
}

bool showsNearness(const QString& activity) {
    const std::optional<vocabulary::Attribute> shown = attributeShownBy(activity);
    return activity == "near" || shown == vocabulary::Attribute::Gathered ||
           shown == vocabulary::Attribute::AppearingBeside || shown == vocabulary::Attribute::DisappearingBeside;
}

vocabulary::Attribute mirrored(vocabulary::Attribute attribute) {
    return swapped(attribute, vocabulary::Attribute::TurningLeft, vocabulary::Attribute::TurningRight);
}

vocabulary::Attribute reversed(vocabulary::Attribute attribute) {
    return swapped(swapped(mirrored(attribute), vocabulary::Attribute::Starting, vocabulary::Attribute::Stopping),
                   vocabulary::Attribute::AppearingBeside, vocabulary::Attribute::DisappearingBeside);
}

} // namespace stakeout::workflows
