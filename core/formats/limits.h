#pragma once

#include "scene/units.h"

#include <cstddef>

namespace stakeout::formats {

/// Beyond these, a file is refused. docs/formats.md lists them.
inline constexpr std::size_t maxLineBytes = 1 << 20;
inline constexpr std::size_t maxNameBytes = 1000;
inline constexpr std::int32_t maxFrameNumber = 1'000'000'000;
inline constexpr Seconds maxVideoDuration = std::chrono::days(7);
inline constexpr double minFrameRate = 0.001;
inline constexpr double maxFrameRate = 10'000;
inline constexpr int maxCoordinate = 1'000'000;
inline constexpr std::size_t maxClasses = 65'535;
inline constexpr std::int64_t maxBoxesPerVideo = 100'000'000;
inline constexpr std::size_t maxJsonBytes = 512 << 20;
inline constexpr std::int64_t maxUnpackedBytes = std::int64_t(8) << 30;

/// The picture that boxes in fractions are put on, if nothing gives its size.
inline constexpr int assumedWidth = 1280;
inline constexpr int assumedHeight = 720;

} // namespace stakeout::formats
