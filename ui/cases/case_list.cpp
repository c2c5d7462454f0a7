#include "ui/cases/case_list.h"

#include "ui/cases/case_book.h"
#include "ui/common/card_list.h"
#include "ui/common/painting.h"
#include "ui/review/thumbnails.h"
#include "ui/session/inventory.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace stakeout::ui {
namespace {

constexpr QMargins itemMargins{48, 8, 12, 8};
constexpr int itemLines = 4;

int itemLineHeight(const QFontMetrics& metrics) {
    return std::max(19, metrics.height() + 2);
}

} // namespace

class CaseList::CardDelegate : public QAbstractItemDelegate {
public:
    explicit CardDelegate(CaseList* list) : QAbstractItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return QSize(200, itemLines * itemLineHeight(option.fontMetrics)).grownBy(itemMargins);
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& row) const override {
        painter->save();
        m_list.paintCard(*painter, option, row.row());
        painter->restore();
    }

private:
    const CaseList& m_list;
};

CaseList::CaseList(CaseBook& book, const Inventory& inventory, Thumbnails& thumbnails)
    : m_book(book), m_inventory(inventory), m_thumbnails(thumbnails),
      m_model(new RecordModel<workflows::CaseEntry>(
          {{{},
            [&inventory](const workflows::CaseEntry& entry) {
                return dotted({workflows::titleOf(entry.item), inventory.placeOf(entry.found.volume),
                               inventory.startOf(entry.found), entry.item.note,
                               entry.isReviewed() ? tr("redaction reviewed") : QString()});
            }}},
          this)) {
    setObjectName("caseItems");
    setAccessibleName(tr("The case's items"));
    setModel(m_model);
    setItemDelegate(new CardDelegate(this));
    setUniformItemSizes(true);
    setUpCardList(*this);
    connect(&thumbnails, &Thumbnails::ready, viewport(), qOverload<>(&QWidget::update));
    connect(&book, &CaseBook::changed, this, &CaseList::followBook);
    connect(&book, &CaseBook::currentChanged, this, &CaseList::followBook);
}

void CaseList::followBook() {
    if (m_model->records() != m_book.entries()) {
        m_model->setRecords(m_book.entries());
    }
    setCurrentIndex(m_model->index(m_book.current(), 0));
}

void CaseList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    m_book.setCurrent(current.row());
}

void CaseList::paintCard(QPainter& painter, const QStyleOptionViewItem& option, int position) const {
    const workflows::CaseEntry& entry = m_model->records()[position];
    painter.setFont(option.font);
    paintRowBackground(painter, option);
    painter.setRenderHint(QPainter::Antialiasing);
    paintNumber(painter, option.rect, position);
    const QRect inside = option.rect.marginsRemoved(itemMargins);
    const QRect still(inside.topLeft(), QSize(inside.height() * 3 / 2, inside.height()));
    paintRoundedStill(
        painter, still,
        m_thumbnails.image(entry.found, entry.colours, still.size(), painter.device()->devicePixelRatioF()));
    paintWords(painter,
               {still.right() + 12, inside.top(), inside.right() - still.right() - 11, inside.height() / itemLines},
               entry);
}

void CaseList::paintNumber(QPainter& painter, const QRect& card, int position) const {
    constexpr double radius = 11;
    const widgets::ThemeColours& colours = widgets::themeColours();
    const QPointF centre(card.left() + itemMargins.left() / 2.0 + 1, QRectF(card).center().y());
    const bool isCurrent = position == m_book.current();
    painter.setPen(QPen(colours.outline, 1.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(centre.x(), position == 0 ? centre.y() : card.top(), centre.x(),
                            position + 1 == m_model->rowCount() ? centre.y() : card.bottom() + 1));
    painter.setPen(QPen(isCurrent ? colours.fill : colours.outline, 1.5));
    painter.setBrush(isCurrent ? colours.fill : colours.surface);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(isCurrent ? QColor(Qt::white) : colours.text);
    painter.drawText(QRectF(centre - QPointF(20, radius), QSizeF(40, 2 * radius)), Qt::AlignCenter,
                     QString::number(position + 1));
}

void CaseList::paintWords(QPainter& painter, QRect line, const workflows::CaseEntry& entry) const {
    const widgets::ThemeColours& colours = widgets::themeColours();
    const CaseItem& item = entry.item;
    const QFont plain = painter.font();
    const auto write = [&](const QString& text, const QColor& colour, int room = 0) {
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, line.width() - room));
        line.translate(0, line.height());
    };
    if (entry.isReviewed()) {
        widgets::paintIcon(painter, "eye-off", QRectF(line.right() - 16, line.center().y() - 8, 16, 16), colours.good);
    }
    QFont strong = plain;
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    write(workflows::titleOf(item), colours.text, 22);
    painter.setFont(plain);
    write(dotted({m_inventory.placeOf(entry.found.volume), m_inventory.startOf(entry.found)}), colours.muted);
    write(dotted({workflows::titleOf(item.kind),
                  item.kind == CaseItem::Kind::Frame ? QString() : roughDuration(m_inventory.lengthOf(entry.found)),
                  entry.found.score > 0 ? tr("score %1").arg(probabilityText(entry.found.score)) : QString()}),
          colours.muted);
    write(item.note, colours.text);
}

void CaseList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        const QRect area = viewport()->rect();
        const int top = area.height() / 3;
        widgets::paintIcon(painter, "case", QRectF(area.center().x() - 18, top - 48, 36, 36),
                           widgets::themeColours().faint);
        painter.setPen(widgets::themeColours().muted);
        painter.drawText(area.adjusted(48, top, -48, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("A case gathers what you find, to be handed over as one report.\n\nIn any mode, press D to "
                            "add what is playing, S to pick a span or an event, and Shift+D to add a single frame."));
    }
}

} // namespace stakeout::ui
