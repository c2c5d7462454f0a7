#include "perception/pipeline.h"

#include <cmath>

namespace stakeout::perception {

media::FrameReader samplingReader(const media::Footage& footage, Seconds interval, int threads) {
    const auto wanted = [footage, interval](Frame frame) {
        const auto slotOf = [&](Frame f) {
            return std::floor((footage.timeOf(f) + Seconds(0.5 / footage.fps())) / interval);
        };
        return frame.value == 0 || frame.value >= footage.frames() - 1 || slotOf(frame) != slotOf(frame - 1);
    };
    return media::FrameReader(footage, {.threads = threads, .wanted = wanted});
}

bool Turnstile::pass(std::size_t ticket, const std::function<void()>& work) {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_closed || m_next == ticket; });
    if (m_closed) {
        return false;
    }
    work();
    ++m_next;
    m_changed.notify_all();
    return true;
}

void Turnstile::close() {
    const std::scoped_lock lock(m_mutex);
    m_closed = true;
    m_changed.notify_all();
}

} // namespace stakeout::perception
