#include "ui/returns/returns_list.h"

#include "ui/common/card_list.h"
#include "ui/returns/return_delegate.h"
#include "ui/returns/returns_model.h"
#include "ui/review/thumbnails.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSortFilterProxyModel>

namespace stakeout::ui {
namespace {

class FilteredReturns : public QSortFilterProxyModel {
public:
    FilteredReturns(ReturnsModel& returns, QObject* parent) : QSortFilterProxyModel(parent), m_returns(returns) {
        setSourceModel(&returns);
        connect(&returns, &ReturnsModel::filterChanged, this, &QSortFilterProxyModel::invalidate);
        sort(0);
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex&) const override { return m_returns.passesFilter(row); }
    bool lessThan(const QModelIndex& a, const QModelIndex& b) const override {
        return m_returns.placeOf(a.row()) < m_returns.placeOf(b.row());
    }

private:
    const ReturnsModel& m_returns;
};

} // namespace

ReturnsList::ReturnsList(ReturnsModel& returns, Thumbnails& thumbnails, QWidget* parent)
    : QListView(parent), m_returns(returns), m_filtered(new FilteredReturns(returns, this)) {
    connect(m_filtered, &QAbstractItemModel::rowsAboutToBeRemoved, this, [this] { m_isFiltering = true; });
    connect(m_filtered, &QAbstractItemModel::rowsRemoved, this, [this] { m_isFiltering = false; });
    setObjectName("returns");
    setAccessibleName(tr("Returns"));
    setModel(m_filtered);
    setItemDelegate(new ReturnDelegate(returns, thumbnails, this));
    setUniformItemSizes(true);
    setUpCardList(*this);
    connect(this, &QListView::activated, &returns, &ReturnsModel::revisit);
    connect(&thumbnails, &Thumbnails::ready, viewport(), qOverload<>(&QWidget::update));
    for (const auto signal : {&ReturnsModel::currentChanged, &ReturnsModel::listingChanged,
                              &ReturnsModel::filterChanged, &ReturnsModel::verdictsChanged}) {
        connect(&returns, signal, this, &ReturnsList::followModel);
    }
}

QString ReturnsList::placeholder() const {
    const Listing& listing = *m_returns.listing();
    if (m_filtered->rowCount() > 0) {
        return {};
    }
    if (!listing.reasonNotSearched.isEmpty()) {
        return listing.reasonNotSearched;
    }
    if (!listing.returns.empty()) {
        return tr("No return passes the filter.");
    }
    if (!listing.isFinal) {
        return tr("Nothing has been found so far.");
    }
    return listing.isRanked() ? tr("Nothing matches. Loosen the graph, or open Coverage to see what the archive lacks.")
                              : tr("There are none.");
}

void ReturnsList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(widgets::themeColours().muted);
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder());
}

void ReturnsList::mousePressEvent(QMouseEvent* event) {
    if (currentIndex().isValid() && indexAt(event->pos()) == currentIndex()) {
        m_returns.revisit();
    }
    QListView::mousePressEvent(event);
}

void ReturnsList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid() && !m_isFiltering) {
        m_returns.setCurrent(m_filtered->mapToSource(current).row());
    }
}

void ReturnsList::followModel() {
    const QModelIndex wanted = m_filtered->mapFromSource(m_returns.index(m_returns.current()));
    if (wanted != currentIndex() || !selectionModel()->hasSelection()) {
        selectionModel()->setCurrentIndex(wanted, QItemSelectionModel::ClearAndSelect);
    }
    setAccessibleDescription(placeholder());
    viewport()->update();
}

} // namespace stakeout::ui
