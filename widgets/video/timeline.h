#pragma once

#include "media/recording_timeline.h"
#include "media/track_overlay.h"
#include "widgets/video/activity_bars.h"

#include <QWidget>

namespace stakeout::widgets {

struct TimelineReturn {
    /// In the caller's list.
    int position = 0;
    FrameSpan span;
};

/// A close view of the time around the playhead, over a strip that stands for the whole recording.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    /// Frames the return, if there is one. A null recording leaves it blank.
    void setRecording(std::shared_ptr<const media::RecordingTimeline> recording, const media::Highlight& highlight);
    /// For one whose frames have the same numbers.
    void replaceRecording(std::shared_ptr<const media::RecordingTimeline> recording) {
        m_recording = std::move(recording);
    }
    void setSpan(std::optional<FrameSpan> span);
    void setReturns(std::vector<TimelineReturn> returns);
    /// It is kept until the recording is another.
    void setActivity(const std::shared_ptr<const Activity>& activity);
    void setPosition(Frame frame);

    /// Where a frame lies in the close view.
    double xOf(Frame frame) const { return xOf(m_recording->timeOf(frame)); }
    /// The band that holds the span and its handles.
    QRectF spanLane() const;
    QRectF overviewLane() const;

signals:
    void scrubbed(stakeout::Frame frame);
    void scrubbingChanged(bool scrubbing);
    void spanDragged(stakeout::FrameSpan span);
    void returnClicked(int position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class DragTarget : std::uint8_t { None, Playhead, Overview, SpanStart, SpanEnd };

    /// The nodes that share a frame.
    struct Instant {
        Frame frame;
        QStringList names;
        std::vector<QColor> colours;
    };

    double xOf(Seconds time) const;
    Frame frameAt(double x, bool inOverview) const;
    Seconds length() const { return m_recording->timeOf(m_recording->whole().last + 1); }
    void setWindow(Seconds start, Seconds width);
    QRectF detailRect(FrameSpan span, const QRectF& lane) const;
    QRectF overviewRect(Seconds from, Seconds to) const;
    QRectF returnsLane() const;
    DragTarget dragTargetAt(QPointF point) const;
    void beginDrag(QPointF point);
    void dragTo(double x);
    const TimelineReturn* returnAt(QPointF point) const;
    QString tipAt(QPointF point) const;

    void paintScale(QPainter& painter) const;
    void paintSpans(QPainter& painter) const;
    void paintActivity(QPainter& painter);
    void paintInstants(QPainter& painter) const;
    void paintOverview(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;

    std::shared_ptr<const media::RecordingTimeline> m_recording;
    std::optional<FrameSpan> m_span;
    std::vector<Instant> m_instants;
    std::vector<TimelineReturn> m_returns;
    ActivityBars m_closeActivity;
    ActivityBars m_wholeActivity;
    Frame m_position;
    Seconds m_windowStart{0};
    Seconds m_windowWidth{60};
    DragTarget m_dragTarget = DragTarget::None;
    std::optional<QPointF> m_pressOnReturn;
    bool m_spanMoved = false;
};

} // namespace stakeout::widgets
