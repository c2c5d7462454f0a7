#pragma once

#include "ui/jobs/job.h"

#include <QElapsedTimer>

#include <deque>

namespace stakeout::ui {

/// The long work that the user asked for, done in order, one task at a time.
class TaskQueue : public QObject {
    Q_OBJECT

public:
    explicit TaskQueue(QObject* parent = nullptr);

    /// `work` and `done` are as for Job::start.
    template <typename Work, typename Done>
    void add(const QString& title, Work work, Done done) {
        m_waiting.push_back(
            {title, [this, work = std::move(work), done = std::move(done)] { m_job.start(work, done); }});
        advance();
    }

    /// Stops the running task and forgets those that wait.
    void cancel();
    bool isBusy() const { return m_job.isRunning(); }
    QString title() const { return m_title; }

signals:
    void busyChanged(bool busy);
    /// A negative share is unknown.
    void progressed(double shareDone, const QString& description);
    void noticed(const QString& sentence);
    void failed(const QString& message);
    void cancelled();

private:
    struct Task {
        QString title;
        std::function<void()> start;
    };

    void advance();
    void describe(double shareDone, const QString& activity);

    std::deque<Task> m_waiting;
    QString m_title;
    QElapsedTimer m_clock;
    Job m_job;
};

} // namespace stakeout::ui
