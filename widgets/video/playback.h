#pragma once

#include "scene/activity.h"
#include "widgets/video/render_worker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace stakeout::widgets {

/// The player's state, with no widgets: decides which frame is due, and has it decoded. No call blocks.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// Null for none. Follow it with playSpan() or seek().
    void open(std::shared_ptr<const media::RecordingTimeline> recording, const media::TrackLoader& loadTracks,
              media::Highlight highlight);
    /// For one whose frames have the same numbers.
    void replaceRecording(std::shared_ptr<const media::RecordingTimeline> recording,
                          const media::TrackLoader& loadTracks);
    const std::shared_ptr<const media::RecordingTimeline>& recording() const { return m_recording; }
    const media::Highlight& highlight() const { return *m_highlight; }
    /// Null for none. While there is one, the span loops with no context, since only the span is exported.
    void setRedaction(std::shared_ptr<const media::Redaction> redaction);

    /// What loops, with a little context on each side.
    void setSpan(std::optional<FrameSpan> span) { m_span = span; }
    std::optional<FrameSpan> span() const { return m_span; }
    void setLooping(bool looping) { m_looping = looping; }
    /// When anything is active in the recording, in order. Opening another recording forgets it.
    void setBusyTimes(std::vector<TimeSpan> times);
    bool knowsActivity() const { return m_busyTimes.has_value(); }
    /// Playing forwards then jumps from each busy time to the next, and nothing loops.
    void setSkipsQuiet(bool skips) { m_skipsQuiet = skips; }
    /// To the start of the next busy time, or with a direction of -1 the last. False if there is none.
    bool visitActivity(int direction);

    /// From just before the span.
    void playSpan();

    void play();
    void pause();
    bool isPlaying() const { return m_playing; }
    /// Below zero it plays backwards.
    void setSpeed(double speed);
    double speed() const { return m_speed; }

    void seek(Frame frame);
    void step(int frames);
    /// The frame last asked for, which may not be on screen yet.
    Frame position() const { return m_position; }

    /// The part of the picture to decode, and the screen's pixels to each of its own.
    void setFraming(const QRectF& view, double scale);

signals:
    void shown(const stakeout::media::AnnotatedFrame& annotated);
    void moved(stakeout::Frame position);
    /// Playing, paused or at another speed.
    void rateChanged();
    /// Skipping what is quiet has reached the end of the last busy time.
    void activityEnded();

private:
    void requestFrame(Frame frame, FrameSpan acceptable, bool backwards);
    void jump(Frame frame, FrameSpan acceptable);
    void receive(const media::AnnotatedFrame& annotated);
    void schedule();
    void advance();
    /// Whether it jumped or stopped.
    bool skipQuiet();
    bool isLooping() const { return m_looping && m_span && !m_skipsQuiet; }
    void wrap(bool forwards);
    Seconds context() const;
    FrameSpan bounds() const;
    /// Where on the recording the clock is now.
    Seconds dueTime() const;
    void restartClock();

    std::shared_ptr<const media::RecordingTimeline> m_recording;
    std::shared_ptr<const media::Highlight> m_highlight = std::make_shared<const media::Highlight>();
    std::optional<FrameSpan> m_span;
    bool m_looping = true;
    /// Nothing while they are not known.
    std::optional<std::vector<TimeSpan>> m_busyTimes;
    bool m_skipsQuiet = false;
    bool m_playing = false;
    double m_speed = 1;
    /// Whether the last frame was asked for on the way back.
    bool m_backwards = false;
    Frame m_position;
    /// Set from a jump until its frame arrives. The clock waits for it.
    std::optional<FrameSpan> m_jump;
    QRectF m_view;
    double m_scale = 1;
    Seconds m_clockStart{0};
    QElapsedTimer m_clock;
    QTimer m_timer;
    RenderWorker m_worker;
};

} // namespace stakeout::widgets
