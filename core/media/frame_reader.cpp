#include "media/frame_reader.h"

#include "media/backend.h"

namespace stakeout::media {

FrameReader::FrameReader(const Footage& footage, FrameReaderOptions options)
    : m_footage(footage), m_decoder(videoBackend().openDecoder(footage, std::move(options))) {}

FrameReader::FrameReader(FrameReader&&) noexcept = default;
FrameReader& FrameReader::operator=(FrameReader&&) noexcept = default;
FrameReader::~FrameReader() = default;

std::optional<Picture> FrameReader::next() {
    return m_decoder->next(true, {});
}

void FrameReader::seek(Frame frame) {
    m_decoder->seek(std::max(frame, Frame(0)));
}

std::optional<Picture> FrameReader::read(Frame frame, const std::stop_token& stop) {
    seek(frame);
    return m_decoder->next(false, stop);
}

QString FrameReader::damageNotice() const {
    const std::optional<Frame> fault = m_decoder->firstFault();
    if (!fault) {
        return {};
    }
    return Text::tr("%1 is damaged, first at about %2 s. What decodes is kept.")
        .arg(m_footage.path(), QString::number(m_footage.timeOf(*fault).count(), 'f', 1));
}

} // namespace stakeout::media
