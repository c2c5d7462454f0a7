#include "widgets/canvas/flow_layout.h"

#include <QWidget>

namespace stakeout::widgets {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
}

void FlowLayout::addItem(QLayoutItem* item) {
    m_items.emplace_back(item);
}

int FlowLayout::count() const {
    return int(m_items.size());
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? m_items[std::size_t(index)].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    if (!itemAt(index)) {
        return nullptr;
    }
    QLayoutItem* item = m_items[std::size_t(index)].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

bool FlowLayout::hasHeightForWidth() const {
    return true;
}

int FlowLayout::heightForWidth(int width) const {
    int height = 0;
    for (const QRect& place : placesIn(width)) {
        height = std::max(height, place.y() + place.height());
    }
    return height;
}

QSize FlowLayout::sizeHint() const {
    return minimumSize();
}

QSize FlowLayout::minimumSize() const {
    return {120, heightForWidth(QWIDGETSIZE_MAX)};
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const std::vector<QRect> places = placesIn(area.width());
    for (std::size_t item = 0; item < places.size(); ++item) {
        m_items[item]->setGeometry(places[item].translated(area.topLeft()));
    }
}

std::vector<QRect> FlowLayout::placesIn(int width) const {
    constexpr int gap = 4;
    int rowHeight = 0;
    for (const auto& item : m_items) {
        rowHeight = std::max(rowHeight, item->sizeHint().height());
    }
    std::vector<QRect> places;
    QPoint next;
    for (const auto& item : m_items) {
        const int itemWidth = std::min(item->sizeHint().width(), width);
        if (next.x() + itemWidth > width) {
            next = {0, next.y() + rowHeight + gap};
        }
        places.emplace_back(next, QSize(itemWidth, rowHeight));
        next.rx() += item->isEmpty() ? 0 : itemWidth + gap;
    }
    return places;
}

} // namespace stakeout::widgets
