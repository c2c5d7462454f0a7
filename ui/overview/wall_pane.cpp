#include "ui/overview/wall_pane.h"

#include "archive/archive.h"
#include "ui/common/controls.h"
#include "ui/common/wording.h"
#include "ui/overview/overview_model.h"
#include "ui/overview/sighting_tiles.h"
#include "ui/review/thumbnails.h"
#include "ui/session/session.h"

#include <QComboBox>
#include <QPushButton>
#include <QScrollBar>

namespace stakeout::ui {

WallPane::WallPane(Session& session, OverviewModel& model, Thumbnails& thumbnails)
    : m_session(session), m_model(model), m_count(textLabel({}, "muted")) {
    const auto tile = [&model](int position) { return tileOf(*model.view()->census, model.view()->at(position)); };
    const auto picture = [&model, &thumbnails, this](int position, QSize size) {
        const overview::Sighting& sighting = model.view()->at(position);
        return thumbnails.image(model.view()->census->portraitOf(sighting), coloursOf(sighting), size,
                                devicePixelRatio(), widgets::makePortrait);
    };
    m_wall = new widgets::TileWall({tile, picture});
    m_wall->setAccessibleName(tr("People, vehicles and objects seen"));
    m_follow = makeAction(this, {"followSighting", tr("Follow"), nullptr, {}, tr("Find this one on every camera")},
                          [this] { emit followChosen({m_model.view()->at(m_model.current()).portraitTracklet}); });
    m_example = makeAction(
        this, {"findExample", tr("Make a query"), nullptr, {}, tr("Draw a graph of what this one does (Enter)")},
        [this] {
            readCurrent([this](const Video& video, const Tracklet& tracklet, Frame frame) {
                emit exampleChosen(video, {tracklet}, frame);
            });
        });
    m_wall->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_wall->addActions({m_follow, m_example});
    QComboBox* order =
        comboBox("wallOrder", tr("Order"), {tr("Earliest first"), tr("Latest first"), tr("Longest stay first")});
    m_count->setObjectName("wallCount");
    setLayout(column(
        {row({textLabel(tr("Seen"), "heading"), m_count, Spring(), order, pushButton(m_follow), pushButton(m_example)},
             {10, 6, 10, 0}, 8),
         m_wall},
        {}, 0));
    setFocusProxy(m_wall);

    connect(order, &QComboBox::activated, this, [&model](int item) {
        model.editFilter([&](overview::Filter& filter) { filter.order = overview::Order(item); });
    });
    connect(&model, &OverviewModel::filterChanged, order,
            [&model, order] { order->setCurrentIndex(int(model.filter().order)); });
    connect(&model, &OverviewModel::viewChanged, this, &WallPane::showView);
    connect(&model, &OverviewModel::currentChanged, this, [this] {
        m_wall->setCurrent(m_model.current());
        updateCommands();
    });
    connect(m_wall, &widgets::TileWall::picked, &model, &OverviewModel::setCurrent);
    connect(m_wall, &widgets::TileWall::activated, m_example, &QAction::trigger);
    connect(&thumbnails, &Thumbnails::ready, m_wall->viewport(), qOverload<>(&QWidget::update));
    showView(true);
}

void WallPane::showView(bool isFresh) {
    const OverviewView* view = m_model.view().get();
    const int count = view ? int(view->sifted.shown.size()) : 0;
    const int all = view ? view->sifted.total : 0;
    m_wall->setTiles(count, m_model.current(),
                     !view                            ? tr("The overview comes once the archive is ready for search.")
                     : view->census->byTime().empty() ? tr("Nothing was detected in this footage.")
                                                      : tr("Nothing passes these filters."));
    m_count->setText(!view          ? QString()
                     : count == all ? countText(count)
                                    : tr("%1 of %2").arg(countText(count), countText(all)));
    if (isFresh) {
        m_wall->verticalScrollBar()->setValue(0);
    }
    updateCommands();
}

void WallPane::updateCommands() {
    for (QAction* command : {m_follow, m_example}) {
        command->setEnabled(m_model.current() != OverviewModel::none);
    }
}

void WallPane::readCurrent(const std::function<void(const Video&, const Tracklet&, Frame)>& done) {
    const overview::Sighting& sighting = m_model.view()->at(m_model.current());
    const Video& video = m_model.view()->census->videos()[sighting.portraitVideo];
    m_session.reader().run([id = sighting.portraitTracklet](archive::Archive& archive) { return archive.tracklet(id); },
                           [done, video, tick = sighting.portraitTick](const std::optional<Tracklet>& tracklet) {
                               if (tracklet) {
                                   const auto [first, last] = tracklet->span();
                                   done(video, *tracklet, std::clamp(video.frameAt(timeOf(tick)), first, last));
                               }
                           });
}

} // namespace stakeout::ui
