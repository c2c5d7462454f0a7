#pragma once

#include "media/clock_reading.h"
#include "media/picture.h"
#include "scene/progress.h"
#include "scene/video.h"

namespace stakeout::media {

/// A packet at which decoding can start, with what it takes to find it again.
struct KeyPacket {
    /// In the order of the file, from 0.
    std::int32_t number = 0;
    Frame frame;
    std::int64_t position = 0;
    std::int64_t timestamp = 0;
    std::int32_t size = 0;
};

/// Ties a file's packets to frame numbers, so that nothing later depends on its timestamps.
struct FrameIndex {
    static constexpr std::int32_t noFrame = -1;
    static constexpr std::int32_t secondField = -2;

    Geometry geometry;
    /// Each packet's frame, or one of those two.
    std::vector<std::int32_t> frameOfPacket;
    /// Never empty. Packet numbers and frames both rise.
    std::vector<KeyPacket> keys;
    std::int32_t frames = 0;
    /// Zero until a rate is given, where there are no timestamps.
    double fps = 0;
    /// Empty where frames follow evenly.
    std::vector<Seconds> times;
    std::optional<UtcTime> created;
    /// Where the timestamps are the recorder's wall clock: that of the first frame.
    std::optional<ClockReading> stamped;
    std::int32_t clockJumps = 0;
    /// Where such a jump went forward, and so may have been a pause.
    std::vector<Frame> framesAfterLeaps;
    /// How much shorter the file is than its header says.
    Seconds missing{0};
    bool damaged = false;

    /// The position in `keys` of the last one that is not after `frame`, or else of the first.
    std::size_t keyBefore(Frame frame) const {
        const auto after = std::ranges::upper_bound(keys, frame, {}, &KeyPacket::frame);
        return after == keys.begin() ? 0 : std::size_t(after - keys.begin()) - 1;
    }
};

/// A failure to store is ignored: it only makes the next opening slower.
void storeFrameIndex(const FrameIndex& index, const QString& path);
/// Nothing if the file is missing or fails its checksum.
std::optional<FrameIndex> loadFrameIndex(const QString& path);

/// The index of some footage, remembered in memory and, for a large file, in the user's cache.
std::shared_ptr<const FrameIndex> cachedFrameIndex(const QString& path, const Progress& progress);

} // namespace stakeout::media
