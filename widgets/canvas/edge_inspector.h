#pragma once

#include "query/edge_relations.h"
#include "widgets/canvas/inspector_page.h"

namespace stakeout::widgets {

class ChipGroup;
class QueryDocument;

/// Edits the selected edge.
class EdgeInspector : public QWidget {
    Q_OBJECT

public:
    explicit EdgeInspector(QueryDocument& document);

    void showEdge(const query::Edge& edge);

private:
    QLayout* makeHeader();
    void addTimeRows();
    ChipGroup* makeChips(const std::vector<query::Relation>& relations);
    void editEdge(const QString& title, const std::function<void(query::Edge&)>& change, bool merges = false);

    QueryDocument& m_document;
    InspectorPage* m_page;
    QLabel* m_title = nullptr;
    std::vector<ChipGroup*> m_chips;
    ChipGroup* m_identity = nullptr;
    SecondsField* m_least = nullptr;
    SecondsField* m_most = nullptr;
    SecondsField* m_duration = nullptr;
};

} // namespace stakeout::widgets
