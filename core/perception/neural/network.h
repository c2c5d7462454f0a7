#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace stakeout::perception {

/// A dimension that the model leaves open is -1.
using TensorShape = std::vector<std::int64_t>;

/// A model that is ready to run on pictures of one size.
class CompiledNetwork {
public:
    virtual ~CompiledNetwork() = default;

    virtual TensorShape outputShape() const = 0;
    /// `pixels` are rows of three bytes a pixel with no padding. Workers may run at once, and each one's result lasts
    /// until its next call.
    virtual std::span<const float> run(int worker, std::uint8_t* pixels) = 0;
};

/// An ONNX model in the inference engine, which is a module of its own. Failures are thrown as std::exception.
class Network {
public:
    virtual ~Network() = default;

    virtual std::vector<TensorShape> inputShapes() const = 0;
    virtual std::vector<TensorShape> outputShapes() const = 0;
    virtual std::unique_ptr<CompiledNetwork> compile(int width, int height, int workers, int threads) const = 0;
};

/// The module's one export.
extern "C" Network* stakeoutReadNetwork(const std::string& onnxBytes);

} // namespace stakeout::perception
