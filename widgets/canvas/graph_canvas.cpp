#include "widgets/canvas/graph_canvas.h"

#include "query/sentence.h"
#include "widgets/canvas/graph_reading.h"
#include "widgets/canvas/query_document.h"
#include "widgets/style/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include <cmath>

namespace stakeout::widgets {
namespace {

/// The palette floats over the top, and hints stand at the bottom.
constexpr QMarginsF canvasMargins{16, 56, 16, 28};
constexpr double canvasGridStep = 20;

QPointF directionOfKey(int key) {
    return {double(int(key == Qt::Key_Right) - int(key == Qt::Key_Left)),
            double(int(key == Qt::Key_Down) - int(key == Qt::Key_Up))};
}

bool extendsSelection(const QInputEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

GraphCanvas::GraphCanvas(QueryDocument& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setObjectName("graphCanvas");
    setAccessibleName(tr("Query graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(160);
    connect(&document, &QueryDocument::changed, this, &GraphCanvas::showDocument);
    connect(&document, &QueryDocument::queryEdited, this, &GraphCanvas::keepGraphInView);
    connect(&document, &QueryDocument::replaced, this, &GraphCanvas::fitGraph);
    showDocument();
}

void GraphCanvas::setFactors(const std::vector<Factor>& factors) {
    m_decoration.factors = factors;
    update();
}

void GraphCanvas::setExplanation(const std::optional<query::Explanation>& explanation) {
    m_decoration.explanation = explanation;
    update();
}

void GraphCanvas::zoomBy(double factor) {
    m_viewport.zoomBy(factor, room().center());
    pan({});
}

void GraphCanvas::fitGraph() {
    m_viewport.fit(m_geometry.bounds(), room());
    m_followsGraph = true;
    update();
}

QPoint GraphCanvas::centreOf(const query::Selection& items) const {
    return m_viewport.transform().map(m_geometry.areaOf(items).center()).toPoint();
}

QPoint GraphCanvas::handleOf(NodeId node) const {
    return m_viewport.transform().map(m_geometry.shapeOf(node)->handle()).toPoint();
}

void GraphCanvas::beginPlacing(const QString& className) {
    m_gesture = placingGesture(m_document, className);
    setFocus();
}

void GraphCanvas::dragTo(QPoint point) {
    if (m_gesture) {
        m_preview = m_gesture->dragTo(m_viewport.toCanvas(point));
        m_decoration.hovered = {{m_preview.target}};
        showGraph(m_preview.query ? *m_preview.query : m_document.query());
    }
}

void GraphCanvas::dropAt(QPoint point) {
    const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    endGesture();
    if (gesture) {
        gesture->finish(m_viewport.toCanvas(point));
    }
}

void GraphCanvas::endGesture() {
    m_gesture.reset();
    m_isDragging = false;
    m_preview = {};
    m_decoration.hovered = {};
    showGraph(m_document.query());
}

void GraphCanvas::showGraph(const query::Query& query) {
    m_geometry = GraphGeometry(query);
    update();
    emit shown(query.nodes.empty());
}

void GraphCanvas::showDocument() {
    // A drag cannot go on over a graph that something else has changed.
    endGesture();
    m_decoration.selected = m_document.selection();
    m_decoration.faulty = {};
    for (const query::Problem& problem : m_document.problems()) {
        m_decoration.faulty.add({problem.nodes, problem.edges});
    }
    const QStringList selected = describeItems(m_document, m_geometry, m_document.selection(), {});
    setAccessibleDescription(selected.isEmpty() ? query::sentenceOf(m_document.query()) : selected.join('\n'));
}

void GraphCanvas::keepGraphInView() {
    const QRectF shown = m_viewport.transform().mapRect(m_geometry.bounds());
    const QRectF allowed = room().adjusted(-12, -12, 12, 12);
    if (shown.isEmpty() || !allowed.intersects(shown) || (m_followsGraph && !allowed.contains(shown))) {
        fitGraph();
    } else if (!m_followsGraph && m_document.selection().size() == 1) {
        m_viewport.reveal(m_geometry.areaOf(m_document.selection()), room());
    }
}

void GraphCanvas::pan(QPointF by) {
    m_viewport.pan(by);
    m_viewport.keepInSight(m_geometry.bounds(), room());
    m_followsGraph = false;
    update();
}

QRectF GraphCanvas::room() const {
    return QRectF(rect()).marginsRemoved(canvasMargins);
}

bool GraphCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && responseTo(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QStringList lines = describeItems(m_document, m_geometry, m_decoration.hovered, m_decoration.factors);
        QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : Qt::convertFromPlainText(lines.join('\n')),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void GraphCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_followsGraph) {
        fitGraph();
    }
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    endGesture();
    m_pressedAt = event->pos();
    if (event->button() == Qt::LeftButton) {
        m_gesture = gestureFrom(m_document, m_geometry, m_viewport.toCanvas(event->pos()), extendsSelection(*event));
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_gesture) {
        m_isDragging = m_isDragging || (event->pos() - m_pressedAt).manhattanLength() > 4;
        if (m_isDragging) {
            dragTo(event->pos());
        }
    } else if (event->buttons().testFlag(Qt::MiddleButton)) {
        pan(event->pos() - std::exchange(m_pressedAt, event->pos()));
    } else {
        hoverAt(m_viewport.toCanvas(event->position()));
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_gesture && (event->pos() - m_pressedAt).manhattanLength() > 4) {
        dropAt(event->pos());
        return;
    }
    const bool wasClick = m_gesture && !m_isDragging && !extendsSelection(*event);
    endGesture();
    const QPointF point = m_viewport.toCanvas(event->position());
    if (wasClick && !m_geometry.handleAt(point)) {
        m_document.select(m_geometry.itemAt(point));
    }
    hoverAt(point);
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_geometry.itemAt(m_viewport.toCanvas(event->pos())).size() > 0) {
        emit activated();
    } else {
        fitGraph();
    }
}

void GraphCanvas::hoverAt(QPointF point) {
    const NodeId handle = m_geometry.handleAt(point);
    const query::Selection hovered = handle ? query::Selection{{handle}} : m_geometry.itemAt(point);
    setCursor(handle ? Qt::CrossCursor : Qt::ArrowCursor);
    if (std::exchange(m_decoration.hovered, hovered) != hovered) {
        update();
    }
}

void GraphCanvas::leaveEvent(QEvent* /*event*/) {
    m_decoration.hovered = {};
    update();
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    const QPointF turned = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_viewport.zoomBy(std::pow(1.0015, turned.y()), event->position());
        pan({});
    } else {
        pan((event->modifiers().testFlag(Qt::ShiftModifier) ? turned.transposed() : turned) / 3);
    }
}

std::function<void()> GraphCanvas::responseTo(const QKeyEvent& key) {
    const auto select = [this](const query::Selection& item, bool extends) {
        query::Selection selection = extends || item.size() == 0 ? m_document.selection() : query::Selection{};
        selection.add(item);
        m_document.select(selection);
        if (item.size() > 0) {
            m_viewport.reveal(m_geometry.areaOf(item), room());
        }
    };
    const query::Selection selected = m_document.selection();
    const bool isShifted = key.modifiers().testFlag(Qt::ShiftModifier);
    if (const QPointF direction = directionOfKey(key.key()); !direction.isNull()) {
        if (key.modifiers().testFlag(Qt::ControlModifier)) {
            return [=, this] {
                m_document.moveSelection(direction * canvasGridStep, QueryDocument::Merging::WithPrevious);
            };
        }
        return [=, this] { select(itemTowards(m_geometry, selected, direction, isShifted), isShifted); };
    }
    if (key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp) {
        const int step = key.key() == Qt::Key_PageDown ? 1 : -1;
        return [=, this] { select(itemInTurn(m_geometry, selected, step), false); };
    }
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        return [this] { emit activated(); };
    }
    if (key.key() == Qt::Key_Escape && (m_gesture || selected.size() > 0)) {
        return [this] { m_gesture ? endGesture() : m_document.select({}); };
    }
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, Qt::Key(key.key())));
    for (QAction* action : actions()) {
        if (action->shortcuts().contains(pressed)) {
            return [action] { action->isEnabled() ? action->trigger() : void(); };
        }
    }
    return {};
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    if (const std::function<void()> respond = responseTo(*event)) {
        respond();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GraphCanvas::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) {
        gestureFrom(m_document, m_geometry, m_viewport.toCanvas(event->pos()), false);
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

QString GraphCanvas::hint() const {
    const query::Query& query = m_document.query();
    if (!m_preview.hint.isEmpty()) {
        return m_preview.hint;
    }
    if (query.nodes.size() > query.edges.size() + 1) {
        return tr("Drag one node onto another to join them");
    }
    return m_document.soleNode() ? tr("Drag the + to another node, or to a free place for the same thing later")
                                 : QString();
}

void GraphCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().canvas);
    paintGrid(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(CardMetrics::detailFont());
    painter.setPen(themeColours().muted);
    painter.drawText(rect().adjusted(8, 0, -8, -7), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, hint());
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(themeColours().accent, 2));
        painter.drawRect(rect());
    }
    painter.setTransform(m_viewport.transform());
    paintGesture(painter);
    paintGraph(painter, m_geometry, m_decoration);
}

void GraphCanvas::paintGrid(QPainter& painter) const {
    const double step = canvasGridStep * zoom() * std::exp2(std::ceil(std::log2(0.7 / zoom())));
    const QPointF origin = m_viewport.transform().map(QPointF());
    QPolygonF dots;
    for (int row = -1; row * step < height() + step; ++row) {
        for (int column = -1; column * step < width() + step; ++column) {
            dots << QPointF(std::fmod(origin.x(), step) + column * step, std::fmod(origin.y(), step) + row * step);
        }
    }
    painter.setPen(QPen(isDarkTheme() ? themeColours().border : themeColours().outline, 1));
    painter.drawPoints(dots);
}

void GraphCanvas::paintGesture(QPainter& painter) const {
    QColor accent = themeColours().accent;
    if (m_preview.wire) {
        painter.setPen(QPen(accent, 2.5, Qt::DashLine, Qt::RoundCap));
        painter.drawLine(*m_preview.wire);
    }
    if (m_preview.band) {
        painter.setPen(QPen(accent, 0));
        accent.setAlpha(28);
        painter.setBrush(accent);
        painter.drawRect(*m_preview.band);
    }
}

} // namespace stakeout::widgets
