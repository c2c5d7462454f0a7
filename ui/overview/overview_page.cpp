#include "ui/overview/overview_page.h"

#include "ui/common/controls.h"
#include "ui/overview/activity_pane.h"
#include "ui/overview/filter_bar.h"
#include "ui/overview/overview_model.h"
#include "ui/overview/sighting_tiles.h"
#include "ui/overview/traffic_pane.h"
#include "ui/overview/wall_pane.h"
#include "ui/review/player_pane.h"
#include "ui/session/session.h"
#include "widgets/overview/activity_chart.h"
#include "widgets/video/player.h"

#include <QSplitter>

namespace stakeout::ui {

OverviewPage::OverviewPage(Session& session, Thumbnails& thumbnails, PlayerPane& player)
    : m_player(player), m_model(new OverviewModel(session, this)), m_activity(new ActivityPane(*m_model)),
      m_wall(new WallPane(session, *m_model, thumbnails)), m_traffic(new TrafficPane(*m_model, thumbnails)),
      m_splitter(new QSplitter(Qt::Vertical)) {
    m_splitter->addWidget(m_activity);
    m_splitter->addWidget(m_wall);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(1);
    QVBoxLayout* layout =
        column({column({new FilterBar(*m_model)}, {10, 6, 10, 6}), horizontalRule(), m_splitter}, {}, 0);
    layout->setStretch(2, 1);
    setLayout(layout);
    setFocusProxy(m_wall);

    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_wasSplitByHand = true; });
    connect(m_model, &OverviewModel::viewChanged, this, &OverviewPage::followView);
    connect(m_model, &OverviewModel::currentChanged, this, &OverviewPage::playCurrent);
    connect(m_activity, &ActivityPane::momentPicked, this, [this](const QString& video, Frame frame) {
        m_reading.abandon();
        m_player.playFrom(video, frame);
    });
    connect(&player.widget().playback(), &widgets::Playback::moved, this, &OverviewPage::followPlayer);
    connect(&m_reading, &Job::failed, &session, &Session::failed);
}

void OverviewPage::showVideo(const QString& name) {
    m_wantedVideo = name;
    filterByWantedVideo();
}

void OverviewPage::showEvent(QShowEvent*) {
    m_model->setWatched(true);
    followPlayer();
}

void OverviewPage::hideEvent(QHideEvent*) {
    m_model->setWatched(false);
    m_reading.abandon();
}

void OverviewPage::resizeEvent(QResizeEvent*) {
    shareHeight();
}

void OverviewPage::followView(bool isFresh) {
    const std::shared_ptr<const OverviewView> view = m_model->view();
    shareHeight();
    followPlayer();
    // As the best return plays in a search.
    if (view && isFresh && !view->sifted.shown.empty() && m_model->current() == OverviewModel::none) {
        m_model->setCurrent(0);
    }
    filterByWantedVideo();
}

void OverviewPage::filterByWantedVideo() {
    const std::shared_ptr<const OverviewView> view = m_model->view();
    if (!view || m_wantedVideo.isEmpty()) {
        return;
    }
    if (const std::optional<int> video = view->census->videoNamed(std::exchange(m_wantedVideo, {}))) {
        const overview::TimeAxis& axis = view->census->axis();
        m_model->editFilter([&](overview::Filter& filter) {
            filter = {.lanes = {axis.lanes()[axis.laneOf(*video)].title}, .period = axis.spanOf(*video)};
        });
        m_activity->chart().showAround(axis.spanOf(*video));
        m_activity->chart().showLane(axis.laneOf(*video));
    }
}

void OverviewPage::shareHeight() {
    if (!m_wasSplitByHand) {
        const int chart = std::min(m_activity->wholeHeight(), height() * 36 / 100);
        m_splitter->setSizes({chart, m_splitter->height() - chart - 1});
    }
}

void OverviewPage::playCurrent() {
    const overview::Sighting& sighting = m_model->view()->at(m_model->current());
    m_reading.start([census = m_model->view()->census, sighting](const Progress&) { return census->lifeOf(sighting); },
                    [colours = coloursOf(sighting), this](const Return& life) { m_player.play(life, colours); });
}

void OverviewPage::followPlayer() {
    const widgets::Playback& playback = m_player.widget().playback();
    if (!isVisible() || !m_model->view() || !playback.recording()) {
        return;
    }
    const overview::Census& census = *m_model->view()->census;
    const media::VideoFrame place = playback.recording()->locate(playback.position());
    if (const std::optional<int> video = census.videoNamed(place.video.name)) {
        const int lane = census.axis().laneOf(*video);
        m_activity->chart().setPlayhead(lane, census.axis().spanOf(*video).from + place.video.timeOf(place.frame));
        m_traffic->followLane(census.axis().lanes()[lane].title);
    }
}

} // namespace stakeout::ui
