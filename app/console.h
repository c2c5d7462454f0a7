#pragma once

#include "scene/progress.h"

class QJsonObject;

namespace stakeout::app {

/// A line of results, on standard output.
void printLine(const QString& line);
void printJson(const QJsonObject& object);
/// A line for the person at the terminal, on standard error.
void printNotice(const QString& line);

/// Shows steps and time left on a terminal, prints notices, and stops the work at the first Ctrl+C.
Progress consoleProgress();

} // namespace stakeout::app
