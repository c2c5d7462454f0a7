#include "widgets/video/view_tool.h"

#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QToolButton>

namespace stakeout::widgets {

ViewTool::ViewTool(QWidget* parent) : QFrame(parent) {
    setRole(this, "card");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->setSpacing(6);
    hide();
}

bool ViewTool::handleKey(int key) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        accept();
    } else if (key == Qt::Key_Escape) {
        cancel();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        erase();
    } else {
        return false;
    }
    return true;
}

QBoxLayout& ViewTool::row() const {
    return *static_cast<QBoxLayout*>(layout());
}

QAbstractButton* ViewTool::addButton(const QString& text, const std::function<void()>& action, bool primary) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    if (primary) {
        setRole(button, "primary");
    }
    connect(button, &QPushButton::clicked, this, action);
    row().addWidget(button);
    return button;
}

QAbstractButton* ViewTool::addIconButton(const QString& icon, const QString& name,
                                         const std::function<void()>& action) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoRaise(true);
    connect(button, &QToolButton::clicked, this, action);
    row().addWidget(button);
    return button;
}

void ViewTool::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(handleKey(event->key()));
}

} // namespace stakeout::widgets
