#pragma once

#include "perception/models/network.h"

#include <QByteArray>
#include <QJsonValue>

#include <map>

namespace stakeout::perception {

/// The tensors of a .safetensors file: the length of a JSON header in 8 bytes, the header, and the values.
class Safetensors final : public NamedWeights {
public:
    /// `path` is for messages. Throws Error if the header is malformed or does not agree with the content.
    Safetensors(QByteArray content, QString path);

    bool contains(const std::string& name) const override { return m_entries.contains(name); }
    /// Reads F32, F16 and BF16. Throws Error.
    WeightTensor read(const std::string& name, const TensorShape& shape) const override;

private:
    struct Entry {
        QString type;
        TensorShape shape;
        QByteArrayView bytes;
    };

    Entry checkedEntry(const QString& name, const QJsonValue& description, QByteArrayView data) const;
    [[noreturn]] void refuse(const QString& reason) const;

    QByteArray m_content;
    QString m_path;
    std::map<std::string, Entry> m_entries;
};

} // namespace stakeout::perception
