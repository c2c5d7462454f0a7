#include "ui/returns/returns_pane.h"

#include "query/wording.h"
#include "ui/common/controls.h"
#include "ui/common/wording.h"
#include "ui/marking/marker.h"
#include "ui/returns/counts_window.h"
#include "ui/returns/precision_strip.h"
#include "ui/returns/returns_list.h"
#include "ui/returns/returns_model.h"
#include "ui/search/coverage_dialog.h"
#include "ui/search/searcher.h"
#include "ui/session/inventory.h"
#include "widgets/style/icons.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QShortcut>

namespace stakeout::ui {

ReturnsPane::ReturnsPane(ReturnsModel& returns, Searcher& searcher, const Marker& marker, Thumbnails& thumbnails,
                         QWidget* parent)
    : QWidget(parent), m_returns(returns), m_searcher(searcher),
      m_again(makeAction(this, {"searchAgain", tr("Search &again"), "search", {Qt::Key_F5}},
                         [this] { m_searcher.searchAgain(); })),
      m_stop(makeAction(this, {"stopSearch", tr("&Stop"), "stop", {Qt::SHIFT | Qt::Key_F5}, tr("Stop the search")},
                        [this] { m_searcher.stop(); })),
      m_coverage(makeAction(
          this, {"coverage", tr("&Coverage…"), "info", {}, tr("Recording gaps, failed files and missing attributes")},
          [this] { showCoverage(); })),
      m_count(makeAction(this,
                         {"count", tr("Co&unt…"), "chart", {Qt::CTRL | Qt::Key_U}, tr("Chart the returns over time")},
                         [this] { showCounts(); })),
      m_title(textLabel({}, "heading")), m_summary(wrappedLabel({}, "muted")), m_warning(wrappedLabel({}, "warning")),
      m_filter(comboBox("markFilter", tr("Filter by mark"), {tr("All")})),
      m_order(comboBox("returnOrder", tr("Order"), {tr("Best first"), tr("By time")})), m_minScore(new QDoubleSpinBox),
      m_weak(new QToolButton), m_stopButton(toolButton(m_stop)),
      m_coverageButton(toolButton(m_coverage, Qt::ToolButtonTextOnly)), m_countButton(toolButton(m_count)),
      m_back(new QPushButton) {
    auto* list = new ReturnsList(returns, thumbnails);
    setFocusProxy(list);
    new QShortcut(QKeySequence::Undo, this, marker.actions().undo, &QAction::trigger, Qt::WidgetWithChildrenShortcut);
    setLayout(column({header(), horizontalRule(), list, m_weak, horizontalRule(), footer(marker)}, {}, 0));
    setMinimumWidth(290);
    m_slowNoticeDelay.setSingleShot(true);
    m_slowNoticeDelay.setInterval(200);
    connect(&m_slowNoticeDelay, &QTimer::timeout, this, &ReturnsPane::refresh);
    connect(&searcher, &Searcher::searchingChanged, this, [this](bool searching) {
        searching ? m_slowNoticeDelay.start() : m_slowNoticeDelay.stop();
        refresh();
    });
    connect(&returns, &ReturnsModel::verdictsChanged, this, &ReturnsPane::refresh);
    connect(&returns, &ReturnsModel::filterChanged, this, &ReturnsPane::refresh);
    refresh();
}

void ReturnsPane::showCoverage() {
    auto* dialog = new CoverageDialog(m_returns.inventory(), *m_searcher.listing(), this);
    connect(dialog, &CoverageDialog::trackingAgainWanted, this, &ReturnsPane::trackingAgainWanted);
    dialog->open();
}

void ReturnsPane::showCounts() {
    QDialog* counts = findChild<CountsWindow*>();
    if (!counts) {
        counts = new CountsWindow(m_searcher.session(), m_searcher, m_returns, this);
        // Beside the list where there is room, so that a click on a bar shows its returns and plays one.
        const QPoint corner = mapToGlobal(QPoint(0, 0));
        if (const int room = corner.x() - window()->geometry().left() - 16; room >= counts->minimumSizeHint().width()) {
            counts->resize(std::min(room, counts->width()), counts->height());
            counts->move(corner + QPoint(-counts->width() - 8, 8));
        }
    }
    counts->show();
    counts->activateWindow();
}

QLayout* ReturnsPane::listChoices() {
    m_minScore->setObjectName("minScore");
    m_minScore->setAccessibleName(tr("The least score that counts as found"));
    m_minScore->setToolTip(m_minScore->accessibleName());
    m_minScore->setPrefix(QStringLiteral("≥ "));
    m_minScore->setRange(0.01, 1);
    m_minScore->setSingleStep(0.1);
    m_minScore->setValue(m_returns.minScore());
    m_minScore->setKeyboardTracking(false);
    m_weak->setObjectName("weakReturns");
    m_weak->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_weak->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_order, &QComboBox::currentIndexChanged, this,
            [this](int choice) { m_returns.setOrder(ReturnsModel::Order(choice)); });
    connect(m_minScore, &QDoubleSpinBox::valueChanged, &m_returns, &ReturnsModel::setMinScore);
    connect(m_weak, &QToolButton::clicked, this, [this] { m_returns.setShowsWeak(!m_returns.showsWeak()); });
    for (QComboBox* choice : {m_order, m_filter}) {
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    return row({m_order, m_minScore, m_filter}, {}, 4);
}

QLayout* ReturnsPane::header() {
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_countButton->setObjectName("countButton");
    m_summary->setObjectName("searchSummary");
    m_warning->setObjectName("searchWarning");
    m_back->setObjectName("endDetour");

    for (const feedback::Verdict verdict : {feedback::Verdict::Unmarked, feedback::Verdict::Relevant,
                                            feedback::Verdict::Irrelevant, feedback::Verdict::Disputed}) {
        m_filter->addItem(titleOf(verdict), int(verdict));
    }
    connect(m_filter, &QComboBox::currentIndexChanged, this, [this](int choice) {
        m_returns.setFilter(choice == 0 ? std::nullopt
                                        : std::optional(feedback::Verdict(m_filter->currentData().toInt())));
    });
    connect(m_back, &QPushButton::clicked, &m_returns, &ReturnsModel::closeTemporaryList);
    QHBoxLayout* status = row({m_summary, m_stopButton, m_coverageButton, m_back});
    status->setStretch(0, 1);
    QHBoxLayout* heading = row({m_title, m_countButton});
    heading->setStretch(0, 1);
    return column({heading, listChoices(), status, m_warning}, {10, 6, 8, 6}, 3);
}

QLayout* ReturnsPane::footer(const Marker& marker) {
    const Marker::Actions& actions = marker.actions();
    const auto verdictButton = [](QAction* action) {
        auto* button = new QPushButton(action->icon(), withKey(action->iconText(), *action));
        bindButton(*button, *action);
        button->setStyleSheet("QPushButton { padding-left: 2px; padding-right: 2px; }");
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        return button;
    };
    return column(
        {new PrecisionStrip(m_returns),
         row({verdictButton(actions.relevant), verdictButton(actions.irrelevant),
              toolButton(actions.note, Qt::ToolButtonIconOnly), toolButton(actions.undo, Qt::ToolButtonIconOnly)},
             {}, 4)},
        paneMargins, 8);
}

void ReturnsPane::refresh() {
    const Listing& listing = *m_returns.listing();
    const bool isSlow = listing.isRanked() && m_searcher.isSearching() && !m_slowNoticeDelay.isActive();
    const QString ranked = dotted({listing.refinement ? tr("Refined returns") : tr("Returns"),
                                   listing.method == search::SearchMethod::Hpsm ? QString() : titleOf(listing.method)});
    m_title->setText(listing.isRanked() ? ranked : listing.title);
    m_summary->setText(isSlow ? tr("Searching…") : summary());
    m_summary->setToolTip(tr("The search took %1 ms.").arg(qRound(1000 * listing.elapsed.count())));
    m_warning->setText(warnings().join('\n'));
    m_warning->setHidden(m_warning->text().isEmpty());
    m_stop->setEnabled(m_searcher.isSearching());
    m_stopButton->setVisible(isSlow);
    m_coverageButton->setVisible(listing.isRanked() && !isSlow);
    m_countButton->setVisible(listing.isRanked());
    m_order->setVisible(listing.kind != Listing::Kind::Blind);
    m_minScore->setVisible(listing.isRanked() && !listing.refinement);
    const int weak = m_returns.rowCount() - m_returns.strongCount();
    m_weak->setHidden(weak == 0);
    m_weak->setIcon(widgets::themedIcon(m_returns.showsWeak() ? "chevron-up" : "chevron-down"));
    m_weak->setText(m_returns.showsWeak() ? tr("Fold the weak returns away")
                    : listing.mayHaveMore ? tr("Show the weak returns")
                                          : tr("Show %n weak return(s)", nullptr, weak));
    m_back->setHidden(listing.isRanked());
    m_back->setText(listing.kind == Listing::Kind::Blind ? tr("Finish") : tr("Back to returns"));
}

QString ReturnsPane::summary() const {
    const Listing& listing = *m_returns.listing();
    const QString count = countText(m_returns.strongCount());
    if (!listing.isRanked()) {
        const auto unmarked = std::ranges::count(m_returns.verdicts(), feedback::Verdict::Unmarked);
        return tr("%1 of %2 marked").arg(countText(std::ssize(listing.returns) - unmarked), count);
    }
    if (!listing.reasonNotSearched.isEmpty()) {
        return {};
    }
    if (!listing.isFinal) {
        return tr("%1 found so far").arg(count);
    }
    const bool isCut = m_returns.strongCount() == m_returns.rowCount() &&
                       (listing.mayHaveMore || m_returns.rowCount() >= Searcher::maxDepth);
    return (isCut ? tr("Top %1 · %2 searched") : tr("%1 found · %2 searched"))
        .arg(count, roughDuration(listing.searched));
}

QStringList ReturnsPane::warnings() const {
    const Listing& listing = *m_returns.listing();
    QStringList sentences;
    if (!listing.isFinal) {
        sentences << (m_searcher.isSearching() ? tr("Not final: these are the best so far.")
                                               : tr("Not final: the search was stopped. F5 runs it again."));
    } else if (listing.isRanked() && !listing.refinement && !listing.returns.empty() &&
               listing.returns.front().score < search::weakScore) {
        sentences << tr("Even the best return is weak. This may not have happened here.");
    }
    sentences << query::sentencesOfMissing(listing.missingTerms);
    if (const std::size_t failures = m_returns.inventory().failedFiles.size(); failures > 0 && listing.isRanked()) {
        sentences << tr("Files that failed to ingest: %1. See Coverage.").arg(failures);
    }
    if (const auto videos = std::ranges::count(m_returns.inventory().videos, true, &Video::lackedModel);
        videos > 0 && listing.isRanked()) {
        sentences << tr("Videos tracked without a model: %1. See Coverage.").arg(videos);
    }
    return sentences;
}

} // namespace stakeout::ui
