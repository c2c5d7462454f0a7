#include "ui/query/canvas_overlay.h"

#include "scene/error.h"
#include "widgets/canvas/canvas_actions.h"
#include "widgets/canvas/class_palette.h"
#include "widgets/canvas/graph_canvas.h"
#include "widgets/canvas/inspector_page.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace stakeout::ui {
namespace {

QWidget* makeCanvasTools(const QList<QAction*>& actions) {
    auto* card = new QFrame;
    widgets::setRole(card, "card");
    card->setAttribute(Qt::WA_NoMousePropagation);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(0);
    for (QAction* action : actions) {
        row->addWidget(buttonFor(action));
    }
    return card;
}

QWidget* makeCanvasInvitation(QAction* gallery) {
    auto* invitation = new QWidget;
    auto* column = new QVBoxLayout(invitation);
    column->setSpacing(8);
    for (QLabel* line :
         {widgets::plainLabel(Text::tr("Draw what happened"), "title"),
          widgets::plainLabel(Text::tr("Drag a person, a vehicle or an object here, or say it in words below."))}) {
        line->setAlignment(Qt::AlignCenter);
        line->setWordWrap(true);
        column->addWidget(line);
    }
    auto* start = new QPushButton(gallery->icon(), Text::tr("Start from a template"));
    QObject::connect(start, &QPushButton::clicked, gallery, &QAction::trigger);
    column->addWidget(start, 0, Qt::AlignCenter);
    return invitation;
}

} // namespace

void addCanvasOverlay(widgets::GraphCanvas& canvas, const widgets::CanvasActions& actions, QAction* explain,
                      QAction* gallery) {
    auto* top = new QHBoxLayout;
    top->addWidget(new widgets::ClassPalette(actions.adding, canvas));
    top->addStretch();
    top->addWidget(makeCanvasTools({actions.tidy, explain, actions.zoomOut, actions.zoomIn, actions.fit}));
    QWidget* invitation = makeCanvasInvitation(gallery);
    auto* column = new QVBoxLayout(&canvas);
    column->setContentsMargins(8, 8, 8, 30);
    column->addLayout(top);
    column->addStretch();
    column->addWidget(invitation);
    column->addStretch();
    QObject::connect(&canvas, &widgets::GraphCanvas::shown, invitation, &QWidget::setVisible);
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "Button");
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    return button;
}

} // namespace stakeout::ui
