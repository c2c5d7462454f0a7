#include "widgets/canvas/query_document.h"

#include "query/graph.h"
#include "scene/error.h"

namespace stakeout::widgets {

class QueryDocument::Step : public QUndoCommand {
public:
    Step(QueryDocument& document, const QString& title, query::Query after, query::Selection selectedAfter,
         Merging merging)
        : QUndoCommand(title), m_document(document), m_before(document.query()), m_after(std::move(after)),
          m_selectedBefore(document.selection()), m_selectedAfter(std::move(selectedAfter)), m_merging(merging) {}

    void undo() override { restore(m_before, m_selectedBefore); }
    void redo() override { restore(m_after, m_selectedAfter); }
    int id() const override { return m_merging == Merging::WithPrevious ? 1 : -1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Step*>(command);
        if (next->text() != text() || next->m_selectedAfter != m_selectedAfter) {
            return false;
        }
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    void restore(query::Query query, const query::Selection& selection) {
        if (m_before.learner == m_after.learner && m_before.name == m_after.name) {
            query.learner = m_document.query().learner;
        }
        m_document.restore(query, selection);
    }

    QueryDocument& m_document;
    query::Query m_before;
    query::Query m_after;
    query::Selection m_selectedBefore;
    query::Selection m_selectedAfter;
    Merging m_merging;
};

QueryDocument::QueryDocument(QObject* parent)
    : QObject(parent), m_problems(query::problemsOf(m_query)), m_undoStack(new QUndoStack(this)) {}

const query::Node* QueryDocument::soleNode() const {
    return m_selection.size() == 1 && m_selection.edges.empty() ? query::findNode(m_query, m_selection.nodes[0])
                                                                : nullptr;
}

const query::Edge* QueryDocument::soleEdge() const {
    return m_selection.size() == 1 && m_selection.nodes.empty() ? query::findEdge(m_query, m_selection.edges[0])
                                                                : nullptr;
}

void QueryDocument::edit(const QString& title, const std::function<void(query::Query&)>& change, Merging merging) {
    const auto changeAndKeepSelection = [&](query::Query& query) {
        change(query);
        return m_selection;
    };
    push(title, changeAndKeepSelection, merging);
}

void QueryDocument::editAndSelect(const QString& title, const std::function<query::Selection(query::Query&)>& change) {
    push(title, change, Merging::Never);
}

void QueryDocument::replace(const query::Query& query) {
    editAndSelect(tr("Replace query"), [&](query::Query& current) {
        current = query;
        return query::Selection{};
    });
    m_undoStack->setClean();
    emit replaced();
}

void QueryDocument::select(const query::Selection& selection) {
    if (selection != m_selection) {
        m_selection = selection;
        emit changed();
    }
}

void QueryDocument::addNodeAt(const QString& className, QPointF position) {
    editAndSelect(tr("Add node"),
                  [&](query::Query& query) { return query::Selection{{query::addNode(query, className, position)}}; });
}

void QueryDocument::addLaterSelfAt(NodeId node, QPointF position) {
    editAndSelect(tr("Add node"),
                  [&](query::Query& query) { return query::Selection{{query::addLaterSelf(query, node, position)}}; });
}

void QueryDocument::join(NodeId from, NodeId to) {
    editAndSelect(tr("Join nodes"),
                  [&](query::Query& query) { return query::Selection{.edges = {query::joinNodes(query, from, to)}}; });
}

void QueryDocument::moveSelection(QPointF by, Merging merging) {
    const auto move = [&](query::Query& query) {
        for (const NodeId node : m_selection.nodes) {
            query::findNode(query, node)->position += by;
        }
    };
    edit(tr("Move"), move, merging);
}

void QueryDocument::push(const QString& title, const std::function<query::Selection(query::Query&)>& change,
                         Merging merging) {
    query::Query after = m_query;
    query::Selection selected;
    try {
        selected = change(after);
    } catch (const Error& error) {
        emit refused(error.message());
        return;
    }
    if (after == m_query) {
        // A control may show a value that the change did not accept.
        m_selection = selected;
        emit changed();
    } else {
        m_undoStack->push(new Step(*this, title, std::move(after), selected, merging));
    }
}

void QueryDocument::restore(const query::Query& query, const query::Selection& selection) {
    // The name chooses the marks, and the learner refines the ranking.
    const bool mattersToSearch =
        !query::searchAlike(m_query, query) || m_query.name != query.name || m_query.learner != query.learner;
    m_query = query;
    m_selection = selection;
    std::erase_if(m_selection.nodes, [&](NodeId node) { return !query::findNode(m_query, node); });
    std::erase_if(m_selection.edges, [&](EdgeId edge) { return !query::findEdge(m_query, edge); });
    if (mattersToSearch) {
        m_problems = query::problemsOf(m_query);
    }
    emit changed();
    emit queryEdited(mattersToSearch);
}

} // namespace stakeout::widgets
