#pragma once

#include "scene/correction.h"

#include <QObject>
#include <QRectF>

class QAction;

namespace stakeout::widgets {
class Player;
class TrackCorrector;
} // namespace stakeout::widgets

namespace stakeout::ui {

class Session;

/// Gives the player its menu for a track and its tool for corrections, stores those, and undoes them.
class CorrectionControl : public QObject {
    Q_OBJECT

public:
    CorrectionControl(Session& session, widgets::Player& player);

    bool isCorrecting() const;

signals:
    /// The user has put the tool away.
    void finished();
    /// "When did this change?" A null region is still to be drawn.
    void changesWanted(const QRectF& region);

private:
    void showMenu(QPointF point, QPoint onScreen);
    void correctNext();
    void store(const CorrectionRequest& request);
    /// Undoes or redoes the last of `from`, which then goes to `to`.
    void travel(std::vector<Correction>& from, std::vector<Correction>& to);
    void updateActions();

    Session& m_session;
    widgets::Player& m_player;
    QAction* m_correct;
    QAction* m_undo;
    QAction* m_redo;
    widgets::TrackCorrector* m_tool;
    /// Those made in this window, the latest last.
    std::vector<Correction> m_made;
    std::vector<Correction> m_undone;
};

} // namespace stakeout::ui
