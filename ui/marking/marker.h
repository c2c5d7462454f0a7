#pragma once

#include "workflows/mark_edits.h"

#include <QObject>

#include <functional>

class QAction;

namespace stakeout::ui {

class MarkBook;
class ReturnsModel;
class Session;

/// The commands that mark returns and move among them.
class Marker : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* relevant;
        QAction* irrelevant;
        QAction* clear;
        QAction* note;
        QAction* undo;
        QAction* redo;
        QAction* next;
        QAction* previous;
        QAction* nextUnmarked;
    };

    Marker(const Session& session, MarkBook& book, ReturnsModel& returns, QWidget* window);

    const Actions& actions() const { return m_actions; }
    /// While no returns are in sight, the keys must not mark them.
    void setActive(bool active);

    /// With no verdict, it takes the user's mark away.
    void mark(int position, std::optional<bool> relevant);
    void trimCurrent(const std::vector<Volume>& pieces);
    /// For an event that search did not return.
    void markMissed(const Volume& volume);
    /// Gives each return its verdict in the name of `author`, as one step.
    void markAll(std::vector<std::pair<Volume, bool>> verdicts, const QString& author, std::function<void()> then = {});

signals:
    /// The query must have a name by the time this returns.
    void aboutToMark();
    /// The current return was marked by key, so the next one should be shown.
    void currentMarked();
    /// A passing remark, for the status bar.
    void remarked(const QString& sentence);

private:
    void createActions();
    void updateActions();
    bool prepare();
    void edit(int position, std::function<workflows::MarkEdit(const workflows::OwnMarks&)> step);
    void markCurrent(bool relevant);
    void askForNote();

    const Session& m_session;
    MarkBook& m_book;
    ReturnsModel& m_returns;
    QWidget* m_window;
    /// The videos that the listed returns were found in.
    workflows::VideoIds m_listedVideos;
    Actions m_actions{};
    bool m_active = true;
};

} // namespace stakeout::ui
