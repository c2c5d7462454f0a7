#include "widgets/canvas/canvas_actions.h"

#include "query/graph.h"
#include "query/layout.h"
#include "query/query_file.h"
#include "query/wording.h"
#include "widgets/canvas/graph_canvas.h"
#include "widgets/canvas/query_document.h"
#include "widgets/style/icons.h"

#include <QClipboard>
#include <QGuiApplication>

namespace stakeout::widgets {

CanvasActions::CanvasActions(QueryDocument& document, GraphCanvas& canvas)
    : QObject(&canvas), m_document(document), m_canvas(canvas) {
    makeAdding();
    makeEditing();
    makeViewing();
    for (const QList<QAction*>& group :
         {adding + QList{addLater, join}, QList{undo, redo}, QList{cut, copy, paste, remove, selectAll},
          QList{tidy, fit, zoomIn, zoomOut}}) {
        canvas.addActions(group);
        canvas.addAction(QString())->setSeparator(true);
    }
    connect(&document, &QueryDocument::changed, this, &CanvasActions::enableForSelection);
    connect(document.undoStack(), &QUndoStack::indexChanged, this, &CanvasActions::enableForSelection);
    enableForSelection();
}

QAction* CanvasActions::make(const char* name, const QString& text, const QString& icon,
                             const QList<QKeySequence>& keys, const std::function<void()>& run) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(QStringLiteral("%1 (%2)").arg(text, keys.first().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, run);
    return action;
}

void CanvasActions::makeAdding() {
    const auto add = [this](const char* name, const QString& text, const QString& className, Qt::Key key) {
        QAction* action = make(name, text, className, {key}, [=, this] { addAtFreePlace(className); });
        action->setData(className);
        action->setIconText(query::capitalised(query::classTitle(className)));
        action->setToolTip(tr("Drag onto the canvas, or click to add (%1)").arg(action->shortcut().toString()));
        adding << action;
    };
    add("addPerson", tr("Add person"), "person", Qt::Key_P);
    add("addVehicle", tr("Add vehicle"), "vehicle", Qt::Key_V);
    add("addObject", tr("Add object"), "object", Qt::Key_O);
    addLater = make("addLater", tr("Add same thing later"), "later", {Qt::Key_T}, [this] {
        const query::Node& node = *m_document.soleNode();
        m_document.addLaterSelfAt(
            node.id, query::freePlace(m_document.query(), node.position + QPointF(query::layoutPitch.width(), 0)));
    });
    join = make("joinNodes", tr("Join selected nodes"), "link", {Qt::Key_E}, [this] { joinSelection(); });
}

void CanvasActions::makeEditing() {
    QUndoStack* history = m_document.undoStack();
    undo = make("undoEdit", tr("Undo query edit"), "undo", {QKeySequence::Undo}, [history] { history->undo(); });
    redo = make("redoEdit", tr("Redo query edit"), "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                [history] { history->redo(); });
    copy = make("copyNodes", tr("Copy"), "copy", {QKeySequence::Copy}, [this] { copySelection(); });
    cut = make("cutNodes", tr("Cut"), "cut", {QKeySequence::Cut}, [this] {
        copySelection();
        removeSelection();
    });
    paste = make("pasteNodes", tr("Paste"), "paste", {QKeySequence::Paste}, [this] {
        m_document.editAndSelect(tr("Paste"), [](query::Query& query) {
            return query::pasteInto(
                query, query::queryFromJson(QGuiApplication::clipboard()->text().toUtf8(), tr("The clipboard")));
        });
    });
    remove =
        make("deleteNodes", tr("Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}, [this] { removeSelection(); });
    selectAll = make("selectAllNodes", tr("Select all"), {}, {QKeySequence::SelectAll},
                     [this] { m_document.select(query::wholeOf(m_document.query())); });
}

void CanvasActions::makeViewing() {
    constexpr double zoomStep = 1.25;
    tidy = make("tidyLayout", tr("Tidy layout"), "tidy", {Qt::CTRL | Qt::Key_L}, [this] {
        m_document.edit(tr("Tidy layout"), query::tidyLayout);
        m_canvas.fitGraph();
    });
    zoomIn = make("zoomGraphIn", tr("Zoom in"), "zoom-in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                  [this] { m_canvas.zoomBy(zoomStep); });
    zoomOut = make("zoomGraphOut", tr("Zoom out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus},
                   [this] { m_canvas.zoomBy(1 / zoomStep); });
    fit = make("fitGraph", tr("Fit graph"), "zoom-fit", {Qt::CTRL | Qt::Key_0}, [this] { m_canvas.fitGraph(); });
}

void CanvasActions::addAtFreePlace(const QString& className) {
    const query::Query& query = m_document.query();
    // Two to a row.
    const QPointF place = query.nodes.empty() ? QPointF() : query.nodes.front().position;
    const QPointF beside(query::layoutPitch.width(), 0);
    const QPointF left = query::freePlace(query, place);
    const QPointF right = query::freePlace(query, place + beside);
    m_document.addNodeAt(className, right.y() < left.y() ? right : left);
    m_canvas.setFocus();
}

void CanvasActions::joinSelection() {
    const std::vector<NodeId> nodes = m_document.selection().nodes;
    m_document.editAndSelect(tr("Join nodes"), [&](query::Query& query) {
        query::Selection joined;
        for (std::size_t next = 1; next < nodes.size(); ++next) {
            joined.edges.push_back(query::joinNodes(query, nodes[next - 1], nodes[next]));
        }
        return joined;
    });
}

void CanvasActions::copySelection() {
    QGuiApplication::clipboard()->setText(
        query::queryToJson(query::excerptOf(m_document.query(), m_document.selection())));
}

void CanvasActions::removeSelection() {
    m_document.edit(tr("Delete"), [this](query::Query& query) { query::removeFrom(query, m_document.selection()); });
}

void CanvasActions::enableForSelection() {
    const query::Selection& selection = m_document.selection();
    undo->setEnabled(m_document.undoStack()->canUndo());
    redo->setEnabled(m_document.undoStack()->canRedo());
    addLater->setEnabled(m_document.soleNode() != nullptr);
    join->setEnabled(selection.nodes.size() > 1);
    cut->setEnabled(!selection.nodes.empty());
    copy->setEnabled(!selection.nodes.empty());
    remove->setEnabled(selection.size() > 0);
    for (QAction* action : {selectAll, tidy, zoomIn, zoomOut, fit}) {
        action->setEnabled(!m_document.query().nodes.empty());
    }
}

} // namespace stakeout::widgets
