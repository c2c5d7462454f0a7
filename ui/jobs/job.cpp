#include "ui/jobs/job.h"

#include <atomic>
#include <chrono>
#include <utility>

namespace stakeout::ui {

Job::Job(QObject* parent) : QObject(parent) {
    m_worker.setMaxThreadCount(1);
}

Job::~Job() {
    m_stop.request_stop();
    m_worker.clear();
    m_worker.waitForDone();
}

void Job::stop() {
    m_stop.request_stop();
}

void Job::abandon() {
    stop();
    ++m_generation;
    setRunning(false);
}

void Job::post(const Progress& progress, std::function<void()> action) {
    QMetaObject::invokeMethod(
        this,
        [stop = progress.stop, action = std::move(action)] {
            if (!stop.stop_requested()) {
                action();
            }
        },
        Qt::QueuedConnection);
}

void Job::run(Task task) {
    stop();
    m_worker.clear();
    m_stop = {};
    const std::uint64_t generation = ++m_generation;
    m_worker.start([this, generation, task = std::move(task), progress = progressFor(generation)] {
        postIfCurrent(generation, [this, generation, delivery = attempt(task, progress)] {
            m_running = false;
            delivery();
            // The delivery may have started more work.
            if (generation == m_generation) {
                emit runningChanged(false);
            }
        });
    });
    setRunning(true);
}

Progress Job::progressFor(std::uint64_t generation) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds stepInterval{50};
    Progress progress{.stop = m_stop.get_token()};
    progress.onStep = [=, this, lastStep = std::make_shared<std::atomic<Clock::time_point>>()](
                          double shareDone, const QString& activity) {
        if (Clock::now() - lastStep->load() >= stepInterval) {
            lastStep->store(Clock::now());
            postIfCurrent(generation, [=, this] { emit stepped(shareDone, activity); });
        }
    };
    progress.onNotice = [=, this](const QString& sentence) {
        postIfCurrent(generation, [=, this] { emit noticed(sentence); });
    };
    return progress;
}

Job::Delivery Job::attempt(const Task& task, const Progress& progress) {
    try {
        return task(progress);
    } catch (const Cancelled&) {
        return [this] { emit cancelled(); };
    } catch (const std::bad_alloc&) {
        return [this] { emit failed(tr("Out of memory. Close other programs, or work on less at once.")); };
    } catch (const std::exception& error) {
        return [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
    }
}

void Job::postIfCurrent(std::uint64_t generation, Delivery delivery) {
    QMetaObject::invokeMethod(
        this,
        [this, generation, delivery = std::move(delivery)] {
            if (generation == m_generation) {
                delivery();
            }
        },
        Qt::QueuedConnection);
}

void Job::setRunning(bool running) {
    if (std::exchange(m_running, running) != running || !running) {
        emit runningChanged(running);
    }
}

} // namespace stakeout::ui
