#include "perception/pipeline.h"

namespace stakeout::perception {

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
