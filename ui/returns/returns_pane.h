#pragma once

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace stakeout::ui {

class Marker;
class ReturnsModel;
class Searcher;
class Thumbnails;

/// The list of returns, with what was searched above it and the marking controls below.
class ReturnsPane : public QWidget {
    Q_OBJECT

public:
    ReturnsPane(ReturnsModel& returns, Searcher& searcher, const Marker& marker, Thumbnails& thumbnails,
                QWidget* parent = nullptr);

    /// Search again, stop, and coverage.
    QList<QAction*> searchActions() const { return {m_again, m_stop, m_coverage}; }

signals:
    void trackingAgainWanted(const QStringList& footage);

private:
    void showCoverage();
    QLayout* header();
    QLayout* footer(const Marker& marker);
    void refresh();
    QString summary() const;
    QStringList warnings() const;

    ReturnsModel& m_returns;
    Searcher& m_searcher;
    QAction* m_again;
    QAction* m_stop;
    QAction* m_coverage;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_warning;
    QComboBox* m_filter;
    QWidget* m_stopButton;
    QWidget* m_coverageButton;
    QPushButton* m_back;
    /// Delays the notice that a search is slow.
    QTimer m_slowNoticeDelay;
};

} // namespace stakeout::ui
