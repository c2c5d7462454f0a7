#include "app/console.h"

#include "scene/error.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <cstdio>
#include <mutex>
#include <unistd.h>

namespace stakeout::app {
namespace {

std::mutex consoleMutex;
bool stepShown = false;

void writeLine(std::FILE* stream, const QByteArray& line) {
    const std::scoped_lock lock(consoleMutex);
    if (std::exchange(stepShown, false)) {
        std::fputs("\r\033[K", stderr);
    }
    std::fwrite(line.constData(), 1, std::size_t(line.size()), stream);
    std::fputc('\n', stream);
}

std::stop_source& interruption() {
    static std::stop_source source;
    return source;
}

void interrupt(int signal) {
    std::signal(signal, SIG_DFL);
    interruption().request_stop();
}

} // namespace

void printLine(const QString& line) {
    writeLine(stdout, line.toUtf8());
}

void printJson(const QJsonObject& object) {
    writeLine(stdout, QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void printNotice(const QString& line) {
    writeLine(stderr, line.toUtf8());
}

Progress consoleProgress() {
    Progress progress{.stop = interruption().get_token(), .onNotice = printNotice};
    std::signal(SIGINT, interrupt);
    const bool terminal = isatty(STDERR_FILENO) != 0;
    const qint64 intervalMs = terminal ? 200 : 10'000;
    QElapsedTimer timer;
    timer.start();
    progress.onStep = [=, shownMs = std::make_shared<qint64>(0)](double shareDone, const QString& activity) {
        const std::scoped_lock lock(consoleMutex);
        if (timer.elapsed() - *shownMs < intervalMs) {
            return;
        }
        *shownMs = timer.elapsed();
        QString line = QStringLiteral("%1% %2").arg(int(100 * shareDone), 3).arg(activity);
        if (shareDone > 0.02) {
            line += Text::tr(", %1 s left").arg(qRound(double(*shownMs) / 1000 * (1 - shareDone) / shareDone));
        }
        std::fprintf(stderr, terminal ? "\r\033[K%s" : "%s\n", qUtf8Printable(line));
        stepShown = terminal;
    };
    return progress;
}

} // namespace stakeout::app
