#include "ui/window/welcome_page.h"

#include "ui/common/controls.h"
#include "ui/common/wording.h"
#include "ui/intake/intake.h"
#include "ui/session/session.h"
#include "ui/window/preferences.h"
#include "widgets/style/icons.h"

#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

namespace stakeout::ui {
namespace {

QGridLayout* waysToBegin(const Intake::Actions& actions) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins(20, 18, 20, 18);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(12);
    grid->setColumnStretch(1, 1);
    const auto add = [grid](QAction* action, const QString& explanation) {
        const int line = grid->count() / 2;
        QPushButton* button = pushButton(action, line == 0 ? "primary" : nullptr);
        button->setMinimumSize(150, 32);
        grid->addWidget(button, line, 0);
        grid->addWidget(wrappedLabel(explanation, "muted"), line, 1);
    };
    add(actions.addFootage, WelcomePage::tr("Stakeout finds and tracks the people, vehicles and objects in it."));
    add(actions.importTracks,
        WelcomePage::tr(
            "From CSV, MOT, YOLO, COCO, KITTI, CVAT, Label Studio, DIVE, VIAME, KPF, VIRAT, VATIC or AVA files."));
    add(actions.open, WelcomePage::tr("One file holds the tracks, your queries and your marks."));
    add(actions.demo, WelcomePage::tr("A small archive to try things on. It needs no download."));
    return grid;
}

} // namespace

WelcomePage::WelcomePage(Session& session, const Intake& intake)
    : m_session(session), m_title(wrappedLabel({}, "title")), m_advice(wrappedLabel({}, "muted")),
      m_recent(new QListWidget) {
    m_advice->setObjectName("advice");
    m_recent->setObjectName("recentArchives");
    m_recent->setAccessibleName(tr("Recent archives"));
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setStyleSheet("QListWidget { background: transparent; } QListWidget::item { padding: 4px; }");
    m_recent->setCursor(Qt::PointingHandCursor);
    m_recentBox = widgetOf(column({textLabel(tr("Recent archives"), "heading"), m_recent}));
    auto* logo = new QLabel;
    logo->setPixmap(widgets::applicationIcon().pixmap({56, 56}, devicePixelRatioF()));
    logo->setFixedSize(56, 56);
    auto* card = new QFrame;
    widgets::setRole(card, "card");
    card->setLayout(waysToBegin(intake.actions()));
    setFocusProxy(card->findChild<QPushButton*>());
    QWidget* content =
        widgetOf(column({row({logo, column({m_title, m_advice}, {}, 4)}, {}, 16), card, m_recentBox}, {}, 20));
    content->setFixedWidth(640);
    setLayout(column({Spring(), row({Spring(), content, Spring()}), Spring()}, paneMargins));
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, signal, &session,
                [&session](const QListWidgetItem* item) { session.open(item->data(Qt::UserRole).toString()); });
    }
    connect(&session, &Session::archiveChanged, this, &WelcomePage::refresh);
    connect(&session.tasks(), &TaskQueue::busyChanged, this, &WelcomePage::refresh);
    refresh();
}

void WelcomePage::refresh() {
    const QString name = QFileInfo(m_session.inventory().path).fileName();
    m_title->setText(m_session.isOpen() ? tr("%1 has no footage yet").arg(name)
                                        : tr("Search video by what happens in it"));
    m_advice->setText(m_session.tasks().isBusy()
                          ? tr("Work is under way. You can search as soon as the first video is in.")
                          : tr("First add some footage: drop videos, track files or an archive on this window."));
    m_recent->clear();
    for (const QString& path : recentArchives()) {
        auto* item = new QListWidgetItem(widgets::themedIcon("archive"),
                                         dotted({QFileInfo(path).fileName(), QFileInfo(path).path()}), m_recent);
        item->setData(Qt::UserRole, path);
    }
    m_recent->setFixedHeight(m_recent->count() * m_recent->sizeHintForRow(0) + 4);
    m_recentBox->setHidden(m_recent->count() == 0 || m_session.isOpen());
}

} // namespace stakeout::ui
