#include "widgets/plots/bar_chart.h"

#include "widgets/style/colours.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>
#include <numeric>

namespace stakeout::widgets {
namespace {

constexpr double narrowestPitch = 5;
constexpr double widestPitch = 96;

/// 1, 2 or 5 times a power of ten, so that at most five steps reach `highest`.
int countStepFor(int highest) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (5 * digit * power >= highest) {
                return digit * power;
            }
        }
    }
}

QColor seriesColour(const Bars& bars, int series) {
    return bars.series.size() == 1 ? themeColours().accent : entityColour(series);
}

} // namespace

int Bars::Bar::total() const {
    return std::accumulate(counts.begin(), counts.end(), 0,
                           [](int sum, const auto& part) { return sum + part.second; });
}

BarChart::BarChart(QWidget* parent) : QAbstractScrollArea(parent) {
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
}

void BarChart::setBars(std::shared_ptr<const Bars> bars, const QString& placeholder) {
    m_bars = bars ? std::move(bars) : std::make_shared<Bars>();
    m_placeholder = placeholder;
    point(-1);
    updateScrollRange();
}

QRectF BarChart::plot() const {
    const int line = fontMetrics().height();
    const int scaleWidth = fontMetrics().horizontalAdvance(locale().toString(2 * m_bars->highest + 10));
    return QRectF(viewport()->rect()).adjusted(scaleWidth + 18, 2 * line + 14, -14, -2 * line - 12);
}

double BarChart::pitch() const {
    return std::clamp(plot().width() / double(std::max<std::size_t>(1, m_bars->bars.size())), narrowestPitch,
                      widestPitch);
}

QRectF BarChart::columnOf(int bar) const {
    return {plot().left() + bar * pitch() - horizontalScrollBar()->value(), plot().top(), pitch(), plot().height()};
}

int BarChart::barAt(QPointF point) const {
    const int bar = int((point.x() - columnOf(0).left()) / pitch());
    return plot().contains(point) && bar < std::ssize(m_bars->bars) ? bar : -1;
}

void BarChart::updateScrollRange() {
    horizontalScrollBar()->setRange(0, int(double(m_bars->bars.size()) * pitch() - plot().width()));
    horizontalScrollBar()->setPageStep(int(plot().width()));
    horizontalScrollBar()->setSingleStep(24);
}

QString BarChart::describe(int bar) const {
    const Bars::Bar& described = m_bars->bars[bar];
    QStringList parts{tr("%1: %2").arg(described.title, locale().toString(described.total()))};
    for (const auto& [series, count] : described.counts) {
        if (m_bars->series.size() > 1) {
            parts << m_bars->series[series] + ' ' + locale().toString(count);
        }
    }
    if (described.isPartial) {
        parts << tr("partly recorded");
    }
    return parts.join(QStringLiteral(" · "));
}

void BarChart::point(int bar) {
    m_pointed = bar;
    setAccessibleDescription(bar < 0 ? m_placeholder : describe(bar));
    viewport()->setCursor(bar >= 0 && m_bars->bars[bar].total() > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), themeColours().surface);
    painter.setPen(themeColours().muted);
    if (m_bars->bars.empty()) {
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    const int first = int(horizontalScrollBar()->value() / pitch());
    const int end = std::min(int(m_bars->bars.size()), first + int(plot().width() / pitch()) + 2);
    if (m_pointed >= 0) {
        painter.fillRect(columnOf(m_pointed) & plot(), themeColours().hover);
    }
    paintLegend(painter);
    const int top = paintScale(painter);
    paintTicks(painter, first, end);
    painter.setClipRect(plot().adjusted(0, -fontMetrics().height() - 2, 0, 4));
    for (int bar = first; bar < end; ++bar) {
        paintBar(painter, bar, top);
    }
}

int BarChart::paintScale(QPainter& painter) const {
    const QRectF area = plot();
    const int step = countStepFor(m_bars->highest);
    const int top = std::max(1, (m_bars->highest + step - 1) / step) * step;
    for (int count = 0; count <= top; count += step) {
        const double y = std::round(area.bottom() - area.height() * count / top);
        painter.setPen(count == 0 ? themeColours().outline : themeColours().border);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(themeColours().muted);
        painter.drawText(QRectF(0, y - 12, area.left() - 8, 24), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(count));
    }
    return top;
}

void BarChart::paintBar(QPainter& painter, int bar, int top) const {
    const Bars::Bar& painted = m_bars->bars[bar];
    const QRectF column = columnOf(bar);
    const double left = std::round(column.left() + column.width() * 0.1);
    const double width = std::max(3.0, std::floor(column.width() * 0.8));
    if (painted.followsGap) {
        painter.setPen(QPen(themeColours().faint, 1, Qt::DashLine));
        painter.drawLine(QLineF(column.topLeft(), column.bottomLeft()));
    }
    const auto yOf = [&](int count) { return std::round(column.bottom() - column.height() * count / top); };
    int below = 0;
    for (const auto& [series, count] : painted.counts) {
        const double base = yOf(below);
        below += count;
        const double height = std::max(1.0, base - yOf(below));
        painter.fillRect(QRectF(left, base - height, width, height),
                         blended(themeColours().surface, seriesColour(*m_bars, series), painted.isPartial ? 0.6 : 1));
    }
    if (below > 0 && fontMetrics().horizontalAdvance(locale().toString(m_bars->highest)) + 4 < column.width()) {
        painter.setPen(themeColours().text);
        painter.drawText(QRectF(column.left(), yOf(below) - 42, column.width(), 40), Qt::AlignHCenter | Qt::AlignBottom,
                         locale().toString(below));
    }
}

void BarChart::paintTicks(QPainter& painter, int first, int end) const {
    const QRectF area = plot();
    const int line = fontMetrics().height();
    const double room = fontMetrics().horizontalAdvance(m_bars->bars.back().tick) + 18;
    // Strides that divide an hour and a day keep the labels on round times.
    int stride = 1;
    for (const int wider : {2, 3, 6, 12, 30, 60}) {
        stride = stride * pitch() < room ? wider : stride;
    }
    QString heading;
    double freeFrom = 0;
    for (int bar = first; bar < end; ++bar) {
        const Bars::Bar& labelled = m_bars->bars[bar];
        const double x = std::round(columnOf(bar).left());
        if (bar % stride != 0 || x < area.left() - 1 || x + room - 18 > viewport()->width()) {
            continue;
        }
        painter.setPen(themeColours().outline);
        painter.drawLine(QLineF(x, area.bottom(), x, area.bottom() + 4));
        painter.setPen(themeColours().muted);
        painter.drawText(QPointF(x + 2, area.bottom() + line + 2), labelled.tick);
        if (labelled.heading != heading && x >= freeFrom) {
            heading = labelled.heading;
            painter.setPen(themeColours().text);
            painter.drawText(QPointF(x + 2, area.bottom() + 2 * line + 3), heading);
            freeFrom = x + fontMetrics().horizontalAdvance(heading) + 14;
        }
    }
}

/// The bar that is pointed at takes the legend's line.
void BarChart::paintLegend(QPainter& painter) const {
    QRectF line(plot().left(), 6, plot().width(), fontMetrics().height() + 2);
    painter.setPen(themeColours().text);
    if (m_pointed >= 0) {
        painter.drawText(line, Qt::AlignVCenter,
                         fontMetrics().elidedText(describe(m_pointed), Qt::ElideRight, int(line.width())));
        return;
    }
    for (int series = 0; m_bars->series.size() > 1 && series < m_bars->series.size() && line.width() > 40; ++series) {
        const QString name = fontMetrics().elidedText(m_bars->series[series], Qt::ElideRight, int(line.width()) - 16);
        painter.fillRect(QRectF(line.left(), line.center().y() - 5, 10, 10), seriesColour(*m_bars, series));
        painter.drawText(line.adjusted(15, 0, 0, 0), Qt::AlignVCenter, name);
        line.setLeft(line.left() + fontMetrics().horizontalAdvance(name) + 30);
    }
}

void BarChart::resizeEvent(QResizeEvent* event) {
    QAbstractScrollArea::resizeEvent(event);
    updateScrollRange();
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    point(barAt(event->position()));
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    point(barAt(event->position()));
    if (m_pointed >= 0 && event->button() == Qt::LeftButton) {
        emit activated(m_pointed);
    }
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    const int last = int(m_bars->bars.size()) - 1;
    const int key = event->key();
    if (last >= 0 && (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End)) {
        point(key == Qt::Key_Home  ? 0
              : key == Qt::Key_End ? last
                                   : std::clamp(m_pointed + (key == Qt::Key_Left ? -1 : 1), 0, last));
        const QRectF column = columnOf(m_pointed);
        const double beyond =
            std::max(0.0, column.right() - plot().right()) - std::max(0.0, plot().left() - column.left());
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + int(std::ceil(beyond)));
    } else if (m_pointed >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit activated(m_pointed);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void BarChart::wheelEvent(QWheelEvent* event) {
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
}

bool BarChart::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        point(-1);
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace stakeout::widgets
