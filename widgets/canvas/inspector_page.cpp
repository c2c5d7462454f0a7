#include "widgets/canvas/inspector_page.h"

#include "query/query.h"
#include "widgets/canvas/flow_layout.h"
#include "widgets/style/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QWheelEvent>

namespace stakeout::widgets {

InspectorPage::InspectorPage() : m_form(new QFormLayout) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 8, 8, 4);
    column->setSpacing(0);
    column->addLayout(m_form);
    column->addStretch(1);
    m_form->setHorizontalSpacing(10);
    m_form->setVerticalSpacing(5);
    setWidget(content);
}

void InspectorPage::addRow(const QString& caption, const QList<QWidget*>& widgets) {
    QWidget* field = widgets.front();
    if (widgets.size() > 1 || qobject_cast<SecondsField*>(field)) {
        field = new QWidget;
        auto* flow = new FlowLayout(field);
        for (QWidget* widget : widgets) {
            flow->addWidget(widget);
        }
    }
    QLabel* label = plainLabel(caption);
    label->setFixedHeight(fontMetrics().height() + 9);
    field->setAccessibleName(caption);
    m_form->addRow(label, field);
}

void InspectorPage::setRowVisible(QWidget* widget, bool isVisible) {
    m_form->setRowVisible(m_form->indexOf(widget) >= 0 ? widget : widget->parentWidget(), isVisible);
}

void InspectorPage::resizeEvent(QResizeEvent* event) {
    constexpr int narrow = 400;
    m_form->setRowWrapPolicy(width() < narrow ? QFormLayout::WrapAllRows : QFormLayout::DontWrapRows);
    QScrollArea::resizeEvent(event);
}

SecondsField::SecondsField(const char* objectName, const QString& accessibleName) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setRange(0, query::maxQueryTime.count());
    setSuffix(tr(" s"));
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setCorrectionMode(CorrectToNearestValue);
    connect(this, &QDoubleSpinBox::valueChanged, this, [this](double value) { emit edited(Seconds(value)); });
}

void SecondsField::setSeconds(Seconds time) {
    const QSignalBlocker blocker(this);
    setValue(time.count());
}

QString SecondsField::textFromValue(double value) const {
    return locale().toString(value).remove(locale().groupSeparator());
}

void SecondsField::wheelEvent(QWheelEvent* event) {
    hasFocus() ? QDoubleSpinBox::wheelEvent(event) : event->ignore();
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    setRole(label, role);
    return label;
}

} // namespace stakeout::widgets
