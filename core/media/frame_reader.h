#pragma once

#include "media/footage.h"
#include "media/picture.h"

namespace stakeout::media {

class FrameDecoder;

struct FrameReaderOptions {
    /// Zero for all cores.
    int threads = 0;
    /// If set, next() gives only these frames. The rest are not even decoded, unless others depend on them.
    std::function<bool(Frame)> wanted;
    /// Leaves out the deblocking filter: quicker, but the pixels are slightly off.
    bool approximate = false;
};

/// Decodes footage in order or at random, with the same pixels either way. For one thread at a time.
class FrameReader {
public:
    explicit FrameReader(const Footage& footage, FrameReaderOptions options = {});
    FrameReader(FrameReader&&) noexcept;
    FrameReader& operator=(FrameReader&&) noexcept;
    ~FrameReader();

    const Footage& footage() const { return m_footage; }

    /// The next frame in presentation order, or nothing at the end. Frames lost to damage are left out.
    std::optional<Picture> next();
    /// Makes next() go on from `frame`.
    void seek(Frame frame);
    /// That frame or, if it is lost to damage, the next that is not. Throws Cancelled when stopped.
    std::optional<Picture> read(Frame frame, const std::stop_token& stop = {});

    /// A sentence about the damage met so far. Empty if there was none.
    QString damageNotice() const;

private:
    Footage m_footage;
    std::unique_ptr<FrameDecoder> m_decoder;
};

} // namespace stakeout::media
