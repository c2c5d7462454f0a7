#pragma once

#include <QWidget>

class QComboBox;

namespace stakeout::ui {

class FollowModel;
class Session;

/// Chooses, names and removes identities.
class IdentityBar : public QWidget {
    Q_OBJECT

public:
    IdentityBar(const Session& session, FollowModel& model);

private:
    void showIdentity();
    void askForName();
    void askToRemove();

    const Session& m_session;
    FollowModel& m_model;
    QComboBox* m_choice;
    QAction* m_rename;
    QAction* m_remove;
};

} // namespace stakeout::ui
