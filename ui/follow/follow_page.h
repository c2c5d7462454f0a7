#pragma once

#include "scene/identity.h"

#include <QWidget>

namespace stakeout::ui {

class CandidatesPane;
class FollowModel;
class PhotographIntake;
class PlayerPane;
class Session;
class Thumbnails;
class TrailPane;

/// Follows one person or vehicle across cameras: its trail above, and the candidates below.
class FollowPage : public QWidget {
    Q_OBJECT

public:
    FollowPage(Session& session, Thumbnails& thumbnails, PlayerPane& player);

    FollowModel& model() const { return *m_model; }

signals:
    // The identity is in the archive by then.
    void addToCaseWanted(const stakeout::Identity& identity);
    void queryWanted(const stakeout::Identity& identity);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* describingOffer();
    QAction* handOverAction(const char* id, const QString& text, const QString& help,
                            void (FollowPage::*signal)(const Identity&));

    Session& m_session;
    FollowModel* m_model;
    PhotographIntake* m_photographs;
    TrailPane* m_trail;
    CandidatesPane* m_candidates;
};

} // namespace stakeout::ui
