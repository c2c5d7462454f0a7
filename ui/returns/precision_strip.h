#pragma once

#include <QWidget>

class QLabel;

namespace stakeout::ui {

class ReturnsModel;

/// Precision at 5, 10 and 20, over the returns that are marked.
class PrecisionStrip : public QWidget {
    Q_OBJECT

public:
    explicit PrecisionStrip(const ReturnsModel& returns, QWidget* parent = nullptr);

private:
    struct Cell {
        int k;
        QLabel* value;
        QLabel* basis;
    };

    void refresh();

    const ReturnsModel& m_returns;
    std::vector<Cell> m_cells;
    QLabel* m_caveat;
};

} // namespace stakeout::ui
