#pragma once

#include "archive/archive.h"
#include "index/index.h"
#include "synthetic/generator.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "ui/common/notice_bar.h"
#include "ui/query/query_editor.h"
#include "ui/window/main_window.h"
#include "ui/window/services.h"
#include "ui/window/workspace.h"
#include "widgets/video/player.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

namespace stakeout {

/// Tests must pass on a heavily loaded machine.
inline bool becomes(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 30'000);
}

/// People get into and out of cars and meet, on a camera with no footage.
inline synthetic::GeneratedScene carPark(const QString& name = "gate", std::uint32_t seed = 3) {
    synthetic::GeneratedScene scene = synthetic::generateScene(
        {.seed = seed, .name = name, .activities = {"person-mount", "person-dismount", "meeting"}, .repeats = 6});
    scene.tracked.video.start = std::chrono::sys_days(std::chrono::year(2024) / 5 / 17) + std::chrono::hours(12);
    scene.tracked.video.startSource = StartSource::Metadata;
    return scene;
}

/// A copy of an archive that holds carPark().
inline QString carParkArchive(const ScratchFolder& folder) {
    static const QByteArray content = [] {
        const ScratchFolder original;
        archive::Archive(original.path("a"), archive::Archive::Mode::CreateIfAbsent).addVideo(carPark().tracked);
        index::updateIndex(original.path("a"));
        return contentOf(original.path("a"));
    }();
    return folder.write("site.stakeout", content);
}

/// A user in front of the window.
class Desk {
public:
    /// What the user does when the overview opens by itself.
    enum class Habit : std::uint8_t { GoesToSearch, Stays };

    explicit Desk(const QString& archive = {}, const QString& query = {}, Habit habit = Habit::GoesToSearch) {
        QObject::connect(&services().session, &ui::Session::footageChanged, &window, [habit, this] {
            if (habit == Habit::GoesToSearch && window.workspace().mode() == ui::Workspace::Mode::Overview) {
                window.workspace().setMode(ui::Workspace::Mode::Search);
            }
        });
        // A first window would fill the screen, which is smaller than this when there is no display.
        window.setWindowState(Qt::WindowNoState);
        window.resize(1366, 768);
        window.open(archive, query);
        window.show();
        activate(window);
    }

    ui::MainWindow window;

    ui::Services& services() const { return window.services(); }
    ui::ReturnsModel& returns() const { return services().returns; }
    const ui::Listing& listing() const { return *returns().listing(); }
    const ui::Inventory& inventory() const { return services().session.inventory(); }
    ui::QueryEditor& editor() const { return window.workspace().editor(); }
    const widgets::Playback& playback() const { return window.findChild<widgets::Player*>()->playback(); }
    QString notices() const { return window.findChild<ui::NoticeBar*>()->text(); }
    QString textOf(const char* label) const { return find<QLabel>(label)->text(); }

    template <typename Widget>
    Widget* find(const QString& name = {}) const {
        const QList<Widget*> all = window.findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
        return visible == all.end() ? all.value(0) : *visible;
    }

    /// Waits until the list holds a finished search that found something.
    bool hasReturns() const {
        return becomes([&] { return !services().searcher.isSearching() && !listing().returns.empty(); });
    }
    bool hasMarks(std::size_t count) const {
        return becomes([&] { return services().book.marks().size() == count; });
    }
    /// Waits until the player runs a volume.
    bool plays(const Volume& volume) const {
        return becomes([&] { return playback().isPlaying() && playback().highlight().found.volume == volume; });
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }

    bool click(const char* buttonName) const {
        auto* button = find<QAbstractButton>(buttonName);
        if (!button || !becomes([&] { return button->isVisible() && button->isEnabled(); })) {
            return false;
        }
        QTest::mouseClick(button, Qt::LeftButton);
        return true;
    }

    bool clickRow(const char* viewName, int row) const {
        const auto* view = find<QAbstractItemView>(viewName);
        if (!becomes([&] { return view->isVisible() && view->model()->rowCount() > row; })) {
            return false;
        }
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
        return true;
    }

    QString cell(const char* viewName, int row, int column) const {
        return find<QAbstractItemView>(viewName)->model()->index(row, column).data().toString();
    }

    /// Clicks the item of a button's menu whose text holds `text`.
    bool pick(const char* buttonName, const QString& text) {
        QMenu* menu = find<QPushButton>(buttonName)->menu();
        menu->popup(window.geometry().center());
        const QList<QAction*> items = menu->actions();
        const auto item = std::ranges::find_if(items, [&](QAction* each) { return each->iconText().contains(text); });
        if (item == items.end() || !becomes([&] { return (*item)->isEnabled(); })) {
            return false;
        }
        // Newer Qt ignores a click on a menu that the mouse has not moved over.
        menu->setActiveAction(*item);
        QTest::keyClick(menu, Qt::Key_Return);
        return activate(QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : window);
    }

    void drop(const QStringList& paths) {
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QDropEvent dropped({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &dropped);
    }

    /// Waits for the dialog with that title, and gives it the keyboard. Null if it never comes.
    static QWidget* dialog(const QString& title) {
        const auto isUp = [&] {
            return QApplication::activeModalWidget() &&
                   QApplication::activeModalWidget()->windowTitle().contains(title);
        };
        return becomes(isUp) && activate(*QApplication::activeModalWidget()) ? QApplication::activeModalWidget()
                                                                             : nullptr;
    }

    /// Clicks a button of the dialog that is up.
    bool answer(const QString& buttonText) {
        for (QPushButton* button : QApplication::activeModalWidget()->findChildren<QPushButton*>()) {
            if (button->text().remove('&').startsWith(buttonText)) {
                QTest::mouseClick(button, Qt::LeftButton);
                return QApplication::activeModalWidget() || activate(window);
            }
        }
        return false;
    }

    bool chooseFile(const QString& title, const QString& path) {
        auto* chooser = qobject_cast<QFileDialog*>(dialog(title));
        if (!chooser) {
            return false;
        }
        auto* name = chooser->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        return activate(window);
    }

    /// With no window manager, nothing else does.
    static bool activate(QWidget& top) {
        top.activateWindow();
        return becomes([&] {
            const QWidget* modal = QApplication::activeModalWidget();
            return QApplication::activeWindow() == &top || (modal && modal != &top);
        });
    }
};

} // namespace stakeout
