#pragma once

#include "scene/error.h"
#include "scene/tracklet.h"

#include <QImage>

#include <memory>

namespace stakeout::perception {

/// The fault is in the model, so no other video would fare better.
class UnusableModel : public Error {
    using Error::Error;
};

/// A neural network that finds people, vehicles, bags and unnamed things in one picture.
class DetectionModel {
public:
    virtual ~DetectionModel() = default;

    /// The file's name and the start of its SHA-256.
    virtual QString name() const = 0;
    /// The arithmetic that it runs in on this CPU, such as "f32", "bf16" or "int8".
    virtual QString precision() const = 0;
    /// The score of a detection that is more likely right than wrong.
    virtual double strongScore() const = 0;
    /// The level for the parts of an input that show nothing.
    virtual int paddingGrey() const = 0;

    /// Gets ready for pictures of this shape, and returns the size of input to give, which may be larger than the
    /// picture. Where the model allows, the input has the picture's shape, and `enlargement` times its usual sides.
    /// Throws UnusableModel.
    virtual QSize prepare(QSize picture, int threads, double enlargement) = 0;
    /// The arithmetic in one pass at the prepared size. It is the same on every machine.
    virtual double gigaflopsPerPass() const = 0;
    /// `input` is BGR888 of the prepared size. Gives one box on each thing, in the input's pixels, strongest first,
    /// with scores from 0.1. Threads may call at once, and the result does not depend on their number.
    virtual std::vector<Detection> detect(QImage input) const = 0;
};

/// Whether this installation has the inference engine.
bool canRunNetworks();

/// Reads an ONNX file, or DETR's weights from a .safetensors file. Throws Error if it cannot be read or is of no
/// known family, or if there is no inference engine.
std::unique_ptr<DetectionModel> loadDetectionModel(const QString& path);

} // namespace stakeout::perception
