#pragma once

#include <QModelIndex>
#include <QWidget>

class QAbstractItemModel;
class QTreeView;

namespace stakeout::ui {

/// A table of the archive, with commands below it. It is filled only while it can be seen.
class TableTab : public QWidget {
    Q_OBJECT

protected:
    TableTab() = default;

    /// `leading` goes before the commands' buttons.
    void build(const char* id, const QString& name, QAbstractItemModel* model, const QList<QAction*>& commands,
               QWidget* leading = nullptr);
    QTreeView& table() const { return *m_table; }
    QModelIndexList selectedRows() const;
    /// Has fill() called now, or when the tab is next shown.
    void invalidate();
    void fitColumns();

    virtual void fill() = 0;
    virtual void updateCommands() = 0;
    void showEvent(QShowEvent* event) override;

private:
    QTreeView* m_table = nullptr;
    bool m_isStale = true;
};

} // namespace stakeout::ui
