#pragma once

#include "index/digest_reader.h"
#include "overview/census.h"

#include <QLineF>

#include <map>

namespace stakeout::overview {

/// A straight part of the way that an entity's feet took, from 0 to 1 across the picture. It may have no length.
struct Leg {
    QLineF line;
    TimeSpan time;
};

using Path = std::vector<Leg>;

/// A way drawn over one camera's picture, from 0 to 1 across it.
struct Stroke {
    /// How far to each side of it still counts, as a share of the picture's diagonal.
    static constexpr double reach = 0.04;

    /// The title of the camera's lane.
    QString lane;
    std::vector<QPointF> points;

    bool operator==(const Stroke&) const = default;
};

/// Reads sightings' paths, quickest in the order of the census. It is for one thread.
class PathReader {
public:
    explicit PathReader(const Census& census) : m_census(census), m_reader(census.index()) {}

    Path pathOf(const Sighting& sighting);

private:
    const Census& m_census;
    index::DigestReader m_reader;
    std::map<int, index::ChunkPaths> m_chunks;
};

/// All of it where there is no period.
Path partWithin(Path path, std::optional<TimeSpan> period);
/// Whether it is ever inside an area, or crosses a line.
bool meets(const Path& path, const Zone& zone);
/// Whether it comes within reach of every point of the stroke, in the stroke's order.
bool follows(const Path& path, const Stroke& stroke, QSizeF picture);

} // namespace stakeout::overview
