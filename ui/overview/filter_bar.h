#pragma once

#include "scene/tracklet.h"

#include <QWidget>

#include <array>

class QComboBox;
class QToolButton;

namespace stakeout::overview {
class Census;
} // namespace stakeout::overview

namespace stakeout::ui {

class OverviewModel;

/// The overview's filter, as chips and lists. It offers only what the archive has.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(OverviewModel& model);

private:
    QComboBox* addList(const char* id, const QString& name);
    void offer(const overview::Census& census);
    void showFilter();
    void showCounts();

    OverviewModel& m_model;
    /// The one whose choices are on offer.
    std::weak_ptr<const overview::Census> m_offered;
    std::array<QToolButton*, kindCount> m_kinds{};
    QComboBox* m_classes;
    QComboBox* m_labels;
    QComboBox* m_cameras;
    QComboBox* m_zones;
    QToolButton* m_doubtful;
};

} // namespace stakeout::ui
