#include "index/track_reader.h"

#include "index/connection.h"
#include "index/encoding.h"
#include "index/index.h"

namespace stakeout::index {
namespace {

std::optional<Observation> observationOfSlice(const Chunk& chunk, std::uint32_t slice, Tick tick) {
    const Run* run = runOfSlice(chunk.runsAround({tick, tick}), slice, tick);
    return run != nullptr ? std::optional(Observation{&chunk, run, tick}) : std::nullopt;
}

} // namespace

Chunk::Chunk(const ChunkEntry& entry, int position, IndexConnection& connection)
    : m_entry(entry), m_position(position), m_connection(connection), m_state(StateRead::Newest),
      m_columns(vocabulary::attributeCount + entry.named.size()) {
    if (!readLayout()) {
        m_state = StateRead::Snapshot;
        if (!readLayout()) {
            reportDamage(connection);
        }
    }
    for (Run& run : m_layout.runs) {
        run.span = run.span.shifted(entry.span.first);
    }
}

bool Chunk::readLayout() {
    std::optional<ChunkLayout> layout;
    m_connection.read(m_entry, m_state, layoutColumn,
                      [&](const archive::Statement& row) { layout = decodeLayout(row.bytes(0), m_entry.signature); });
    if (layout) {
        m_layout = std::move(*layout);
    }
    return layout.has_value();
}

std::span<const Run> Chunk::runsAround(TickSpan span) const {
    const TickSpan inside = span.within(m_entry.span).shifted(-m_entry.span.first);
    if (inside.isEmpty()) {
        return {};
    }
    return {m_layout.runs.data() + m_layout.blockStarts[inside.first / blockTicks],
            m_layout.runs.data() + m_layout.blockStarts[inside.last / blockTicks + 1]};
}

const ProbabilityCode* Chunk::readColumn(ColumnId id) const {
    if (id >= vocabulary::attributeCount) {
        const auto named = std::ranges::find(m_entry.named, id, [](const auto& entry) { return entry.first; });
        if (named == m_entry.named.end()) {
            return nullptr;
        }
        id = vocabulary::attributeCount + ColumnId(named - m_entry.named.begin());
    }
    std::optional<std::vector<ProbabilityCode>>& codes = m_columns[id];
    if (!codes) {
        codes.emplace();
        m_connection.read(m_entry, m_state, firstCodeColumn + id,
                          [&](const archive::Statement& row) { keepColumn(id, row.array<ProbabilityCode>(0)); });
    }
    return dataOf(*codes);
}

void Chunk::keepColumn(ColumnId id, std::vector<ProbabilityCode> codes) const {
    if (codes.size() != m_layout.sampleCount) {
        reportDamage(m_connection);
    }
    m_columns[id] = std::move(codes);
}

void Chunk::readAllAttributes() const {
    if (m_hasAllAttributes) {
        return;
    }
    m_connection.readRange(m_entry, m_state, firstCodeColumn, firstCodeColumn + vocabulary::attributeCount - 1,
                           [&](const archive::Statement& row) {
                               // Whoever has a column already may still point into it.
                               if (const auto id = ColumnId(row.integer(1) - firstCodeColumn); !m_columns[id]) {
                                   keepColumn(id, row.array<ProbabilityCode>(0));
                               }
                           });
    for (std::optional<std::vector<ProbabilityCode>>& codes : std::span(m_columns).first(vocabulary::attributeCount)) {
        if (!codes) {
            codes.emplace();
        }
    }
    m_hasAllAttributes = true;
}

const BodyBox* Chunk::readBodies() const {
    m_connection.read(m_entry, m_state, bodiesColumn,
                      [this](const archive::Statement& row) { m_bodies = row.array<BodyBox>(0); });
    if (m_bodies.size() != m_layout.sampleCount) {
        reportDamage(m_connection);
    }
    return m_bodies.data();
}

const Contacts* Chunk::readContacts(vocabulary::Relation relation) const {
    if (m_entry.summary.relations[int(relation)].hasContacts == 0) {
        return nullptr;
    }
    Contacts& contacts = m_contacts[int(relation)].emplace();
    m_connection.read(m_entry, m_state, firstContactsColumn + int(relation), [&](const archive::Statement& row) {
        std::optional<Contacts> decoded = decodeContacts(row.bytes(0), m_layout);
        if (!decoded) {
            reportDamage(m_connection);
        }
        contacts = std::move(*decoded);
    });
    return &contacts;
}

const SourceTracklet& Chunk::sourceOf(const Run& run) const {
    if (const auto known = m_sources.find(run.tracklet); known != m_sources.end()) {
        return known->second;
    }
    if (m_sourceOffsets.empty()) {
        m_connection.read(m_entry, m_state, sourcesColumn,
                          [this](const archive::Statement& row) { m_sourceBytes = row.array<std::byte>(0); });
        m_sourceOffsets = sourceOffsetsIn(m_sourceBytes).value_or(SourceOffsets());
    }
    const auto stored = std::ranges::lower_bound(m_sourceOffsets, run.tracklet, {}, &SourceOffsets::value_type::first);
    std::optional<SourceTracklet> source =
        stored != m_sourceOffsets.end() ? decodeSource(std::span(m_sourceBytes).subspan(stored->second)) : std::nullopt;
    if (!source) {
        reportDamage(m_connection);
    }
    return m_sources.emplace(run.tracklet, std::move(*source)).first->second;
}

TrackReader::TrackReader(const Index& index)
    : m_catalogue(index.catalogue()), m_vocabulary(index.vocabulary()), m_connection(index.connect()) {}

const Chunk& TrackReader::chunk(int position) {
    const auto [entry, isNew] =
        m_stretches.try_emplace(position, m_catalogue.chunks[position], position, *m_connection);
    if (isNew) {
        m_samplesHeld += entry->second.layout().sampleCount + 4 * entry->second.layout().runs.size() + 100;
    }
    return entry->second;
}

void TrackReader::trim(std::size_t maxBytes) {
    // Small chunks are quicker to read again into warm memory than to keep. Large ones are worth keeping.
    constexpr std::size_t maxSamples = 4'000'000;
    constexpr std::size_t smallChunk = 10'000;
    constexpr std::size_t maxSmallChunks = 4;
    if (m_samplesHeld > maxSamples || bytesHeld() > maxBytes ||
        (m_stretches.size() > maxSmallChunks && m_samplesHeld < smallChunk * m_stretches.size())) {
        m_stretches.clear();
        m_samplesHeld = 0;
    }
}

ChunkRange TrackReader::chunksOver(const Observation& near, TickSpan span) const {
    const TickSpan own = near.chunk->entry().span;
    if (own.contains(span.first) && own.contains(span.last)) {
        return {near.chunk->position(), near.chunk->position() + 1};
    }
    return m_catalogue.chunksOver(near.recording(), span);
}

// Follows an entity from slice to slice. Slices of neighbouring chunks are joined by the tracklet at their boundary.
std::optional<TrackReader::Crossing> TrackReader::cross(const Observation& from, int position) {
    const bool forwards = position > from.chunk->position();
    const auto exit = forwards ? &EntitySlice::after : &EntitySlice::before;
    const auto entrance = forwards ? &EntitySlice::before : &EntitySlice::after;
    Crossing crossing{from.run->slice};
    for (const Chunk* here = from.chunk; here->position() != position;) {
        const EntitySlice& left = here->layout().slices[crossing.slice];
        if (!(left.*exit)) {
            return std::nullopt;
        }
        Chunk::Neighbour& neighbour = forwards ? here->m_next : here->m_previous;
        if (neighbour.chunk == nullptr) {
            neighbour = {&chunk(here->position() + (forwards ? 1 : -1)),
                         std::vector(here->layout().slices.size(), Chunk::Neighbour::unknown)};
        }
        here = neighbour.chunk;
        std::int32_t& entered = neighbour.slices[crossing.slice];
        if (entered == Chunk::Neighbour::unknown) {
            const std::vector<EntitySlice>& slices = here->layout().slices;
            const auto found = std::ranges::find(slices, left.*exit, entrance);
            entered = found != slices.end() ? std::int32_t(found - slices.begin()) : Chunk::Neighbour::none;
        }
        if (entered == Chunk::Neighbour::none) {
            return std::nullopt;
        }
        crossing = {std::uint32_t(entered), plus(crossing.cost, left.identityCost)};
    }
    return crossing;
}

std::optional<Observation> TrackReader::atTickInOtherRun(const Observation& observation, Tick tick) {
    if (observation.chunk->entry().span.contains(tick)) {
        return observationOfSlice(*observation.chunk, observation.run->slice, tick);
    }
    const ChunkRange range = m_catalogue.chunksOver(observation.recording(), {tick, tick});
    const std::optional<Crossing> crossing = range.first < range.end ? cross(observation, range.first) : std::nullopt;
    return crossing ? observationOfSlice(chunk(range.first), crossing->slice, tick) : std::nullopt;
}

Cost TrackReader::identityCostInOrder(const Observation& earlier, const Observation& later) {
    const std::optional<Crossing> crossing = cross(earlier, later.chunk->position());
    if (!crossing || crossing->slice != later.run->slice) {
        return impossible;
    }
    static const Cost floorCost = costOf(probabilityFloor);
    // Identity costs are prefix sums along the entity, so their difference is the cost of the links between the two.
    const Cost cost = std::abs(crossing->cost + later.run->identityCost - earlier.run->identityCost);
    return cost <= floorCost ? cost : impossible;
}

} // namespace stakeout::index
