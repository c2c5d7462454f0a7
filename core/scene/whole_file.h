#pragma once

#include <QSaveFile>

namespace stakeout {

// Each replaces the file whole or not at all. After false, the file's errorString() says why.

/// Qt 6.4's commit() alone overlooks a failure to write what is still in its buffer.
[[nodiscard]] inline bool commitWhole(QSaveFile& file) {
    return file.isOpen() && file.flush() && file.commit();
}

[[nodiscard]] inline bool writeWhole(QSaveFile& file, const QByteArray& content) {
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && commitWhole(file);
}

} // namespace stakeout
