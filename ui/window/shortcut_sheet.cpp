#include "ui/window/shortcut_sheet.h"

#include "ui/common/controls.h"
#include "ui/follow/follow_page.h"

#include <QFormLayout>
#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>

namespace stakeout::ui {
namespace {

QFormLayout* keysOf(const QString& title, const QList<QAction*>& actions) {
    auto* keys = new QFormLayout;
    keys->setVerticalSpacing(3);
    keys->setHorizontalSpacing(14);
    keys->addRow(textLabel(title, "heading"));
    for (const QAction* action : actions) {
        if (!action->shortcut().isEmpty()) {
            QLabel* key = textLabel(action->shortcut().toString(QKeySequence::NativeText));
            key->setMinimumWidth(88);
            keys->addRow(key, textLabel(action->text().remove('&').remove(u'…'), "muted"));
        }
    }
    return keys;
}

} // namespace

ShortcutSheet::ShortcutSheet(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keyboard Shortcuts"));
    struct SheetColumn {
        QVBoxLayout* layout = column({}, {}, 16);
        int rows = 0;
    };
    std::array<SheetColumn, 3> sheetColumns;
    const auto add = [&](QFormLayout* keys) {
        SheetColumn& shortest = *std::ranges::min_element(sheetColumns, {}, &SheetColumn::rows);
        shortest.rows += keys->rowCount();
        shortest.layout->addLayout(keys);
    };
    for (const QAction* title : menus.actions()) {
        add(keysOf(title->iconText(), title->menu()->actions()));
    }
    // These are in no menu, since they hold only while their page is shown.
    for (const FollowPage* page : menus.window()->findChildren<FollowPage*>()) {
        add(keysOf(tr("Follow"), page->findChildren<QAction*>()));
    }
    QHBoxLayout* columns = row({}, {20, 16, 20, 16}, 32);
    for (const SheetColumn& sheetColumn : sheetColumns) {
        sheetColumn.layout->addStretch();
        columns->addLayout(sheetColumn.layout);
    }
    auto* area = new QScrollArea;
    area->setAccessibleName(windowTitle());
    area->setFrameShape(QFrame::NoFrame);
    area->setWidget(widgetOf(columns));
    QLabel* caveat = wrappedLabel(
        tr("Where two commands share a key, the query's one works while the canvas has the focus."), "muted");
    setLayout(column({area, horizontalRule(), row({caveat}, {20, 8, 20, 8})}, {}, 0));
    resize((area->widget()->sizeHint() + QSize(14, 40)).boundedTo(screen()->availableSize() * 0.92));
}

} // namespace stakeout::ui
