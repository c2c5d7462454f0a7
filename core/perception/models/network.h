#pragma once

// What passes between the program and the inference engine, which is a module of its own and knows nothing of Qt.

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace stakeout::perception {

/// A dimension that the model leaves open is -1.
using TensorShape = std::vector<std::int64_t>;

struct NetworkOutput {
    TensorShape shape;
    std::vector<float> values;
};

/// The network is given (level - mean) / deviation for each channel's level from 0 to 255.
struct Normalisation {
    std::array<float, 3> mean{0, 0, 0};
    std::array<float, 3> deviation{1, 1, 1};

    bool operator==(const Normalisation&) const = default;
};

/// A model that is ready to run on pictures of one size.
class CompiledNetwork {
public:
    virtual ~CompiledNetwork() = default;

    /// The multiplications and additions in one pass's convolutions and matrix products.
    virtual double operations() const = 0;
    /// `pixels` are rows of three bytes a pixel with no padding. Threads may call at once.
    virtual std::vector<NetworkOutput> run(const std::uint8_t* pixels) = 0;
};

/// A model in the inference engine. Its first input is the picture; a second, of three dimensions, is a mask of the
/// pixels that count, and is filled with ones. Failures are thrown as std::exception.
class Network {
public:
    virtual ~Network() = default;

    virtual std::vector<TensorShape> inputShapes() const = 0;
    virtual std::vector<TensorShape> outputShapes(int width, int height) const = 0;
    /// What the exporter noted in the file under this key, or nothing.
    virtual std::string metadata(const std::string& key) const = 0;
    virtual std::string precision() const = 0;
    virtual std::unique_ptr<CompiledNetwork> compile(int width, int height, const Normalisation& normalisation,
                                                     int threads) const = 0;
};

struct WeightTensor {
    TensorShape shape;
    std::vector<float> values;
};

/// A model's weights, by their names in PyTorch.
class NamedWeights {
public:
    virtual ~NamedWeights() = default;

    virtual bool contains(const std::string& name) const = 0;
    /// Throws if the tensor is absent, or does not fit `shape`, in which -1 fits any size.
    virtual WeightTensor read(const std::string& name, const TensorShape& shape) const = 0;

    std::vector<float> vector(const std::string& name, std::int64_t size) const { return read(name, {size}).values; }

    /// "stem.0.", "stem.1." and so on, for as long as there is such a `member`. There is at least one.
    std::vector<std::string> numbered(const std::string& stem, const std::string& member) const {
        std::vector<std::string> names{stem + ".0."};
        const auto next = [&] { return stem + '.' + std::to_string(names.size()) + '.'; };
        while (contains(next() + member)) {
            names.push_back(next());
        }
        return names;
    }
};

/// Whether DETR's ResNet is computed in 8-bit integers.
enum class Quantisation : std::uint8_t { None, Int8 };

// The module's exports.
extern "C" Network* stakeoutReadOnnx(const std::string& bytes);
/// `heads` is the number of attention heads, which the weights do not show. The outputs are logits and boxes.
/// It is quantised as `allowed` only on a CPU that would otherwise compute in f32.
extern "C" Network* stakeoutBuildDetr(const NamedWeights& weights, int heads, Quantisation allowed);

} // namespace stakeout::perception
