#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <functional>
#include <variant>

class QAbstractItemModel;
class QComboBox;
class QMenu;
class QPushButton;
class QTreeView;

namespace stakeout::ui {

/// Takes up the spare room of a row or column.
struct Spring {};
using LayoutItem = std::variant<QWidget*, QLayout*, Spring>;

/// The room between a pane's edge and its controls.
inline constexpr QMargins paneMargins{10, 8, 10, 8};

QHBoxLayout* row(std::initializer_list<LayoutItem> items, QMargins margins = {}, int spacing = 6);
QVBoxLayout* column(std::initializer_list<LayoutItem> items, QMargins margins = {}, int spacing = 6);
QWidget* widgetOf(QLayout* layout);
QWidget* horizontalRule();

/// A label that never reads its text as HTML. See setRole for the roles.
QLabel* textLabel(const QString& text = {}, const char* role = nullptr);
QLabel* wrappedLabel(const QString& text = {}, const char* role = nullptr);

struct ActionSpec {
    /// The object's name.
    const char* id = "";
    QString text;
    const char* icon = nullptr;
    QList<QKeySequence> keys;
    QString help;
};

QAction* makeAction(QObject* owner, const ActionSpec& spec);

template <typename Slot>
QAction* makeAction(QObject* owner, const ActionSpec& spec, Slot onTriggered) {
    QAction* action = makeAction(owner, spec);
    QObject::connect(action, &QAction::triggered, owner, std::move(onTriggered));
    return action;
}

/// "Text (key)", or the text alone for an action with no key.
QString withKey(const QString& text, const QAction& action);

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
/// A small rounded button that is switched on and off.
QToolButton* chipButton(const QString& id, const QString& text, const QIcon& icon = {}, const QString& help = {});
/// A chip that stands for a limit, and that a click takes away. It is hidden at first.
QToolButton* limitChip(const QString& id, const QString& text, const std::function<void()>& remove);
QPushButton* pushButton(QAction* action, const char* role = nullptr);
/// Has a button trigger an action, and be enabled while it is.
void bindButton(QPushButton& button, QAction& action);
/// `fill` is called each time that the menu is about to be shown.
QPushButton* menuButton(const char* id, const QString& text, const std::function<void(QMenu&)>& fill);
QComboBox* comboBox(const char* id, const QString& accessibleName, const QStringList& items = {});
/// Rows of one height with a header, selected whole.
QTreeView* tableView(const char* id, const QString& accessibleName, QAbstractItemModel* model);

} // namespace stakeout::ui
