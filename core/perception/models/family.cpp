#include "perception/models/family.h"

#include "perception/models/detection_model.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

#include <cmath>

namespace stakeout::perception {
namespace {

QStringList classNamesIn(const QString& path) {
    constexpr qint64 longestList = 1'000'000;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return QTextStream(&file).read(longestList).trimmed().split(QRegularExpression(QStringLiteral("\\R")));
}

} // namespace

void refuseModel(const QString& path, const QString& reason) {
    throw UnusableModel(Text::tr("%1 is not a detector of a family that Stakeout reads (YOLOX, Ultralytics YOLO, "
                                 "DETR): %2. To use another, run it yourself and give its boxes to “stakeout import”.")
                            .arg(path, reason));
}

ModelClasses classesOfModel(const QString& path, const QStringList& own, std::int64_t count) {
    const QString listPath = QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName() + ".names");
    QStringList names = classNamesIn(listPath);
    if (names.isEmpty()) {
        names = own;
    }
    if (names.isEmpty()) {
        names = count == cocoCategoryNames().size() ? cocoCategoryNames() : cocoClassNames();
    }
    if (names.size() != count) {
        throw UnusableModel(
            Text::tr("%1 scores %2 classes, but there are no names for just so many. List them in %3, one to a line.")
                .arg(path, QString::number(count), listPath));
    }
    ModelClasses classes(names);
    if (!classes.hasAnyOfOurs()) {
        throw UnusableModel(Text::tr("%1 finds no people, vehicles or bags: its classes begin with “%2”. If they go by "
                                     "other names, list the usual ones in %3, one to a line.")
                                .arg(path, names.mid(0, 5).join(u", ").left(100), listPath));
    }
    return classes;
}

void addDetection(std::vector<Detection>& found, const Box& box, const ScoredClass& scored) {
    if (scored.score >= leastDetectionScore && std::isfinite(box.x + box.y) && std::min(box.w, box.h) >= 1) {
        found.push_back({{}, box, std::min(1.0, double(scored.score)), scored.name});
    }
}

QSize roundedUpSize(QSize size, int multiple) {
    const auto roundedUp = [&](int side) { return (std::max(1, side) + multiple - 1) / multiple * multiple; };
    return {roundedUp(size.width()), roundedUp(size.height())};
}

} // namespace stakeout::perception
