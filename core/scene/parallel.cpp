#include "scene/parallel.h"

#include <QThread>

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace stakeout {

int availableThreads() {
    return QThread::idealThreadCount();
}

void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work) {
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto run = [&](int worker) {
        try {
            for (std::size_t item = next++; item < count; item = next++) {
                work(item, worker);
            }
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int worker = 1; worker < threads && std::size_t(worker) < count; ++worker) {
            helpers.emplace_back(run, worker);
        }
        run(0);
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace stakeout
