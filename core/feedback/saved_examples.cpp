#include "feedback/saved_examples.h"

#include "scene/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <cmath>

namespace stakeout::feedback {
namespace {

constexpr int memoryVersion = 1;

void requireWhole(bool condition) {
    if (!condition) {
        throw Error(Text::tr("What this query has learned is damaged, or is from a newer Stakeout. Remove “learner” "
                             "from its file, or reset Refine."));
    }
}

} // namespace

SavedExamples SavedExamples::fromJson(const QByteArray& json) {
    if (json.isEmpty()) {
        return {};
    }
    const QJsonDocument root = QJsonDocument::fromJson(json);
    const std::optional<Learner> learner = learnerNamed(root["name"].toString());
    requireWhole(learner && root["version"].toInt() == memoryVersion);
    SavedExamples saved{*learner, root["features"].toVariant().toStringList()};
    for (const QJsonArray examples = root["examples"].toArray(); const QJsonValue entry : examples) {
        const QByteArray bytes = QByteArray::fromBase64(entry["float32"].toString().toLatin1());
        requireWhole(bytes.size() == saved.features.size() * qsizetype(sizeof(float)));
        Example example{entry["video"].toString(), entry["relevant"].toBool(),
                        std::vector<float>(saved.features.size())};
        qFromLittleEndian<float>(bytes.data(), saved.features.size(), example.values.data());
        requireWhole(std::ranges::all_of(example.values, [](float value) { return std::abs(value) < 100; }));
        saved.examples.push_back(std::move(example));
    }
    return saved;
}

QByteArray SavedExamples::toJson() const {
    if (examples.empty()) {
        return {};
    }
    QJsonArray entries;
    for (const Example& example : examples) {
        QByteArray bytes(features.size() * qsizetype(sizeof(float)), 0);
        qToLittleEndian<float>(example.values.data(), features.size(), bytes.data());
        entries.append(QJsonObject{{"video", example.video},
                                   {"relevant", example.relevant},
                                   {"float32", QString::fromLatin1(bytes.toBase64())}});
    }
    const QJsonObject root{{"version", memoryVersion},
                           {"name", nameOf(learner)},
                           {"features", QJsonArray::fromStringList(features)},
                           {"examples", entries}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact);
}

} // namespace stakeout::feedback
