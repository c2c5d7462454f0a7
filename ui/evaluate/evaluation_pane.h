#pragma once

#include "ui/common/record_model.h"
#include "ui/evaluate/evaluator.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QSpinBox;
class QTreeView;

namespace stakeout::widgets {
class LinePlot;
} // namespace stakeout::widgets

namespace stakeout::ui {

class EvaluationCommands;
class ReturnsModel;
struct Services;

/// Rankings side by side: precision at k with its interval, average precision, and precision-recall curves.
class EvaluationPane : public QWidget {
    Q_OBJECT

public:
    explicit EvaluationPane(Services& services, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::vector<RecordModel<JudgedRanking>::Column> columns() const;
    QLayout* choices();
    QLayout* buttons();
    void fillComparisonsMenu(QMenu& menu);
    void fillMoreMenu(QMenu& menu);
    void chooseJudge();
    void refresh();
    void refreshJudges();
    QString status() const;

    const Session& m_session;
    ReturnsModel& m_returns;
    Evaluator& m_evaluator;
    EvaluationCommands* m_commands;
    QComboBox* m_judge;
    QComboBox* m_rule;
    QSpinBox* m_k;
    QPushButton* m_compare;
    QPushButton* m_live;
    QLabel* m_status;
    RecordModel<JudgedRanking>* m_figures;
    QTreeView* m_table;
    widgets::LinePlot* m_plot;
};

} // namespace stakeout::ui
