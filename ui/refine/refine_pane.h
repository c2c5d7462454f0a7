#pragma once

#include <QWidget>

class QLabel;

namespace stakeout::widgets {
class LinePlot;
} // namespace stakeout::widgets

namespace stakeout::ui {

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
    widgets::LinePlot* m_plot;
};

} // namespace stakeout::ui
