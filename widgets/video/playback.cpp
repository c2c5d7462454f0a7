#include "widgets/video/playback.h"

#include <cmath>

namespace stakeout {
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
    connect(&m_worker, &ShotWorker::ready, this, &Playback::receive);
}

void Playback::open(std::shared_ptr<const Reel> reel, const TrackLoader& loadTracks, Cast cast) {
    m_timer.stop();
    m_reel = std::move(reel);
    m_worker.setReel(m_reel, loadTracks);
    m_span = m_reel ? m_reel->spanOf(cast.found) : std::nullopt;
    m_cast = std::make_shared<const Cast>(std::move(cast));
    m_position = m_span ? m_span->first : Frame(0);
    m_jump.reset();
    m_view = {};
    m_playing = false;
    m_speed = std::abs(m_speed);
    emit rateChanged();
}

void Playback::replaceReel(std::shared_ptr<const Reel> reel, const TrackLoader& loadTracks) {
    m_reel = std::move(reel);
    m_worker.setReel(m_reel, loadTracks);
    seek(m_position);
}

void Playback::playSpan() {
    if (!m_reel) {
        return;
    }
    m_playing = true;
    m_speed = std::abs(m_speed);
    const Frame first = m_span ? m_span->first : Frame(0);
    jump(m_reel->shifted(first, -loopContext), {m_reel->shifted(first, -maxLeadIn), first});
    emit rateChanged();
}

void Playback::play() {
    if (m_reel && !std::exchange(m_playing, true)) {
        if (m_speed > 0 && m_position == m_reel->whole().last) {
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
    if (m_reel) {
        frame = std::clamp(frame, Frame(0), m_reel->whole().last);
        jump(frame, {frame, frame});
    }
}

void Playback::step(int frames) {
    pause();
    if (m_reel) {
        const Frame frame = std::clamp(m_position + frames, Frame(0), m_reel->whole().last);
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
    if (m_reel && framed && !m_playing) {
        requestFrame(m_position, m_jump.value_or(FrameSpan{m_position, m_position}), false);
    }
}

void Playback::requestFrame(Frame frame, FrameSpan acceptable, bool backwards) {
    const int stride = m_jump ? 1 : frame - m_position;
    ShotRequest request{frame, acceptable, m_cast, m_view, m_scale, backwards};
    // At higher speeds the next frame cannot be foreseen, and one decoded too far ahead would cost a seek.
    if ((m_playing || backwards) && std::abs(stride) == 1 && m_reel->whole().contains(frame + stride)) {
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

void Playback::receive(const Shot& shot) {
    if (!m_worker.isBusy()) {
        // A shot from further on stands in for a lost frame. Taking its number would stall backward play.
        const bool isSubstitute = shot.frame > m_position && !m_jump && m_backwards;
        if (shot.frame != m_position && !isSubstitute) {
            m_position = shot.frame;
            emit moved(m_position);
        }
        if (std::exchange(m_jump, std::nullopt)) {
            restartClock();
        }
        schedule();
    }
    emit shown(shot);
}

void Playback::schedule() {
    if (!m_playing || m_worker.isBusy()) {
        return;
    }
    const Seconds wait = (m_reel->timeOf(m_position + (m_speed > 0 ? 1 : -1)) - dueTime()) / m_speed;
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
    const Frame next = m_position + (forwards ? 1 : -1);
    if (const Seconds late = (dueTime() - m_reel->timeOf(next)) / m_speed; late > maxLateness) {
        m_clockStart -= (late - maxLateness) * m_speed;
    }
    const Frame due = m_reel->frameAt(dueTime());
    const Frame frame = forwards ? std::clamp(due, next, limits.last) : std::clamp(due, limits.first, next);
    const bool maySkipFrames = std::abs(m_speed) > 2;
    requestFrame(frame,
                 maySkipFrames ? FrameSpan{std::min(next, frame), std::max(next, frame)} : FrameSpan{frame, frame},
                 !forwards);
}

void Playback::wrap(bool forwards) {
    if (!m_looping || !m_span || !m_reel->widened(*m_span, maxLeadIn).contains(m_position)) {
        pause();
    } else if (forwards) {
        playSpan();
    } else {
        seek(bounds().last);
    }
}

FrameSpan Playback::bounds() const {
    if (!m_looping || !m_span) {
        return m_reel->whole();
    }
    // Whoever has scrubbed away from the span plays on from there, until they run into it.
    const FrameSpan loop = m_reel->widened(*m_span, loopContext);
    return {m_position < loop.first ? Frame(0) : loop.first, m_position > loop.last ? m_reel->whole().last : loop.last};
}

Seconds Playback::dueTime() const {
    return m_clockStart + Seconds(std::chrono::nanoseconds(m_clock.nsecsElapsed())) * m_speed;
}

void Playback::restartClock() {
    m_clockStart = m_reel->timeOf(m_position);
    m_clock.start();
}

} // namespace stakeout
