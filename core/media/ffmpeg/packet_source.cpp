#include "media/ffmpeg/packet_source.h"

#include "media/image_sequence.h"
#include "scene/error.h"

#include <QFileInfo>

#include <span>

namespace stakeout::media {
namespace {

// Only formats that hold their own video. Playlists and scripts, which name other files or addresses, are not here.
constexpr const char* selfContainedFormats =
    "mov,matroska,avi,mpegts,mpeg,flv,live_flv,asf,dhav,ifv,mxf,nut,ogg,rm,wtv,dv,ivf,yuv4mpegpipe,"
    "h264,hevc,m4v,mpegvideo,obu,av1,mjpeg,mpjpeg,jpeg_pipe";

class ContainerSource : public PacketSource {
public:
    ContainerSource(QString path, Probing probing) : m_path(std::move(path)), m_probing(probing) { open(); }

    const AVCodecParameters& parameters() const override { return *m_stream->codecpar; }
    AVFormatContext* container() const override { return m_format.get(); }
    AVStream* stream() const override { return m_stream; }

    bool hasSkipped() const override { return m_skipped; }

    bool read(AVPacket& packet) override {
        av_packet_unref(&packet);
        if (m_lookahead->size > 0) {
            std::swap(packet, *m_lookahead);
        } else if (!demux(packet)) {
            return false;
        }
        ++m_next;
        return true;
    }

    void seek(const std::vector<KeyPacket>& keys, std::size_t key) override {
        const std::int32_t wanted = keys[key].number;
        if (m_next == wanted) {
            return;
        }
        // A demuxer may land anywhere. Aim ever earlier until it lands on a packet that the index knows.
        bool found = false;
        for (std::size_t back = 0; !found && back <= key; back = back * 4 + 1) {
            found = jumpTo(keys[key - back]) && resynchronise(keys, key);
        }
        if (!found) {
            open();
        }
        const Owned<AVPacket> skipped = own(av_packet_alloc());
        while (m_next < wanted && read(*skipped)) {
        }
    }

private:
    void open(const AVInputFormat* forced = nullptr) {
        AVDictionary* options = nullptr;
        av_dict_set(&options, "protocol_whitelist", "file", 0);
        av_dict_set(&options, "format_whitelist", selfContainedFormats, 0);
        AVFormatContext* format = nullptr;
        const int result = avformat_open_input(&format, "file:" + QFile::encodeName(m_path), forced, &options);
        av_dict_free(&options);
        if (result == AVERROR(EACCES)) {
            throw Error(Text::tr("%1 cannot be read. Check its permissions.").arg(m_path));
        }
        if (result == AVERROR_INVALIDDATA && QFileInfo(m_path).suffix().compare(u"mp4", Qt::CaseInsensitive) == 0) {
            throw Error(Text::tr("%1 is not a whole MP4 file: one that was cut off lacks its index. Copy it again, or "
                                 "export it from the recorder again.")
                            .arg(m_path));
        }
        if (result < 0) {
            throw Error(Text::tr("%1 is not a video that can be read (%2). If it is a playlist, give the files that "
                                 "it lists; otherwise export it from the recorder again.")
                            .arg(m_path, ffmpegReason(result)));
        }
        m_format.reset(format);
        if (QByteArrayView(format->iformat->name) == "jpeg_pipe") {
            // The same bytes, from a demuxer that knows where each packet lies.
            open(av_find_input_format("mjpeg"));
            return;
        }
        m_stream = videoStream();
        if (m_probing == Probing::Full || m_stream == nullptr || m_stream->codecpar->width == 0) {
            watchingForErrors([&] { return avformat_find_stream_info(format, nullptr); });
            m_stream = videoStream();
        }
        if (m_stream == nullptr) {
            throw Error(Text::tr("%1 holds no video.").arg(m_path));
        }
        for (AVStream* other : std::span(format->streams, format->nb_streams)) {
            other->discard = other == m_stream ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
        }
        av_packet_unref(m_lookahead.get());
        m_next = 0;
    }

    template <typename Reading>
    int watchingForErrors(const Reading& reading) {
        const std::int64_t before = demuxerErrors();
        const int result = reading();
        m_skipped = m_skipped || demuxerErrors() > before;
        return result;
    }

    /// The largest, since recorders may add a preview stream.
    AVStream* videoStream() const {
        const auto area = [](const AVStream* s) { return std::int64_t(s->codecpar->width) * s->codecpar->height; };
        AVStream* best = nullptr;
        for (AVStream* stream : std::span(m_format->streams, m_format->nb_streams)) {
            if (stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
                (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0 &&
                (best == nullptr || area(stream) > area(best))) {
                best = stream;
            }
        }
        return best;
    }

    bool demux(AVPacket& packet) {
        constexpr int maxFailures = 100;
        for (int failures = 0; failures < maxFailures;) {
            av_packet_unref(&packet);
            const int result = watchingForErrors([&] { return av_read_frame(m_format.get(), &packet); });
            if (result == AVERROR_EOF) {
                break;
            }
            if (result < 0) {
                ++failures;
            } else if (packet.stream_index == m_stream->index && packet.size > 0) {
                return true;
            } else if (onOtherPacket && packet.size > 0) {
                onOtherPacket(packet);
            }
        }
        return false;
    }

    bool jumpTo(const KeyPacket& key) {
        const int flags = m_format->iformat->flags;
        const bool byBytes =
            (flags & (AVFMT_TS_DISCONT | AVFMT_NOTIMESTAMPS)) != 0 && (flags & AVFMT_NO_BYTE_SEEK) == 0;
        return key.position >= 0 &&
               av_seek_frame(m_format.get(), m_stream->index, byBytes ? key.position : key.timestamp,
                             byBytes ? AVSEEK_FLAG_BYTE : AVSEEK_FLAG_BACKWARD) >= 0;
    }

    /// Reads on to a key packet that is no later than `keys[key]`, and holds it.
    bool resynchronise(const std::vector<KeyPacket>& keys, std::size_t key) {
        const auto candidates = std::span(keys).first(key + 1);
        while (demux(*m_lookahead) && m_lookahead->pos <= keys[key].position) {
            const auto known = std::ranges::lower_bound(candidates, m_lookahead->pos, {}, &KeyPacket::position);
            if ((m_lookahead->flags & AV_PKT_FLAG_KEY) != 0 && known != candidates.end() &&
                known->position == m_lookahead->pos && known->size == m_lookahead->size) {
                m_next = known->number;
                return true;
            }
        }
        return false;
    }

    QString m_path;
    Probing m_probing;
    bool m_skipped = false;
    Owned<AVFormatContext> m_format;
    AVStream* m_stream = nullptr;
    Owned<AVPacket> m_lookahead = own(av_packet_alloc());
};

AVCodecID imageCodec(const QString& file) {
    const QString suffix = QFileInfo(file).suffix().toLower();
    if (suffix.startsWith(u"jp")) {
        return AV_CODEC_ID_MJPEG;
    }
    if (suffix.startsWith(u"tif")) {
        return AV_CODEC_ID_TIFF;
    }
    return suffix == u"png"   ? AV_CODEC_ID_PNG
           : suffix == u"bmp" ? AV_CODEC_ID_BMP
           : suffix == u"pgm" ? AV_CODEC_ID_PGM
                              : AV_CODEC_ID_PPM;
}

class ImageSource : public PacketSource {
public:
    explicit ImageSource(const QString& folder) : m_files(imagesIn(folder)) {
        if (m_files.isEmpty()) {
            throw Error(Text::tr("%1 holds no PNG, JPEG, TIFF, BMP, PGM or PPM images.").arg(folder));
        }
        m_parameters->codec_type = AVMEDIA_TYPE_VIDEO;
        m_parameters->codec_id = imageCodec(m_files.front());
    }

    const AVCodecParameters& parameters() const override { return *m_parameters; }

    bool read(AVPacket& packet) override {
        av_packet_unref(&packet);
        if (m_next >= m_files.size()) {
            return false;
        }
        // An image that cannot be read becomes a packet that does not decode, so later frames keep their numbers.
        QFile file(m_files[m_next++]);
        const bool readable = file.open(QIODevice::ReadOnly) && file.size() > 0 && file.size() < INT_MAX / 2;
        if (av_new_packet(&packet, readable ? int(file.size()) : 1) < 0) {
            throw std::bad_alloc();
        }
        if (!readable || file.read(reinterpret_cast<char*>(packet.data), packet.size) != packet.size) {
            std::fill_n(packet.data, packet.size, 0);
        }
        packet.flags = AV_PKT_FLAG_KEY;
        return true;
    }

    void seek(const std::vector<KeyPacket>& keys, std::size_t key) override { m_next = keys[key].number; }

private:
    QStringList m_files;
    Owned<AVCodecParameters> m_parameters = own(avcodec_parameters_alloc());
};

} // namespace

std::unique_ptr<PacketSource> openPackets(const QString& path, Probing probing) {
    const QFileInfo file(path);
    if (file.isDir()) {
        return std::make_unique<ImageSource>(path);
    }
    if (!file.isFile()) {
        throw Error(Text::tr("There is no video file at %1. If it has moved, relink it.").arg(path));
    }
    return std::make_unique<ContainerSource>(path, probing);
}

} // namespace stakeout::media
