#include "widgets/video/clip_tile.h"

#include "widgets/style/colours.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QPainter>
#include <QToolButton>

namespace stakeout::widgets {

ClipTile::ClipTile(QWidget* parent)
    : QWidget(parent), m_relevantButton(addVerdictButton(true)), m_irrelevantButton(addVerdictButton(false)) {}

QToolButton* ClipTile::addVerdictButton(bool relevant) {
    auto* button = new QToolButton(this);
    button->setIcon(themedIcon(relevant ? QStringLiteral("check") : QStringLiteral("close")));
    button->setAccessibleName(relevant ? tr("Relevant") : tr("Irrelevant"));
    button->setToolTip(relevant ? tr("Relevant (R)") : tr("Irrelevant (X)"));
    button->setAutoRaise(true);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, [this, relevant] {
        // The buttons show the mark that is stored, not the click.
        setVerdict(m_relevant);
        emit marked(m_relevant == relevant ? std::nullopt : std::optional(relevant));
    });
    return button;
}

void ClipTile::setClip(std::shared_ptr<const Clip> clip) {
    m_clip = std::move(clip);
    update();
}

void ClipTile::setCaption(const QString& caption) {
    m_caption = caption;
    setAccessibleName(caption);
    setToolTip("<p style='white-space:pre'>" + caption.toHtmlEscaped());
    update();
}

void ClipTile::setVerdict(std::optional<bool> relevant) {
    m_relevant = relevant;
    m_relevantButton->setChecked(relevant == true);
    m_irrelevantButton->setChecked(relevant == false);
    setAccessibleDescription(relevant ? (*relevant ? m_relevantButton : m_irrelevantButton)->accessibleName()
                                      : tr("Unmarked"));
    update();
}

void ClipTile::setCurrent(bool current) {
    m_current = current;
    update();
}

void ClipTile::setTime(Seconds time) {
    const Seconds last = std::exchange(m_time, time);
    if (m_clip && m_clip->annotatedFrames.size() > 1 &&
        std::int64_t(last / m_clip->interval) != std::int64_t(time / m_clip->interval)) {
        update(pictureRect());
    }
}

void ClipTile::paintEvent(QPaintEvent*) {
    const ThemeColours& theme = themeColours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor verdict = m_relevant == true ? theme.good : theme.danger;
    const QRectF frame = QRectF(rect()).adjusted(1, 1, -1, -1);
    painter.setPen(m_current ? QPen(theme.accent, 2) : QPen(m_relevant ? verdict : theme.border, 1));
    painter.setBrush(m_relevant ? blended(theme.surface, verdict, 0.16)
                                : (m_current ? theme.selection : theme.surface));
    painter.drawRoundedRect(frame, 3, 3);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    const auto paintLine = [&](const QString& text, const QRect& line, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    };
    paintLine(m_caption.section(u'\n', 0, 0), {8, height() - footerHeight + 3, m_relevantButton->x() - 8, 20},
              theme.text);
    paintLine(m_caption.section(u'\n', 1), {8, height() - 19, width() - 12, 15}, theme.muted);
    paintPicture(painter);
}

void ClipTile::paintPicture(QPainter& painter) const {
    const QRectF area = pictureRect();
    if (!m_clip) {
        painter.fillRect(area, media::letterboxColour);
        return;
    }
    paintClip(painter, *m_clip, m_time, area);
    if (m_relevant == false) {
        painter.fillRect(area, QColor(0, 0, 0, 110));
    }
    if (const auto count = double(m_clip->annotatedFrames.size()); count > 1) {
        const double share = (std::fmod(std::floor(m_time / m_clip->interval), count) + 1) / count;
        painter.fillRect(QRectF(area.left(), area.bottom() - 2, area.width() * share, 2), QColor(255, 255, 255, 140));
    }
    if (m_clip->speed >= 1.5) {
        media::paintCaption(painter, QStringLiteral("%1×").arg(qRound(m_clip->speed)), area,
                            Qt::AlignTop | Qt::AlignLeft);
    }
    if (m_relevant) {
        const QRectF badge(area.right() - 25, area.top() + 5, 20, 20);
        painter.setPen(Qt::NoPen);
        painter.setBrush(*m_relevant ? themeColours().good : themeColours().danger);
        painter.drawEllipse(badge);
        paintIcon(painter, *m_relevant ? QStringLiteral("check") : QStringLiteral("close"),
                  badge.adjusted(3, 3, -3, -3), themeColours().surface);
    }
}

void ClipTile::resizeEvent(QResizeEvent*) {
    constexpr int side = 22;
    m_irrelevantButton->setGeometry(width() - side - 4, height() - footerHeight + 2, side, side);
    m_relevantButton->setGeometry(m_irrelevantButton->geometry().translated(-side - 1, 0));
}

void ClipTile::mousePressEvent(QMouseEvent*) {
    emit pressed();
}

void ClipTile::mouseDoubleClickEvent(QMouseEvent*) {
    emit activated();
}

} // namespace stakeout::widgets
