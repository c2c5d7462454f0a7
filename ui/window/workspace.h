#pragma once

#include <QWidget>

class QActionGroup;
class QSplitter;
class QStackedWidget;

namespace stakeout::ui {

class CasesPage;
class ChangesPane;
class DetailsPane;
class FollowPage;
class FootageIntake;
class GridPage;
class OverviewPage;
class PlayerPane;
class QueryEditor;
class ReturnsPane;
struct Services;

/// The panes of an open archive in three columns: a page, the returns and the player. Each mode shows some of them.
class Workspace : public QWidget {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Overview, Search, Review, Grid, Evaluate, Archive, Changes, Follow, Cases };

    Workspace(Services& services, FootageIntake& intake);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// One for each mode.
    QList<QAction*> modeActions() const;
    void resetLayout();
    /// Changes the mode if it hides them.
    void revealDetails();
    /// The same for the returns, when the query is another.
    void revealReturns();
    /// Whether the player follows the current return, and the keys mark it.
    bool isAboutReturns() const {
        return m_mode == Mode::Search || m_mode == Mode::Review || m_mode == Mode::Grid || m_mode == Mode::Evaluate;
    }

    QueryEditor& editor() const { return *m_editor; }
    ReturnsPane& returnsPane() const { return *m_returns; }
    PlayerPane& player() const { return *m_player; }
    DetailsPane& details() const { return *m_details; }
    OverviewPage& overview() const { return *m_overview; }
    ChangesPane& changes() const { return *m_changes; }
    FollowPage& follow() const { return *m_follow; }
    CasesPage& cases() const { return *m_cases; }
    GridPage& grid() const { return *m_grid; }

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void createModeActions();
    void arrangePanes(FootageIntake& intake);
    void followListing();
    void saveSizes() const;
    void restoreSizes();
    QString settingOfMode() const;

    Services& m_services;
    Mode m_mode = Mode::Search;
    bool m_wasJudging = false;
    bool m_isLimitingSearch = false;
    QActionGroup* m_modes;
    QSplitter* m_columns;
    QSplitter* m_side;
    QStackedWidget* m_pages;
    QStackedWidget* m_underPlayer;
    QueryEditor* m_editor;
    ReturnsPane* m_returns;
    PlayerPane* m_player;
    DetailsPane* m_details;
    GridPage* m_grid;
    OverviewPage* m_overview;
    ChangesPane* m_changes;
    FollowPage* m_follow;
    CasesPage* m_cases;
};

} // namespace stakeout::ui
