#include "ui/returns/counts_window.h"

#include "query/wording.h"
#include "scene/output_file.h"
#include "ui/common/controls.h"
#include "ui/common/file_choosers.h"
#include "ui/common/wording.h"
#include "ui/returns/count_bars.h"
#include "ui/returns/returns_model.h"
#include "ui/search/searcher.h"
#include "ui/session/session.h"
#include "widgets/style/icons.h"
#include "workflows/outputs.h"

#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardItemModel>

namespace stakeout::ui {
namespace {

constexpr std::array binLengths{Seconds(10), Seconds(60), Seconds(15 * 60), Seconds(3600), Seconds(24 * 3600)};

Seconds searchedIn(const workflows::Tally& tally) {
    Seconds searched{0};
    for (const workflows::Tally::Searched& stretch : tally.searched) {
        searched += stretch.to - stretch.from;
    }
    return searched;
}

} // namespace

CountsWindow::CountsWindow(Session& session, const Searcher& searcher, ReturnsModel& returns, QWidget* parent)
    : QDialog(parent), m_session(session), m_searcher(searcher), m_returns(returns), m_title(textLabel({}, "heading")),
      m_summary(wrappedLabel({}, "muted")),
      m_per(comboBox("countPer", tr("The length of a bar"),
                     {tr("Per 10 seconds"), tr("Per minute"), tr("Per 15 minutes"), tr("Per hour"), tr("Per day")})),
      m_split(comboBox("countSplit", tr("How to split the bars"),
                       {tr("All together"), tr("By camera"), tr("By direction")})),
      m_chart(new widgets::BarChart), m_progress(new QProgressBar),
      m_export(new QPushButton(widgets::themedIcon("export"), tr("&Export CSV…"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Counts"));
    m_title->setObjectName("countTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setObjectName("countSummary");
    m_chart->setObjectName("countChart");
    m_chart->setAccessibleName(windowTitle());
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(120);
    m_progress->setAccessibleName(tr("Counting…"));
    m_export->setObjectName("exportCounts");
    auto* close = new QPushButton(tr("Close"));
    for (QPushButton* button : {m_export, close}) {
        button->setAutoDefault(false);
    }
    QHBoxLayout* header = row({m_title, m_per, m_split});
    header->setStretch(0, 1);
    QHBoxLayout* footer =
        row({wrappedLabel(tr("Click a bar to list its returns. Pale bars were only partly recorded."), "muted"),
             m_progress, m_export, close});
    footer->setStretch(0, 1);
    QVBoxLayout* layout = column({header, m_summary, m_chart, footer}, {16, 14, 16, 12}, 8);
    layout->setStretch(2, 1);
    setLayout(layout);
    resize(820, 440);
    m_chart->setFocus();

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_export, &QPushButton::clicked, this, &CountsWindow::exportCsv);
    connect(m_chart, &widgets::BarChart::activated, this, &CountsWindow::listReturnsOf);
    for (QComboBox* choice : {m_per, m_split}) {
        connect(choice, &QComboBox::activated, this, [choice, this] {
            (choice == m_per ? m_perWasChosen : m_splitWasChosen) = true;
            arrange();
        });
    }
    for (const Job* job : {&m_counting, &m_arranging}) {
        connect(job, &Job::failed, this, &CountsWindow::showNothing);
    }
    connect(&m_counting, &Job::stepped, this, [this](double share) { m_progress->setValue(int(100 * share)); });
    connect(&m_counting, &Job::runningChanged, m_progress, &QWidget::setVisible);
    connect(&searcher, &Searcher::listed, this, [this](const SharedListing&, bool isSameSearch) {
        if (!isSameSearch) {
            count();
        }
    });
    connect(&session, &Session::indexChanged, this, &CountsWindow::count);
    connect(&returns, &ReturnsModel::minScoreChanged, this, &CountsWindow::count);
    count();
}

void CountsWindow::count() {
    m_tally.reset();
    m_arranging.abandon();
    const query::Query& query = m_searcher.query();
    if (const QString reason = m_searcher.reasonNotSearched(); !reason.isEmpty()) {
        m_counting.abandon();
        m_progress->hide();
        showNothing(reason);
        return;
    }
    showNothing(tr("Counting…"));
    m_progress->setValue(0);
    const auto work = [query, index = m_session.index(), minScore = m_returns.minScore()](const Progress& progress) {
        return std::make_shared<const workflows::Tally>(workflows::tallyOf(*index, query, minScore, progress));
    };
    m_counting.start(work, [this](std::shared_ptr<const workflows::Tally> tally) {
        m_tally = std::move(tally);
        chooseDefaults();
        arrange();
    });
}

void CountsWindow::chooseDefaults() {
    constexpr int comfortableBars = 100;
    const auto dated = std::ranges::count(m_tally->clocks, QString(), &workflows::CountClock::video);
    const Seconds perCamera = searchedIn(*m_tally) / std::max(1.0, double(dated));
    if (!m_perWasChosen) {
        const auto fits =
            std::ranges::find_if(binLengths, [&](Seconds per) { return perCamera / per <= comfortableBars; });
        m_per->setCurrentIndex(int(std::min(fits, binLengths.end() - 1) - binLengths.begin()));
    }
    static_cast<QStandardItemModel*>(m_split->model())
        ->item(int(CountSplit::Direction))
        ->setEnabled(m_tally->hasDirections);
    if (!m_splitWasChosen || (m_split->currentIndex() == int(CountSplit::Direction) && !m_tally->hasDirections)) {
        m_split->setCurrentIndex(int(m_tally->hasDirections ? CountSplit::Direction : CountSplit::Camera));
    }
}

void CountsWindow::arrange() {
    if (!m_tally) {
        return;
    }
    const auto work = [tally = m_tally, per = binLengths[m_per->currentIndex()],
                       split = CountSplit(m_split->currentIndex())](const Progress&) {
        return std::make_shared<const CountBars>(*tally, per, split);
    };
    m_arranging.start(work, [this](std::shared_ptr<const CountBars> bars) {
        m_bars = std::move(bars);
        m_chart->setBars({m_bars, &m_bars->chart}, tr("No footage was searched."));
        m_title->setText(
            dotted({tr("%1 in all").arg(countText(std::ssize(m_tally->entries))), m_searcher.query().name}));
        m_summary->setText(summary());
        m_export->setEnabled(true);
    });
}

void CountsWindow::showNothing(const QString& reason) {
    m_bars.reset();
    m_chart->setBars(nullptr, reason);
    m_title->setText(m_searcher.query().name);
    m_summary->clear();
    m_export->setEnabled(false);
}

QString CountsWindow::summary() const {
    QStringList parts;
    if (m_tally->hasDirections) {
        const auto going = [&](workflows::Direction direction) {
            return countText(std::ranges::count(m_tally->entries, direction, &workflows::Tally::Entry::direction));
        };
        parts << tr("%1 forwards, %2 backwards")
                     .arg(going(workflows::Direction::Forward), going(workflows::Direction::Backward));
    }
    parts << tr("Scores from %1").arg(probabilityText(m_returns.minScore()))
          << tr("%1 searched").arg(roughDuration(searchedIn(*m_tally)));
    return dotted(parts + query::sentencesOfMissing(m_tally->missingTerms));
}

void CountsWindow::listReturnsOf(int bar) {
    // Blind judging must not be shown the ranking.
    if (m_bars->entries[bar].empty() || m_returns.listing()->kind == Listing::Kind::Blind) {
        return;
    }
    Listing moments{.kind = Listing::Kind::Moments,
                    .title = m_bars->chart.bars[bar].title,
                    .query = m_searcher.query(),
                    .colours = m_searcher.listing()->colours};
    for (const int entry : m_bars->entries[bar]) {
        if (std::ssize(moments.returns) < Searcher::maxDepth) {
            moments.returns.push_back(m_tally->entries[entry].found);
        }
    }
    m_returns.showTemporaryList(std::move(moments));
}

void CountsWindow::exportCsv() {
    chooseNewFile(this, tr("Export Counts"), tr("CSV files (*.csv)"), tr("counts") + ".csv",
                  [bars = m_bars, hasDirections = m_tally->hasDirections, this](const QString& path) {
                      const auto write = [=, archive = m_session.inventory().path](const Progress& progress) {
                          workflows::requireSafeOutputs({.archive = archive, .outputs = {path}});
                          OutputFile file(path, progress);
                          workflows::writeCountsCsv(bars->bins, hasDirections, file.device());
                          file.finish();
                      };
                      m_session.tasks().add(tr("Exporting the counts"), write, [] {});
                  });
}

} // namespace stakeout::ui
