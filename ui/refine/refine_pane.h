#pragma once

#include <QWidget>

class QLabel;

namespace stakeout {

class LinePlot;
class RefineControl;
class Searcher;

/// The choice of learner, and precision round by round.
class RefinePane : public QWidget {
    Q_OBJECT

public:
    RefinePane(RefineControl& control, const Searcher& searcher, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const RefineControl& m_control;
    const Searcher& m_searcher;
    QLabel* m_state;
    LinePlot* m_plot;
};

} // namespace stakeout
