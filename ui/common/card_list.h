#pragma once

#include <QListView>
#include <QScrollBar>

namespace stakeout::ui {

/// Gives a list the look and feel of a column of cards: no frame, smooth scrolling, and a card that answers to
/// hovering.
inline void setUpCardList(QListView& list) {
    list.setVerticalScrollMode(QListView::ScrollPerPixel);
    list.verticalScrollBar()->setSingleStep(24);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setFrameShape(QFrame::NoFrame);
    list.viewport()->setAttribute(Qt::WA_Hover);
}

} // namespace stakeout::ui
