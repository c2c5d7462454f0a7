#include "ui/changes/change_list.h"

#include "ui/common/card_list.h"
#include "ui/common/painting.h"
#include "ui/review/thumbnails.h"
#include "ui/session/inventory.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"
#include "widgets/video/region_picker.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace stakeout::ui {
namespace {

constexpr QMargins cardMargins{12, 6, 10, 10};
constexpr int stillGap = 6;
constexpr int peopleShown = 2;
// Widths, for a height of 1.
constexpr double sceneAspect = 1.3;
constexpr double portraitAspect = 0.55;

int headlineHeight(const QFontMetrics& metrics) {
    return metrics.height() + 10;
}

/// With room around it, and the shape of `shape`.
QRectF viewAround(const QRectF& subject, double room, QSizeF shape, const Video& video) {
    const QSizeF picture(video.width, video.height);
    QSizeF size = shape.scaled((subject.size() * room).expandedTo(picture / 24), Qt::KeepAspectRatioByExpanding);
    QRectF view({}, size);
    view.moveCenter(subject.center());
    return media::keptOnPicture(view, picture);
}

} // namespace

class ChangeList::CardDelegate : public QAbstractItemDelegate {
public:
    explicit CardDelegate(ChangeList* list) : QAbstractItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return QSize(200, headlineHeight(option.fontMetrics) + m_list.stillHeight()).grownBy(cardMargins);
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& row) const override {
        painter->save();
        m_list.paintCard(*painter, option, row);
        painter->restore();
    }

private:
    const ChangeList& m_list;
};

ChangeList::ChangeList(const Inventory& inventory, Thumbnails& thumbnails)
    : m_inventory(inventory), m_thumbnails(thumbnails),
      m_model(new RecordModel<workflows::RegionChange>(
          {{{},
            [&inventory](const workflows::RegionChange& change) {
                return dotted({inventory.timeOf(change.at.video, change.at.frame), change.at.video,
                               tr("%n person(s) nearby", nullptr, int(change.people.size()))});
            }}},
          this)) {
    setObjectName("changes");
    setAccessibleName(tr("Changes"));
    setModel(m_model);
    setItemDelegate(new CardDelegate(this));
    setUpCardList(*this);
    connect(&thumbnails, &Thumbnails::ready, viewport(), qOverload<>(&QWidget::update));
}

void ChangeList::setChanges(std::vector<workflows::RegionChange> changes) {
    m_model->setRecords({});
    m_model->setRecords(std::move(changes));
}

void ChangeList::setPlaceholder(const QString& text) {
    m_placeholder = text;
    setAccessibleDescription(text);
    viewport()->update();
}

// By the whole width, so that a scroll bar does not change it by coming and going.
int ChangeList::stillHeight() const {
    const int room = width() - verticalScrollBar()->sizeHint().width() - cardMargins.left() - cardMargins.right() -
                     (peopleShown + 1) * stillGap;
    return std::clamp(int(room / (2 * sceneAspect + peopleShown * portraitAspect)), 40, 200);
}

std::vector<ChangeList::Still> ChangeList::stillsOf(const QModelIndex& row) const {
    const workflows::RegionChange& change = *m_model->recordAt(row);
    const QRect inside = visualRect(row).marginsRemoved(cardMargins);
    QPoint corner(inside.left(), inside.top() + headlineHeight(fontMetrics()));
    std::vector<Still> stills;
    const auto add = [&](const workflows::VideoMoment& moment, const QString& caption, const stakeout::Box* person) {
        const QRect area(corner, QSize(int(stillHeight() * (person ? portraitAspect : sceneAspect)), stillHeight()));
        corner.rx() += area.width() + stillGap;
        if (const Video* video = m_inventory.video(moment.video)) {
            const QRectF subject = media::rectOf(person ? *person : change.box);
            stills.push_back(
                {area, moment, caption, subject, viewAround(subject, person ? 1.2 : 2.0, area.size(), *video)});
        }
    };
    add(change.before, tr("Before"), nullptr);
    add(change.after, tr("After"), nullptr);
    for (const workflows::Bystander& person :
         std::span(change.people).first(std::min<std::size_t>(peopleShown, change.people.size()))) {
        add(person.moment, person.track, &person.box);
    }
    return stills;
}

void ChangeList::paintCard(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& row) const {
    const workflows::RegionChange& change = *m_model->recordAt(row);
    const widgets::ThemeColours& colours = widgets::themeColours();
    paintRowBackground(painter, option);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRect inside = option.rect.marginsRemoved(cardMargins);
    QRect line(inside.topLeft(), QSize(inside.width(), headlineHeight(option.fontMetrics)));
    constexpr int barWidth = 48;
    paintShareBar(painter, QRect(line.right() - barWidth, line.top(), barWidth, line.height()), change.score,
                  colours.accent);
    line.setRight(line.right() - barWidth - 10);
    const QString people = change.people.empty() ? tr("nobody tracked nearby")
                                                 : tr("%n person(s) nearby", nullptr, int(change.people.size()));
    painter.setPen(colours.muted);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, people);
    line.setRight(line.right() - option.fontMetrics.horizontalAdvance(people) - 10);
    QFont strong = option.font;
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    painter.setPen(colours.text);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_inventory.timeOf(change.at.video, change.at.frame),
                                                      Qt::ElideLeft, line.width()));
    QFont small = option.font;
    small.setPixelSize(11);
    painter.setFont(small);
    for (int position = 0; const Still& still : stillsOf(row)) {
        paintStill(painter, still, position++ < 2);
    }
}

void ChangeList::paintStill(QPainter& painter, const Still& still, bool isOutlined) const {
    const Volume part{still.moment.video,
                      {still.moment.frame, still.moment.frame},
                      {still.view.x(), still.view.y(), still.view.width(), still.view.height()}};
    const QImage image = m_thumbnails.image({.volume = part}, {}, still.area.size(),
                                            painter.device()->devicePixelRatioF(), widgets::makeCrop);
    paintRoundedStill(painter, still.area, image);
    if (isOutlined && !image.isNull()) {
        painter.setPen(QPen(widgets::regionColour, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(media::fitted(still.view, still.area).mapRect(still.subject) & QRectF(still.area));
    }
    media::paintCaption(painter, still.caption, still.area, Qt::AlignBottom | Qt::AlignLeft);
}

void ChangeList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (changes().empty()) {
        QPainter painter(viewport());
        const QRect area = viewport()->rect();
        const int top = area.height() / 3;
        widgets::paintIcon(painter, "changes", QRectF(area.center().x() - 18, top - 48, 36, 36),
                           widgets::themeColours().faint);
        painter.setPen(widgets::themeColours().muted);
        painter.drawText(area.adjusted(48, top, -48, 0), Qt::AlignHCenter | Qt::TextWordWrap, m_placeholder);
    }
}

void ChangeList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

void ChangeList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex row = indexAt(event->pos());
    if (!row.isValid() || row != currentIndex()) {
        QListView::mousePressEvent(event);
        return;
    }
    for (const Still& still : stillsOf(row)) {
        if (still.area.contains(event->pos())) {
            emit momentChosen(still.moment);
            return;
        }
    }
    emit changeChosen(*m_model->recordAt(row));
}

void ChangeList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid()) {
        emit changeChosen(*m_model->recordAt(current));
    }
}

} // namespace stakeout::ui
