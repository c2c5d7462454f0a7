#pragma once

#include <QListView>

class QSortFilterProxyModel;

namespace stakeout::ui {

class ReturnsModel;
class Thumbnails;

/// The returns that pass the filter. With none to show, it says why.
class ReturnsList : public QListView {
    Q_OBJECT

public:
    ReturnsList(ReturnsModel& returns, Thumbnails& thumbnails, QWidget* parent = nullptr);

    /// Empty while there are returns to show.
    QString placeholder() const;
    void keyboardSearch(const QString&) override {}

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void followModel();

    ReturnsModel& m_returns;
    QSortFilterProxyModel* m_filtered;
    /// Rows are leaving, so the view's own choice of a current one is not the user's.
    bool m_isFiltering = false;
};

} // namespace stakeout::ui
