#include "ui/workstation.h"

#include <QApplication>
#include <QMainWindow>

namespace stakeout {

int runWorkstation(const WorkstationStart& start) {
    QMainWindow window;
    window.setWindowFilePath(start.archivePath);
    window.show();
    return QApplication::exec();
}

} // namespace stakeout
