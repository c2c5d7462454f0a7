#include "media/image_sequence.h"

#include <QDir>

#include <map>

namespace stakeout::media {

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
    return files;
}

} // namespace stakeout::media
