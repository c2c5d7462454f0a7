#include "ui/refine/refine_pane.h"

#include "ui/common/controls.h"
#include "ui/common/wording.h"
#include "ui/refine/refine_control.h"
#include "widgets/plots/line_plot.h"

#include <QComboBox>
#include <QPushButton>

namespace stakeout::ui {

RefinePane::RefinePane(RefineControl& control, const Searcher& searcher, QWidget* parent)
    : QWidget(parent), m_control(control), m_searcher(searcher), m_state(wrappedLabel({}, "muted")),
      m_plot(new widgets::LinePlot(tr("Round"), tr("Precision"), widgets::LinePlot::Abscissa::Count)) {
    m_state->setObjectName("refineState");
    m_plot->setObjectName("precisionByRound");
    m_plot->setToolTip(tr("“Top 20” includes the returns that taught the learner. “New” counts only those that were "
                          "unmarked when the round offered them."));
    // In the order of the enumeration.
    QComboBox* learner = comboBox("learner", tr("Learner"),
                                  {tr("Default learner"), tr("BP-MIL network"), tr("Weighted"), tr("One-class SVM")});
    connect(learner, &QComboBox::activated, &control,
            [&control](int choice) { control.setLearner(feedback::Learner(choice)); });
    connect(&control, &RefineControl::changed, learner,
            [learner, &control] { learner->setCurrentIndex(int(control.learner())); });
    QVBoxLayout* layout = column(
        {row({textLabel(tr("Precision by round"), "heading"), Spring(), learner, pushButton(control.actions().reset)}),
         m_state, m_plot},
        paneMargins);
    layout->setStretch(2, 1);
    setLayout(layout);
    connect(&control, &RefineControl::changed, this, &RefinePane::refresh);
}

void RefinePane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void RefinePane::refresh() {
    if (!isVisible()) {
        return;
    }
    const std::vector<RoundPrecision> rounds = m_control.precisionByRound();
    widgets::Curve top{tr("Top 20"), {}};
    widgets::Curve unseen{tr("New"), {}};
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        for (const auto& [curve, precision] : {std::pair(&top, rounds[round].top), {&unseen, rounds[round].unseen}}) {
            if (const std::optional<double> value = precision.value()) {
                curve->points.append({double(round), *value});
            }
        }
    }
    m_plot->setCurves({top, unseen});
    const std::optional<feedback::Refinement>& refinement = m_searcher.listing()->refinement;
    if (!refinement || rounds.empty()) {
        m_state->setText(tr("The graph alone ranks. Mark some clips, then press Refine."));
    } else if (refinement->relevantMarks + refinement->irrelevantMarks == 0) {
        m_state->setText(tr("The learner that was saved with the query ranks."));
    } else {
        m_state->setText(tr("Round %1 learned from %2 relevant and %3 irrelevant marks. Relevant so far: %4 in its top "
                            "20, and %5 among the new returns.")
                             .arg(rounds.size() - 1)
                             .arg(refinement->relevantMarks)
                             .arg(refinement->irrelevantMarks)
                             .arg(basisText(rounds.back().top), basisText(rounds.back().unseen)));
    }
}

} // namespace stakeout::ui
