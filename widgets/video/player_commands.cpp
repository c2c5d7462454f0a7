#include "widgets/video/player.h"

#include "widgets/style/icons.h"
#include "widgets/video/event_marker.h"
#include "widgets/video/track_picker.h"
#include "widgets/video/video_view.h"
#include "widgets/video/zone_editor.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

namespace stakeout::widgets {
namespace {

QToolButton* addBarButton(QBoxLayout& bar, const QString& name) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setAccessibleName(name);
    button->setToolTip(name);
    bar.addWidget(button);
    return button;
}

void addCommandButton(QBoxLayout& bar, QAction* command) {
    command->setToolTip(
        QStringLiteral("%1 (%2)").arg(command->text(), command->shortcut().toString(QKeySequence::NativeText)));
    addBarButton(bar, command->text())->setDefaultAction(command);
}

QMenu* addMenuTo(QToolButton& button) {
    button.setMenu(new QMenu(&button));
    button.setPopupMode(QToolButton::InstantPopup);
    button.setStyleSheet(QStringLiteral("QToolButton::menu-indicator { image: none; }"));
    return button.menu();
}

/// Makes a command a switch that is remembered between runs.
void makeSwitch(QAction* command, const QString& setting, bool initially, const std::function<void(bool)>& apply) {
    command->setCheckable(true);
    command->setChecked(QSettings().value(setting, initially).toBool());
    apply(command->isChecked());
    QObject::connect(command, &QAction::toggled, [=](bool on) {
        QSettings().setValue(setting, on);
        apply(on);
    });
}

} // namespace

QAction* Player::addCommand(const QString& text, const char* icon, const QKeySequence& key,
                            const std::function<void()>& action) {
    QAction* command = addAction(icon != nullptr ? themedIcon(QString::fromLatin1(icon)) : QIcon(), text, key);
    if (action) {
        connect(command, &QAction::triggered, this, action);
    }
    m_commands << command;
    return command;
}

void Player::addTransport(QBoxLayout& bar) {
    const auto skip = [this](double seconds) {
        return [this, seconds] {
            m_playback.seek(m_playback.recording()->shifted(m_playback.position(), Seconds(seconds)));
        };
    };
    m_playPause = addCommand(tr("Play or pause"), "play", Qt::Key_Space, [this] { togglePlaying(); });
    addCommand(tr("Play backwards, faster"), nullptr, Qt::Key_J, [this] { shuttle(-1); });
    addCommand(tr("Stop"), nullptr, Qt::Key_K, [this] {
        m_playback.pause();
        m_playback.setSpeed(1);
    });
    addCommand(tr("Play forwards, faster"), nullptr, Qt::Key_L, [this] { shuttle(1); });
    addCommandButton(bar,
                     addCommand(tr("Previous frame"), "step-back", Qt::Key_Comma, [this] { m_playback.step(-1); }));
    addCommandButton(bar, m_playPause);
    addCommandButton(bar, addCommand(tr("Next frame"), "step-forward", Qt::Key_Period, [this] { m_playback.step(1); }));
    addCommand(tr("Back 5 seconds"), nullptr, Qt::SHIFT | Qt::Key_J, skip(-5));
    addCommand(tr("Forward 5 seconds"), nullptr, Qt::SHIFT | Qt::Key_L, skip(5));
    addCommand(tr("Previous node's instant"), nullptr, Qt::Key_Less, [this] { visitInstant(-1); });
    addCommand(tr("Next node's instant"), nullptr, Qt::Key_Greater, [this] { visitInstant(1); });
    addCommand(tr("Play from the start"), nullptr, Qt::Key_Home, [this] { m_playback.playSpan(); });
    addCommand(tr("Slower"), nullptr, Qt::Key_BracketLeft, [this] { changeSpeed(0.5); });
    addCommand(tr("Faster"), nullptr, Qt::Key_BracketRight, [this] { changeSpeed(2); });
}

void Player::addActivityCommands(QBoxLayout& bar) {
    const auto sayNoMore = [this] {
        emit remarked(m_playback.knowsActivity() ? tr("There is no more activity in this recording.")
                                                 : tr("This recording's activity is still being read."));
    };
    connect(&m_playback, &Playback::activityEnded, this, sayNoMore);
    // Activity may be anywhere in it.
    const auto showWholePicture = [this] { m_view->setScene(m_playback.recording()->size(), {}); };
    const auto visit = [=, this](int direction) {
        m_playback.visitActivity(direction) ? showWholePicture() : sayNoMore();
    };
    addCommand(tr("Previous activity"), nullptr, Qt::SHIFT | Qt::Key_A, std::bind_front(visit, -1));
    addCommandButton(bar, addCommand(tr("Next activity"), "next-activity", Qt::Key_A, std::bind_front(visit, 1)));
    m_onlyActivity = addCommand(tr("Play only activity"), "activity", Qt::SHIFT | Qt::Key_P, {});
    m_onlyActivity->setCheckable(true);
    connect(m_onlyActivity, &QAction::toggled, this, [=, this](bool on) {
        m_playback.setSkipsQuiet(on);
        if (on) {
            showWholePicture();
            resume();
        }
    });
    addCommandButton(bar, m_onlyActivity);
}

void Player::addViewCommands(QBoxLayout& bar) {
    m_speed = addBarButton(bar, tr("Speed"));
    m_speed->setMinimumWidth(44);
    QMenu* speeds = addMenuTo(*m_speed);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0}) {
        speeds->addAction(QStringLiteral("%L1×").arg(speed), this, [this, speed] { m_playback.setSpeed(speed); });
    }
    m_loop = addCommand(tr("Loop the return"), "loop", Qt::Key_P, {});
    m_loop->setCheckable(true);
    m_loop->setChecked(true);
    connect(m_loop, &QAction::toggled, this, [this](bool on) { m_playback.setLooping(on && m_tool != m_marker); });
    addCommandButton(bar, m_loop);
    addCommandButton(bar, addCommand(tr("Show another camera in step"), "side-by-side", Qt::Key_V,
                                     [this] { emit companionWanted(); }));
    QAction* zoom = addCommand(tr("Zoom to the action"), "focus", Qt::Key_Z, {});
    makeSwitch(zoom, QStringLiteral("player/zoomToAction"), true,
               std::bind_front(&VideoView::setZoomedToAction, m_view));
    addCommandButton(bar, zoom);
}

void Player::addReviewCommands(QBoxLayout& bar) {
    QToolButton* more = addBarButton(bar, tr("More player commands"));
    more->setIcon(themedIcon(QStringLiteral("more")));
    QMenu* menu = m_moreMenu = addMenuTo(*more);
    const auto add = [&](const QString& text, const char* icon, const QKeySequence& key,
                         const std::function<void()>& action) {
        menu->addAction(addCommand(text, icon, key, action));
        return m_commands.back();
    };
    const auto choose = [this](bool another) {
        if (m_restingTool != m_picker) {
            return;
        }
        useTool(m_picker);
        m_playback.pause();
        m_picker->chooseNext(another);
        m_view->setFocus();
    };
    makeSwitch(add(tr("Show the other tracks"), nullptr, Qt::Key_B, {}), QStringLiteral("player/otherTracks"), true,
               std::bind_front(&VideoView::setBystandersShown, m_view));
    m_goTo = add(tr("Go to a camera and time…"), "camera", Qt::CTRL | Qt::Key_G, {});
    menu->addSeparator();
    add(tr("Start the span here"), "trim", Qt::Key_I, [this] { setSpanEnd(true); });
    add(tr("End the span here"), nullptr, Qt::Key_O, [this] { setSpanEnd(false); });
    add(tr("Mark a missed event"), "flag", Qt::SHIFT | Qt::Key_M, [this] { useTool(m_marker); });
    add(tr("Why was this missed?"), "explain", Qt::Key_W, [this] {
        m_playback.pause();
        emit missQuestioned(m_playback.position());
    });
    menu->addSeparator();
    add(tr("Choose a track"), "pointer", Qt::Key_T, [choose] { choose(false); });
    add(tr("Choose another track"), nullptr, Qt::SHIFT | Qt::Key_T, [choose] { choose(true); });
    add(tr("Make a query from the chosen tracks"), nullptr, Qt::Key_E,
        [this, choose] { m_picker->chosen().empty() ? choose(false) : m_picker->accept(); });
    add(tr("Follow the chosen tracks"), "trail", Qt::Key_F,
        [this, choose] { m_picker->chosen().empty() ? choose(false) : emit m_picker->followWanted(); });
    menu->addSeparator();
    add(tr("Draw zones and areas to ignore"), "zone", Qt::SHIFT | Qt::Key_Z,
        [this] { isEditingZones() ? m_zones->finish() : useTool(m_zones); });
}

} // namespace stakeout::widgets
