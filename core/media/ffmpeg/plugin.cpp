#include "media/ffmpeg/exact_reader.h"
#include "media/ffmpeg/h264_encoder.h"
#include "media/ffmpeg/indexing.h"
#include "media/ffmpeg/packet_source.h"
#include "media/ffmpeg/stream_copy.h"

namespace stakeout::media {
namespace {

class FfmpegBackend : public VideoBackend {
public:
    FfmpegBackend() { captureFfmpegLog(); }

    FrameIndex buildFrameIndex(const QString& path, const Progress& progress) const override {
        return indexFootage(path, progress);
    }
    void visitPackets(const QString& path, std::int32_t count,
                      const std::function<void(QByteArrayView)>& visit) const override {
        const std::unique_ptr<PacketSource> source = openPackets(path, Probing::Least);
        const Owned<AVPacket> packet = own(av_packet_alloc());
        while (source->nextNumber() < count && source->read(*packet)) {
            visit({packet->data, packet->size});
        }
    }
    std::unique_ptr<FrameDecoder> openDecoder(const Footage& footage, FrameReaderOptions options) const override {
        return std::make_unique<ExactReader>(footage, std::move(options));
    }
    std::unique_ptr<FrameEncoder> openEncoder(const QString& path, QSize size, double fps,
                                              const WriteOptions& options) const override {
        return std::make_unique<H264Encoder>(path, size, fps, options);
    }
    CopiedClip copyPackets(const Footage& footage, FrameSpan span, const QString& stem,
                           const Progress& progress) const override {
        return copyStream(footage, span, stem, progress);
    }
};

} // namespace

const VideoBackend* stakeoutVideoBackend() {
    static const FfmpegBackend backend;
    return &backend;
}

} // namespace stakeout::media
