#pragma once

#include <QList>
#include <QPointF>
#include <QWidget>

#include <vector>

class QChart;
class QValueAxis;

namespace stakeout::widgets {

struct Curve {
    QString name;
    QList<QPointF> points;
};

/// Shares from 0 to 1, such as precision, against a share or a count. Curves differ in dashes as well as colour.
class LinePlot : public QWidget {
    Q_OBJECT

public:
    enum class Abscissa { Share, Count };

    LinePlot(const QString& xTitle, const QString& yTitle, Abscissa abscissa, QWidget* parent = nullptr);

    void setCurves(std::vector<Curve> curves);
    const std::vector<Curve>& curves() const { return m_curves; }
    QSize minimumSizeHint() const override { return {200, 150}; }

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void createChart();
    void redraw();
    void fitCounts();
    void addSeries(const Curve& curve, int number);

    QString m_xTitle;
    QString m_yTitle;
    Abscissa m_abscissa;
    std::vector<Curve> m_curves;
    /// Made when first shown, to keep it out of start-up.
    QChart* m_chart = nullptr;
    QValueAxis* m_x = nullptr;
    QValueAxis* m_y = nullptr;
};

} // namespace stakeout::widgets
