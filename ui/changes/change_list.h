#pragma once

#include "ui/common/record_model.h"
#include "workflows/region_changes.h"

#include <QListView>

namespace stakeout::ui {

class Inventory;
class Thumbnails;

/// A card for each change: its time, a picture before and after, and the people who were there.
class ChangeList : public QListView {
    Q_OBJECT

public:
    ChangeList(const Inventory& inventory, Thumbnails& thumbnails);

    void setChanges(std::vector<workflows::RegionChange> changes);
    const std::vector<workflows::RegionChange>& changes() const { return m_model->records(); }
    /// Shown while there are none.
    void setPlaceholder(const QString& text);

    struct Still {
        QRect area;
        workflows::VideoMoment moment;
        QString caption;
        /// What it is of, and the part of the picture that it shows, in the video's pixels.
        QRectF subject;
        QRectF view;
    };
    /// Those of one row: before, after, and as many people as fit.
    std::vector<Still> stillsOf(const QModelIndex& row) const;

signals:
    void changeChosen(const stakeout::workflows::RegionChange& change);
    /// A still of the current change was clicked.
    void momentChosen(const stakeout::workflows::VideoMoment& moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class CardDelegate;

    int stillHeight() const;
    void paintCard(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& row) const;
    void paintStill(QPainter& painter, const Still& still, bool isOutlined) const;

    const Inventory& m_inventory;
    Thumbnails& m_thumbnails;
    RecordModel<workflows::RegionChange>* m_model;
    QString m_placeholder;
};

} // namespace stakeout::ui
