#pragma once

// Short names for building graphs.

#include "perception/models/network.h"

#include <openvino/op/add.hpp>
#include <openvino/op/constant.hpp>
#include <openvino/op/multiply.hpp>
#include <openvino/op/relu.hpp>

namespace stakeout::perception {

namespace op = ov::op;
using Value = ov::Output<ov::Node>;

constexpr float normEpsilon = 1e-5F;

template <typename Operation, typename... Arguments>
Value node(Arguments&&... arguments) {
    return std::make_shared<Operation>(std::forward<Arguments>(arguments)...)->output(0);
}

inline Value floats(const TensorShape& shape, const std::vector<float>& values) {
    return node<op::v0::Constant>(ov::element::f32, ov::Shape(shape.begin(), shape.end()), values);
}

inline Value sum(const Value& a, const Value& b) {
    return node<op::v1::Add>(a, b);
}

inline Value product(const Value& a, const Value& b) {
    return node<op::v1::Multiply>(a, b);
}

inline Value relu(const Value& x) {
    return node<op::v0::Relu>(x);
}

inline std::int64_t sideOf(const Value& x, int axis) {
    return x.get_partial_shape()[axis].get_length();
}

} // namespace stakeout::perception
