#include "ui/evaluate/evaluation_pane.h"

#include "query/templates.h"
#include "ui/common/controls.h"
#include "ui/evaluate/evaluation_commands.h"
#include "ui/window/services.h"
#include "widgets/plots/line_plot.h"
#include "widgets/style/icons.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeView>

namespace stakeout::ui {
namespace {

enum JudgeChoice : std::uint8_t { AllMarks, BlindMarks, FirstActivity };
constexpr int unmarkedColumn = 6;

QString averagePrecisionText(const std::optional<evaluation::Evaluation>& evaluation) {
    return evaluation && evaluation->relevantCount > 0
               ? QLocale().toString(100 * evaluation->averagePrecision(), 'f', 1)
               : percentText({});
}

/// A method's ranking is saved under the method's short name.
QString titleOfRanking(const JudgedRanking& ranking) {
    const qsizetype method = search::methodNames().indexOf(ranking.name);
    return method < 0 ? ranking.name : titleOf(search::SearchMethod(method));
}

widgets::Curve curveOf(const JudgedRanking& ranking) {
    widgets::Curve curve{titleOfRanking(ranking), {}};
    for (const evaluation::CurvePoint& point : ranking.all.curve()) {
        // A run of misses is one straight drop, and needs only its last point.
        if (curve.points.size() > 1 && curve.points[curve.points.size() - 2].x() == point.recall) {
            curve.points.removeLast();
        }
        curve.points.append({point.recall, point.precision});
    }
    return curve;
}

template <typename Value>
void toggleMember(std::set<Value>& set, const Value& value) {
    if (set.erase(value) == 0) {
        set.insert(value);
    }
}

} // namespace

EvaluationPane::EvaluationPane(Services& services, QWidget* parent)
    : QWidget(parent), m_session(services.session), m_returns(services.returns), m_evaluator(services.evaluator),
      m_commands(new EvaluationCommands(services.session, services.evaluator, services.searcher, services.returns,
                                        services.marker, this)),
      m_judge(comboBox("judge", tr("Judge by"))),
      m_rule(comboBox("overlapRule", tr("How much a return must overlap a true event"),
                      {tr("Loose overlap (10% rule)"), tr("Close overlap (50% rule)")})),
      m_k(new QSpinBox),
      m_compare(menuButton("compare", tr("Compare with"), [this](QMenu& menu) { fillComparisonsMenu(menu); })),
      m_live(new QPushButton(tr("Back to live"))), m_status(wrappedLabel({}, "muted")),
      m_figures(new RecordModel<JudgedRanking>(columns(), this)),
      m_table(tableView("figures", tr("Figures of each ranking"), m_figures)),
      m_plot(new widgets::LinePlot(tr("Recall"), tr("Precision"), widgets::LinePlot::Abscissa::Share)) {
    m_status->setObjectName("evaluationStatus");
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setFrameShape(QFrame::StyledPanel);
    m_table->setMinimumHeight(90);
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QHBoxLayout* state = row({m_status, m_live});
    state->setStretch(0, 1);
    QVBoxLayout* layout = column({choices(), state, m_table, m_plot, buttons()}, paneMargins, 8);
    layout->setStretch(2, 3);
    layout->setStretch(3, 7);
    setLayout(layout);

    connect(m_live, &QPushButton::clicked, &m_evaluator, &Evaluator::showLive);
    connect(&m_evaluator, &Evaluator::changed, this, &EvaluationPane::refresh);
    connect(&m_returns, &ReturnsModel::listingChanged, this, &EvaluationPane::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { m_commands->setChoice(m_k->value(), current.row()); });
}

void EvaluationPane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_evaluator.setWatched(true);
    refresh();
}

void EvaluationPane::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_evaluator.setWatched(false);
    m_returns.setTruth({});
}

std::vector<RecordModel<JudgedRanking>::Column> EvaluationPane::columns() const {
    const auto atK = [this](const JudgedRanking& ranking) { return ranking.all.precisionAt(m_k->value()); };
    const auto interval = [atK](const JudgedRanking& ranking) {
        const auto [low, high] = atK(ranking).interval();
        return atK(ranking).judged == 0 ? percentText({}) : tr("%1–%2%").arg(qRound(100 * low)).arg(qRound(100 * high));
    };
    const auto recall = [](const JudgedRanking& ranking) {
        return percentText(ranking.all.relevantCount > 0 ? std::optional(ranking.all.recall()) : std::nullopt);
    };
    return {{tr("Ranking"), titleOfRanking},
            {tr("P@k"), [atK](const JudgedRanking& ranking) { return percentText(atK(ranking).value()); },
             tr("Precision among the judged returns of the top k")},
            {tr("95% interval"), interval, tr("Wilson's interval for the precision")},
            {tr("Hits"), [atK](const JudgedRanking& ranking) { return basisText(atK(ranking)); },
             tr("Hits among the judged returns of the top k")},
            {tr("AP"), [](const JudgedRanking& ranking) { return averagePrecisionText(ranking.all); },
             tr("Average precision: the area under the curve")},
            {tr("Recall"), recall, tr("Within the top %1").arg(Evaluator::depth)},
            {tr("AP, unmarked"), [](const JudgedRanking& ranking) { return averagePrecisionText(ranking.unmarked); },
             tr("Without the marked returns and their events, so that refining gets no credit for what it was told")}};
}

QLayout* EvaluationPane::choices() {
    m_k->setObjectName("k");
    m_k->setAccessibleName(tr("How many of the top returns count"));
    m_k->setToolTip(m_k->accessibleName());
    m_k->setPrefix(tr("k = "));
    m_k->setRange(1, Evaluator::depth);
    m_k->setValue(20);
    m_judge->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_judge->setMinimumContentsLength(10);
    m_judge->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    connect(m_k, &QSpinBox::valueChanged, this, &EvaluationPane::refresh);
    connect(m_judge, &QComboBox::activated, this, &EvaluationPane::chooseJudge);
    connect(m_rule, &QComboBox::activated, this, &EvaluationPane::chooseJudge);
    return column({row({textLabel(tr("Judge by")), m_judge, m_rule}), row({m_k, m_compare, Spring()})});
}

QLayout* EvaluationPane::buttons() {
    const EvaluationCommands::Actions& actions = m_commands->actions();
    QPushButton* more =
        menuButton("moreEvaluation", tr("Events and saving"), [this](QMenu& menu) { fillMoreMenu(menu); });
    return row({pushButton(actions.judgeBlind), pushButton(actions.playMisses), pushButton(actions.disagreements),
                Spring(), more});
}

void EvaluationPane::fillComparisonsMenu(QMenu& menu) {
    const auto offer = [this](QMenu& into, const QString& text, auto member, const auto& value) {
        QAction* action = into.addAction(menuText(text), this, [=, this] {
            Comparisons comparisons = m_evaluator.comparisons();
            toggleMember(comparisons.*member, value);
            m_evaluator.setComparisons(std::move(comparisons));
        });
        action->setCheckable(true);
        action->setChecked((m_evaluator.comparisons().*member).contains(value));
    };

    for (const search::SearchMethod method :
         {search::SearchMethod::Paper, search::SearchMethod::Msgm, search::SearchMethod::Bow}) {
        offer(menu, titleOf(method), &Comparisons::methods, method);
    }
    menu.addSeparator();
    QMenu* saved = menu.addMenu(tr("Saved query"));
    for (const query::Query& query : m_session.inventory().savedQueries) {
        offer(*saved, query.name, &Comparisons::queries, query.name);
    }
    saved->setEnabled(!saved->isEmpty());
    QMenu* templates = menu.addMenu(tr("Template"));
    for (const QString& name : query::templateNames()) {
        offer(*templates, name, &Comparisons::queries, name);
    }
}

void EvaluationPane::fillMoreMenu(QMenu& menu) {
    const EvaluationCommands::Actions& actions = m_commands->actions();

    menu.addActions({actions.loadEvents, actions.markFromEvents});
    menu.addSeparator();
    menu.addActions({actions.save, actions.saveFile, actions.openFile});
    menu.addSeparator();
    auto* removal = new QMenu(tr("&Remove"), &menu);
    for (const QString& name : m_evaluator.savedNames()) {
        removal->addAction(menuText(name), this, [name, this] { m_commands->askToRemove(name); });
        menu.addAction(widgets::themedIcon("chart"), menuText(name), this,
                       [name, this] { m_commands->openSaved(name); });
    }
    menu.addMenu(removal)->setVisible(!removal->isEmpty() && m_session.isWritable());
}

void EvaluationPane::chooseJudge() {
    m_evaluator.setJudge({.activity = m_judge->currentData().toString(),
                          .blind = m_judge->currentIndex() == BlindMarks,
                          .rule = OverlapRule(m_rule->currentIndex())});
}

void EvaluationPane::refresh() {
    if (!isVisible()) {
        return;
    }
    const bool isJudging = m_returns.listing()->kind == Listing::Kind::Blind;
    m_figures->setRecords(isJudging ? std::vector<JudgedRanking>() : m_evaluator.figures());
    std::vector<widgets::Curve> curves;
    std::ranges::transform(m_figures->records(), std::back_inserter(curves), curveOf);
    m_plot->setCurves(std::move(curves));
    const auto marksMatter = [](const JudgedRanking& ranking) {
        return ranking.unmarked && ranking.unmarked->verdicts != ranking.all.verdicts;
    };
    m_table->setColumnHidden(unmarkedColumn, std::ranges::none_of(m_figures->records(), marksMatter));
    m_commands->setChoice(m_k->value(), m_table->currentIndex().row());
    m_status->setText(isJudging ? tr("The figures are hidden until the blind judging is finished.") : status());
    m_returns.setTruth(m_evaluator.truthOfListing());
    m_live->setVisible(m_evaluator.showsSaved());
    m_compare->setEnabled(!m_evaluator.showsSaved());
    refreshJudges();
}

void EvaluationPane::refreshJudges() {
    const Judge& judge = m_evaluator.judge();
    const QStringList activities = m_evaluator.activities();
    if (m_judge->count() == 0 || m_judge->property("activities") != activities) {
        m_judge->setProperty("activities", activities);
        m_judge->clear();
        m_judge->addItems({tr("Marks"), tr("Blind marks only")});
        for (const QString& activity : activities) {
            m_judge->addItem(tr("True events: %1").arg(activity), activity);
        }
    }
    const int marks = judge.blind ? BlindMarks : AllMarks;
    m_judge->setCurrentIndex(judge.activity.isEmpty() ? marks
                                                      : FirstActivity + int(activities.indexOf(judge.activity)));
    m_judge->setEnabled(!m_evaluator.showsSaved());
    m_rule->setCurrentIndex(int(judge.rule));
    m_rule->setEnabled(m_judge->isEnabled() && !judge.activity.isEmpty());
}

QString EvaluationPane::status() const {
    if (m_evaluator.showsSaved()) {
        const evaluation::EvaluationRecord saved = m_evaluator.record();
        return tr("The saved evaluation “%1”, of %2.")
            .arg(saved.name, dateTimeText(QDateTime::fromMSecsSinceEpoch(saved.time.time_since_epoch().count())));
    }
    if (m_evaluator.figures().empty()) {
        return m_evaluator.isBusy() ? tr("Ranking…") : tr("There is nothing to evaluate until a query has returns.");
    }
    const int relevant = m_evaluator.figures().front().all.relevantCount;
    if (!m_evaluator.judge().activity.isEmpty()) {
        const QString counted = tr("Against %n true event(s). Every return is a hit or a miss.", nullptr, relevant);
        return m_returns.listing()->query.scope == query::Scope()
                   ? counted
                   : counted + ' ' + tr("Events outside the query's cameras and times count as missed.");
    }
    if (m_evaluator.figures().front().all.precisionAt(Evaluator::depth).judged == 0) {
        return tr("Nothing is judged yet. Mark some returns, judge blind, or choose true events.");
    }
    return tr("Against %n moment(s) marked relevant. Unmarked returns count neither way, so recall is only of what is "
              "known.",
              nullptr, relevant);
}

} // namespace stakeout::ui
