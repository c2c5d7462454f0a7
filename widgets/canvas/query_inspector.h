#pragma once

#include "query/query.h"
#include "widgets/canvas/inspector_page.h"

#include <QTabWidget>

class QCheckBox;
class QDateEdit;
class QLineEdit;
class QTimeEdit;

namespace stakeout::widgets {

class ChipGroup;
class QueryDocument;

/// Edits what belongs to the query as a whole: where and when to search, and the shape of its returns.
class QueryInspector : public QTabWidget {
    Q_OBJECT

public:
    explicit QueryInspector(QueryDocument& document);

    void setTerms(const ArchiveTerms& terms);
    void showQuery(const query::Query& query);

private:
    InspectorPage* makeScopePage();
    InspectorPage* makeReturnsPage();
    void applyDays();
    void applyTimes();
    void showScope(const query::Scope& scope);

    QueryDocument& m_document;
    QLineEdit* m_description = nullptr;
    InspectorPage* m_scopePage = nullptr;
    ChipGroup* m_cameras = nullptr;
    ChipGroup* m_period = nullptr;
    QCheckBox* m_limitsDays = nullptr;
    QDateEdit* m_firstDay = nullptr;
    QDateEdit* m_lastDay = nullptr;
    QCheckBox* m_limitsTimes = nullptr;
    QTimeEdit* m_fromTime = nullptr;
    QTimeEdit* m_toTime = nullptr;
    ChipGroup* m_subject = nullptr;
    ChipGroup* m_box = nullptr;
    SecondsField* m_padBefore = nullptr;
    SecondsField* m_padAfter = nullptr;
    /// Set while the fields are being filled, so that they do not report it as an edit.
    bool m_isShowing = false;
};

} // namespace stakeout::widgets
