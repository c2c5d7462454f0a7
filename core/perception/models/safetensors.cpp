#include "perception/models/safetensors.h"

#include "perception/models/shapes.h"
#include "scene/error.h"

#include <QFloat16>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <bit>
#include <cmath>

namespace stakeout::perception {
namespace {

/// 0 for the types that are not read.
int bytesPerFloat(const QString& type) {
    return type == u"F32" ? 4 : type == u"F16" || type == u"BF16" ? 2 : 0;
}

std::vector<float> floatsOf(const QString& type, QByteArrayView bytes) {
    const qsizetype count = bytes.size() / bytesPerFloat(type);
    std::vector<float> values(count);
    if (type == u"F32") {
        qFromLittleEndian<quint32>(bytes.data(), count, values.data());
        return values;
    }
    const bool isTruncatedFloat = type == u"BF16";
    for (qsizetype i = 0; i < count; ++i) {
        const auto bits = qFromLittleEndian<quint16>(bytes.data() + 2 * i);
        values[i] = isTruncatedFloat ? std::bit_cast<float>(quint32(bits) << 16) : float(std::bit_cast<qfloat16>(bits));
    }
    return values;
}

/// Anything but a whole number becomes -1.
std::vector<std::int64_t> wholeNumbersOf(const QJsonValue& list) {
    std::vector<std::int64_t> numbers;
    for (const QJsonValue number : list.toArray()) {
        numbers.push_back(number.toInteger(-1));
    }
    return numbers;
}

} // namespace

Safetensors::Safetensors(QByteArray content, QString path) : m_content(std::move(content)), m_path(std::move(path)) {
    constexpr qsizetype lengthBytes = 8;
    constexpr quint64 longestHeader = 10'000'000;
    const QByteArrayView all(m_content);
    const quint64 length = all.size() < lengthBytes ? 0 : qFromLittleEndian<quint64>(all.data());
    if (length == 0 || length > longestHeader || qsizetype(length) > all.size() - lengthBytes) {
        refuse(Text::tr("it does not begin with a whole header of at most 10 MB"));
    }
    const QJsonDocument document = QJsonDocument::fromJson(m_content.sliced(lengthBytes, qsizetype(length)));
    if (!document.isObject()) {
        refuse(Text::tr("its header is not a JSON object"));
    }
    const QByteArrayView data = all.sliced(lengthBytes + qsizetype(length));
    const QJsonObject header = document.object();
    qsizetype claimed = 0;
    for (auto item = header.begin(); item != header.end(); ++item) {
        if (item.key() != u"__metadata__") {
            const Entry& entry = m_entries[item.key().toStdString()] = checkedEntry(item.key(), item.value(), data);
            claimed += entry.bytes.size();
        }
    }
    // Tensors that shared their bytes could make a small file fill any memory.
    if (claimed > data.size()) {
        refuse(Text::tr("its tensors overlap"));
    }
}

Safetensors::Entry Safetensors::checkedEntry(const QString& name, const QJsonValue& description,
                                             QByteArrayView data) const {
    const QString shownName = name.left(100);
    Entry entry{description["dtype"].toString(), wholeNumbersOf(description["shape"])};
    const std::vector<std::int64_t> range = wholeNumbersOf(description["data_offsets"]);
    // A double cannot overflow into a size that fits.
    double bytes = bytesPerFloat(entry.type);
    for (const std::int64_t side : entry.shape) {
        bytes *= side < 0 ? std::nan("") : double(side);
    }
    if (range.size() != 2 || range[0] < 0 || range[1] < range[0] || !description["shape"].isArray() ||
        (bytesPerFloat(entry.type) > 0 && bytes != double(range[1] - range[0]))) {
        refuse(Text::tr("the shape and offsets of “%1” do not agree").arg(shownName));
    }
    if (range[1] > data.size()) {
        refuse(Text::tr("it ends before “%1” does").arg(shownName));
    }
    entry.bytes = data.sliced(range[0], range[1] - range[0]);
    return entry;
}

WeightTensor Safetensors::read(const std::string& name, const TensorShape& shape) const {
    const auto found = m_entries.find(name);
    if (found == m_entries.end() || bytesPerFloat(found->second.type) == 0 || found->second.bytes.isEmpty() ||
        !shapesFit(found->second.shape, shape)) {
        throw Error(Text::tr("%1 does not hold the weights of a DETR with a ResNet: it has no tensor “%2” of %3 "
                             "floats. Give other models in ONNX.")
                        .arg(m_path, QString::fromStdString(name), describedShapes({shape})));
    }
    const Entry& entry = found->second;
    WeightTensor tensor{entry.shape, floatsOf(entry.type, entry.bytes)};
    if (!std::ranges::all_of(tensor.values, [](float value) { return std::isfinite(value); })) {
        refuse(Text::tr("“%1” holds values that are not finite").arg(QString::fromStdString(name)));
    }
    return tensor;
}

void Safetensors::refuse(const QString& reason) const {
    throw Error(Text::tr("%1 is not a whole safetensors file: %2. Copy it again.").arg(m_path, reason));
}

} // namespace stakeout::perception
