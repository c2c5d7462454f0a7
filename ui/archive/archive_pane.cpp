#include "ui/archive/archive_pane.h"

#include "ui/archive/cameras_tab.h"
#include "ui/archive/corrections_tab.h"
#include "ui/archive/failures_tab.h"
#include "ui/archive/videos_tab.h"
#include "ui/review/player_pane.h"
#include "ui/session/session.h"

#include <QTabBar>

namespace stakeout::ui {

ArchivePane::ArchivePane(Session& session, FootageIntake& intake, PlayerPane& player, QWidget* parent)
    : QTabWidget(parent) {
    auto* videos = new VideosTab(session, intake);
    tabBar()->setAccessibleName(tr("Parts of the archive"));
    addTab(videos, tr("Videos"));
    addTab(new CamerasTab(session), tr("Cameras"));
    auto* corrections = new CorrectionsTab(session);
    addTab(corrections, tr("Corrections"));
    connect(corrections, &CorrectionsTab::momentChosen, &player,
            [&player](const Return& moment) { player.play(moment); });
    const int failures = addTab(new FailuresTab(session, intake), {});
    setFocusProxy(videos);
    connect(&session, &Session::inventoryChanged, this, [failures, &session, this] {
        setTabText(failures, tr("Failed files (%1)").arg(session.inventory().failedFiles.size()));
    });
    connect(this, &QTabWidget::currentChanged, this, [this] { setFocusProxy(currentWidget()); });
    connect(videos, &VideosTab::videoChosen, &player,
            [&player](const QString& video) { player.openAt(video, Frame(0)); });
    connect(videos, &VideosTab::overviewWanted, this, &ArchivePane::overviewWanted);
}

} // namespace stakeout::ui
