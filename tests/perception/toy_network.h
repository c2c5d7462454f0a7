#pragma once

#include <QByteArray>
#include <QList>

namespace stakeout {

/// Writes a tiny ONNX model with YOLOX's layout. It sees a thing of `cocoClass`, 32 pixels square, in each cell of its
/// coarsest grid that is mostly pure green.
class ToyNetwork {
public:
    static QByteArray onnx(int cocoClass, int valuesPerCell = 85, float centre = 0.5F) {
        QByteArray graph = text(2, "toy") + text(11, value("image", {1, 3, side, side}));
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
        return number(1, 7) + text(7, graph) + text(8, number(2, 11));
    }

private:
    static constexpr int side = 256;

    // Protocol Buffers' wire format. The numbers are those of the fields in onnx.proto.
    static QByteArray varint(quint64 n) { return n < 128 ? QByteArray(1, char(n)) : char(n | 128) + varint(n >> 7); }
    static QByteArray number(int field, qint64 n) { return varint(field << 3) + varint(n); }
    static QByteArray text(int field, const QByteArray& bytes) {
        return varint(field << 3 | 2) + varint(bytes.size()) + bytes;
    }

    static QByteArray numbers(int field, const QList<int>& values) {
        QByteArray bytes;
        for (const int n : values) {
            bytes += number(field, n);
        }
        return bytes;
    }
    static QByteArray list(const QByteArray& name, const QList<int>& values) {
        return text(5, text(1, name) + numbers(8, values) + number(20, 7));
    }
    static QByteArray value(const QByteArray& name, const QList<int>& shape) {
        QByteArray dimensions;
        for (const int n : shape) {
            dimensions += text(1, number(1, n));
        }
        return text(1, name) + text(2, text(1, number(1, 1) + text(2, dimensions)));
    }
    template <typename Value>
    static QByteArray tensor(const QByteArray& name, const QList<int>& shape, const QList<Value>& values) {
        const QByteArray raw(reinterpret_cast<const char*>(values.data()), values.size() * qsizetype(sizeof(Value)));
        return text(5,
                    numbers(1, shape) + number(2, std::is_same_v<Value, float> ? 1 : 7) + text(8, name) + text(9, raw));
    }
    static QByteArray node(const QByteArray& operation, const QByteArrayList& inputs, const QByteArray& output,
                           const QByteArray& attributes = {}) {
        QByteArray bytes;
        for (const QByteArray& input : inputs) {
            bytes += text(1, input);
        }
        return text(1, bytes + text(2, output) + text(4, operation) + attributes);
    }
};

} // namespace stakeout
