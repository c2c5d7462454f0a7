#pragma once

#include "perception/look_reader.h"
#include "scene/parallel.h"

#include <condition_variable>
#include <mutex>

namespace stakeout::perception {

/// Lets threads through one at a time, in the order of their tickets.
class Turnstile {
public:
    /// Returns false, without doing the work, once the turnstile is closed.
    bool pass(std::size_t ticket, const std::function<void()>& work);
    void close();

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::size_t m_next = 0;
    bool m_closed = false;
};

enum class Order : std::uint8_t { Any, ByFrame };

template <typename Job>
struct PipelineStage {
    Order order;
    std::function<void(Job&)> work;
};

/// Takes each picture of `reader`, as a Job, through the stages. Only as many are in memory as there are workers.
template <typename Job>
void runPipeline(LookReader& reader, int workers, const std::vector<PipelineStage<Job>>& stages) {
    std::mutex reading;
    std::size_t tickets = 0;
    std::vector<Turnstile> turnstiles(stages.size());
    const auto processNext = [&] {
        std::unique_lock lock(reading);
        std::optional<media::Picture> picture = reader.next();
        const std::size_t ticket = tickets++;
        lock.unlock();
        if (!picture) {
            return false;
        }
        Job job{std::move(*picture)};
        for (std::size_t i = 0; i < stages.size(); ++i) {
            if (stages[i].order == Order::Any) {
                stages[i].work(job);
            } else if (!turnstiles[i].pass(ticket, [&] { stages[i].work(job); })) {
                return false;
            }
        }
        return true;
    };
    parallelFor(std::size_t(workers), workers, [&](std::size_t, int) {
        try {
            while (processNext()) {
            }
        } catch (...) {
            std::ranges::for_each(turnstiles, &Turnstile::close);
            throw;
        }
    });
}

} // namespace stakeout::perception
