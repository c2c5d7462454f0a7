#include "ui/jobs/task_bar.h"

#include "ui/common/controls.h"
#include "ui/jobs/task_queue.h"

#include <QProgressBar>
#include <QTimer>

namespace stakeout::ui {

TaskBar::TaskBar(TaskQueue& tasks, QWidget* parent) : QWidget(parent) {
    constexpr int steps = 1000;
    QLabel* description = textLabel();
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedSize(160, 8);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelTask");
    cancel->setText(tr("Cancel"));
    setLayout(row({description, bar, cancel}));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    hide();

    connect(cancel, &QToolButton::clicked, &tasks, &TaskQueue::cancel);
    // A task that ends at once should not make the bar flicker.
    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(250);
    connect(delay, &QTimer::timeout, this, &QWidget::show);
    connect(&tasks, &TaskQueue::busyChanged, this, [=, this](bool busy) {
        hide();
        busy ? delay->start() : delay->stop();
    });
    connect(&tasks, &TaskQueue::progressed, this, [=](double shareDone, const QString& text) {
        bar->setMaximum(shareDone < 0 ? 0 : steps);
        bar->setValue(int(shareDone * steps));
        description->setText(description->fontMetrics().elidedText(text, Qt::ElideMiddle, 520));
    });
}

} // namespace stakeout::ui
