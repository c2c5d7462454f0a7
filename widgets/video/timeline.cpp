#include "widgets/video/timeline.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace stakeout::widgets {

Timeline::Timeline(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setFixedHeight(82);
}

void Timeline::setRecording(std::shared_ptr<const media::RecordingTimeline> recording,
                            const media::Highlight& highlight) {
    if (recording != m_recording) {
        setActivity({});
    }
    m_recording = std::move(recording);
    m_span = m_recording ? m_recording->spanOf(highlight.found) : std::nullopt;
    m_dragTarget = DragTarget::None;
    m_instants.clear();
    m_returns.clear();
    update();
    if (!m_recording) {
        return;
    }
    std::map<Frame, Instant> instants;
    for (const NodeMatch& node : highlight.found.nodes) {
        if (const std::optional<Frame> frame = m_recording->find(node.video, node.frame)) {
            Instant& instant = instants.try_emplace(*frame, Instant{*frame}).first->second;
            instant.names << node.name;
            instant.colours.push_back(media::colourOf(highlight.colours, node.node));
        }
    }
    for (const auto& [frame, instant] : instants) {
        m_instants.push_back(instant);
    }
    const Seconds first = m_span ? m_recording->timeOf(m_span->first) : Seconds(0);
    const Seconds duration = m_span ? m_recording->timeOf(m_span->last) - first : Seconds(40);
    const Seconds margin = std::max(Seconds(3), duration / 4);
    setWindow(first - margin, duration + 2 * margin);
}

void Timeline::setSpan(std::optional<FrameSpan> span) {
    m_span = span;
    update();
}

void Timeline::setReturns(std::vector<TimelineReturn> returns) {
    m_returns = std::move(returns);
    update();
}

void Timeline::setActivity(const std::shared_ptr<const Activity>& activity) {
    m_closeActivity = m_wholeActivity = ActivityBars(activity);
    update();
}

void Timeline::setPosition(Frame frame) {
    m_position = frame;
    const double share = m_recording ? (m_recording->timeOf(frame) - m_windowStart) / m_windowWidth : 0;
    if ((share < 0 || share > 1) && (m_dragTarget == DragTarget::None || m_dragTarget == DragTarget::Overview)) {
        // Playing turns the page. A jump lands in the middle.
        const double place = share > 1 && share < 1.1 ? 0.1 : (share < 0 && share > -0.1 ? 0.9 : 0.5);
        setWindow(m_recording->timeOf(frame) - m_windowWidth * (m_dragTarget == DragTarget::None ? place : 0.5),
                  m_windowWidth);
    }
    update();
}

void Timeline::setWindow(Seconds start, Seconds width) {
    m_windowWidth = std::min(std::max(width, Seconds(1)), std::max(length(), Seconds(0.001)));
    m_windowStart = std::max(Seconds(0), std::min(start, length() - m_windowWidth));
    update();
}

QRectF Timeline::spanLane() const {
    return {8, 17, width() - 16.0, 37};
}

QRectF Timeline::returnsLane() const {
    return {8, 56, width() - 16.0, 4};
}

QRectF Timeline::overviewLane() const {
    return {8, 64, width() - 16.0, 15};
}

double Timeline::xOf(Seconds time) const {
    return spanLane().left() + std::clamp((time - m_windowStart) / m_windowWidth, -1.0, 2.0) * spanLane().width();
}

Frame Timeline::frameAt(double x, bool inOverview) const {
    const double share = std::clamp((x - spanLane().left()) / spanLane().width(), 0.0, 1.0);
    return m_recording->frameAt(inOverview ? length() * share : m_windowStart + m_windowWidth * share);
}

QRectF Timeline::detailRect(FrameSpan span, const QRectF& lane) const {
    return {xOf(span.first), lane.top(), std::max(2.0, xOf(span.last) - xOf(span.first)), lane.height()};
}

QRectF Timeline::overviewRect(Seconds from, Seconds to) const {
    const QRectF lane = overviewLane();
    const Seconds whole = std::max(length(), m_windowWidth);
    return {lane.left() + from / whole * lane.width(), lane.top(), std::max(2.0, (to - from) / whole * lane.width()),
            lane.height()};
}

Timeline::DragTarget Timeline::dragTargetAt(QPointF point) const {
    constexpr double reach = 5;
    if (point.y() >= overviewLane().top() - 2) {
        return DragTarget::Overview;
    }
    if (m_span && point.y() >= spanLane().top() && point.y() <= spanLane().bottom()) {
        const double toStart = std::abs(point.x() - (xOf(m_span->first) - 2));
        const double toEnd = std::abs(point.x() - (xOf(m_span->last) + 2));
        if (std::min(toStart, toEnd) <= reach) {
            return toStart < toEnd ? DragTarget::SpanStart : DragTarget::SpanEnd;
        }
    }
    return DragTarget::Playhead;
}

const TimelineReturn* Timeline::returnAt(QPointF point) const {
    const auto hit = std::ranges::find_if(m_returns, [&](const TimelineReturn& other) {
        const QRectF tick = overviewRect(m_recording->timeOf(other.span.first), m_recording->timeOf(other.span.last));
        return other.span != m_span && (detailRect(other.span, returnsLane()).adjusted(-2, -2, 2, 2).contains(point) ||
                                        tick.adjusted(-1, 0, 1, 0).contains(point));
    });
    return hit != m_returns.end() ? &*hit : nullptr;
}

QString Timeline::tipAt(QPointF point) const {
    if (const TimelineReturn* other = returnAt(point)) {
        return tr("Return %1. Click to play it.").arg(other->position + 1);
    }
    const DragTarget target = dragTargetAt(point);
    if (target == DragTarget::SpanStart || target == DragTarget::SpanEnd) {
        return tr("Drag to trim");
    }
    QString tip = m_recording->timeText(frameAt(point.x(), target == DragTarget::Overview));
    for (const Instant& instant : m_instants) {
        if (target != DragTarget::Overview && std::abs(xOf(instant.frame) - point.x()) < 8) {
            tip += u'\n' + instant.names.join(u", ");
        }
    }
    return tip;
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && m_recording) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), "<p style='white-space:pre'>" + tipAt(help->pos()).toHtmlEscaped(), this);
        return true;
    }
    return QWidget::event(event);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (!m_recording || event->button() != Qt::LeftButton) {
        return;
    }
    if (returnAt(event->position()) != nullptr) {
        m_pressOnReturn = event->position();
    } else {
        beginDrag(event->position());
    }
}

void Timeline::beginDrag(QPointF point) {
    m_dragTarget = dragTargetAt(point);
    m_spanMoved = false;
    emit scrubbingChanged(true);
    if (m_dragTarget == DragTarget::Playhead || m_dragTarget == DragTarget::Overview) {
        dragTo(point.x());
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (!m_recording) {
        return;
    }
    // Returns may cover all of the strip, and dragging on them must still scrub.
    if (m_pressOnReturn && (event->position() - *m_pressOnReturn).manhattanLength() > 3) {
        beginDrag(*std::exchange(m_pressOnReturn, std::nullopt));
    }
    if (m_dragTarget == DragTarget::None) {
        const DragTarget target = dragTargetAt(event->position());
        const bool handle = target == DragTarget::SpanStart || target == DragTarget::SpanEnd;
        setCursor(returnAt(event->position()) != nullptr ? Qt::PointingHandCursor
                                                         : (handle ? Qt::SizeHorCursor : Qt::ArrowCursor));
        return;
    }
    dragTo(event->position().x());
}

void Timeline::dragTo(double x) {
    Frame frame = frameAt(x, m_dragTarget == DragTarget::Overview);
    if (m_span && m_dragTarget == DragTarget::SpanStart) {
        frame = m_span->first = std::min(frame, m_span->last);
        m_spanMoved = true;
    } else if (m_span && m_dragTarget == DragTarget::SpanEnd) {
        frame = m_span->last = std::max(frame, m_span->first);
        m_spanMoved = true;
    }
    emit scrubbed(frame);
}

void Timeline::mouseReleaseEvent(QMouseEvent*) {
    const std::optional<QPointF> press = std::exchange(m_pressOnReturn, std::nullopt);
    if (const TimelineReturn* other = press ? returnAt(*press) : nullptr) {
        emit returnClicked(other->position);
    }
    if (std::exchange(m_dragTarget, DragTarget::None) == DragTarget::None) {
        return;
    }
    emit scrubbingChanged(false);
    if (m_spanMoved && m_span) {
        emit spanDragged(*m_span);
    }
}

void Timeline::wheelEvent(QWheelEvent* event) {
    if (m_recording) {
        const double share = (event->position().x() - spanLane().left()) / spanLane().width();
        const Seconds width = std::max(Seconds(1), m_windowWidth * std::pow(0.75, event->angleDelta().y() / 120.0));
        const Seconds slide = m_windowWidth * (event->angleDelta().x() / -1200.0);
        setWindow(m_windowStart + (m_windowWidth - width) * share + slide, width);
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const int direction = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    if (m_recording && direction != 0) {
        emit scrubbed(m_recording->shifted(m_position, m_windowWidth * direction / 20) + direction);
    } else {
        event->ignore();
    }
}

} // namespace stakeout::widgets
