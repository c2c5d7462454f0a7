#include "widgets/video/track_picker.h"

#include "widgets/video/playback.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace stakeout::widgets {
namespace {

/// They move as far as it takes to stay in the view.
void paintCaptionsBelow(QPainter& painter, const QStringList& lines, const QRectF& box) {
    const QFontMetricsF metrics(painter.font());
    const double lineHeight = 1.5 * metrics.height();
    const QSizeF size = metrics.size(0, lines.join('\n'));
    QRectF area =
        media::keptOnPicture({box.bottomLeft() - QPointF(6, 2),
                              QSizeF(size.width() + 2 * metrics.height(), lineHeight * double(lines.size()) + 6)},
                             painter.window().size());
    for (const QString& line : lines) {
        media::paintCaption(painter, line, area, Qt::AlignLeft);
        area.translate(0, lineHeight);
    }
}

} // namespace

TrackPicker::TrackPicker(const media::AnnotatedFrame& annotated, const Playback& playback, QWidget* parent)
    : ViewTool(parent), m_annotated(annotated), m_playback(playback), m_hint(new QLabel) {
    row().addWidget(m_hint);
    addButton(tr("Follow"), [this] { emit followWanted(); })->setToolTip(tr("Find this one on every camera (F)"));
    m_example = addButton(tr("Make a query"), [this] { emit exampleWanted(); }, true);
    m_example->setToolTip(tr("Draw a graph of what these tracks do around this moment"));
    addIconButton(QStringLiteral("close"), tr("Clear the choice"), [this] { cancel(); });
}

void TrackPicker::chooseNext(bool add) {
    const std::vector<media::TrackOverlay>& overlays = m_annotated.overlays;
    const auto latest = m_chosen.empty() ? overlays.end()
                                         : std::ranges::find(overlays, m_chosen.back(), &media::TrackOverlay::tracklet);
    const std::size_t start = latest == overlays.end() ? 0 : std::size_t(latest - overlays.begin()) + 1;
    for (std::size_t i = 0; i < overlays.size(); ++i) {
        const media::TrackOverlay& next = overlays[(start + i) % overlays.size()];
        if (std::ranges::find(m_chosen, next.tracklet) == m_chosen.end()) {
            if (!add && !m_chosen.empty()) {
                m_chosen.pop_back();
            }
            m_chosen.push_back(next.tracklet);
            emit choseByKey(next.box);
            break;
        }
    }
    refresh();
}

TrackletId TrackPicker::trackAt(QPointF point) const {
    const media::TrackOverlay* best = media::overlayAt(m_annotated.overlays, point, m_reach);
    return best != nullptr ? best->tracklet : TrackletId();
}

void TrackPicker::click(QPointF point) {
    const TrackletId track = trackAt(point);
    if (track) {
        emit trackClicked();
        if (std::erase(m_chosen, track) == 0) {
            m_chosen.push_back(track);
        }
        refresh();
    } else if (m_chosen.empty()) {
        emit groundClicked();
    }
}

void TrackPicker::hover(QPointF point) {
    if (std::exchange(m_hovered, trackAt(point)) != m_hovered) {
        emit changed();
    }
}

void TrackPicker::paintOver(QPainter& painter, const QTransform& toView) {
    m_reach = pointerReach / toView.m11();
    for (const media::TrackOverlay& overlay : m_annotated.overlays) {
        const auto place = std::ranges::find(m_chosen, overlay.tracklet);
        const bool chosen = place != m_chosen.end();
        if (!chosen && (overlay.tracklet != m_hovered || !parentWidget()->underMouse())) {
            continue;
        }
        const QRectF box = toView.mapRect(overlay.box);
        painter.setPen(QPen(Qt::white, chosen ? 2.5 : 1.5));
        painter.setBrush(QColor(255, 255, 255, chosen ? 50 : 25));
        painter.drawRoundedRect(box, 2, 2);
        QStringList lines = captionsOf(overlay);
        if (chosen) {
            lines.first().prepend(QStringLiteral("%1 · ").arg(place - m_chosen.begin() + 1));
        }
        paintCaptionsBelow(painter, lines, box);
    }
}

QStringList TrackPicker::captionsOf(const media::TrackOverlay& overlay) const {
    const bool isNamedByNode = !overlay.label.endsWith(u' ' + overlay.track);
    QStringList lines{isNamedByNode ? tr("%1, track %2").arg(overlay.label, overlay.track) : overlay.label};
    const media::RecordingTimeline* recording = m_playback.recording().get();
    for (const Handover& handover : overlay.handovers) {
        if (const std::optional<Frame> frame =
                recording != nullptr ? recording->find(handover.video, handover.frame) : std::nullopt) {
            lines << handover.text(recording->timeText(*frame));
        }
    }
    return lines;
}

void TrackPicker::accept() {
    if (!m_chosen.empty()) {
        emit exampleWanted();
    }
}

void TrackPicker::cancel() {
    m_chosen.clear();
    refresh();
}

void TrackPicker::refresh() {
    constexpr std::size_t most = 3;
    if (m_chosen.size() > most) {
        m_chosen.erase(m_chosen.begin());
    }
    m_hint->setText(tr("%1 of up to 3").arg(m_chosen.size()));
    setVisible(!m_chosen.empty());
    emit changed();
}

} // namespace stakeout::widgets
