#include "tests/ui/desk.h"
#include "ui/jobs/task_queue.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

using namespace stakeout;
using namespace stakeout::ui;

class JobTest : public QObject {
    Q_OBJECT

    /// Work that goes on until it is told to stop.
    static auto untilStopped(QSemaphore& started, int result) {
        return [&started, result](const Progress& progress) {
            started.release();
            while (!progress.stop.stop_requested()) {
                QThread::msleep(1);
            }
            return result;
        };
    }

private slots:
    void newWorkStopsTheOldAndDropsItsResult() {
        QSemaphore started;
        QList<int> results;
        Job job;
        job.start(untilStopped(started, 1), [&](int result) { results << result; });
        started.acquire();
        job.start([](const Progress&) { return 2; }, [&](int result) { results << result; });
        QVERIFY(becomes([&] { return !job.isRunning(); }));
        QCOMPARE(results, QList{2});
    }

    void stoppedWorkStillDeliversWhatItHas() {
        QSemaphore started;
        int delivered = 0;
        Job job;
        job.start(untilStopped(started, 7), [&](int result) { delivered = result; });
        job.stop();
        QVERIFY(becomes([&] { return delivered == 7; }));
    }

    void destroyingAJobStopsItsWork() {
        QSemaphore started;
        bool delivered = false;
        {
            Job job;
            job.start(untilStopped(started, 1), [&](int) { delivered = true; });
            started.acquire();
        }
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }

    void tasksRunInOrderPastAFailure() {
        QList<int> order;
        TaskQueue tasks;
        const QSignalSpy failures(&tasks, &TaskQueue::failed);
        const auto note = [&](int number) { order << number; };
        tasks.add("first", [](const Progress&) { return 1; }, note);
        tasks.add("second", [](const Progress&) -> int { throw Error("No room."); }, note);
        tasks.add("third", [](const Progress&) { return 3; }, note);
        QVERIFY(becomes([&] { return order.size() == 2; }));
        QCOMPARE(order, (QList{1, 3}));
        QCOMPARE(failures.at(0).at(0), "No room.");
    }

    void cancelStopsTheTaskAndThoseThatWait() {
        Desk desk;
        TaskQueue& tasks = desk.services().session.tasks();
        bool finished = false;
        const auto endless = [](const Progress& progress) {
            while (true) {
                progress.step(0.5, "Working");
                QThread::msleep(1);
            }
        };
        tasks.add("first", endless, [&] { finished = true; });
        tasks.add("second", [](const Progress&) {}, [&] { finished = true; });
        QVERIFY(!desk.window.close());
        QVERIFY(Desk::dialog("Quit") && desk.answer("Cancel"));
        QVERIFY(becomes([&] { return desk.find<QAbstractButton>("cancelTask")->isVisible(); }));
        QVERIFY(desk.click("cancelTask"));
        QVERIFY(becomes([&] { return !tasks.isBusy(); }));
        QVERIFY(!finished && desk.notices().contains("Cancelled"));
    }
};

STAKEOUT_TEST(JobTest)
#include "job_test.moc"
