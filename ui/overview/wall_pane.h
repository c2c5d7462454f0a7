#pragma once

#include "scene/video.h"

#include <QWidget>

class QLabel;

namespace stakeout::widgets {
class TileWall;
} // namespace stakeout::widgets

namespace stakeout::ui {

class OverviewModel;
class Session;
class Thumbnails;

/// The sightings that pass the overview's filter, each with its best picture, and the commands that start a query.
class WallPane : public QWidget {
    Q_OBJECT

public:
    WallPane(Session& session, OverviewModel& model, Thumbnails& thumbnails);

signals:
    /// As those of PlayerPane.
    void exampleChosen(const stakeout::Video& video, const std::vector<stakeout::Tracklet>& tracklets,
                       stakeout::Frame frame);
    void followChosen(const std::vector<stakeout::TrackletId>& tracklets);

private:
    void showView(bool isFresh);
    void updateCommands();
    void readCurrent(const std::function<void(const Video&, const Tracklet&, Frame)>& done);

    Session& m_session;
    OverviewModel& m_model;
    widgets::TileWall* m_wall;
    QLabel* m_count;
    QAction* m_follow;
    QAction* m_example;
};

} // namespace stakeout::ui
