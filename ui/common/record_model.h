#pragma once

#include "ui/common/wording.h"

#include <QAbstractTableModel>

#include <functional>
#include <vector>

namespace stakeout::ui {

/// A read-only table with a row for each record.
template <typename Record>
class RecordModel : public QAbstractTableModel {
public:
    struct Column {
        QString title;
        std::function<QString(const Record&)> text;
        QString help;
    };

    RecordModel(std::vector<Column> columns, QObject* parent)
        : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

    /// With as many records as before, the selection and the scrolling stay.
    void setRecords(std::vector<Record> records) {
        if (records.size() == m_records.size() && !records.empty()) {
            m_records = std::move(records);
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
            return;
        }
        beginResetModel();
        m_records = std::move(records);
        endResetModel();
    }

    void appendRecords(const std::vector<Record>& records) {
        if (!records.empty()) {
            beginInsertRows({}, rowCount(), rowCount() + int(records.size()) - 1);
            m_records.insert(m_records.end(), records.begin(), records.end());
            endInsertRows();
        }
    }

    /// Null for an invalid index.
    const Record* recordAt(const QModelIndex& cell) const { return cell.isValid() ? &m_records[cell.row()] : nullptr; }
    const std::vector<Record>& records() const { return m_records; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_records.size()); }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_columns.size());
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (!cell.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const QString text = m_columns[cell.column()].text(m_records[cell.row()]);
        return role == Qt::DisplayRole ? text : plainTip(text);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        return role == Qt::DisplayRole ? m_columns[section].title : m_columns[section].help;
    }

private:
    std::vector<Column> m_columns;
    std::vector<Record> m_records;
};

} // namespace stakeout::ui
