#include "archive/path_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stakeout::archive {

QString pathToJson(const TrackPath& path) {
    QJsonArray points;
    for (const auto& [frame, box] : path) {
        points.append(QJsonArray{frame.value, box.x, box.y, box.w, box.h});
    }
    return QString::fromUtf8(QJsonDocument(points).toJson(QJsonDocument::Compact));
}

TrackPath pathFromJson(const QString& json) {
    TrackPath path;
    for (const auto& point : QJsonDocument::fromJson(json.toUtf8()).array()) {
        const QJsonArray numbers = point.toArray();
        const auto number = [&](int i) { return numbers.at(i).toDouble(); };
        if (const Frame frame(numbers.at(0).toInt(-1)); frame > (path.empty() ? Frame(-1) : path.back().frame)) {
            path.push_back({frame, {number(1), number(2), number(3), number(4)}});
        }
    }
    return path;
}

} // namespace stakeout::archive
