#pragma once

#include "query/editing.h"
#include "query/validation.h"

#include <QUndoStack>

#include <functional>

namespace stakeout::widgets {

/// The query being drawn, with its selection, problems and history. Every change goes through edit().
class QueryDocument : public QObject {
    Q_OBJECT

public:
    explicit QueryDocument(QObject* parent = nullptr);

    const query::Query& query() const { return m_query; }
    const query::Selection& selection() const { return m_selection; }
    const std::vector<query::Problem>& problems() const { return m_problems; }
    QUndoStack* undoStack() const { return m_undoStack; }
    /// Null unless it is all that is selected.
    const query::Node* soleNode() const;
    const query::Edge* soleEdge() const;

    /// Steps that follow each other under one title and selection may be undone as one.
    enum class Merging : std::uint8_t { Never, WithPrevious };

    /// Makes one step of history. If `change` throws Error, nothing changes and refused() says why.
    void edit(const QString& title, const std::function<void(query::Query&)>& change, Merging merging = Merging::Never);
    /// The same, for a change that returns what to select.
    void editAndSelect(const QString& title, const std::function<query::Selection(query::Query&)>& change);
    void replace(const query::Query& query);
    /// What feedback has learned is no edit: it makes no step, and undoing edits keeps it.
    void setLearner(const QByteArray& learner) { m_query.learner = learner; }
    void select(const query::Selection& selection);

    void addNodeAt(const QString& className, QPointF position);
    void addLaterSelfAt(NodeId node, QPointF position);
    void join(NodeId from, NodeId to);
    void moveSelection(QPointF by, Merging merging = Merging::Never);

signals:
    /// The query, the selection or both.
    void changed();
    void queryEdited(bool mattersToSearch);
    /// Another graph has taken this one's place.
    void replaced();
    void refused(const QString& sentence);

private:
    class Step;

    void push(const QString& title, const std::function<query::Selection(query::Query&)>& change, Merging merging);
    void restore(const query::Query& query, const query::Selection& selection);

    query::Query m_query;
    query::Selection m_selection;
    std::vector<query::Problem> m_problems;
    QUndoStack* m_undoStack;
};

} // namespace stakeout::widgets
