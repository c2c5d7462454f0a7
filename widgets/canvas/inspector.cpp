#include "widgets/canvas/inspector.h"

#include "widgets/canvas/edge_inspector.h"
#include "widgets/canvas/node_inspector.h"
#include "widgets/canvas/query_document.h"
#include "widgets/canvas/query_inspector.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTextDocument>
#include <QTreeWidget>

namespace stakeout::widgets {

Inspector::Inspector(QueryDocument& document, QWidget* parent)
    : QStackedWidget(parent), m_document(document), m_node(new NodeInspector(document)),
      m_edge(new EdgeInspector(document)), m_query(new QueryInspector(document)), m_steps(new QTreeWidget) {
    setObjectName("inspector");
    setAccessibleName(tr("Inspector"));
    addWidget(m_node);
    addWidget(m_edge);
    addWidget(m_query);
    m_steps->setObjectName("searchSteps");
    m_steps->setAccessibleName(tr("Search steps"));
    m_steps->setHeaderLabels({tr("Step"), tr("Considered"), tr("Kept")});
    m_steps->setRootIsDecorated(false);
    m_steps->setFrameShape(QFrame::NoFrame);
    m_steps->header()->setStretchLastSection(false);
    m_steps->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_steps->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_query->setTabVisible(m_query->addTab(m_steps, tr("Search steps")), false);
    connect(&document, &QueryDocument::changed, this, &Inspector::showDocument);
    setTerms({});
}

void Inspector::setTerms(const ArchiveTerms& terms) {
    m_node->setTerms(terms);
    m_query->setTerms(terms);
    showDocument();
}

void Inspector::setExplanation(const std::optional<query::Explanation>& explanation) {
    const int tab = m_query->indexOf(m_steps);
    if (explanation.has_value() != m_query->isTabVisible(tab)) {
        m_query->setTabVisible(tab, explanation.has_value());
        m_query->setCurrentIndex(explanation ? tab : 0);
    }
    m_steps->clear();
    for (const query::SearchStep& step : explanation.value_or(query::Explanation{}).steps) {
        auto* row = new QTreeWidgetItem(m_steps, {step.description, locale().toString(qint64(step.considered)),
                                                  locale().toString(qint64(step.kept))});
        row->setToolTip(0, Qt::convertFromPlainText(step.description));
        for (const int column : {1, 2}) {
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

bool Inspector::event(QEvent* event) {
    // Undo and redo that no field has taken are meant for the query, whatever they do elsewhere in the window.
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            if (event->type() == QEvent::KeyPress) {
                key->matches(QKeySequence::Undo) ? m_document.undoStack()->undo() : m_document.undoStack()->redo();
            }
            event->accept();
            return true;
        }
    }
    return QStackedWidget::event(event);
}

void Inspector::showDocument() {
    if (const query::Node* node = m_document.soleNode()) {
        m_node->showNode(*node);
        setCurrentWidget(m_node);
    } else if (const query::Edge* edge = m_document.soleEdge()) {
        m_edge->showEdge(*edge);
        setCurrentWidget(m_edge);
    } else {
        m_query->showQuery(m_document.query());
        setCurrentWidget(m_query);
    }
}

} // namespace stakeout::widgets
