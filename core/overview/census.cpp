#include "overview/census.h"

#include "index/index.h"
#include "index/track_reader.h"

#include <numeric>

namespace stakeout::overview {

Census::Census(std::shared_ptr<const index::Index> index, const Progress& progress)
    : m_index(std::move(index)), m_axis(m_index->videos(), m_index->cameras()), m_zones(m_index->zones()) {
    const index::Catalogue& catalogue = m_index->catalogue();
    std::vector<int> recordings(catalogue.recordings.size());
    std::iota(recordings.begin(), recordings.end(), 0);
    m_sightings =
        readSightings(*m_index, recordings, [this](int video) { return m_axis.spanOf(video).from; }, progress);

    std::vector<std::pair<Seconds, int>> arrivals;
    arrivals.reserve(m_sightings.all.size());
    for (const Sighting& sighting : m_sightings.all) {
        arrivals.emplace_back(sighting.time.from, int(arrivals.size()));
    }
    std::ranges::stable_sort(arrivals, {}, [](const auto& arrival) { return arrival.first.count(); });
    std::ranges::transform(arrivals, std::back_inserter(m_byTime), [](const auto& arrival) { return arrival.second; });

    std::vector<bool> isUsed(catalogue.names.size());
    for (const int name : m_sightings.names) {
        isUsed[name] = true;
    }
    for (qsizetype i = 0; i < catalogue.names.size(); ++i) {
        if (const QString& name = catalogue.names[i]; isUsed[i]) {
            name.startsWith(index::classPrefix) ? m_classes << name.mid(index::classPrefix.size()) : m_labels << name;
        }
    }
    m_classes.sort();
    m_labels.sort();
    for (int position = 0; const Video& video : videos()) {
        m_videoPositions.insert(video.name, position++);
    }
}

const std::vector<Video>& Census::videos() const {
    return m_index->videos();
}

std::optional<int> Census::videoNamed(const QString& name) const {
    const auto found = m_videoPositions.find(name);
    return found != m_videoPositions.end() ? std::optional(*found) : std::nullopt;
}

QString Census::classOf(const Sighting& sighting) const {
    for (const int position : sighting.names.of(m_sightings.names)) {
        if (const QString& name = m_index->catalogue().names[position]; name.startsWith(index::classPrefix)) {
            if (QString narrower = name.mid(index::classPrefix.size()); kindOf(narrower) == sighting.kind) {
                return narrower;
            }
        }
    }
    return nameOf(sighting.kind);
}

QStringList Census::labelsOf(const Sighting& sighting) const {
    QStringList labels;
    for (const int position : sighting.names.of(m_sightings.names)) {
        if (const QString& name = m_index->catalogue().names[position]; !name.startsWith(index::classPrefix)) {
            labels << name;
        }
    }
    return labels;
}

Return Census::portraitOf(const Sighting& sighting) const {
    const Video& video = videos()[sighting.portraitVideo];
    const Frame frame = video.frameAt(timeOf(sighting.portraitTick));
    return {.volume = {video.name, {frame, frame}, {}},
            .nodes = {{.node = NodeId(1),
                       .name = classOf(sighting),
                       .video = video.name,
                       .frame = frame,
                       .tracklets = {sighting.portraitTracklet}}}};
}

Return Census::lifeOf(const Sighting& sighting) const {
    Return life = portraitOf(sighting);
    std::vector<TrackletId>& tracklets = life.nodes.front().tracklets;
    index::TrackReader reader(*m_index);
    const index::Catalogue& catalogue = reader.catalogue();
    for (const SliceAddress address : sighting.slices.of(m_sightings.slices)) {
        reader.trim();
        const index::Chunk& chunk = reader.chunk(address.chunk);
        const Video& video = catalogue.videos[chunk.entry().video];
        const Tick videoStart = catalogue.placeOfVideo[chunk.entry().video].second.first;
        for (const index::Run& run : chunk.layout().runs) {
            if (run.slice != address.slice) {
                continue;
            }
            if (life.parts.empty() || life.parts.back().video != video.name) {
                life.parts.push_back({video.name, {video.frameAt(timeOf(run.span.first - videoStart)), {}}, {}});
            }
            life.parts.back().span.last = video.frameAt(timeOf(run.span.last - videoStart));
            life.parts.back().box = united(life.parts.back().box, run.hull.box());
            if (std::ranges::count(tracklets, run.tracklet) == 0) {
                tracklets.push_back(run.tracklet);
            }
        }
    }
    if (!life.parts.empty()) {
        life.volume = std::ranges::max(life.parts, {}, [](const Volume& part) { return part.span.count(); });
    }
    if (life.parts.size() == 1) {
        life.parts.clear();
    }
    return life;
}

} // namespace stakeout::overview
