#pragma once

#include <QTabWidget>

namespace stakeout::ui {

class FootageIntake;
class PlayerPane;
class Session;

/// What the archive holds, a tab for each kind of thing.
class ArchivePane : public QTabWidget {
    Q_OBJECT

public:
    ArchivePane(Session& session, FootageIntake& intake, PlayerPane& player, QWidget* parent = nullptr);

signals:
    void overviewWanted(const QString& video);
};

} // namespace stakeout::ui
