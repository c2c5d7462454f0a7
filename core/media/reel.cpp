#include "media/reel.h"

#include "scene/pauses.h"

namespace stakeout::media {
namespace {

std::shared_ptr<const std::vector<Seconds>> frameTimesOf(const std::vector<Footage>& files) {
    const auto isEven = [&](const Footage& file) { return file.index().times.empty() && file.fps() == files[0].fps(); };
    if (std::ranges::all_of(files, isEven)) {
        return nullptr;
    }
    std::vector<Seconds> times;
    for (Seconds start{0}; const Footage& file : files) {
        for (Frame frame; frame.value < file.frames(); ++frame) {
            times.push_back(start + file.timeOf(frame));
        }
        start += file.timeOf(Frame(file.frames()));
    }
    return std::make_shared<const std::vector<Seconds>>(std::move(times));
}

} // namespace

Reel::Reel(std::vector<Footage> files)
    : m_files(std::move(files)), m_video{.fps = m_files.front().fps(),
                                         .width = size().width(),
                                         .height = size().height(),
                                         .frameTimes = frameTimesOf(m_files)} {
    for (const Footage& file : m_files) {
        m_firstFrames.emplace_back(m_video.frames);
        for (const Frame frame : file.index().framesAfterLeaps) {
            m_burstEnds.push_back(frame + m_video.frames);
        }
        m_video.frames += file.frames();
    }
    std::ranges::copy(framesAfterPauses(m_video), std::back_inserter(m_burstEnds));
    std::ranges::sort(m_burstEnds);
}

FrameSpan Reel::framesOf(std::size_t file) const {
    return {m_firstFrames[file], m_firstFrames[file] + (m_files[file].frames() - 1)};
}

std::size_t Reel::fileAt(Frame frame) const {
    return std::size_t(std::ranges::upper_bound(m_firstFrames, frame) - m_firstFrames.begin()) - 1;
}

Frame Reel::keyFrameBefore(Frame frame) const {
    const std::size_t file = fileAt(frame);
    return m_files[file].keyFrameBefore(frame - m_firstFrames[file].value) + m_firstFrames[file].value;
}

Frame Reel::endOfBurst(Frame frame) const {
    const auto end = std::ranges::upper_bound(m_burstEnds, frame);
    return end == m_burstEnds.end() ? Frame(m_video.frames) : *end;
}

ReelReader::ReelReader(const Reel& reel, FrameReaderOptions options) : m_reel(reel), m_options(std::move(options)) {}

std::optional<Picture> ReelReader::next() {
    while (std::cmp_less(m_damageNotices.size(), m_reel.files().size())) {
        const auto file = std::size_t(m_damageNotices.size());
        if (const std::optional<Picture> picture =
                m_reader && m_file == file ? m_reader->next() : firstPictureOf(file)) {
            return onReel(*picture);
        }
        m_damageNotices << m_reader->damageNotice();
    }
    return std::nullopt;
}

std::optional<Picture> ReelReader::read(Frame frame, const std::stop_token& stop) {
    if (const std::size_t file = m_reel.fileAt(frame); !m_reader || file != m_file) {
        m_reader = open(file);
        m_file = file;
    }
    const std::optional<Picture> picture = m_reader->read(frame - m_reel.framesOf(m_file).first.value, stop);
    return picture ? std::optional(onReel(*picture)) : std::nullopt;
}

FrameReader ReelReader::open(std::size_t file) const {
    FrameReaderOptions options = m_options;
    if (options.wanted) {
        options.wanted = [wanted = m_options.wanted, first = m_reel.framesOf(file).first](Frame frame) {
            return wanted(frame + first.value);
        };
    }
    return FrameReader(m_reel.files()[file], std::move(options));
}

ReelReader::BegunFile ReelReader::begin(std::size_t file) const {
    BegunFile begun{open(file)};
    begun.first = begun.reader.next();
    return begun;
}

std::optional<Picture> ReelReader::firstPictureOf(std::size_t file) {
    BegunFile begun = m_ahead.valid() ? m_ahead.get() : begin(file);
    m_reader = std::move(begun.reader);
    m_file = file;
    if (m_options.threads != 1 && file + 1 < m_reel.files().size()) {
        m_ahead = std::async(std::launch::async, &ReelReader::begin, this, file + 1);
    }
    return begun.first;
}

Picture ReelReader::onReel(const Picture& picture) const {
    const Frame frame = picture.frame() + m_reel.framesOf(m_file).first.value;
    return picture.renumbered(frame, m_reel.video().timeOf(frame));
}

} // namespace stakeout::media
