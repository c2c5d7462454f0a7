#pragma once

#include <QAbstractItemDelegate>

namespace stakeout::ui {

class ReturnsModel;
class Thumbnails;

/// Paints a return: its still, rank, score, place, time and mark. The view's model must be a proxy of `returns`.
class ReturnDelegate : public QAbstractItemDelegate {
public:
    ReturnDelegate(const ReturnsModel& returns, Thumbnails& thumbnails, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& item) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& item) const override;

private:
    void paintStill(QPainter& painter, const QRect& area, int position) const;
    void paintHeadline(QPainter& painter, QRect line, int position) const;
    void paintMark(QPainter& painter, QRect& line, int position) const;
    void paintPlaceAndTime(QPainter& painter, QRect line, int position) const;

    const ReturnsModel& m_returns;
    Thumbnails& m_thumbnails;
};

} // namespace stakeout::ui
