// Named .cc to keep it out of the perception library: cmake/OpenVino.cmake makes it a module.

#include "perception/neural/network.h"

#include <openvino/core/preprocess/pre_post_process.hpp>
#include <openvino/runtime/core.hpp>

namespace stakeout::perception {
namespace {

std::vector<TensorShape> shapesOf(const std::vector<ov::Output<ov::Node>>& ports) {
    std::vector<TensorShape> shapes;
    for (const auto& port : ports) {
        shapes.emplace_back();
        for (const ov::Dimension& dimension : port.get_partial_shape()) {
            shapes.back().push_back(dimension.is_static() ? dimension.get_length() : -1);
        }
    }
    return shapes;
}

class OpenVinoCompiledNetwork final : public CompiledNetwork {
public:
    OpenVinoCompiledNetwork(const ov::CompiledModel& model, int workers) : m_model(model) {
        for (int worker = 0; worker < workers; ++worker) {
            m_requests.push_back(m_model.create_infer_request());
        }
    }

    TensorShape outputShape() const override {
        const ov::Shape& shape = m_model.output().get_shape();
        return {shape.begin(), shape.end()};
    }

    std::span<const float> run(int worker, std::uint8_t* pixels) override {
        ov::InferRequest& request = m_requests[worker];
        request.set_input_tensor(ov::Tensor(ov::element::u8, m_model.input().get_shape(), pixels));
        request.start_async();
        request.wait();
        const ov::Tensor output = request.get_output_tensor();
        return {output.data<const float>(), output.get_size()};
    }

private:
    ov::CompiledModel m_model;
    std::vector<ov::InferRequest> m_requests;
};

class OpenVinoNetwork final : public Network {
public:
    explicit OpenVinoNetwork(const std::string& onnxBytes) : m_model(m_core.read_model(onnxBytes, ov::Tensor())) {}

    std::vector<TensorShape> inputShapes() const override { return shapesOf(m_model->inputs()); }
    std::vector<TensorShape> outputShapes() const override { return shapesOf(m_model->outputs()); }

    std::unique_ptr<CompiledNetwork> compile(int width, int height, int workers, int threads) const override {
        const std::shared_ptr<ov::Model> model = m_model->clone();
        model->reshape(ov::PartialShape{1, 3, height, width});
        ov::preprocess::PrePostProcessor steps(model);
        steps.input().tensor().set_element_type(ov::element::u8).set_layout("NHWC");
        steps.input().model().set_layout("NCHW");
        steps.output().tensor().set_element_type(ov::element::f32);
        // One picture on each core is quicker than all cores on one picture.
        return std::make_unique<OpenVinoCompiledNetwork>(
            m_core.compile_model(steps.build(), "CPU", ov::num_streams(threads), ov::inference_num_threads(threads),
                                 ov::hint::enable_cpu_pinning(false)),
            workers);
    }

private:
    mutable ov::Core m_core;
    std::shared_ptr<ov::Model> m_model;
};

} // namespace

Network* stakeoutReadNetwork(const std::string& onnxBytes) {
    return new OpenVinoNetwork(onnxBytes);
}

} // namespace stakeout::perception
