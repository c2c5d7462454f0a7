#include "ui/window/workspace.h"

#include "ui/archive/archive_pane.h"
#include "ui/cases/case_item_pane.h"
#include "ui/cases/cases_page.h"
#include "ui/changes/changes_pane.h"
#include "ui/common/controls.h"
#include "ui/evaluate/evaluation_pane.h"
#include "ui/follow/follow_page.h"
#include "ui/intake/footage_intake.h"
#include "ui/overview/activity_pane.h"
#include "ui/overview/overview_page.h"
#include "ui/overview/traffic_pane.h"
#include "ui/query/query_editor.h"
#include "ui/refine/grid_page.h"
#include "ui/refine/refine_pane.h"
#include "ui/returns/details_pane.h"
#include "ui/returns/returns_pane.h"
#include "ui/review/player_pane.h"
#include "ui/window/services.h"

#include <QActionGroup>
#include <QComboBox>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace stakeout::ui {
namespace {

struct Arrangement {
    /// Position among the pages, or -1 for none.
    int page;
    bool showsReturns;
    /// Of the width that the returns leave.
    double pageShare;
    /// Of the last column's height, or of its width where there is no page.
    double playerShare;
};

// In the order of the modes.
constexpr std::array<Arrangement, 9> arrangements{{{4, false, 0.63, 0.56},
                                                   {0, true, 0.56, 0.65},
                                                   {-1, true, 0, 0.67},
                                                   {1, false, 0.68, 0.58},
                                                   {2, true, 0.58, 0.65},
                                                   {3, false, 0.66, 0.6},
                                                   {5, false, 0.38, 0.6},
                                                   {6, false, 0.57, 0.6},
                                                   {7, false, 0.38, 0.73}}};
constexpr int returnsWidth = 310;
const QString layoutSettings = QStringLiteral("layout");

} // namespace

Workspace::Workspace(Services& services, FootageIntake& intake)
    : m_services(services), m_modes(new QActionGroup(this)), m_columns(new QSplitter),
      m_side(new QSplitter(Qt::Vertical)), m_pages(new QStackedWidget), m_underPlayer(new QStackedWidget),
      m_editor(new QueryEditor),
      m_returns(new ReturnsPane(services.returns, services.searcher, services.marker, services.thumbnails)),
      m_player(new PlayerPane), m_details(new DetailsPane(services.returns)),
      m_grid(new GridPage(services.session, services.returns, services.marker)),
      m_overview(new OverviewPage(services.session, services.thumbnails, *m_player)),
      m_changes(new ChangesPane(services.session, services.thumbnails, *m_player)),
      m_follow(new FollowPage(services.session, services.thumbnails, *m_player)),
      m_cases(new CasesPage(services.session, services.cases, services.thumbnails, *m_player)) {
    createModeActions();
    arrangePanes(intake);
    connect(m_returns, &ReturnsPane::trackingAgainWanted, &intake, &FootageIntake::takeAgain);
    connect(&m_overview->activity(), &ActivityPane::searchLimited, this, [this](const query::Scope& scope) {
        const QScopedValueRollback limiting(m_isLimitingSearch, true);
        m_editor->setPeriod(scope);
    });
    connect(m_editor, &QueryEditor::aboutToAsk, this, [this] { setMode(Mode::Search); });
    connect(m_cases, &CasesPage::wanted, this, [this] { setMode(Mode::Cases); });
    connect(m_grid, &GridPage::activated, this, [this] { setMode(Mode::Review); });
    connect(&services.marker, &Marker::currentMarked, this,
            [this] { m_mode == Mode::Grid ? m_grid->advance() : m_services.returns.step(1); });
    connect(&services.returns, &ReturnsModel::listingChanged, this, &Workspace::followListing);
    setMode(Mode::Search);
}

void Workspace::createModeActions() {
    const std::initializer_list<ActionSpec> specs{
        {"overviewMode",
         tr("&Overview"),
         "overview",
         {Qt::CTRL | Qt::Key_Home},
         tr("See what was found, and when and where")},
        {"searchMode", tr("&Search"), "search", {Qt::CTRL | Qt::Key_1}, tr("Draw a query and see its returns")},
        {"reviewMode", tr("&Review"), "play", {Qt::CTRL | Qt::Key_2}, tr("Play and mark returns in a large player")},
        {"gridMode", tr("&Grid"), "templates", {Qt::CTRL | Qt::Key_3}, tr("Mark twenty clips at a time, and refine")},
        {"evaluateMode", tr("&Evaluate"), "chart", {Qt::CTRL | Qt::Key_4}, tr("Measure and compare rankings")},
        {"archiveMode", tr("&Archive"), "archive", {Qt::CTRL | Qt::Key_5}, tr("Videos, cameras and failed files")},
        {"changesMode", tr("&Changes"), "changes", {Qt::CTRL | Qt::Key_6}, tr("Draw a box, and see when it changed")},
        {"followMode",
         tr("&Follow"),
         "trail",
         {Qt::CTRL | Qt::Key_7},
         tr("Follow one person or vehicle across cameras")},
        {"casesMode", tr("Cases"), "case", {Qt::CTRL | Qt::Key_8}, tr("Gather what you find, and hand it over")}};
    for (const ActionSpec& spec : specs) {
        const auto mode = Mode(m_modes->actions().size());
        m_modes->addAction(makeAction(this, spec, [mode, this] { setMode(mode); }))->setCheckable(true);
    }
}

void Workspace::arrangePanes(FootageIntake& intake) {
    m_pages->addWidget(m_editor);
    m_pages->addWidget(m_grid);
    m_pages->addWidget(new EvaluationPane(m_services));
    auto* archive = new ArchivePane(m_services.session, intake, *m_player);
    connect(archive, &ArchivePane::overviewWanted, this, [this](const QString& video) {
        setMode(Mode::Overview);
        m_overview->showVideo(video);
    });
    m_pages->addWidget(archive);
    m_pages->addWidget(m_overview);
    m_pages->addWidget(m_changes);
    m_pages->addWidget(m_follow);
    m_pages->addWidget(m_cases);
    m_underPlayer->addWidget(m_details);
    m_underPlayer->addWidget(new RefinePane(m_services.refine, m_services.searcher));
    m_underPlayer->addWidget(&m_overview->traffic());
    m_underPlayer->addWidget(&m_cases->itemPane());
    // A stack is otherwise as large as the largest of its pages needs.
    m_pages->setMinimumSize(440, 320);
    m_underPlayer->setMinimumSize(300, 100);
    m_side->addWidget(m_player);
    m_side->addWidget(m_underPlayer);
    m_columns->addWidget(m_pages);
    m_columns->addWidget(m_returns);
    m_columns->addWidget(m_side);
    m_side->setStretchFactor(0, 1);
    m_columns->setStretchFactor(0, 1);
    m_columns->setStretchFactor(2, 1);
    for (QSplitter* splitter : {m_columns, m_side}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(1);
        connect(splitter, &QSplitter::splitterMoved, this, &Workspace::saveSizes);
    }
    setLayout(column({m_columns}));
}

void Workspace::setMode(Mode mode) {
    const bool wasAboutReturns = isAboutReturns();
    m_mode = mode;
    if (!wasAboutReturns && isAboutReturns()) {
        // The keys mark the current return, so that is what must be playing.
        m_services.returns.revisit();
    }
    const Arrangement& arrangement = arrangements[std::size_t(mode)];
    m_modes->actions()[int(mode)]->setChecked(true);
    if (arrangement.page >= 0) {
        m_pages->setCurrentIndex(arrangement.page);
    }
    m_pages->setHidden(arrangement.page < 0);
    m_returns->setHidden(!arrangement.showsReturns);
    m_side->setOrientation(arrangement.page < 0 ? Qt::Horizontal : Qt::Vertical);
    m_underPlayer->setCurrentIndex(std::map<Mode, int>{{Mode::Grid, 1}, {Mode::Overview, 2}, {Mode::Cases, 3}}[mode]);
    m_underPlayer->setHidden(mode == Mode::Archive || mode == Mode::Changes || mode == Mode::Follow);
    m_services.marker.setActive(isAboutReturns());
    restoreSizes();
    setFocusProxy(arrangement.page < 0 || mode == Mode::Evaluate ? m_returns : m_pages->currentWidget());
    setFocus();
}

void Workspace::revealDetails() {
    if (!m_details->isVisible()) {
        setMode(Mode::Search);
    }
}

void Workspace::revealReturns() {
    if (!isAboutReturns() && !m_isLimitingSearch) {
        setMode(Mode::Search);
    }
}

QList<QAction*> Workspace::modeActions() const {
    return m_modes->actions();
}

void Workspace::resetLayout() {
    QSettings().remove(layoutSettings);
    restoreSizes();
}

bool Workspace::event(QEvent* event) {
    // Typing "r" to choose from a drop-down list must not mark a return.
    if (event->type() == QEvent::ShortcutOverride && qobject_cast<QComboBox*>(focusWidget())) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) && key->key() < Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void Workspace::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    restoreSizes();
}

// A mode may be set before the window has its size.
void Workspace::resizeEvent(QResizeEvent*) {
    restoreSizes();
}

void Workspace::followListing() {
    const Listing& listing = *m_services.returns.listing();
    const bool isJudging = listing.kind == Listing::Kind::Blind;
    if (std::exchange(m_wasJudging, isJudging) != isJudging && (isJudging || m_mode == Mode::Review)) {
        setMode(isJudging ? Mode::Review : Mode::Evaluate);
    } else if (!listing.isRanked()) {
        m_returns->setFocus();
    }
}

void Workspace::saveSizes() const {
    QSettings settings;
    settings.setValue(settingOfMode() + "/columns", m_columns->saveState());
    settings.setValue(settingOfMode() + "/side", m_side->saveState());
}

void Workspace::restoreSizes() {
    const QSettings settings;
    const Arrangement& arrangement = arrangements[std::size_t(m_mode)];
    if (!m_columns->restoreState(settings.value(settingOfMode() + "/columns").toByteArray())) {
        const int rest = width() - (arrangement.showsReturns ? returnsWidth : 0);
        const int page = int(rest * arrangement.pageShare);
        m_columns->setSizes({page, returnsWidth, rest - page});
    }
    if (!m_side->restoreState(settings.value(settingOfMode() + "/side").toByteArray())) {
        const int length = arrangement.page < 0 ? width() - returnsWidth : height();
        const int player = int(length * arrangement.playerShare);
        m_side->setSizes({player, length - player});
    }
}

QString Workspace::settingOfMode() const {
    return layoutSettings + '/' + m_modes->actions()[int(m_mode)]->objectName();
}

} // namespace stakeout::ui
