#pragma once

#include "overview/sightings.h"
#include "overview/time_axis.h"
#include "scene/return.h"
#include "scene/zone.h"

namespace stakeout::overview {

/// Everything that an index has seen, on one time axis. It never changes, so any number of threads may share it.
class Census {
public:
    explicit Census(std::shared_ptr<const index::Index> index, const Progress& progress = {});

    const index::Index& index() const { return *m_index; }
    /// Those that the axis and the sightings number.
    const std::vector<Video>& videos() const;
    std::optional<int> videoNamed(const QString& name) const;
    const TimeAxis& axis() const { return m_axis; }
    const std::vector<Zone>& zones() const { return m_zones; }
    const Sightings& sightings() const { return m_sightings; }
    /// Positions of the sightings, the earliest first.
    const std::vector<int>& byTime() const { return m_byTime; }
    /// The narrower classes and the labels that some sighting has, in alphabetical order.
    const QStringList& classes() const { return m_classes; }
    const QStringList& labels() const { return m_labels; }

    int laneOf(const Sighting& sighting) const { return m_axis.laneOf(sighting.portraitVideo); }
    /// The narrowest class that is known.
    QString classOf(const Sighting& sighting) const;
    QStringList labelsOf(const Sighting& sighting) const;
    /// The one frame on which it is best seen, with it as the only node.
    Return portraitOf(const Sighting& sighting) const;
    /// Its whole stay, in the same form. This reads the index.
    Return lifeOf(const Sighting& sighting) const;

private:
    std::shared_ptr<const index::Index> m_index;
    TimeAxis m_axis;
    std::vector<Zone> m_zones;
    Sightings m_sightings;
    std::vector<int> m_byTime;
    QStringList m_classes;
    QStringList m_labels;
    QHash<QString, int> m_videoPositions;
};

} // namespace stakeout::overview
