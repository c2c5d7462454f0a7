#pragma once

#include "ui/jobs/job.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace stakeout::widgets {
class TrafficMap;
} // namespace stakeout::widgets

namespace stakeout::ui {

class OverviewModel;
class Thumbnails;

/// Where the overview's sightings went and stayed on one camera. A way drawn on it filters them.
class TrafficPane : public QWidget {
    Q_OBJECT

public:
    TrafficPane(OverviewModel& model, Thumbnails& thumbnails);

    /// The title of the lane to show, unless the filter is about others.
    void followLane(const QString& title);
    bool isBusy() const { return m_layering.isRunning(); }

private:
    std::optional<int> laneToShow() const;
    void showLane();
    void showPicture();
    void showCurrent();
    void showLayer();

    OverviewModel& m_model;
    Thumbnails& m_thumbnails;
    widgets::TrafficMap* m_map;
    QLabel* m_title;
    QLabel* m_hint;
    QToolButton* m_dwelling;
    QToolButton* m_stroke;
    QString m_followed;
    std::optional<int> m_lane;
    /// The video whose picture lies under the layer.
    int m_video = 0;
    Job m_layering;
    Job m_tracing;
};

} // namespace stakeout::ui
