#include "ui/archive/table_tab.h"

#include "ui/common/controls.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTreeView>

namespace stakeout::ui {

void TableTab::build(const char* id, const QString& name, QAbstractItemModel* model, const QList<QAction*>& commands,
                     QWidget* leading) {
    m_table = tableView(id, name, model);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addActions(commands);
    QHBoxLayout* buttons = row({}, paneMargins);
    if (leading) {
        buttons->addWidget(leading, 2);
    }
    buttons->addStretch(1);
    for (QAction* command : commands) {
        command->setShortcutContext(Qt::WidgetShortcut);
        buttons->addWidget(pushButton(command));
    }

    setLayout(column({m_table, horizontalRule(), buttons}, {}, 0));
    setFocusProxy(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { updateCommands(); });
    connect(model, &QAbstractItemModel::modelReset, this, &TableTab::fitColumns);
    // Space belongs to the player, so Enter selects.
    connect(m_table, &QTreeView::activated, m_table, &QTreeView::setCurrentIndex);
}

QModelIndexList TableTab::selectedRows() const {
    return m_table->selectionModel()->selectedRows();
}

void TableTab::invalidate() {
    m_isStale = !isVisible();
    if (!m_isStale) {
        fill();
        updateCommands();
    }
}

void TableTab::fitColumns() {
    constexpr int widest = 260;
    for (int i = 0; i + 1 < m_table->header()->count(); ++i) {
        m_table->resizeColumnToContents(i);
        m_table->setColumnWidth(i, std::min(m_table->columnWidth(i), widest));
    }
}

void TableTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_isStale) {
        invalidate();
    }
}

} // namespace stakeout::ui
