#pragma once

#include <QString>

namespace stakeout::ui {

struct WorkstationStart {
    /// Empty for the welcome page.
    QString archivePath;
    /// A template, saved query or query file. Empty to go on from last time.
    QString query;
};

/// Whether the environment names an X or Wayland display.
bool hasDisplay();

/// Shows the window until the user closes it, and returns the exit status. It needs a QApplication.
int runWorkstation(const WorkstationStart& start);

} // namespace stakeout::ui
