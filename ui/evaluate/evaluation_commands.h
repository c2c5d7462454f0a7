#pragma once

#include <QObject>

class QAction;

namespace stakeout::ui {

class Evaluator;
class Marker;
class ReturnsModel;
class Searcher;
class Session;
struct Listing;

/// What an evaluator does: load true events, mark by them, judge blind, look at misses, and keep the result.
class EvaluationCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* loadEvents;
        QAction* markFromEvents;
        QAction* judgeBlind;
        QAction* playMisses;
        QAction* disagreements;
        QAction* save;
        QAction* saveFile;
        QAction* openFile;
    };

    EvaluationCommands(Session& session, Evaluator& evaluator, const Searcher& searcher, ReturnsModel& returns,
                       Marker& marker, QWidget* pane);

    const Actions& actions() const { return m_actions; }
    /// How deep to judge and mark, and whose misses to play.
    void setChoice(int k, int ranking);
    void openSaved(const QString& name);
    void askToRemove(const QString& name);

private:
    void updateActions();
    Listing temporaryList(const QString& title) const;
    void loadEvents(const QString& path);
    void markFromEvents();
    void judgeBlind();
    void playMisses();
    void showDisagreements();
    void save();
    void saveFile();
    void openFile(const QString& path);

    Session& m_session;
    Evaluator& m_evaluator;
    const Searcher& m_searcher;
    ReturnsModel& m_returns;
    Marker& m_marker;
    QWidget* m_pane;
    Actions m_actions{};
    int m_k = 0;
    int m_ranking = 0;
};

} // namespace stakeout::ui
