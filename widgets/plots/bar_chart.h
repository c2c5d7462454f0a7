#pragma once

#include <QAbstractScrollArea>

#include <memory>

namespace stakeout::widgets {

/// Counts in consecutive stretches of time, each split among some series.
struct Bars {
    struct Bar {
        /// Under the axis. `heading`, such as the date, goes under that wherever it changes.
        QString tick;
        QString heading;
        /// What the tooltip calls it.
        QString title;
        /// The series that it has, each with its count, by rising series.
        std::vector<std::pair<int, int>> counts;
        /// Whether time is left out between the bar before and this one.
        bool followsGap = false;
        /// Whether only some of its time was looked at.
        bool isPartial = false;

        int total() const;
    };

    /// With just one, there is no legend.
    QStringList series;
    std::vector<Bar> bars;
    int highest = 0;
};

/// A stacked bar chart that scrolls sideways, and paints only the bars in sight.
class BarChart : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit BarChart(QWidget* parent = nullptr);

    /// `placeholder` is shown while there are no bars.
    void setBars(std::shared_ptr<const Bars> bars, const QString& placeholder = {});
    const Bars& bars() const { return *m_bars; }
    /// The whole height of the plot, in the viewport.
    QRectF columnOf(int bar) const;
    QSize minimumSizeHint() const override { return {320, 180}; }

signals:
    /// By a click, or by Enter on the bar that the arrow keys chose.
    void activated(int bar);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QRectF plot() const;
    double pitch() const;
    /// -1 for none.
    int barAt(QPointF point) const;
    void point(int bar);
    QString describe(int bar) const;
    void updateScrollRange();
    /// Returns the count at the top of the plot.
    int paintScale(QPainter& painter) const;
    void paintBar(QPainter& painter, int bar, int top) const;
    void paintTicks(QPainter& painter, int first, int end) const;
    void paintLegend(QPainter& painter) const;

    std::shared_ptr<const Bars> m_bars = std::make_shared<Bars>();
    QString m_placeholder;
    /// Under the mouse, or chosen by key.
    int m_pointed = -1;
};

} // namespace stakeout::widgets
