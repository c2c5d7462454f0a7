#pragma once

#include "query/explanation.h"
#include "query/query.h"
#include "scene/return.h"
#include "widgets/canvas/inspector_page.h"

#include <QStackedWidget>

class QTreeWidget;

namespace stakeout::widgets {

class EdgeInspector;
class NodeInspector;
class QueryDocument;
class QueryInspector;

/// Edits the selected node or edge, or else the query as a whole.
class Inspector : public QStackedWidget {
    Q_OBJECT

public:
    explicit Inspector(QueryDocument& document, QWidget* parent = nullptr);

    void setTerms(const ArchiveTerms& terms);
    /// Adds a tab with the steps of a search, or takes it away.
    void setExplanation(const std::optional<query::Explanation>& explanation);

protected:
    bool event(QEvent* event) override;

private:
    void showDocument();

    QueryDocument& m_document;
    NodeInspector* m_node;
    EdgeInspector* m_edge;
    QueryInspector* m_query;
    QTreeWidget* m_steps;
};

} // namespace stakeout::widgets
