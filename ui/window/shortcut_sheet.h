#pragma once

#include <QDialog>

class QMenuBar;

namespace stakeout::ui {

/// Every key of the menus, read from the menus themselves.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const QMenuBar& menus, QWidget* parent);
};

} // namespace stakeout::ui
