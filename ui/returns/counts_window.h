#pragma once

#include "ui/jobs/job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace stakeout::widgets {
class BarChart;
} // namespace stakeout::widgets

namespace stakeout::workflows {
struct Tally;
} // namespace stakeout::workflows

namespace stakeout::ui {

class ReturnsModel;
class Searcher;
class Session;
struct CountBars;

/// A chart of the current query's returns over time. It follows the query and the list's least score while it is open.
class CountsWindow : public QDialog {
    Q_OBJECT

public:
    CountsWindow(Session& session, const Searcher& searcher, ReturnsModel& returns, QWidget* parent);

private:
    void count();
    void chooseDefaults();
    void arrange();
    void showNothing(const QString& reason);
    QString summary() const;
    void listReturnsOf(int bar);
    void exportCsv();

    Session& m_session;
    const Searcher& m_searcher;
    ReturnsModel& m_returns;
    QLabel* m_title;
    QLabel* m_summary;
    QComboBox* m_per;
    QComboBox* m_split;
    widgets::BarChart* m_chart;
    QProgressBar* m_progress;
    QPushButton* m_export;
    /// Until the user chooses, each count picks what suits it.
    bool m_perWasChosen = false;
    bool m_splitWasChosen = false;
    std::shared_ptr<const workflows::Tally> m_tally;
    std::shared_ptr<const CountBars> m_bars;
    Job m_counting;
    Job m_arranging;
};

} // namespace stakeout::ui
