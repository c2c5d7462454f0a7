#include "ui/window/main_window.h"

#include "ui/cases/case_collector.h"
#include "ui/cases/cases_page.h"
#include "ui/common/controls.h"
#include "ui/common/form_dialog.h"
#include "ui/common/notice_bar.h"
#include "ui/common/wording.h"
#include "ui/intake/intake.h"
#include "ui/jobs/task_bar.h"
#include "ui/overview/activity_pane.h"
#include "ui/overview/overview_page.h"
#include "ui/query/query_editor.h"
#include "ui/returns/exporter.h"
#include "ui/review/player_pane.h"
#include "ui/search/graph_recovery.h"
#include "ui/search/query_keeper.h"
#include "ui/window/activity_feed.h"
#include "ui/window/menus.h"
#include "ui/window/player_link.h"
#include "ui/window/preferences.h"
#include "ui/window/services.h"
#include "ui/window/welcome_page.h"
#include "ui/window/workspace.h"
#include "widgets/video/player.h"
#include "workflows/queries.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedLayout>
#include <QStatusBar>
#include <QUndoStack>

namespace stakeout::ui {
namespace {

const QString geometrySetting = QStringLiteral("geometry");

QStringList droppedPaths(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

/// Each member uses only those before it, and so is destroyed before them.
struct MainWindow::Parts {
    explicit Parts(MainWindow* owner) : window(owner) {}

    MainWindow* window;
    Services services{window};
    Intake intake{services.session, window};
    Exporter exporter{services, window};
    NoticeBar notices;
    WelcomePage welcome{services.session, intake};
    Workspace workspace{services, intake.footage()};
    QueryKeeper keeper{services.session, services.book, workspace.editor()};
    GraphRecovery recovery{services.session, services.book, workspace.editor()};
    PlayerLink playerLink{services, workspace};
    CaseCollector collector{services, workspace};
    ActivityFeed activity{services.session, workspace.player().widget()};
    QStackedLayout* pages = new QStackedLayout;
    QLabel* totals = textLabel({}, "muted");
    bool mayAbandonTasks = false;
    /// Set while the user waits for footage: they have opened an archive or given it a task.
    bool awaitsFootage = false;
};

MainWindow::MainWindow() : m_parts(std::make_unique<Parts>(this)) {
    Parts& parts = *m_parts;
    parts.pages->addWidget(&parts.welcome);
    parts.pages->addWidget(&parts.workspace);
    setCentralWidget(widgetOf(column({horizontalRule(), &parts.notices, parts.pages}, {}, 0)));
    setAcceptDrops(true);
    addMenusAndToolbar(*this, parts.services, parts.workspace, parts.intake, parts.exporter, parts.collector);
    addStatusBar();
    connectQuery();
    connectMessages();
    connect(&parts.workspace.cases(), &CasesPage::exportWanted, &parts.exporter, &Exporter::exportCase);
    connect(&parts.services.session, &Session::archiveChanged, this, &MainWindow::followArchive);
    connect(&parts.services.session, &Session::footageChanged, this, &MainWindow::followFootage);
    connect(&parts.services.session.tasks(), &TaskQueue::busyChanged, this,
            [this](bool isBusy) { m_parts->awaitsFootage |= isBusy; });
    followArchive();
    parts.welcome.setFocus();
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray())) {
        // The window manager's frame is not known yet, so room is left for it, and a small screen is left to fill.
        const QSize wanted(1600, 960);
        resize(wanted.boundedTo(screen()->availableSize() - QSize(24, 64)));
        setWindowState(size() == wanted ? Qt::WindowNoState : Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow() {
    // While it is still whole, so that panes lose the focus and are hidden with everything in place.
    hide();
}

void MainWindow::open(const QString& archivePath, const QString& query) {
    if (!archivePath.isEmpty()) {
        services().session.open(archivePath, [query, this] { openQuery(query); });
    }
}

Services& MainWindow::services() const {
    return m_parts->services;
}

Workspace& MainWindow::workspace() const {
    return m_parts->workspace;
}

void MainWindow::connectQuery() {
    Parts& parts = *m_parts;
    const QueryEditor* editor = &workspace().editor();
    connect(&parts.keeper, &QueryKeeper::queryChanged, this, [this](const query::Query& query, bool isAnother) {
        services().refine.followQuery(query, isAnother);
        services().searcher.setQuery(query);
        if (isAnother) {
            workspace().revealReturns();
        }
    });
    connect(&services().marker, &Marker::aboutToMark, &parts.keeper, &QueryKeeper::prepareForMarks);
    connect(&services().searcher, &Searcher::explained, editor, &QueryEditor::showExplanation);
    connect(&services().refine, &RefineControl::learned, editor, &QueryEditor::setLearner);
    connect(editor, &QueryEditor::saveFileRequested, this, [editor, this](const QString& path) {
        m_parts->exporter.exportQuery(editor->query(), path, [=, this, written = editor->query()] {
            if (editor->query() == written) {
                editor->undoStack()->setClean();
                if (services().session.isWritable()) {
                    services().book.rememberFile(path);
                }
            }
        });
    });
    connect(&services().returns, &ReturnsModel::currentChanged, this, &MainWindow::showFactorsOnGraph);
    connect(&services().returns, &ReturnsModel::listingChanged, this, &MainWindow::showFactorsOnGraph);

    connect(&parts.intake, &Intake::queryWanted, this, &MainWindow::openQuery);
}

void MainWindow::connectMessages() {
    Parts& parts = *m_parts;
    const auto remark = [this](const QString& sentence) { statusBar()->showMessage(sentence, 8000); };
    connect(&services().session, &Session::noticed, &parts.notices, &NoticeBar::inform);
    connect(&services().session, &Session::failed, &parts.notices, &NoticeBar::showError);
    connect(&services().evaluator, &Evaluator::failed, &parts.notices, &NoticeBar::showError);
    connect(&services().refine, &RefineControl::remarked, &parts.notices, &NoticeBar::inform);
    connect(&parts.exporter, &Exporter::reportWritten, this, [this](const QString& report) {
        m_parts->notices.offerFile(tr("Exported. The report is %1").arg(report), tr("Open the report"), report);
    });
    connect(&services().cases, &CaseBook::remarked, this, remark);
    connect(&services().marker, &Marker::remarked, this, remark);
    connect(&parts.keeper, &QueryKeeper::remarked, this, remark);
    connect(&parts.playerLink, &PlayerLink::remarked, this, remark);
    connect(&workspace().overview().activity(), &ActivityPane::remarked, this, remark);
    connect(&workspace().player().widget(), &widgets::Player::remarked, this, remark);
}

void MainWindow::addStatusBar() {
    m_parts->totals->setObjectName("archiveTotals");
    m_parts->totals->setContentsMargins(8, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(fontMetrics().height() + 13);
    statusBar()->addPermanentWidget(new TaskBar(services().session.tasks()));
    statusBar()->addPermanentWidget(new TaskBar(services().session.indexing()));
    statusBar()->addPermanentWidget(m_parts->totals);
}

void MainWindow::followArchive() {
    const QString& path = services().session.inventory().path;
    setWindowTitle(path.isEmpty() ? tr("Stakeout") : tr("%1 – Stakeout").arg(QFileInfo(path).fileName()));
    m_parts->notices.dismiss();
    m_parts->awaitsFootage = true;
    if (!path.isEmpty()) {
        addRecentArchive(path);
    }
    if (services().session.inventory().isReadOnly) {
        m_parts->notices.inform(
            tr("This archive is read-only. You can search it and play returns, but not mark them."));
    }
}

void MainWindow::followFootage() {
    const Inventory& inventory = services().session.inventory();
    // Whoever has no question yet is first shown what there is.
    if (!inventory.videos.empty() && std::exchange(m_parts->awaitsFootage, false) &&
        workspace().mode() == Workspace::Mode::Search && workspace().editor().query().nodes.empty()) {
        workspace().setMode(Workspace::Mode::Overview);
    }
    QWidget* page = inventory.videos.empty() ? static_cast<QWidget*>(&m_parts->welcome) : &m_parts->workspace;
    if (m_parts->pages->currentWidget() != page) {
        m_parts->pages->setCurrentWidget(page);
        page->setFocus();
    }
    m_parts->totals->setText(
        inventory.videos.empty()
            ? QString()
            : dotted({inventory.isReadOnly ? tr("Read-only") : QString(),
                      tr("%n camera(s)", nullptr, int(inventory.cameras.size())),
                      tr("%n video(s)", nullptr, int(inventory.videos.size())), roughDuration(inventory.recorded())}));
}

void MainWindow::openQuery(const QString& query) {
    if (query.isEmpty()) {
        return;
    }
    if (!services().session.isOpen()) {
        m_parts->notices.inform(tr("Open an archive first, and then the query."));
        return;
    }
    workspace().revealReturns();
    services().session.reader().run(
        [query](archive::Archive& archive) { return workflows::resolveQuery(archive, query); },
        [this](const query::Query& found) { workspace().editor().setQuery(found); });
}

void MainWindow::showFactorsOnGraph() {
    const ReturnsModel& returns = services().returns;
    workspace().editor().showFactors(returns.current() == ReturnsModel::none
                                         ? std::vector<Factor>()
                                         : returns.listing()->returns[returns.current()].factors);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const TaskQueue& tasks = services().session.tasks();
    if (tasks.isBusy() && !m_parts->mayAbandonTasks) {
        auto* dialog =
            new FormDialog(this, tr("Quit?"),
                           tr("“%1” has not finished. Quitting stops it, and keeps what is done.").arg(tasks.title()));
        dialog->addDestructiveChoice(tr("&Quit"), [this] {
            m_parts->mayAbandonTasks = true;
            close();
        });
        dialog->open();
        event->ignore();
        return;
    }
    QSettings().setValue(geometrySetting, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPaths(*event).isEmpty()) {
        // Never a move, after which a file manager would delete the footage.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_parts->intake.take(droppedPaths(*event));
}

} // namespace stakeout::ui
