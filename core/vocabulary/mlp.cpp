#include "vocabulary/mlp.h"

#include "scene/error.h"

#include <Eigen/Core>

#include <numbers>
#include <random>

namespace stakeout::vocabulary {
namespace {

using Matrix = Eigen::MatrixXf;
constexpr int batchSize = 128;

Eigen::Map<const Matrix> matrixOf(const Mlp::Layer& layer) {
    return {layer.weights.data(), layer.outputs, layer.inputs + 1};
}

/// Fills in every layer's activity from the first, which holds a column for each example.
void forward(const Mlp& network, std::vector<Matrix>& activity) {
    for (std::size_t i = 0; i < network.layers.size(); ++i) {
        const Mlp::Layer& layer = network.layers[i];
        Matrix& out = activity[i + 1];
        out.noalias() = matrixOf(layer).leftCols(layer.inputs) * activity[i];
        out.colwise() += matrixOf(layer).col(layer.inputs);
        if (i + 1 < network.layers.size()) {
            out = out.cwiseMax(0);
        }
    }
}

/// From -1 to 1. The standard distributions differ between libraries; the engine does not.
float uniform(std::mt19937& random) {
    return float(random()) * (2.0F / float(std::mt19937::max())) - 1;
}

class AdamState {
public:
    explicit AdamState(const Mlp::Layer& layer)
        : m_mean(Eigen::ArrayXXf::Zero(layer.outputs, layer.inputs + 1)), m_square(m_mean) {}

    void step(Mlp::Layer& layer, const Matrix& gradient, float rate, float decay) {
        // The tiny terms keep idle weights' averages from decaying into slow subnormal numbers.
        m_mean = 0.9F * m_mean + 0.1F * gradient.array() + 1e-20F;
        m_square = 0.99F * m_square + 0.01F * gradient.array().square() + 1e-20F;
        Eigen::Map<Eigen::ArrayXXf> weights(layer.weights.data(), layer.outputs, layer.inputs + 1);
        weights.leftCols(layer.inputs) *= 1 - rate * decay;
        weights -= rate * m_mean / (m_square.sqrt() + 1e-7F);
    }

private:
    Eigen::ArrayXXf m_mean;
    Eigen::ArrayXXf m_square;
};

} // namespace

std::vector<float> Mlp::logOdds(const FeatureRows& rows) const {
    if (rows.size() > 0 && rows.width() != layers.front().inputs) {
        throw Error(Text::tr("The learned concepts do not fit this version of Stakeout. Train them again."));
    }
    std::vector<float> result;
    result.reserve(rows.size() * outputs());
    std::vector<Matrix> activity(layers.size() + 1);
    for (std::size_t first = 0; first < rows.size(); first += batchSize) {
        const auto count = Eigen::Index(std::min<std::size_t>(batchSize, rows.size() - first));
        activity.front() = Eigen::Map<const Matrix>(rows.row(first), rows.width(), count);
        forward(*this, activity);
        result.insert(result.end(), activity.back().data(), activity.back().data() + activity.back().size());
    }
    return result;
}

void Examples::append(const Examples& other) {
    for (std::size_t row = 0; row < other.features.size(); ++row) {
        features.addRow(other.features, row);
    }
    targets.insert(targets.end(), other.targets.begin(), other.targets.end());
    weights.insert(weights.end(), other.weights.begin(), other.weights.end());
}

Mlp randomMlp(const std::vector<int>& widths, std::uint32_t seed) {
    std::mt19937 random(seed);
    Mlp network;
    for (std::size_t i = 0; i + 1 < widths.size(); ++i) {
        Mlp::Layer layer{widths[i], widths[i + 1], std::vector<float>((widths[i] + 1) * widths[i + 1])};
        const float reach = std::sqrt(3.0F / float(layer.inputs));
        std::generate_n(layer.weights.begin(), layer.inputs * layer.outputs, [&] { return reach * uniform(random); });
        network.layers.push_back(std::move(layer));
    }
    return network;
}

Mlp averaged(const std::vector<Mlp>& members) {
    const int count = int(members.size());
    Mlp ensemble = members.front();
    for (std::size_t i = 0; i < ensemble.layers.size(); ++i) {
        // The members share the inputs and the outputs, and between those each has a block of its own.
        const bool isFirst = i == 0;
        const bool isLast = i + 1 == ensemble.layers.size();
        Mlp::Layer& layer = ensemble.layers[i];
        const Eigen::Index inputs = layer.inputs;
        const Eigen::Index outputs = layer.outputs;
        layer.inputs *= isFirst ? 1 : count;
        layer.outputs *= isLast ? 1 : count;
        layer.weights.assign(std::size_t(layer.inputs + 1) * layer.outputs, 0);
        Eigen::Map<Matrix> all(layer.weights.data(), layer.outputs, layer.inputs + 1);
        for (int member = 0; member < count; ++member) {
            const Matrix own = matrixOf(members[member].layers[i]) / (isLast ? float(count) : 1.0F);
            const Eigen::Index row = isLast ? 0 : member * outputs;
            all.block(row, isFirst ? 0 : member * inputs, outputs, inputs) += own.leftCols(inputs);
            all.col(layer.inputs).segment(row, outputs) += own.col(inputs);
        }
    }
    return ensemble;
}

void fit(Mlp& network, const Examples& examples, const FitOptions& options) {
    const int inputs = examples.features.width();
    const int outputs = network.outputs();
    std::mt19937 random(options.seed);
    const Matrix noise = Matrix::NullaryExpr(
        inputs, 4096, [&] { return std::numbers::sqrt3_v<float> * options.inputNoise * uniform(random); });
    std::vector<AdamState> adam(network.layers.begin(), network.layers.end());
    std::vector<Matrix> activity(network.layers.size() + 1, Matrix(inputs, batchSize));
    Matrix targets(outputs, batchSize);
    Matrix weights(outputs, batchSize);
    for (int step = 0; step < options.steps; ++step) {
        for (int column = 0; column < batchSize; ++column) {
            const std::size_t row = random() % examples.features.size();
            activity.front().col(column) = Eigen::VectorXf::Map(examples.features.row(row), inputs) +
                                           noise.col(Eigen::Index(random() % noise.cols()));
            targets.col(column) = Eigen::VectorXf::Map(&examples.targets[row * outputs], outputs);
            weights.col(column) = Eigen::VectorXf::Map(&examples.weights[row * outputs], outputs);
        }
        forward(network, activity);
        Matrix error = (activity.back().array().max(-20).logistic() - targets.array()) * weights.array() / batchSize;
        const float progress = float(step) / float(options.steps);
        const float rate = options.learningRate * std::min(20 * progress + 1e-3F, 1 - progress);
        for (std::size_t i = network.layers.size(); i-- > 0;) {
            Mlp::Layer& layer = network.layers[i];
            Matrix gradient(layer.outputs, layer.inputs + 1);
            gradient.leftCols(layer.inputs).noalias() = error * activity[i].transpose();
            gradient.col(layer.inputs) = error.rowwise().sum();
            if (i > 0) {
                const Matrix back = matrixOf(layer).leftCols(layer.inputs).transpose() * error;
                error = (activity[i].array() > 0).select(back, 0);
            }
            adam[i].step(layer, gradient, rate, options.weightDecay);
        }
    }
}

} // namespace stakeout::vocabulary
