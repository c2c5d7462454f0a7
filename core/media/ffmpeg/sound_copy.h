#pragma once

#include "media/ffmpeg/muxer.h"
#include "media/ffmpeg/packet_source.h"
#include "media/footage.h"

#include <deque>
#include <map>

namespace stakeout::media {

/// The sound that goes with a clip of copied packets. The clip's pictures get new timestamps, so each packet of sound
/// is timed by the picture that is stored next to it.
class SoundCopy {
public:
    SoundCopy(const Footage& footage, FrameSpan frames);

    /// That of each track of sound.
    std::vector<AVCodecID> codecs() const;
    /// Adds a stream for each track that the muxer's format can hold. Returns whether there was any.
    bool describe(Muxer& muxer);
    /// Writes what begins before a time of the clip.
    void writeUntil(Muxer& muxer, Seconds time);

private:
    struct Track {
        const AVStream* source = nullptr;
        /// Null if it is left out.
        const AVStream* target = nullptr;
        /// From the file's timestamps to the clip's time.
        std::optional<Seconds> offset;
        std::optional<Seconds> lastWritten;
    };

    void write(Muxer& muxer, AVPacket& packet);
    /// False at the end of the file.
    bool readPicture();

    const Footage& m_footage;
    Seconds m_start;
    Seconds m_length;
    std::unique_ptr<PacketSource> m_source;
    /// By the index of the source's stream.
    std::map<int, Track> m_tracks;
    std::deque<Owned<AVPacket>> m_waiting;
    /// The last picture that was read: by the file's timestamp, and by the clip's time.
    Seconds m_pictureStamp{0};
    std::optional<Seconds> m_pictureTime;
};

/// Whether a container format can hold a codec's packets.
bool canHold(const AVOutputFormat& format, AVCodecID codec);

} // namespace stakeout::media
