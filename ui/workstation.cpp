#include "ui/workstation.h"

#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>

namespace stakeout::ui {

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

int runWorkstation(const WorkstationStart& start) {
    QGuiApplication::setDesktopFileName("stakeout");
    widgets::applyTheme(preferredTheme());
    MainWindow window;
    window.open(start.archivePath, start.query);
    window.show();
    return QApplication::exec();
}

} // namespace stakeout::ui
