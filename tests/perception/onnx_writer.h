#pragma once

#include <QByteArray>
#include <QList>

namespace stakeout {

/// Writes the parts of an ONNX file.
struct OnnxWriter {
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
    static QByteArray value(const QByteArray& name, const QList<int>& shape, int type = 1) {
        QByteArray dimensions;
        for (const int n : shape) {
            dimensions += text(1, n < 0 ? QByteArray() : number(1, n));
        }
        return text(1, name) + text(2, text(1, number(1, type) + text(2, dimensions)));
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
    static QByteArray model(const QByteArray& graph) {
        return number(1, 7) + text(7, text(2, "toy") + graph) + text(8, number(2, 11));
    }
    /// To append to a model.
    static QByteArray note(const QByteArray& key, const QByteArray& words) {
        return text(14, text(1, key) + text(2, words));
    }
};

} // namespace stakeout
