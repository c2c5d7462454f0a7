#pragma once

#include "query/query.h"
#include "scene/activity.h"

#include <QWidget>

class QToolButton;

namespace stakeout::widgets {
class ActivityChart;
} // namespace stakeout::widgets

namespace stakeout::ui {

class OverviewModel;

/// The chart of each camera's activity. A period dragged on it limits both the overview and the search.
class ActivityPane : public QWidget {
    Q_OBJECT

public:
    explicit ActivityPane(OverviewModel& model);

    widgets::ActivityChart& chart() const { return *m_chart; }
    /// The height at which every camera is in view.
    int wholeHeight() const;

signals:
    void momentPicked(const QString& video, stakeout::Frame frame);
    /// Only its cameras and its period are set.
    void searchLimited(const stakeout::query::Scope& scope);
    void remarked(const QString& sentence);

private:
    void showView();
    void pickMoment(int lane, Seconds time);
    void pickPeriod(int firstLane, int lastLane, TimeSpan period);
    void clearPeriod();
    void followFilter();
    void limitSearch();
    void pickLane(int lane);

    OverviewModel& m_model;
    widgets::ActivityChart* m_chart;
    QToolButton* m_period;
    /// What the search was last limited to. From a drag until the period is dropped, it follows the filter.
    std::optional<query::Scope> m_searchLimit;
};

} // namespace stakeout::ui
