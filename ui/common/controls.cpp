#include "ui/common/controls.h"

#include "scene/error.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace stakeout::ui {
namespace {

template <typename Layout>
Layout* boxOf(std::initializer_list<LayoutItem> items, QMargins margins, int spacing) {
    auto* layout = new Layout;
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item)) {
            layout->addWidget(*widget);
        } else if (const auto* inner = std::get_if<QLayout*>(&item)) {
            layout->addLayout(*inner);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 14, option.fontMetrics.height() + 10};
    }
};

} // namespace

QHBoxLayout* row(std::initializer_list<LayoutItem> items, QMargins margins, int spacing) {
    return boxOf<QHBoxLayout>(items, margins, spacing);
}

QVBoxLayout* column(std::initializer_list<LayoutItem> items, QMargins margins, int spacing) {
    return boxOf<QVBoxLayout>(items, margins, spacing);
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* horizontalRule() {
    auto* rule = new QFrame;
    widgets::setRole(rule, "rule");
    return rule;
}

QLabel* textLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    widgets::setRole(label, role);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role) {
    QLabel* label = textLabel(text, role);
    label->setWordWrap(true);
    // A long file name must not widen the pane.
    label->setMinimumWidth(1);
    return label;
}

QAction* makeAction(QObject* owner, const ActionSpec& spec) {
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.keys);
    action->setStatusTip(spec.help);
    if (spec.icon) {
        action->setIcon(widgets::themedIcon(spec.icon));
    }
    action->setToolTip(withKey(spec.help.isEmpty() ? action->toolTip() : spec.help, *action));
    return action;
}

QString withKey(const QString& text, const QAction& action) {
    return action.shortcut().isEmpty() ? text
                                       : text + " (" + action.shortcut().toString(QKeySequence::NativeText) + ')';
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* chipButton(const QString& id, const QString& text, const QIcon& icon, const QString& help) {
    auto* chip = new QToolButton;
    widgets::setRole(chip, "chip");
    chip->setObjectName(id);
    chip->setText(text);
    chip->setIcon(icon);
    chip->setToolTip(help);
    chip->setCheckable(true);
    chip->setToolButtonStyle(icon.isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    return chip;
}

QToolButton* limitChip(const QString& id, const QString& text, const std::function<void()>& remove) {
    QToolButton* chip = chipButton(id, text, widgets::themedIcon("close"), Text::tr("Click to remove"));
    chip->setChecked(true);
    chip->hide();
    QObject::connect(chip, &QToolButton::clicked, [chip, remove] {
        chip->setChecked(true);
        remove();
    });
    return chip;
}

QPushButton* pushButton(QAction* action, const char* role) {
    auto* button = new QPushButton(action->iconText());
    widgets::setRole(button, role);
    bindButton(*button, *action);
    return button;
}

void bindButton(QPushButton& button, QAction& action) {
    button.setObjectName(action.objectName());
    button.setToolTip(action.toolTip());
    button.setEnabled(action.isEnabled());
    QObject::connect(&action, &QAction::enabledChanged, &button, &QWidget::setEnabled);
    QObject::connect(&button, &QPushButton::clicked, &action, &QAction::trigger);
}

QPushButton* menuButton(const char* id, const QString& text, const std::function<void(QMenu&)>& fill) {
    auto* button = new QPushButton(text);
    button->setObjectName(id);
    button->setStyleSheet("QPushButton { padding-right: 10px; } QPushButton::menu-indicator { width: 12px; right: 5px;"
                          " image: url(:/icons/control-down.svg); subcontrol-position: center right; }");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    return button;
}

QComboBox* comboBox(const char* id, const QString& accessibleName, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->addItems(items);
    // After a click on it, the keys still belong to the returns.
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QTreeView* tableView(const char* id, const QString& accessibleName, QAbstractItemModel* model) {
    auto* view = new QTreeView;
    view->setObjectName(id);
    view->setAccessibleName(accessibleName);
    view->setModel(model);
    view->setItemDelegate(new RoomyRows(view));
    view->setRootIsDecorated(false);
    view->setStyleSheet(
        "QTreeView::item { border: none; padding-left: 7px; } QHeaderView::section { padding-left: 10px; }"
        " QTreeView::item:selected { background: palette(highlight); }");
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setFrameShape(QFrame::NoFrame);
    view->header()->setResizeContentsPrecision(50);
    view->header()->setSectionsMovable(false);
    return view;
}

} // namespace stakeout::ui
