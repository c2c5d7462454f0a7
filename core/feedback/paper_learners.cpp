#include "feedback/paper_learners.h"

#include <libsvm/svm.h>

#include <memory>
#include <random>

namespace stakeout::feedback {
namespace {

Windows relevantWindows(const std::vector<WindowExample>& examples) {
    Windows windows(windowFeatures, std::ranges::count_if(examples, &WindowExample::relevant));
    Eigen::Index column = 0;
    for (const WindowExample& example : examples) {
        if (example.relevant) {
            windows.col(column++) = example.window;
        }
    }
    return windows;
}

Eigen::VectorXf highestPointSums(const Windows& windows, const Eigen::Vector3f& weights) {
    const Eigen::RowVectorXf sums = weights.transpose() * windows.reshaped(pointFeatures, Eigen::AutoSize).cwiseAbs2();
    return sums.reshaped(windowPoints, windows.cols()).colwise().maxCoeff();
}

/// The paper's BP-MIL network, trained by stochastic back-propagation with momentum.
/// The last input is the feedback, and each layer's last column is its bias.
class BackpropNetwork {
public:
    static constexpr int inputs = windowFeatures + 1;

    BackpropNetwork();
    void train(const std::vector<WindowExample>& examples);
    Eigen::VectorXf outputs(const Windows& windows) const;

private:
    using Hidden = Eigen::Matrix<float, inputs, inputs + 1>;
    using Output = Eigen::Matrix<float, 1, inputs + 1>;

    Hidden m_hidden;
    Output m_output;
};

template <typename Values>
auto logistic(const Values& values) {
    return (1 + (-values.array()).exp()).inverse().matrix();
}

BackpropNetwork::BackpropNetwork() {
    std::mt19937 engine(1);
    const auto small = [&] { return float(engine()) / 0x1p32F - 0.5F; };
    std::generate_n(m_hidden.data(), m_hidden.size(), small);
    std::generate_n(m_output.data(), m_output.size(), small);
}

void BackpropNetwork::train(const std::vector<WindowExample>& examples) {
    constexpr int updates = 30'000;
    constexpr float learningRate = 0.03F;
    constexpr float momentum = 0.8F;
    // Balanced sampling: the classes take turns, since the irrelevant trajectories far outnumber the relevant ones.
    std::array<std::vector<const WindowExample*>, 2> byLabel;
    for (const WindowExample& example : examples) {
        byLabel[example.relevant].push_back(&example);
    }
    std::mt19937 engine(2);
    Hidden hiddenStep = Hidden::Zero();
    Output outputStep = Output::Zero();
    for (int update = 0; update < updates; ++update) {
        const auto& drawn = byLabel[update % 2 == 0 && !byLabel[0].empty() ? 0 : 1];
        const WindowExample& example = *drawn[engine() % drawn.size()];
        // Dropout on the feedback input. Unmarked trajectories have none, so the network must not rely on it.
        const float feedback = engine() % 2 == 0 ? example.feedback : 0;
        Eigen::Matrix<float, inputs + 1, 1> input;
        Eigen::Matrix<float, inputs + 1, 1> activations;
        input << example.window, feedback, 1;
        activations << logistic(m_hidden * input), 1;
        const float error = m_output.dot(activations) - float(example.relevant);
        const Eigen::Matrix<float, inputs, 1> hiddenDelta =
            (error * m_output.transpose().array() * activations.array() * (1 - activations.array())).head<inputs>();
        outputStep = momentum * outputStep - learningRate * error * activations.transpose();
        hiddenStep = momentum * hiddenStep - learningRate * hiddenDelta * input.transpose();
        m_output += outputStep;
        m_hidden += hiddenStep;
    }
}

Eigen::VectorXf BackpropNetwork::outputs(const Windows& windows) const {
    const Eigen::MatrixXf sums = (m_hidden.leftCols<windowFeatures>() * windows).colwise() + m_hidden.col(inputs);
    return (m_output.head<inputs>() * logistic(sums)).array() + m_output(inputs);
}

} // namespace

Eigen::VectorXf squaredSums(const Windows& windows) {
    return highestPointSums(windows, Eigen::Vector3f::Ones());
}

Eigen::VectorXf weightedScores(const std::vector<WindowExample>& examples, const Windows& windows) {
    constexpr float minDeviation = 0.02F;
    const Eigen::MatrixXf points = relevantWindows(examples).reshaped(pointFeatures, Eigen::AutoSize);
    const Eigen::Vector3f deviations =
        (points.colwise() - points.rowwise().mean()).cwiseAbs2().rowwise().mean().cwiseSqrt();
    const Eigen::Vector3f weights = deviations.cwiseMax(minDeviation).cwiseInverse();
    return highestPointSums(windows, weights / weights.mean());
}

Eigen::VectorXf oneClassScores(const std::vector<WindowExample>& examples, const Windows& windows) {
    const Windows relevant = relevantWindows(examples);
    const int count = int(relevant.cols());
    std::vector<std::array<svm_node, windowFeatures + 1>> nodes(count);
    std::vector<svm_node*> rows;
    for (int example = 0; example < count; ++example) {
        for (int feature = 0; feature < windowFeatures; ++feature) {
            nodes[example][feature] = {feature + 1, relevant(feature, example)};
        }
        nodes[example].back() = {-1, 0};
        rows.push_back(nodes[example].data());
    }
    std::vector<double> labels(count, 1);
    const svm_problem problem{count, labels.data(), rows.data()};
    const svm_parameter parameters{
        .svm_type = ONE_CLASS, .kernel_type = RBF, .gamma = 1, .cache_size = 8, .eps = 1e-3, .nu = 0.5};
    static const bool silenced [[maybe_unused]] = (svm_set_print_string_function([](const char*) {}), true);
    const auto release = [](svm_model* model) { svm_free_and_destroy_model(&model); };
    const std::unique_ptr<svm_model, decltype(release)> model(svm_train(&problem, &parameters));
    // The decision function, for all windows at once.
    Eigen::ArrayXf scores = Eigen::ArrayXf::Zero(windows.cols());
    for (int support = 0; support < model->l; ++support) {
        const Eigen::ArrayXf distances =
            (windows.colwise() - relevant.col(model->sv_indices[support] - 1)).colwise().squaredNorm();
        scores +=
            float(model->sv_coef[0][support] / (parameters.nu * count)) * (-float(parameters.gamma) * distances).exp();
    }
    return scores;
}

Eigen::VectorXf networkScores(const std::vector<WindowExample>& examples, const Windows& windows) {
    BackpropNetwork network;
    network.train(examples);
    return network.outputs(windows);
}

} // namespace stakeout::feedback
