#pragma once

#include "scene/progress.h"

#include <QObject>
#include <QThreadPool>

#include <type_traits>

namespace stakeout::ui {

/// Runs one piece of work at a time off the UI thread. Starting another stops the last and drops its result.
/// Work must own all that it uses and return a plain value. Destroying the job waits for it.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// Calls `work(progress)` on a worker, then `done(result)` on this object's thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        run([work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            if constexpr (std::is_void_v<decltype(work(progress))>) {
                work(progress);
                return done;
            } else {
                return [done, result = work(progress)]() mutable { done(std::move(result)); };
            }
        });
    }

    /// Asks the work to stop. What it still returns is delivered.
    void stop();
    /// Stops the work and drops its result.
    void abandon();
    bool isRunning() const { return m_running; }

    /// For work that has something to show early: runs `action` on this object's thread, unless the work is stale.
    void post(const Progress& progress, std::function<void()> action);

signals:
    void runningChanged(bool running);
    void stepped(double shareDone, const QString& activity);
    void noticed(const QString& sentence);
    void failed(const QString& message);
    /// The work gave up because of stop().
    void cancelled();

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    void run(Task task);
    Progress progressFor(std::uint64_t generation);
    Delivery attempt(const Task& task, const Progress& progress);
    void postIfCurrent(std::uint64_t generation, Delivery delivery);
    void setRunning(bool running);

    std::uint64_t m_generation = 0;
    std::stop_source m_stop;
    bool m_running = false;
    QThreadPool m_worker;
};

} // namespace stakeout::ui
