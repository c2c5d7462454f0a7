#pragma once

class QMainWindow;

namespace stakeout::ui {

class CaseCollector;
class Exporter;
class Intake;
class Workspace;
struct Services;

/// Gathers the commands of the window's parts into its menus and its toolbar.
void addMenusAndToolbar(QMainWindow& window, Services& services, Workspace& workspace, const Intake& intake,
                        const Exporter& exporter, const CaseCollector& collector);

} // namespace stakeout::ui
