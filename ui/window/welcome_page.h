#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace stakeout::ui {

class Intake;
class Session;

/// What the window shows until there is something to search: the ways to begin, and recent archives.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(Session& session, const Intake& intake);

private:
    void refresh();

    Session& m_session;
    QLabel* m_title;
    QLabel* m_advice;
    QWidget* m_recentBox;
    QListWidget* m_recent;
};

} // namespace stakeout::ui
