#include "widgets/video/playback.h"

#include <cmath>

namespace stakeout::widgets {
namespace {

constexpr Seconds loopContext{1};
// Playing starts on a key frame if one lies this close before the span, since that needs no decoding up to it.
constexpr Seconds maxLeadIn{2.5};
// When decoding cannot keep up, frames are dropped up to this much of the clock's time, and then the clock waits.
constexpr Seconds maxLateness{0.25};
// Skip over a pause in the recording.
constexpr Seconds maxWait{2};
constexpr Seconds screenRefresh{1.0 / 60};

} // namespace

Playback::Playback() {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::advance);
    connect(&m_worker, &RenderWorker::ready, this, &Playback::receive);
}

void Playback::open(std::shared_ptr<const media::RecordingTimeline> recording, const media::TrackLoader& loadTracks,
                    media::Highlight highlight) {
    m_timer.stop();
    if (recording != m_recording) {
        m_busyTimes.reset();
    }
    m_recording = std::move(recording);
    m_worker.setRecording(m_recording, loadTracks);
    m_span = m_recording ? m_recording->spanOf(highlight.found) : std::nullopt;
    m_highlight = std::make_shared<const media::Highlight>(std::move(highlight));
    m_position = m_span ? m_span->first : Frame(0);
    m_jump.reset();
    m_view = {};
    m_playing = false;
    m_speed = std::abs(m_speed);
    emit rateChanged();
}

void Playback::replaceRecording(std::shared_ptr<const media::RecordingTimeline> recording,
                                const media::TrackLoader& loadTracks) {
    m_recording = std::move(recording);
    m_worker.setRecording(m_recording, loadTracks);
    seek(m_position);
}

void Playback::setRedaction(std::shared_ptr<const media::Redaction> redaction) {
    if (redaction != m_highlight->redaction) {
        media::Highlight highlight = *m_highlight;
        highlight.redaction = std::move(redaction);
        m_highlight = std::make_shared<const media::Highlight>(std::move(highlight));
        seek(m_position);
    }
}

void Playback::setBusyTimes(std::vector<TimeSpan> times) {
    m_busyTimes = std::move(times);
}

bool Playback::visitActivity(int direction) {
    if (!m_recording || !m_busyTimes) {
        return false;
    }
    // While playing, going back has to get past the start that has just been played.
    const Frame from = direction > 0 ? m_position : m_recording->shifted(m_position, Seconds(m_playing ? -1.5 : 0)) - 1;
    const auto startOf = [this](TimeSpan busy) { return m_recording->frameAt(busy.from); };
    const auto next = std::ranges::upper_bound(*m_busyTimes, from, {}, startOf);
    if (next == (direction > 0 ? m_busyTimes->end() : m_busyTimes->begin())) {
        return false;
    }
    seek(startOf(direction > 0 ? *next : next[-1]));
    return true;
}

bool Playback::skipQuiet() {
    if (!m_skipsQuiet || !m_busyTimes || m_speed < 0) {
        return false;
    }
    const Seconds now = m_recording->timeOf(m_position);
    const auto busy = std::ranges::upper_bound(*m_busyTimes, now, {}, &TimeSpan::to);
    if (busy == m_busyTimes->end()) {
        pause();
        emit activityEnded();
        return true;
    }
    const Frame start = m_recording->frameAt(busy->from);
    if (start > m_position) {
        seek(start);
        return true;
    }
    return false;
}

void Playback::playSpan() {
    if (!m_recording) {
        return;
    }
    m_playing = true;
    m_speed = std::abs(m_speed);
    const Frame first = m_span ? m_span->first : Frame(0);
    jump(m_recording->shifted(first, -context()),
         {m_highlight->redaction ? first : m_recording->shifted(first, -maxLeadIn), first});
    emit rateChanged();
}

void Playback::play() {
    if (m_recording && !std::exchange(m_playing, true)) {
        if (m_speed > 0 && m_position == m_recording->whole().last) {
            playSpan();
            return;
        }
        restartClock();
        schedule();
        emit rateChanged();
    }
}

void Playback::pause() {
    if (std::exchange(m_playing, false)) {
        m_timer.stop();
        emit rateChanged();
    }
}

void Playback::setSpeed(double speed) {
    m_speed = speed;
    if (m_playing) {
        restartClock();
        schedule();
    }
    emit rateChanged();
}

void Playback::seek(Frame frame) {
    if (m_recording) {
        frame = std::clamp(frame, Frame(0), m_recording->whole().last);
        jump(frame, {frame, frame});
    }
}

void Playback::step(int frames) {
    pause();
    if (m_recording) {
        const Frame frame = std::clamp(m_position + frames, Frame(0), m_recording->whole().last);
        m_jump.reset();
        requestFrame(frame, {frame, frame}, frames < 0);
    }
}

void Playback::setFraming(const QRectF& view, double scale) {
    const bool framed = !m_view.isEmpty();
    if (view == m_view && scale == m_scale) {
        return;
    }
    m_view = view;
    m_scale = scale;
    if (m_recording && framed && !m_playing) {
        requestFrame(m_position, m_jump.value_or(FrameSpan{m_position, m_position}), false);
    }
}

void Playback::requestFrame(Frame frame, FrameSpan acceptable, bool backwards) {
    const int stride = m_jump ? 1 : frame - m_position;
    RenderRequest request{frame, acceptable, m_highlight, m_view, m_scale, backwards};
    // At higher speeds the next frame cannot be foreseen, and one decoded too far ahead would cost a seek.
    if ((m_playing || backwards) && std::abs(stride) == 1 && m_recording->whole().contains(frame + stride)) {
        request.following = frame + stride;
    }
    m_position = frame;
    m_backwards = backwards;
    m_worker.request(request);
    emit moved(frame);
}

void Playback::jump(Frame frame, FrameSpan acceptable) {
    m_timer.stop();
    m_jump = acceptable;
    requestFrame(frame, acceptable, false);
}

void Playback::receive(const media::AnnotatedFrame& annotated) {
    if (!m_worker.isBusy()) {
        // An annotated frame from further on stands in for a lost frame. Taking its number would stall backward play.
        const bool isSubstitute = annotated.frame > m_position && !m_jump && m_backwards;
        if (annotated.frame != m_position && !isSubstitute) {
            m_position = annotated.frame;
            emit moved(m_position);
        }
        if (std::exchange(m_jump, std::nullopt)) {
            restartClock();
        }
        schedule();
    }
    emit shown(annotated);
}

void Playback::schedule() {
    if (!m_playing || m_worker.isBusy()) {
        return;
    }
    const Seconds wait = (m_recording->timeOf(m_position + (m_speed > 0 ? 1 : -1)) - dueTime()) / m_speed;
    if (wait > maxWait) {
        m_clockStart += (wait - maxWait) * m_speed;
    }
    const Seconds least = std::abs(m_speed) > 1 ? screenRefresh / 2 : Seconds(0);
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::clamp(wait, least, maxWait)));
}

void Playback::advance() {
    const bool forwards = m_speed > 0;
    const FrameSpan limits = bounds();
    if (m_position == (forwards ? limits.last : limits.first)) {
        wrap(forwards);
        return;
    }
    if (skipQuiet()) {
        return;
    }
    const Frame next = m_position + (forwards ? 1 : -1);
    if (const Seconds late = (dueTime() - m_recording->timeOf(next)) / m_speed; late > maxLateness) {
        m_clockStart -= (late - maxLateness) * m_speed;
    }
    const Frame due = m_recording->frameAt(dueTime());
    const Frame frame = forwards ? std::clamp(due, next, limits.last) : std::clamp(due, limits.first, next);
    const bool maySkipFrames = std::abs(m_speed) > 2;
    requestFrame(frame,
                 maySkipFrames ? FrameSpan{std::min(next, frame), std::max(next, frame)} : FrameSpan{frame, frame},
                 !forwards);
}

void Playback::wrap(bool forwards) {
    if (!isLooping() || !m_recording->widened(*m_span, maxLeadIn).contains(m_position)) {
        pause();
    } else if (forwards) {
        playSpan();
    } else {
        seek(bounds().last);
    }
}

Seconds Playback::context() const {
    return m_highlight->redaction ? Seconds(0) : loopContext;
}

FrameSpan Playback::bounds() const {
    if (!isLooping()) {
        return m_recording->whole();
    }
    // Whoever has scrubbed away from the span plays on from there, until they run into it.
    const FrameSpan loop = m_recording->widened(*m_span, context());
    return {m_position < loop.first ? Frame(0) : loop.first,
            m_position > loop.last ? m_recording->whole().last : loop.last};
}

Seconds Playback::dueTime() const {
    return m_clockStart + Seconds(std::chrono::nanoseconds(m_clock.nsecsElapsed())) * m_speed;
}

void Playback::restartClock() {
    m_clockStart = m_recording->timeOf(m_position);
    m_clock.start();
}

} // namespace stakeout::widgets
