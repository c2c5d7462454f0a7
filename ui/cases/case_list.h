#pragma once

#include "ui/common/record_model.h"
#include "workflows/cases.h"

#include <QListView>

namespace stakeout::ui {

class CaseBook;
class Inventory;
class Thumbnails;

/// The open case's items in order of time, as cards along a line.
class CaseList : public QListView {
    Q_OBJECT

public:
    CaseList(CaseBook& book, const Inventory& inventory, Thumbnails& thumbnails);

protected:
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class CardDelegate;

    void followBook();
    void paintCard(QPainter& painter, const QStyleOptionViewItem& option, int position) const;
    void paintNumber(QPainter& painter, const QRect& card, int position) const;
    void paintWords(QPainter& painter, QRect line, const workflows::CaseEntry& entry) const;

    CaseBook& m_book;
    const Inventory& m_inventory;
    Thumbnails& m_thumbnails;
    RecordModel<workflows::CaseEntry>* m_model;
};

} // namespace stakeout::ui
