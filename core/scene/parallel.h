#pragma once

#include <cstddef>
#include <functional>

namespace stakeout {

/// All the cores that this process may use.
int availableThreads();

/// Calls `work(item, worker)` for each item below `count`, on `threads` threads, of which the caller's is one.
/// The first exception stops the rest and is thrown again here.
void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t item, int worker)>& work);

} // namespace stakeout
