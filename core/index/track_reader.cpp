#include "index/track_reader.h"

#include "index/connection.h"
#include "index/encoding.h"
#include "index/index.h"

namespace stakeout {
namespace {

[[noreturn]] void reportDamage(const IndexConnection& connection) {
    throw Error(
        Text::tr("The index of %1 is damaged. Drop its table index_stretches with sqlite3, and it will be rebuilt.")
            .arg(connection.archivePath()));
}

std::optional<Spot> spotOfStrand(const Stretch& stretch, std::uint32_t strand, Tick tick) {
    const std::span runs = stretch.runsAround({tick, tick});
    const auto run = std::ranges::partition_point(
        runs, [&](const Run& other) { return std::tie(other.strand, other.span.last) < std::tie(strand, tick); });
    return run != runs.end() && run->strand == strand && run->span.first <= tick
               ? std::optional(Spot{&stretch, &*run, tick})
               : std::nullopt;
}

} // namespace

Stretch::Stretch(const StretchEntry& entry, int position, IndexConnection& connection)
    : m_entry(entry), m_position(position), m_connection(connection), m_state(StateRead::Newest),
      m_columns(attributeCount + entry.named.size()) {
    if (!readShape()) {
        m_state = StateRead::Snapshot;
        if (!readShape()) {
            reportDamage(connection);
        }
    }
    for (Run& run : m_shape.runs) {
        run.span = run.span.shifted(entry.span.first);
    }
}

bool Stretch::readShape() {
    std::optional<Shape> shape;
    m_connection.read(m_entry, m_state, shapeColumn,
                      [&](const Statement& row) { shape = decodeShape(row.bytes(0), m_entry.signature); });
    if (shape) {
        m_shape = std::move(*shape);
    }
    return shape.has_value();
}

std::span<const Run> Stretch::runsAround(TickSpan span) const {
    const TickSpan inside = span.within(m_entry.span).shifted(-m_entry.span.first);
    if (inside.isEmpty()) {
        return {};
    }
    return {m_shape.runs.data() + m_shape.blockStarts[inside.first / blockTicks],
            m_shape.runs.data() + m_shape.blockStarts[inside.last / blockTicks + 1]};
}

const Code* Stretch::readColumn(ColumnId id) const {
    if (id >= attributeCount) {
        const auto named = std::ranges::find(m_entry.named, id, [](const auto& entry) { return entry.first; });
        if (named == m_entry.named.end()) {
            return nullptr;
        }
        id = attributeCount + ColumnId(named - m_entry.named.begin());
    }
    std::optional<std::vector<Code>>& codes = m_columns[id];
    if (!codes) {
        codes.emplace();
        m_connection.read(m_entry, m_state, firstCodeColumn + id, [&](const Statement& row) {
            codes = row.array<Code>(0);
            if (codes->size() != m_shape.sampleCount) {
                reportDamage(m_connection);
            }
        });
    }
    return dataOf(*codes);
}

const Body* Stretch::readBodies() const {
    m_connection.read(m_entry, m_state, bodiesColumn, [this](const Statement& row) { m_bodies = row.array<Body>(0); });
    if (m_bodies.size() != m_shape.sampleCount) {
        reportDamage(m_connection);
    }
    return m_bodies.data();
}

const Source& Stretch::sourceOf(const Run& run) const {
    if (m_sources.empty()) {
        m_connection.read(m_entry, m_state, sourcesColumn, [this](const Statement& row) {
            m_sources = decodeSources(row.bytes(0)).value_or(std::vector<Source>());
        });
    }
    const auto source = std::ranges::lower_bound(m_sources, run.tracklet, {}, &Source::tracklet);
    if (source == m_sources.end()) {
        reportDamage(m_connection);
    }
    return *source;
}

TrackReader::TrackReader(const Index& index) : m_catalogue(index.catalogue()), m_connection(index.connect()) {}

const Stretch& TrackReader::stretch(int position) {
    const auto [entry, isNew] =
        m_stretches.try_emplace(position, m_catalogue.stretches[position], position, *m_connection);
    if (isNew) {
        m_samplesHeld += entry->second.shape().sampleCount + 4 * entry->second.shape().runs.size() + 100;
    }
    return entry->second;
}

void TrackReader::trim() {
    // Small stretches are quicker to read again into warm memory than to keep. Large ones are worth keeping.
    constexpr std::size_t mostSamples = 4'000'000;
    constexpr std::size_t smallStretch = 10'000;
    if (m_samplesHeld > mostSamples || (m_stretches.size() > 24 && m_samplesHeld < smallStretch * m_stretches.size())) {
        m_stretches.clear();
        m_samplesHeld = 0;
    }
}

StretchRange TrackReader::stretchesOver(const Spot& near, TickSpan span) const {
    const TickSpan own = near.stretch->entry().span;
    if (own.contains(span.first) && own.contains(span.last)) {
        return {near.stretch->position(), near.stretch->position() + 1};
    }
    return m_catalogue.stretchesOver(near.recording(), span);
}

std::optional<TrackReader::Crossing> TrackReader::cross(const Spot& from, int position) {
    const bool forwards = position > from.stretch->position();
    const auto exit = forwards ? &Strand::after : &Strand::before;
    const auto entrance = forwards ? &Strand::before : &Strand::after;
    Crossing crossing{from.run->strand};
    for (const Stretch* here = from.stretch; here->position() != position;) {
        const Strand& left = here->shape().strands[crossing.strand];
        if (!(left.*exit)) {
            return std::nullopt;
        }
        here = &stretch(here->position() + (forwards ? 1 : -1));
        const std::vector<Strand>& strands = here->shape().strands;
        const auto entered = std::ranges::find(strands, left.*exit, entrance);
        if (entered == strands.end()) {
            return std::nullopt;
        }
        crossing = {std::uint32_t(entered - strands.begin()), plus(crossing.cost, left.identityCost)};
    }
    return crossing;
}

std::optional<Spot> TrackReader::alongInOtherRun(const Spot& spot, Tick tick) {
    if (spot.stretch->entry().span.contains(tick)) {
        return spotOfStrand(*spot.stretch, spot.run->strand, tick);
    }
    const StretchRange range = m_catalogue.stretchesOver(spot.recording(), {tick, tick});
    const std::optional<Crossing> crossing = range.first < range.end ? cross(spot, range.first) : std::nullopt;
    return crossing ? spotOfStrand(stretch(range.first), crossing->strand, tick) : std::nullopt;
}

Cost TrackReader::identityCostInOrder(const Spot& earlier, const Spot& later) {
    const std::optional<Crossing> crossing = cross(earlier, later.stretch->position());
    if (!crossing || crossing->strand != later.run->strand) {
        return impossible;
    }
    static const Cost floorCost = costOf(probabilityFloor);
    const Cost cost = std::abs(crossing->cost + later.run->identityCost - earlier.run->identityCost);
    return cost <= floorCost ? cost : impossible;
}

} // namespace stakeout
