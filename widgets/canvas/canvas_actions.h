#pragma once

#include <QAction>

namespace stakeout::widgets {

class GraphCanvas;
class QueryDocument;

/// The commands that work on a canvas, enabled as the selection allows.
class CanvasActions : public QObject {
    Q_OBJECT

public:
    CanvasActions(QueryDocument& document, GraphCanvas& canvas);

    /// One for each kind, with its class as data.
    QList<QAction*> adding;
    QAction* undo;
    QAction* redo;
    QAction* addLater;
    QAction* join;
    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* remove;
    QAction* selectAll;
    QAction* tidy;
    QAction* zoomOut;
    QAction* zoomIn;
    QAction* fit;

private:
    QAction* make(const char* name, const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                  const std::function<void()>& run);
    void makeAdding();
    void makeEditing();
    void makeViewing();
    void addAtFreePlace(const QString& className);
    void joinSelection();
    void copySelection();
    void removeSelection();
    void enableForSelection();

    QueryDocument& m_document;
    GraphCanvas& m_canvas;
};

} // namespace stakeout::widgets
