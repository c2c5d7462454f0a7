#pragma once

#include <QObject>

#include <vector>

class QAction;

namespace stakeout {
struct Identity;
} // namespace stakeout

namespace stakeout::ui {

class Workspace;
struct Services;

/// The commands that add to the open case, from any mode.
class CaseCollector : public QObject {
    Q_OBJECT

public:
    CaseCollector(Services& services, Workspace& workspace);

    /// The one for whatever is playing comes first.
    QList<QAction*> actions() const { return {m_playing, m_relevant, m_span, m_frame}; }

private:
    void updateActions();
    void addPlaying();
    void addReturns(const std::vector<int>& positions);
    void addFrame();
    void addTrail(const Identity& identity);

    Services& m_services;
    Workspace& m_workspace;
    QAction* m_playing;
    QAction* m_relevant;
    QAction* m_span;
    QAction* m_frame;
};

} // namespace stakeout::ui
