#pragma once

#include "tests/perception/onnx_writer.h"

namespace stakeout {

/// Writes a tiny ONNX model with YOLOX's layout. It sees a thing of `cocoClass`, 32 pixels square, in each cell of its
/// coarsest grid that is mostly pure green.
class ToyNetwork : OnnxWriter {
public:
    static QByteArray onnx(int cocoClass, int valuesPerCell = 85, float centre = 0.5F) {
        QByteArray graph = text(11, value("image", {1, 3, side, side}));
        for (const int stride : {8, 16, 32}) {
            const QByteArray s = QByteArray::number(stride);
            QList<float> weights(valuesPerCell * 3);
            QList<float> biases(valuesPerCell);
            biases[0] = biases[1] = centre;
            biases[5 + cocoClass] = 1;
            weights[4 * 3 + 1] = stride == 32 ? 1.0F / 255 : 0;
            weights[4 * 3] = -weights[4 * 3 + 1];
            graph += tensor("w" + s, {valuesPerCell, 3, 1, 1}, weights) + tensor("b" + s, {valuesPerCell}, biases) +
                     node("AveragePool", {"image"}, "p" + s,
                          list("kernel_shape", {stride, stride}) + list("strides", {stride, stride})) +
                     node("Conv", {"p" + s, "w" + s, "b" + s}, "c" + s) + node("Reshape", {"c" + s, "flat"}, "r" + s);
        }
        graph += tensor("flat", {3}, QList<qint64>{1, valuesPerCell, -1}) +
                 node("Concat", {"r8", "r16", "r32"}, "all", text(5, text(1, "axis") + number(3, 2) + number(20, 2))) +
                 node("Relu", {"all"}, "positive") + node("Transpose", {"positive"}, "cells", list("perm", {0, 2, 1})) +
                 text(12, value("cells", {1, side * side * 21 / 1024, valuesPerCell}));
        return model(graph);
    }

private:
    static constexpr int side = 256;
};

} // namespace stakeout
