#pragma once

#include "index/catalogue.h"

#include <limits>
#include <map>
#include <unordered_map>

namespace stakeout::vocabulary {
struct Vocabulary;
} // namespace stakeout::vocabulary

namespace stakeout::index {

class Index;
class IndexConnection;
enum class StateRead : std::uint8_t;

/// A chunk that has been read. Its ticks are on the recording's clock, and its columns are read when first used.
class Chunk {
public:
    Chunk(const ChunkEntry& entry, int position, IndexConnection& connection);

    const ChunkEntry& entry() const { return m_entry; }
    /// In the catalogue.
    int position() const { return m_position; }
    const ChunkLayout& layout() const { return m_layout; }
    /// The runs of the blocks that meet a span.
    std::span<const Run> runsAround(TickSpan span) const;
    /// One for each sample.
    const BodyBox* bodies() const { return m_bodies.empty() ? readBodies() : m_bodies.data(); }
    /// A code for each sample, or null if all are zero.
    const ProbabilityCode* column(ColumnId id) const {
        return id < vocabulary::attributeCount && m_columns[id] ? dataOf(*m_columns[id]) : readColumn(id);
    }
    /// Reads every built-in attribute's column, which is quicker than reading them one by one.
    void readAllAttributes() const;
    const SourceTracklet& sourceOf(const Run& run) const;
    /// Null if the chunk has none for that relation, which may then hold between any runs.
    const Contacts* contacts(vocabulary::Relation relation) const {
        const std::optional<Contacts>& known = m_contacts[int(relation)];
        return known ? &*known : readContacts(relation);
    }
    std::ptrdiff_t positionOf(const Run& run) const { return &run - m_layout.runs.data(); }

private:
    friend class TrackReader;

    /// The chunk before or after it, and where each slice goes on there. Both are found when first used.
    struct Neighbour {
        static constexpr std::int32_t unknown = -2;
        static constexpr std::int32_t none = -1;

        const Chunk* chunk = nullptr;
        std::vector<std::int32_t> slices;
    };

    static const ProbabilityCode* dataOf(const std::vector<ProbabilityCode>& codes) {
        return codes.empty() ? nullptr : codes.data();
    }
    bool readLayout();
    const ProbabilityCode* readColumn(ColumnId id) const;
    void keepColumn(ColumnId id, std::vector<ProbabilityCode> codes) const;
    const BodyBox* readBodies() const;
    const Contacts* readContacts(vocabulary::Relation relation) const;

    const ChunkEntry& m_entry;
    int m_position;
    IndexConnection& m_connection;
    StateRead m_state;
    ChunkLayout m_layout;
    mutable std::vector<std::optional<std::vector<ProbabilityCode>>> m_columns;
    mutable bool m_hasAllAttributes = false;
    mutable std::vector<BodyBox> m_bodies;
    /// A search shows few of a chunk's tracklets, so each is decoded when first used.
    mutable std::vector<std::byte> m_sourceBytes;
    mutable SourceOffsets m_sourceOffsets;
    mutable std::map<TrackletId, SourceTracklet> m_sources;
    mutable ContactsByRelation m_contacts;
    mutable Neighbour m_previous;
    mutable Neighbour m_next;
};

/// One entity at one tick.
struct Observation {
    const Chunk* chunk = nullptr;
    const Run* run = nullptr;
    Tick tick = 0;

    bool operator==(const Observation&) const = default;
    /// By time, then by entity.
    bool precedes(const Observation& other) const {
        return std::tie(tick, run->slice) < std::tie(other.tick, other.run->slice);
    }
    int recording() const { return chunk->entry().recording; }
    const BodyBox& body() const { return chunk->bodies()[run->sampleAt(tick)]; }
    float size() const { return bodySize(body(), run->kind); }
    ProbabilityCode code(ColumnId id) const {
        const ProbabilityCode* column = chunk->column(id);
        return column != nullptr ? column[run->sampleAt(tick)] : 0;
    }
    float probability(vocabulary::Attribute attribute) const { return probabilityOfCode[code(ColumnId(attribute))]; }
};

/// Reads an index's tracks on demand and follows entities across chunks and cuts. It is for one thread.
class TrackReader {
public:
    explicit TrackReader(const Index& index);

    const Catalogue& catalogue() const { return m_catalogue; }
    const vocabulary::Vocabulary& vocabulary() const { return m_vocabulary; }
    const Chunk& chunk(int position);
    /// Lets go of what has been read, if it is much, or over `maxBytes`. No Observation outlasts this.
    void trim(std::size_t maxBytes = std::numeric_limits<std::size_t>::max());
    /// Roughly, if all the boxes of the chunks that it holds have been read.
    std::size_t bytesHeld() const { return m_samplesHeld * sizeof(BodyBox); }

    /// The chunks of the observation's recording that meet a span.
    ChunkRange chunksOver(const Observation& near, TickSpan span) const;
    /// Calls `visit(observation)` for each run of the recording that meets the span, with its first tick in the span.
    template <typename Visit>
    void forRuns(ChunkRange chunks, TickSpan span, const Visit& visit) {
        for (int position = chunks.first; position < chunks.end; ++position) {
            const Chunk& here = chunk(position);
            for (const Run& run : here.runsAround(span)) {
                if (const TickSpan shared = run.span.within(span); !shared.isEmpty()) {
                    visit(Observation{&here, &run, shared.first});
                }
            }
        }
    }
    template <typename Visit>
    void forRuns(const Observation& near, TickSpan span, const Visit& visit) {
        forRuns(chunksOver(near, span), span, visit);
    }
    /// The same for the runs of one entity.
    template <typename Visit>
    void forRunsOf(const Observation& entity, TickSpan span, const Visit& visit) {
        std::optional<Observation> observation = atTick(entity, span.nearest(entity.tick));
        for (std::optional<Observation> earlier = observation; earlier;
             earlier = observation->run->span.first > span.first
                           ? atTick(*observation, observation->run->span.first - 1)
                           : std::nullopt) {
            observation = earlier;
        }
        for (; observation && observation->tick <= span.last;
             observation = atTick(*observation, observation->run->span.last + 1)) {
            visit(
                Observation{observation->chunk, observation->run, std::max(span.first, observation->run->span.first)});
        }
    }

    /// The same entity at another tick, if it exists then.
    std::optional<Observation> atTick(const Observation& observation, Tick tick) {
        return observation.run->span.contains(tick) ? Observation{observation.chunk, observation.run, tick}
                                                    : atTickInOtherRun(observation, tick);
    }
    /// The entity's slice in another chunk of the recording, if it exists there.
    std::optional<std::uint32_t> sliceIn(const Observation& entity, int position) {
        if (position == entity.chunk->position()) {
            return entity.run->slice;
        }
        const std::optional<Crossing> crossing = cross(entity, position);
        return crossing ? std::optional(crossing->slice) : std::nullopt;
    }
    /// Of two observations of one recording being the same entity. It depends on their runs alone.
    Cost identityCost(const Observation& a, const Observation& b) {
        if (a.run->tracklet == b.run->tracklet) {
            return 0;
        }
        if (a.chunk == b.chunk && a.run->slice != b.run->slice) {
            return impossible;
        }
        return a.chunk->position() <= b.chunk->position() ? identityCostInOrder(a, b) : identityCostInOrder(b, a);
    }

private:
    struct Crossing {
        std::uint32_t slice = 0;
        /// Of the slices that were left on the way.
        Cost cost = 0;
    };
    std::optional<Crossing> cross(const Observation& from, int position);
    std::optional<Observation> atTickInOtherRun(const Observation& observation, Tick tick);
    Cost identityCostInOrder(const Observation& earlier, const Observation& later);

    const Catalogue& m_catalogue;
    const vocabulary::Vocabulary& m_vocabulary;
    std::shared_ptr<IndexConnection> m_connection;
    std::unordered_map<int, Chunk> m_stretches;
    std::size_t m_samplesHeld = 0;
};

} // namespace stakeout::index
