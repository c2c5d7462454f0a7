#include "ui/follow/trail_pane.h"

#include "ui/common/controls.h"
#include "ui/common/wording.h"
#include "ui/follow/card_tiles.h"
#include "ui/follow/follow_model.h"
#include "ui/follow/trail_player.h"
#include "ui/review/player_pane.h"
#include "ui/review/thumbnails.h"
#include "ui/session/session.h"
#include "widgets/style/icons.h"

#include <QPainter>
#include <QPushButton>
#include <QSet>

namespace stakeout::ui {
namespace {

QImage letterboxed(const QImage& crop, QSize size, qreal devicePixelRatio) {
    QImage image(size * devicePixelRatio, QImage::Format_RGB32);
    image.fill(media::letterboxColour);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(media::fitted(crop.rect(), image.rect()).mapRect(QRectF(crop.rect())), crop);
    painter.end();
    image.setDevicePixelRatio(devicePixelRatio);
    return image;
}

} // namespace

TrailPane::TrailPane(const Session& session, FollowModel& model, Thumbnails& thumbnails, PlayerPane& player)
    : m_session(session), m_model(model), m_player(player), m_trailPlayer(new TrailPlayer(player, this)),
      m_summary(textLabel({}, "muted")), m_join(chipButton("joinFormer", {}, widgets::themedIcon("link"))) {
    const auto tile = [this](int position) {
        const Kind kind = m_model.identity().kind;
        return position < photographCount()
                   ? widgets::WallTile{.kind = kind,
                                       .title = tr("Photograph"),
                                       .tip = tr("It is not kept in the archive.")}
                   : tileOf(m_session.inventory(), m_model.board().trail[position - photographCount()]);
    };
    const auto picture = [&thumbnails, this](int position, QSize size) {
        return position < photographCount()
                   ? letterboxed(m_model.photographs()[position].crop, size, devicePixelRatio())
                   : portraitOf(m_model.board().trail[position - photographCount()], thumbnails, size,
                                devicePixelRatio());
    };
    m_wall = new widgets::TileWall({tile, picture});
    m_wall->setObjectName("trailWall");
    m_wall->setAccessibleName(tr("Confirmed sightings"));
    m_playThrough = makeAction(this,
                               {"playTrail",
                                tr("Play the trail"),
                                nullptr,
                                {Qt::SHIFT | Qt::Key_Space},
                                tr("Play every sighting in order of time")},
                               [this] { playThrough(); });
    m_takeOut = makeAction(
        this, {"takeOutSighting", tr("Take out"), nullptr, {Qt::Key_Delete}, tr("Take this one out of the trail")},
        [this] { takeOut(m_wall->current()); });
    addActions({m_playThrough, m_takeOut});
    m_wall->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_wall->addAction(m_takeOut);
    m_join->setCheckable(false);
    m_summary->setObjectName("trailSummary");
    setLayout(column({row({textLabel(tr("Trail"), "heading"), m_summary, m_join, Spring(), pushButton(m_takeOut),
                           pushButton(m_playThrough)},
                          {10, 6, 10, 0}, 8),
                      m_wall},
                     {}, 0));

    connect(m_join, &QToolButton::clicked, &model, &FollowModel::joinFormer);
    connect(&model, &FollowModel::changed, this, &TrailPane::showTrail);
    connect(&model, &FollowModel::busyChanged, this, &TrailPane::updateCommands);
    connect(m_wall, &widgets::TileWall::picked, this, &TrailPane::play);
    connect(m_wall, &widgets::TileWall::activated, m_playThrough, &QAction::trigger);
    connect(m_trailPlayer, &TrailPlayer::reached, this, [this](int stop) {
        m_wall->setCurrent(photographCount() + stop);
        updateCommands();
    });
    connect(&thumbnails, &Thumbnails::ready, m_wall->viewport(), qOverload<>(&QWidget::update));
    showTrail();
}

int TrailPane::photographCount() const {
    return int(m_model.photographs().size());
}

void TrailPane::showTrail() {
    const std::vector<following::Card>& trail = m_model.board().trail;
    const int count = photographCount() + int(trail.size());
    if (count != m_wall->count()) {
        m_trailPlayer->stop();
    }
    m_wall->setTiles(
        count, count == m_wall->count() ? m_wall->current() : widgets::TileWall::none,
        m_model.isBusy() && !m_model.identity().id.isEmpty()
            ? QString()
            : tr("Choose someone in the overview or the player and press Follow, or drop a photograph here."));
    QSet<QString> places;
    for (const following::Card& card : trail) {
        places.insert(m_session.inventory().placeOf(card.volume));
    }
    m_summary->setText(trail.empty() ? QString()
                                     : dotted({tr("%n sighting(s)", nullptr, int(trail.size())),
                                               tr("%n camera(s)", nullptr, int(places.size()))}));
    const Identity* former = m_model.former();
    m_join->setVisible(former != nullptr);
    if (former) {
        m_join->setText(tr("This is “%1”").arg(menuText(fontMetrics().elidedText(former->name, Qt::ElideRight, 140))));
    }
    updateCommands();
}

void TrailPane::updateCommands() {
    m_playThrough->setEnabled(!m_model.board().trail.empty());
    m_takeOut->setEnabled(m_wall->current() != widgets::TileWall::none && !m_model.isBusy());
}

void TrailPane::play(int position) {
    m_trailPlayer->stop();
    m_wall->setCurrent(position);
    updateCommands();
    if (position >= photographCount() && position < m_wall->count()) {
        const following::Card& card = m_model.board().trail[position - photographCount()];
        m_player.play(card.asReturn(m_model.identity().name), coloursOf(card));
    }
    emit played();
}

void TrailPane::letGo() {
    m_trailPlayer->stop();
    m_wall->setTiles(m_wall->count(), widgets::TileWall::none, {});
    showTrail();
}

void TrailPane::playThrough() {
    std::vector<media::Highlight> stops;
    for (const following::Card& card : m_model.board().trail) {
        stops.push_back({card.asReturn(m_model.identity().name), coloursOf(card)});
    }
    m_trailPlayer->play(std::move(stops), 0);
    emit played();
}

void TrailPane::takeOut(int position) {
    if (position < photographCount()) {
        m_model.removePhotograph(position);
    } else {
        m_model.judge(m_model.board().trail[position - photographCount()], FollowModel::Verdict::Withdrawn);
    }
}

} // namespace stakeout::ui
