#include "ui/returns/precision_strip.h"

#include "ui/common/controls.h"
#include "ui/common/wording.h"
#include "ui/returns/returns_model.h"

namespace stakeout::ui {

PrecisionStrip::PrecisionStrip(const ReturnsModel& returns, QWidget* parent)
    : QWidget(parent), m_returns(returns), m_caveat(wrappedLabel({}, "muted")) {
    QHBoxLayout* cells = row({});
    for (const int k : {5, 10, 20}) {
        const Cell cell{k, textLabel({}, "heading"), textLabel({}, "muted")};
        cell.value->setObjectName(QStringLiteral("precisionAt%1").arg(k));
        QWidget* box =
            widgetOf(column({row({textLabel(tr("P@%1").arg(k), "muted"), cell.value, Spring()}), cell.basis}, {}, 0));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        box->setToolTip(tr("The share of relevant returns among the marked ones of the top %1. Unmarked and disputed "
                           "returns count neither way.")
                            .arg(k));
        cells->addWidget(box, 1);
        m_cells.push_back(cell);
    }
    setLayout(column({cells, m_caveat}, {}, 2));
    connect(&returns, &ReturnsModel::verdictsChanged, this, &PrecisionStrip::refresh);
    refresh();
}

void PrecisionStrip::refresh() {
    setHidden(!m_returns.listing()->isRanked());
    const bool hasTruth = !m_returns.truth().empty();
    QStringList caveats;
    if (hasTruth) {
        caveats << tr("Judged by the true events.");
    }
    if (m_returns.listing()->refinement) {
        caveats << tr("These include the returns that taught the learner.");
    }
    m_caveat->setText(caveats.join(' '));
    m_caveat->setHidden(caveats.isEmpty());
    for (const Cell& cell : m_cells) {
        const evaluation::Precision precision =
            evaluation::precisionAt(hasTruth ? m_returns.truth() : m_returns.verdicts(), cell.k);
        cell.value->setText(percentText(precision.value()));
        cell.basis->setText(precision.judged == 0 ? tr("no marks") : basisText(precision));
        cell.value->setAccessibleName(tr("Precision at %1: %2").arg(cell.k).arg(cell.value->text()));
    }
}

} // namespace stakeout::ui
