#include "widgets/plots/line_plot.h"

#include "widgets/style/colours.h"
#include "widgets/style/theme.h"

#include <QChart>
#include <QChartView>
#include <QEvent>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QVBoxLayout>
#include <QValueAxis>

namespace stakeout::widgets {
namespace {

void styleAxis(QValueAxis& axis, const QFont& font) {
    const ThemeColours& colours = themeColours();
    axis.setLabelsColor(colours.muted);
    axis.setLabelsFont(font);
    axis.setTitleBrush(colours.muted);
    axis.setTitleFont(font);
    axis.setGridLineColor(colours.border);
    axis.setLinePenColor(colours.outline);
    axis.setTruncateLabels(false);
}

} // namespace

LinePlot::LinePlot(const QString& xTitle, const QString& yTitle, Abscissa abscissa, QWidget* parent)
    : QWidget(parent), m_xTitle(xTitle), m_yTitle(yTitle), m_abscissa(abscissa) {
    setAccessibleName(tr("Plot of %1 against %2").arg(yTitle, xTitle));
}

void LinePlot::setCurves(std::vector<Curve> curves) {
    m_curves = std::move(curves);
    redraw();
}

void LinePlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        redraw();
    }
    QWidget::changeEvent(event);
}

void LinePlot::showEvent(QShowEvent* event) {
    if (!m_chart) {
        createChart();
    }
    redraw();
    QWidget::showEvent(event);
}

void LinePlot::createChart() {
    m_chart = new QChart;
    m_chart->setMargins({2, 6, 10, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->legend()->setAlignment(m_abscissa == Abscissa::Share ? Qt::AlignTop : Qt::AlignRight);
    m_chart->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    m_x = new QValueAxis;
    m_y = new QValueAxis;
    for (QValueAxis* axis : {m_x, m_y}) {
        // Room for a line that runs along the far edge.
        axis->setRange(0, 1.02);
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(m_abscissa == Abscissa::Share ? 0.2 : 0.5);
        axis->setLabelFormat("%.1f");
    }

    m_x->setTitleText(m_xTitle);
    m_y->setTitleText(m_yTitle);

    m_chart->addAxis(m_x, Qt::AlignBottom);
    m_chart->addAxis(m_y, Qt::AlignLeft);
    auto* view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view);
}

void LinePlot::redraw() {
    if (!m_chart || !isVisible()) {
        return;
    }
    m_chart->setBackgroundBrush(themeColours().surface);
    m_chart->setBackgroundPen(QPen(themeColours().border));
    m_chart->legend()->setLabelColor(themeColours().text);
    m_chart->legend()->setFont(font());
    styleAxis(*m_x, font());
    styleAxis(*m_y, font());
    m_chart->removeAllSeries();
    for (std::size_t i = 0; i < m_curves.size(); ++i) {
        addSeries(m_curves[i], int(i));
    }
    if (m_abscissa == Abscissa::Count) {
        fitCounts();
    }
}

void LinePlot::fitCounts() {
    double most = 3;
    for (const Curve& curve : m_curves) {
        most = std::max(most, curve.points.isEmpty() ? 0 : curve.points.last().x());
    }
    m_x->setRange(-0.1, most + 0.1);
    m_x->setLabelFormat("%.0f");

    m_x->setTickInterval(std::ceil(most / 8));
}

void LinePlot::addSeries(const Curve& curve, int number) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    constexpr int fewPoints = 12;
    auto* series = new QLineSeries;
    series->setName(curve.name.toHtmlEscaped());
    series->replace(curve.points);
    const QColor colour = entityColour(number).darker(isDarkTheme() ? 100 : 125);
    series->setPen(QPen(colour, 2, dashes[number % dashes.size()]));
    series->setPointsVisible(curve.points.size() <= fewPoints);
    series->setMarkerSize(3);
    m_chart->addSeries(series);
    series->attachAxis(m_x);
    series->attachAxis(m_y);
}

} // namespace stakeout::widgets
