#pragma once

#include "ui/jobs/job.h"

#include <QWidget>

class QSplitter;

namespace stakeout::ui {

class ActivityPane;
class OverviewModel;
class PlayerPane;
class Session;
class Thumbnails;
class TrafficPane;
class WallPane;

/// What the archive has seen: activity over time and a wall of sightings under one filter, joined to the player.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(Session& session, Thumbnails& thumbnails, PlayerPane& player);

    OverviewModel& model() const { return *m_model; }
    ActivityPane& activity() const { return *m_activity; }
    WallPane& wall() const { return *m_wall; }
    /// It is for the caller to place, and to own.
    TrafficPane& traffic() const { return *m_traffic; }
    /// Drops the filters, and shows what one video holds.
    void showVideo(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followView(bool isFresh);
    void filterByWantedVideo();
    void shareHeight();
    void playCurrent();
    void followPlayer();

    PlayerPane& m_player;
    OverviewModel* m_model;
    ActivityPane* m_activity;
    WallPane* m_wall;
    TrafficPane* m_traffic;
    QSplitter* m_splitter;
    bool m_wasSplitByHand = false;
    /// Until there is a census to look it up in.
    QString m_wantedVideo;
    Job m_reading;
};

} // namespace stakeout::ui
