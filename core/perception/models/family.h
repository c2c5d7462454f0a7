#pragma once

#include "perception/models/model_classes.h"
#include "perception/models/network.h"
#include "scene/tracklet.h"

#include <QSize>

namespace stakeout::perception {

inline constexpr double leastDetectionScore = 0.1;

/// What is known of a model before its family is.
struct ModelLayout {
    QString path;
    const Network& network;
    /// The input's size in the file, or the usual one where the file leaves it open.
    QSize input;
    bool takesAnySize = false;
    /// For an input of that size.
    std::vector<TensorShape> outputs;
};

/// How the models of one family are fed, and how their outputs are read.
class ModelFamily {
public:
    struct Traits {
        bool takesRgb = true;
        Normalisation normalisation;
        double strongScore = 0.45;
        int paddingGrey = 114;
    };

    virtual ~ModelFamily() = default;

    virtual Traits traits() const = 0;
    /// The sizes of input to try for a picture, the best first.
    virtual std::vector<QSize> inputsFor(QSize picture, double enlargement) const = 0;
    virtual std::vector<TensorShape> outputShapes(QSize input) const = 0;
    /// Throws UnusableModel if what a blank input gave is not what this family gives.
    virtual void checkBlank(const std::vector<NetworkOutput>& /*outputs*/) const {}
    /// Every box that scores enough, in the input's pixels. The outputs have the family's shapes.
    virtual std::vector<Detection> decode(const std::vector<NetworkOutput>& outputs, QSize input) const = 0;
};

/// Throws UnusableModel.
[[noreturn]] void refuseModel(const QString& path, const QString& reason);

/// The classes of a model that scores `count` of them: those in a .names file beside it, else `own`, else COCO's.
/// Throws UnusableModel if there are no names for so many, or if none is of use.
ModelClasses classesOfModel(const QString& path, const QStringList& own, std::int64_t count);

inline Box boxAroundCentre(double x, double y, double w, double h) {
    return {x - w / 2, y - h / 2, w, h};
}

/// Adds a detection, unless it is too weak or its box is none.
void addDetection(std::vector<Detection>& found, const Box& box, const ScoredClass& scored);

/// The size with each side rounded up to a multiple.
QSize roundedUpSize(QSize size, int multiple);

} // namespace stakeout::perception
