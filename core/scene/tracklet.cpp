#include "scene/tracklet.h"

#include <QSet>

namespace stakeout {

Kind kindOf(const QString& className) {
    static const QSet<QString> people{"person", "people", "pedestrian", "human",  "man",   "woman",
                                      "child",  "walker", "rider",      "skater", "biker", "cyclist"};
    static const QSet<QString> vehicles{"vehicle", "car",    "truck",        "lorry",     "bus",        "van",
                                        "suv",     "pickup", "taxi",         "motorbike", "motorcycle", "scooter",
                                        "train",   "tram",   "cart",         "boat",      "tractor",    "trailer",
                                        "bicycle", "bike",   "motor vehicle"};
    if (people.contains(className)) {
        return Kind::Person;
    }
    return vehicles.contains(className) ? Kind::Vehicle : Kind::Object;
}

QString nameOf(Kind kind) {
    switch (kind) {
    case Kind::Person:
        return QStringLiteral("person");
    case Kind::Vehicle:
        return QStringLiteral("vehicle");
    case Kind::Object:
        break;
    }
    return QStringLiteral("object");
}

QStringList unpoweredVehicles() {
    return {"bicycle", "bike"};
}

const QString& Tracklet::likeliestClass() const {
    static const QString unknown = nameOf(Kind::Object);
    return classes.empty() ? unknown : std::ranges::max_element(classes, {}, &ClassProbability::probability)->name;
}

std::optional<Box> Tracklet::boxAt(Frame frame) const {
    if (boxes.empty() || !span().contains(frame)) {
        return std::nullopt;
    }
    const auto after = std::ranges::lower_bound(boxes, frame, {}, &TrackBox::frame);
    if (after->frame == frame) {
        return after->box;
    }
    const auto before = std::prev(after);
    return interpolated(before->box, after->box, double(frame - before->frame) / (after->frame - before->frame));
}

} // namespace stakeout
