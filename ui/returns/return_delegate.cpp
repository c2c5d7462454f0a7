#include "ui/returns/return_delegate.h"

#include "ui/common/painting.h"
#include "ui/common/wording.h"
#include "ui/returns/returns_model.h"
#include "ui/review/thumbnails.h"
#include "ui/session/inventory.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QAbstractProxyModel>
#include <QPainter>

namespace stakeout::ui {
namespace {

constexpr int rowPadding = 7;

int lineHeight(const QFontMetrics& metrics) {
    return std::max(19, metrics.height() + 2);
}

void drawElided(QPainter& painter, const QRect& line, const QString& text, Qt::TextElideMode mode) {
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, mode, line.width()));
}

/// Draws at the right end of a line, and takes that room from it.
void drawAtRight(QPainter& painter, QRect& line, const QString& text) {
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, text);
    line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(text) - 6);
}

} // namespace

ReturnDelegate::ReturnDelegate(const ReturnsModel& returns, Thumbnails& thumbnails, QObject* parent)
    : QAbstractItemDelegate(parent), m_returns(returns), m_thumbnails(thumbnails) {}

QSize ReturnDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {200, 3 * lineHeight(option.fontMetrics) + 2 * rowPadding};
}

void ReturnDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& item) const {
    const int position = static_cast<const QAbstractProxyModel*>(item.model())->mapToSource(item).row();
    painter->save();
    painter->setFont(option.font);
    paintRowBackground(*painter, option);
    painter->setRenderHint(QPainter::Antialiasing);
    const QRect inside = option.rect.adjusted(10, rowPadding, -8, -rowPadding);
    const QRect still(inside.topLeft(), QSize(inside.height() * 8 / 5, inside.height()));
    paintStill(*painter, still, position);
    const QRect line(still.right() + 10, inside.top(), inside.right() - still.right() - 9, inside.height() / 3);
    paintHeadline(*painter, line, position);
    painter->setFont(option.font);
    paintPlaceAndTime(*painter, line.translated(0, line.height()), position);
    painter->restore();
}

void ReturnDelegate::paintStill(QPainter& painter, const QRect& area, int position) const {
    const Listing& listing = *m_returns.listing();
    const QImage image = m_thumbnails.image(listing.returns[position], listing.colours, area.size(),
                                            painter.device()->devicePixelRatioF());
    paintRoundedStill(painter, area, image);
}

void ReturnDelegate::paintHeadline(QPainter& painter, QRect line, int position) const {
    const widgets::ThemeColours& colours = widgets::themeColours();
    const QFont plain = painter.font();
    QFont strong = plain;
    strong.setWeight(QFont::DemiBold);
    const int fullWidth = line.width();
    paintMark(painter, line, position);
    painter.setFont(strong);
    painter.setPen(colours.text);
    const QString rank = QString::number(position + 1);
    drawElided(painter, line, rank, Qt::ElideNone);
    if (!m_returns.listing()->isRanked()) {
        return;
    }
    const int rankWidth =
        painter.fontMetrics().horizontalAdvance(QString(std::max<qsizetype>(2, rank.size()), '0')) + 8;
    line.setLeft(line.left() + rankWidth);
    painter.setFont(plain);
    const double score = m_returns.listing()->returns[position].score;
    drawElided(painter, line, probabilityText(score), Qt::ElideNone);
    const int scoreWidth = painter.fontMetrics().horizontalAdvance(probabilityText(0.0001));
    const int barWidth = std::clamp(fullWidth - rankWidth - scoreWidth - 44, 0, 90);
    paintShareBar(painter, QRect(line.left() + scoreWidth, line.top(), barWidth, line.height()), score,
                  score < m_returns.minScore() ? colours.warning : colours.accent);
}

void ReturnDelegate::paintMark(QPainter& painter, QRect& line, int position) const {
    const auto takeSquare = [&line] {
        line.setRight(line.right() - 20);
        return QRectF(line.right() + 3, line.center().y() - 8, 18, 18);
    };
    paintVerdict(painter, takeSquare(), m_returns.verdicts()[position]);
    if (std::ranges::any_of(m_returns.marksAt(position), [](const Mark& mark) { return !mark.note.isEmpty(); })) {
        widgets::paintIcon(painter, "note", takeSquare().adjusted(1, 1, -1, -1), widgets::themeColours().muted);
    }
}

void ReturnDelegate::paintPlaceAndTime(QPainter& painter, QRect line, int position) const {
    const Inventory& inventory = m_returns.inventory();
    const Return found = m_returns.trimmedAt(position);
    const QRect timeLine = line.translated(0, line.height());
    painter.setPen(widgets::themeColours().muted);
    drawAtRight(painter, line, roughDuration(inventory.lengthOf(found)));
    if (position < std::ssize(m_returns.truth())) {
        const feedback::Verdict truth = m_returns.truth()[position];
        painter.save();
        painter.setPen(truth == feedback::Verdict::Relevant ? widgets::themeColours().good
                                                            : widgets::themeColours().danger);
        drawAtRight(painter, line, truthTitle(truth));
        painter.restore();
    }
    drawElided(painter, timeLine, inventory.startOf(found), Qt::ElideLeft);
    painter.setPen(widgets::themeColours().text);
    drawElided(painter, line, inventory.placeOf(found.volume), Qt::ElideMiddle);
}

} // namespace stakeout::ui
