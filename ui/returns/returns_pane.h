#pragma once

#include <QTimer>
#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QToolButton;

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

    /// Search again, stop, coverage and counts.
    QList<QAction*> searchActions() const { return {m_again, m_stop, m_coverage, m_count}; }

signals:
    void trackingAgainWanted(const QStringList& footage);

private:
    void showCoverage();
    void showCounts();
    QLayout* listChoices();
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
    QAction* m_count;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_warning;
    QComboBox* m_filter;
    QComboBox* m_order;
    QDoubleSpinBox* m_minScore;
    QToolButton* m_weak;
    QWidget* m_stopButton;
    QWidget* m_coverageButton;
    QWidget* m_countButton;
    QPushButton* m_back;
    /// Delays the notice that a search is slow.
    QTimer m_slowNoticeDelay;
};

} // namespace stakeout::ui
