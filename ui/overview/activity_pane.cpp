#include "ui/overview/activity_pane.h"

#include "query/wording.h"
#include "ui/common/controls.h"
#include "ui/overview/overview_model.h"
#include "widgets/overview/activity_chart.h"

namespace stakeout::ui {

ActivityPane::ActivityPane(OverviewModel& model)
    : m_model(model), m_chart(new widgets::ActivityChart),
      m_period(limitChip("periodFilter", {}, [this] { clearPeriod(); })) {
    QLabel* hint = textLabel(tr("Click to play, drag to limit the search, turn the wheel to zoom"), "muted");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto button = [this](const ActionSpec& spec, const auto& act) {
        return toolButton(makeAction(this, spec, act), Qt::ToolButtonIconOnly);
    };
    QHBoxLayout* header =
        row({textLabel(tr("Activity"), "heading"), m_period, hint,
             row({button({"longerTime", tr("Show a longer time (-)"), "zoom-out"}, [this] { m_chart->zoomBy(0.5); }),
                  button({"shorterTime", tr("Show a shorter time (+)"), "zoom-in"}, [this] { m_chart->zoomBy(2); }),
                  button({"fitTime", tr("Show the chosen time, or all of it (Home)"), "zoom-fit"},
                         [this] { m_chart->fit(); })},
                 {}, 0)},
            {10, 3, 8, 0}, 8);
    header->setStretch(2, 1);
    header->addStrut(m_period->sizeHint().height());
    setLayout(column({header, m_chart}, {0, 0, 0, 3}, 0));

    connect(&model, &OverviewModel::filterChanged, this, &ActivityPane::followFilter);
    connect(&model, &OverviewModel::viewChanged, this, &ActivityPane::showView);
    connect(m_chart, &widgets::ActivityChart::momentPicked, this, &ActivityPane::pickMoment);
    connect(m_chart, &widgets::ActivityChart::periodPicked, this, &ActivityPane::pickPeriod);
    connect(m_chart, &widgets::ActivityChart::periodCleared, this, &ActivityPane::clearPeriod);
    connect(m_chart, &widgets::ActivityChart::lanePicked, this, &ActivityPane::pickLane);
}

int ActivityPane::wholeHeight() const {
    return minimumSizeHint().height() - m_chart->minimumHeight() + m_chart->wholeHeight();
}

void ActivityPane::clearPeriod() {
    if (m_model.filter().period) {
        m_model.editFilter([](overview::Filter& filter) {
            filter.period.reset();
            filter.lanes.clear();
        });
    }
}

void ActivityPane::followFilter() {
    const overview::Filter& filter = m_model.filter();
    if (m_searchLimit && !filter.period) {
        m_searchLimit.reset();
        emit searchLimited({});
    } else if (m_searchLimit && m_model.view() &&
               m_searchLimit != m_model.view()->census->axis().scopeOf(filter.lanes, *filter.period)) {
        limitSearch();
    }
}

void ActivityPane::limitSearch() {
    const overview::Filter& filter = m_model.filter();
    m_searchLimit = m_model.view()->census->axis().scopeOf(filter.lanes, *filter.period);
    emit searchLimited(*m_searchLimit);
    emit remarked(
        m_searchLimit->hasPeriod()
            ? tr("Searching only %1.").arg(query::titleOf(*m_searchLimit))
            : tr("A search can be limited in time only where the videos have a start. Set it in the Archive mode."));
}

void ActivityPane::showView() {
    const OverviewView* view = m_model.view().get();
    m_period->setVisible(view && view->filter.period);
    if (!view) {
        m_chart->setLanes({}, {});
        return;
    }
    const QStringList& chosen = view->filter.lanes;
    std::vector<widgets::ChartLane> lanes;
    for (const overview::Lane& lane : view->census->axis().lanes()) {
        lanes.push_back({lane.title, lane.zone, lane.recorded,
                         widgets::ActivityBars(view->sifted.activity[lanes.size()]),
                         chosen.isEmpty() || chosen.contains(lane.title)});
    }
    m_chart->setLanes(std::move(lanes), view->filter.period);
    if (const overview::TimeAxis& axis = view->census->axis(); view->filter.period && !axis.lanes().empty()) {
        m_period->setText(m_chart->periodText(axis.laneTitled(chosen.value(0)).value_or(0), *view->filter.period));
    }
}

void ActivityPane::pickMoment(int lane, Seconds time) {
    const overview::Census& census = *m_model.view()->census;
    const int position = census.axis().videoAt(lane, time);
    const Video& video = census.videos()[position];
    const TimeSpan span = census.axis().spanOf(position);
    // A click just beside a short file means that file, of which the last frame would show nothing.
    emit momentPicked(video.name, span.contains(time) ? video.frameAt(time - span.from) : Frame(0));
}

void ActivityPane::pickPeriod(int firstLane, int lastLane, TimeSpan period) {
    m_searchLimit.reset();
    m_model.editFilter([&](overview::Filter& filter) {
        filter.period = period;
        filter.lanes = m_model.view()->census->axis().titlesFrom(firstLane, lastLane);
    });
    limitSearch();
}

void ActivityPane::pickLane(int lane) {
    const overview::TimeAxis& axis = m_model.view()->census->axis();
    const QStringList alone{axis.lanes()[lane].title};
    const bool wasAlone = m_model.filter().lanes == alone;
    m_model.editFilter([&](overview::Filter& filter) { filter.lanes = wasAlone ? QStringList() : alone; });
    m_chart->showAround(wasAlone ? axis.whole() : axis.lanes()[lane].whole());
}

} // namespace stakeout::ui
