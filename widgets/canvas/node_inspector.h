#pragma once

#include "query/query.h"
#include "vocabulary/terms.h"
#include "widgets/canvas/inspector_page.h"

class QComboBox;
class QLineEdit;

namespace stakeout::widgets {

class ChipGroup;
class QueryDocument;

/// Edits the selected node.
class NodeInspector : public QWidget {
    Q_OBJECT

public:
    explicit NodeInspector(QueryDocument& document);

    void setTerms(const ArchiveTerms& terms);
    void showNode(const query::Node& node);

private:
    QLayout* makeHeader();
    InspectorPage* makeActionPage();
    InspectorPage* makeLooksPage();
    InspectorPage* makePlacePage();
    ChipGroup* makeAttributeChips(const std::vector<vocabulary::AttributeGroup>& groups);
    void connectAttributes(ChipGroup* chips);
    void showAttributes(const query::Node& node);
    void showPlace(const query::Node& node);
    void applyClass(const QString& className);
    void editNode(const QString& title, const std::function<void(query::Query&, query::Node&)>& change,
                  bool merges = false);

    QueryDocument& m_document;
    ArchiveTerms m_terms;
    QLabel* m_badge = nullptr;
    QLineEdit* m_name = nullptr;
    QComboBox* m_class = nullptr;
    std::vector<ChipGroup*> m_builtIn;
    SecondsField* m_duration = nullptr;
    ChipGroup* m_colours = nullptr;
    ChipGroup* m_labels = nullptr;
    ChipGroup* m_look = nullptr;
    ChipGroup* m_identity = nullptr;
    QLabel* m_noIdentity = nullptr;
    ChipGroup* m_zones = nullptr;
    QLabel* m_noZones = nullptr;
    ChipGroup* m_without = nullptr;
    InspectorPage* m_looksPage = nullptr;
    InspectorPage* m_placePage = nullptr;
};

} // namespace stakeout::widgets
