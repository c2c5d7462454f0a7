#pragma once

#include "scene/error.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace stakeout {

/// A temporary folder for a test's files.
class ScratchFolder {
public:
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& content) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
            throw Error(file.errorString());
        }
        return file.fileName();
    }

private:
    QTemporaryDir m_folder;
};

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The message of the Error that `work` throws. Empty if it throws none.
template <typename Work>
QString errorOf(const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace stakeout
