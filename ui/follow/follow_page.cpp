#include "ui/follow/follow_page.h"

#include "ui/common/controls.h"
#include "ui/follow/candidates_pane.h"
#include "ui/follow/follow_model.h"
#include "ui/follow/identity_bar.h"
#include "ui/follow/photograph_intake.h"
#include "ui/follow/trail_pane.h"
#include "ui/session/session.h"
#include "workflows/describing.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>

namespace stakeout::ui {
namespace {

/// Empty for anything but one picture, which is left to the window.
QString droppedPicture(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    const QString path = urls.size() == 1 ? urls.front().toLocalFile() : QString();
    return PhotographIntake::hasPictureSuffix(path) ? path : QString();
}

} // namespace

FollowPage::FollowPage(Session& session, Thumbnails& thumbnails, PlayerPane& player)
    : m_session(session), m_model(new FollowModel(session, this)),
      m_photographs(new PhotographIntake(session, *m_model, this)),
      m_trail(new TrailPane(session, *m_model, thumbnails, player)),
      m_candidates(new CandidatesPane(session, *m_model, thumbnails, player)) {
    QAction* photograph =
        makeAction(this, {"followPhotograph", tr("Photograph…"), nullptr, {}, tr("Follow someone from a photograph")},
                   [this] { m_photographs->choose(); });
    QAction* toCase = handOverAction("trailToCase", tr("Add to case"), tr("Add this trail to the case"),
                                     &FollowPage::addToCaseWanted);
    QAction* toQuery = handOverAction("useIdentity", tr("Use in query"),
                                      tr("Make the query's selected node, or its first of this kind, be this one"),
                                      &FollowPage::queryWanted);
    auto* walls = new QSplitter(Qt::Vertical);
    walls->addWidget(m_trail);
    walls->addWidget(m_candidates);
    walls->setStretchFactor(1, 1);
    walls->setSizes({1, 1000});
    walls->setChildrenCollapsible(false);
    walls->setHandleWidth(1);
    QVBoxLayout* layout = column({row({new IdentityBar(session, *m_model), Spring(), pushButton(photograph),
                                       pushButton(toQuery), pushButton(toCase)},
                                      {10, 6, 10, 6}, 8),
                                  horizontalRule(), describingOffer(), walls},
                                 {}, 0);
    layout->setStretchFactor(walls, 1);
    setLayout(layout);
    setFocusProxy(m_candidates);
    setAcceptDrops(true);

    connect(m_trail, &TrailPane::played, m_candidates, &CandidatesPane::letGo);
    connect(m_candidates, &CandidatesPane::played, m_trail, &TrailPane::letGo);
    connect(m_model, &FollowModel::changed, this, [this](bool isAnother) {
        if (isAnother && m_model->board().candidates.empty() && !m_model->board().trail.empty()) {
            m_trail->play(0);
        }
    });
}

QAction* FollowPage::handOverAction(const char* id, const QString& text, const QString& help,
                                    void (FollowPage::*signal)(const Identity&)) {
    QAction* action = makeAction(this, {id, text, nullptr, {}, help}, [=, this] {
        m_model->store([=, this, identity = m_model->identity()] { emit(this->*signal)(identity); });
    });
    action->setEnabled(false);
    connect(m_model, &FollowModel::changed, action, [action, this] {
        action->setEnabled(!m_model->board().trail.empty() && (m_model->isStored() || m_session.isWritable()));
    });
    return action;
}

QWidget* FollowPage::describingOffer() {
    QAction* describe = makeAction(this, {"describeTracks", tr("Read the footage")}, [this] {
        m_session.tasks().add(
            tr("Describing tracks"),
            [path = m_session.inventory().path](const Progress& progress) {
                workflows::describeTracks(path, progress);
            },
            [] {});
    });
    QLabel* reason = wrappedLabel(tr("Some tracks cannot be compared yet, as they have no descriptor. It is made once, "
                                     "from a few frames of each."),
                                  "warning");
    QHBoxLayout* line = row({reason, pushButton(describe)}, {10, 6, 10, 6}, 8);
    line->setStretch(0, 1);
    QWidget* offer = widgetOf(column({line, horizontalRule()}, {}, 0));
    offer->hide();
    const auto follow = [=, this] {
        offer->setVisible(m_model->board().wantsDescribing);
        describe->setEnabled(m_session.isWritable() && !m_session.tasks().isBusy());
    };
    connect(m_model, &FollowModel::changed, this, follow);
    connect(&m_session.tasks(), &TaskQueue::busyChanged, this, follow);
    return offer;
}

void FollowPage::showEvent(QShowEvent*) {
    m_model->setWatched(true);
}

void FollowPage::hideEvent(QHideEvent*) {
    m_model->setWatched(false);
    // The player goes on to other things.
    m_trail->letGo();
    m_candidates->letGo();
}

void FollowPage::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPicture(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void FollowPage::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_photographs->take(droppedPicture(*event));
}

} // namespace stakeout::ui
