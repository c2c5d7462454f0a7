#include "ui/follow/candidates_pane.h"

#include "ui/common/controls.h"
#include "ui/common/wording.h"
#include "ui/follow/card_tiles.h"
#include "ui/follow/follow_model.h"
#include "ui/review/player_pane.h"
#include "ui/review/thumbnails.h"
#include "ui/session/session.h"

#include <QPushButton>

namespace stakeout::ui {

using following::Card;

CandidatesPane::CandidatesPane(const Session& session, FollowModel& model, Thumbnails& thumbnails, PlayerPane& player)
    : m_model(model), m_player(player),
      m_showRejected(chipButton("showRejected", {}, {}, tr("Show those that were rejected"))) {
    const auto tile = [&session, this](int position) {
        return (m_showRejected->isChecked() ? tileOf : candidateTileOf)(session.inventory(), cards()[position]);
    };
    const auto picture = [&thumbnails, this](int position, QSize size) {
        return portraitOf(cards()[position], thumbnails, size, devicePixelRatio());
    };
    m_wall = new widgets::TileWall({tile, picture});
    m_wall->setObjectName("candidateWall");
    m_wall->setAccessibleName(tr("Candidates"));
    m_wall->offerVerdicts();
    m_confirm = makeAction(this, {"confirmSighting", tr("Confirm"), nullptr, {Qt::Key_R}, tr("This is the same one")},
                           [this] { judge(m_wall->current(), true); });
    m_reject = makeAction(this, {"rejectSighting", tr("Reject"), nullptr, {Qt::Key_X}, tr("This is another one")},
                          [this] { judge(m_wall->current(), false); });
    m_undo = makeAction(this, {"undoVerdict", tr("Undo"), "undo", {Qt::Key_U}, tr("Undo the last verdict")},
                        [this] { m_model.undo(); });
    addActions({m_confirm, m_reject, m_undo});
    m_wall->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_wall->addActions({m_confirm, m_reject});
    setLayout(column(
        {row({textLabel(tr("Candidates"), "heading"), m_showRejected, Spring(),
              toolButton(m_undo, Qt::ToolButtonIconOnly), pushButton(m_reject), pushButton(m_confirm, "primary")},
             {10, 6, 10, 0}, 8),
         m_wall},
        {}, 0));
    setFocusProxy(m_wall);

    connect(&model, &FollowModel::changed, this, &CandidatesPane::showCards);
    connect(&model, &FollowModel::busyChanged, this, &CandidatesPane::updateCommands);
    connect(m_showRejected, &QToolButton::clicked, this, [this] { showCards(true); });
    connect(m_wall, &widgets::TileWall::picked, this, &CandidatesPane::play);
    connect(m_wall, &widgets::TileWall::judged, this, &CandidatesPane::judge);
    connect(&thumbnails, &Thumbnails::ready, m_wall->viewport(), qOverload<>(&QWidget::update));
    showCards(false);
}

const std::vector<Card>& CandidatesPane::cards() const {
    return m_showRejected->isChecked() ? m_model.board().rejected : m_model.board().candidates;
}

QString CandidatesPane::placeholder() const {
    const bool hasExample = !m_model.board().trail.empty() || !m_model.photographs().empty();
    return m_model.identity().id.isEmpty() ? QString()
           : m_model.isBusy()              ? tr("Looking on every camera…")
           : hasExample ? tr("There is nobody else to compare. Only tracks with footage have descriptors.")
                        : QString();
}

void CandidatesPane::showCards(bool isAnother) {
    const std::size_t rejected = m_model.board().rejected.size();
    m_showRejected->setText(tr("Rejected: %1").arg(countText(std::int64_t(rejected))));
    m_showRejected->setVisible(rejected > 0);
    m_showRejected->setChecked(m_showRejected->isChecked() && rejected > 0);

    const int count = int(cards().size());
    const auto still = std::ranges::find(cards(), m_playing, &Card::tracklet);
    const bool hadCurrent = m_wall->current() != widgets::TileWall::none;
    const bool stays = !isAnother && hadCurrent && still != cards().end();
    m_wall->setTiles(count, stays ? int(still - cards().begin()) : widgets::TileWall::none, placeholder());
    // After a verdict the ranking is another, and its likeliest is next.
    if (!stays && count > 0 && (isAnother || hadCurrent)) {
        play(0);
    }
    updateCommands();
}

void CandidatesPane::updateCommands() {
    const bool canJudge = m_wall->current() != widgets::TileWall::none && !m_model.isBusy();
    m_confirm->setEnabled(canJudge);
    m_reject->setEnabled(canJudge && !m_showRejected->isChecked());
    m_undo->setEnabled(m_model.canUndo() && !m_model.isBusy());
}

void CandidatesPane::play(int position) {
    const Card& card = cards()[position];
    m_playing = card.tracklet;
    m_wall->setCurrent(position);
    m_player.play(card.asReturn(card.className), coloursOf(card));
    updateCommands();
    emit played();
}

void CandidatesPane::letGo() {
    m_wall->setTiles(m_wall->count(), widgets::TileWall::none, placeholder());
    updateCommands();
}

void CandidatesPane::judge(int position, bool isConfirmed) {
    if (!m_model.isBusy()) {
        m_model.judge(cards()[position],
                      isConfirmed ? FollowModel::Verdict::Confirmed : FollowModel::Verdict::Rejected);
        m_wall->setFocus();
    }
}

} // namespace stakeout::ui
