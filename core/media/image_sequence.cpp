#include "media/image_sequence.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace stakeout::media {
namespace {

/// Snapshots, thumbnails and marked-up copies lie beside the frames, and are named otherwise.
QStringList withoutStrays(const QStringList& files) {
    static const QRegularExpression varying(QStringLiteral(R"(\d+(?: ?[ap]m(?![a-z]))?|\.[^.]*$)"));
    std::map<QString, QStringList> byShape;
    for (const QString& file : files) {
        byShape[file.section(u'/', -1).toLower().replace(varying, "#")] << file;
    }
    // ZoneMinder may mark up every frame.
    if (const auto captured = byShape.find("#-capture#"); captured != byShape.end()) {
        return captured->second;
    }
    const auto most =
        std::ranges::find_if(byShape, [&](const auto& shape) { return 2 * shape.second.size() > files.size(); });
    return most == byShape.end() ? files : most->second;
}

} // namespace

QString naturalKey(const QString& name) {
    constexpr qsizetype width = 24;
    QString key;
    QString digits;
    for (const QChar letter : QString(name + u'/')) {
        if (letter.isDigit()) {
            digits += letter;
            continue;
        }
        if (!digits.isEmpty()) {
            key += std::exchange(digits, {}).rightJustified(width, u'0');
        }
        key += letter.toLower();
    }
    return key + name;
}

QStringList imagesIn(const QString& folder) {
    const QDir dir(folder);
    const QStringList patterns{"*.png", "*.jpg", "*.jpeg", "*.tif", "*.tiff", "*.bmp", "*.pgm", "*.ppm"};
    std::map<QString, std::map<QString, QString>> byType;
    for (const QString& name : dir.entryList(patterns, QDir::Files, QDir::Unsorted)) {
        const QString type = name.section(u'.', -1).toLower().replace("jpeg", "jpg").left(3);
        byType[type].emplace(naturalKey(name), dir.filePath(name));
    }
    QStringList files;
    const auto commonest = std::ranges::max_element(byType, {}, [](const auto& type) { return type.second.size(); });
    if (commonest != byType.end()) {
        for (const auto& [key, file] : commonest->second) {
            files << file;
        }
    }
    return withoutStrays(files);
}

} // namespace stakeout::media
