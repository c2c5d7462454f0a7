#include "scene/output_file.h"

#include "scene/error.h"
#include "scene/file_identity.h"
#include "scene/whole_file.h"

#include <fcntl.h>
#include <thread>
#include <unistd.h>

namespace stakeout {
namespace {

/// A blocking open() could not be cancelled while a pipe has no reader.
int openStream(const QString& path, bool isPipe, const Progress& progress) {
    for (;;) {
        const int descriptor = open(QFile::encodeName(path).constData(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (descriptor >= 0) {
            fcntl(descriptor, F_SETFL, 0);
            return descriptor;
        }
        if (errno != ENXIO || !isPipe) {
            throw Error(Text::tr("%1 could not be written: %2.").arg(path, qt_error_string(errno)));
        }
        progress.step(0, Text::tr("Waiting for a program to read %1").arg(path));
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

} // namespace

OutputFile::OutputFile(const QString& path, const Progress& progress) : m_path(path), m_replacement(path) {
    const std::optional<FileIdentity> existing = identityOfFile(path);
    for (const int standardStream : {STDOUT_FILENO, STDERR_FILENO}) {
        if (existing && existing == identityOfDescriptor(standardStream)) {
            check(m_stream.open(standardStream, QIODevice::WriteOnly));
            return;
        }
    }
    if (existing && existing->type != S_IFREG) {
        check(m_stream.open(openStream(path, existing->type == S_IFIFO, progress), QIODevice::WriteOnly,
                            QFile::AutoCloseHandle));
    } else {
        m_file = &m_replacement;
        check(m_replacement.open(QIODevice::WriteOnly));
    }
}

void OutputFile::finish() {
    check(m_file->error() == QFile::NoError && (m_file == &m_stream ? m_stream.flush() : commitWhole(m_replacement)));
}

void OutputFile::check(bool succeeded) const {
    if (!succeeded) {
        throw Error(Text::tr("%1 could not be written: %2.").arg(m_path, m_file->errorString()));
    }
}

void writeOutput(const QString& path, const QByteArray& content, const Progress& progress) {
    OutputFile file(path, progress);
    file.device().write(content);
    file.finish();
}

} // namespace stakeout
