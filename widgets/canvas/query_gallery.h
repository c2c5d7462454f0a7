#pragma once

#include "query/query.h"

#include <QDialog>

#include <map>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace stakeout::widgets {

/// Previews of saved queries and templates, to pick one from.
class QueryGallery : public QDialog {
    Q_OBJECT

public:
    QueryGallery(const std::vector<query::Query>& saved, QWidget* parent);

    void setSaved(const std::vector<query::Query>& saved);
    /// By the saved query's name.
    void setNewReturns(const std::map<QString, int>& counts);

    struct Entry {
        query::Query query;
        bool isSaved = false;
    };

signals:
    void chosen(const stakeout::query::Query& query);
    void removeRequested(const QString& name);

private:
    void makeList();
    QLayout* makeFooter();
    const Entry* current() const;
    void showBadges();
    void applyFilter();
    void showCurrent();
    void choose();

    std::vector<Entry> m_entries;
    std::map<QString, int> m_newReturns;
    QLineEdit* m_filter;
    QListWidget* m_list;
    QLabel* m_sentence = nullptr;
    QPushButton* m_remove = nullptr;
    QPushButton* m_use = nullptr;
};

} // namespace stakeout::widgets
