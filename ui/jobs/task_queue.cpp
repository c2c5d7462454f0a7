#include "ui/jobs/task_queue.h"

#include "ui/common/wording.h"

namespace stakeout::ui {

TaskQueue::TaskQueue(QObject* parent) : QObject(parent) {
    connect(&m_job, &Job::stepped, this, &TaskQueue::describe);
    connect(&m_job, &Job::noticed, this, &TaskQueue::noticed);
    connect(&m_job, &Job::failed, this, &TaskQueue::failed);
    connect(&m_job, &Job::cancelled, this, &TaskQueue::cancelled);
    connect(&m_job, &Job::runningChanged, this, [this](bool running) {
        emit busyChanged(running);
        advance();
    });
}

void TaskQueue::cancel() {
    m_waiting.clear();
    m_job.stop();
}

void TaskQueue::advance() {
    if (isBusy() || m_waiting.empty()) {
        return;
    }
    const Task task = std::move(m_waiting.front());
    m_waiting.pop_front();
    m_title = task.title;
    m_clock.start();
    task.start();
    emit progressed(-1, m_title);
}

void TaskQueue::describe(double shareDone, const QString& activity) {
    QStringList parts{activity.isEmpty() ? m_title : activity};
    const Seconds spent = std::chrono::milliseconds(m_clock.elapsed());
    // Earlier than this, the estimate is mostly noise.
    if (shareDone > 0.02 && spent > Seconds(1)) {
        parts << tr("%1 left").arg(roughDuration(std::max(Seconds(1), spent * (1 - shareDone) / shareDone)));
    }
    if (!m_waiting.empty()) {
        parts << tr("tasks waiting: %1").arg(m_waiting.size());
    }
    emit progressed(shareDone, dotted(parts));
}

} // namespace stakeout::ui
