#pragma once

#include "index/catalogue.h"

#include <unordered_map>

namespace stakeout {

class Index;
class IndexConnection;
enum class StateRead : std::uint8_t;

/// A stretch that has been read. Its ticks are on the recording's clock, and its columns are read when first used.
class Stretch {
public:
    Stretch(const StretchEntry& entry, int position, IndexConnection& connection);

    const StretchEntry& entry() const { return m_entry; }
    /// In the catalogue.
    int position() const { return m_position; }
    const Shape& shape() const { return m_shape; }
    /// The runs of the blocks that meet a span.
    std::span<const Run> runsAround(TickSpan span) const;
    /// One for each sample.
    const Body* bodies() const { return m_bodies.empty() ? readBodies() : m_bodies.data(); }
    /// A code for each sample, or null if all are zero.
    const Code* column(ColumnId id) const {
        return id < attributeCount && m_columns[id] ? dataOf(*m_columns[id]) : readColumn(id);
    }
    const Source& sourceOf(const Run& run) const;

private:
    static const Code* dataOf(const std::vector<Code>& codes) { return codes.empty() ? nullptr : codes.data(); }
    bool readShape();
    const Code* readColumn(ColumnId id) const;
    const Body* readBodies() const;

    const StretchEntry& m_entry;
    int m_position;
    IndexConnection& m_connection;
    StateRead m_state;
    Shape m_shape;
    mutable std::vector<std::optional<std::vector<Code>>> m_columns;
    mutable std::vector<Body> m_bodies;
    mutable std::vector<Source> m_sources;
};

/// One thing at one tick.
struct Spot {
    const Stretch* stretch = nullptr;
    const Run* run = nullptr;
    Tick tick = 0;

    bool operator==(const Spot&) const = default;
    /// By time, then by thing.
    bool precedes(const Spot& other) const {
        return std::tie(tick, run->strand) < std::tie(other.tick, other.run->strand);
    }
    int recording() const { return stretch->entry().recording; }
    const Body& body() const { return stretch->bodies()[run->sampleAt(tick)]; }
    float size() const { return bodySize(body(), run->kind); }
    Code code(ColumnId id) const {
        const Code* column = stretch->column(id);
        return column != nullptr ? column[run->sampleAt(tick)] : 0;
    }
    float probability(Attribute attribute) const { return probabilityOfCode[code(ColumnId(attribute))]; }
};

/// Reads an index's tracks on demand and follows things across stretches and cuts. It is for one thread.
class TrackReader {
public:
    explicit TrackReader(const Index& index);

    const Catalogue& catalogue() const { return m_catalogue; }
    const Stretch& stretch(int position);
    /// Lets go of what has been read, if it is much. No Spot outlasts this.
    void trim();

    /// The stretches of the spot's recording that meet a span.
    StretchRange stretchesOver(const Spot& near, TickSpan span) const;
    /// Calls `visit(spot)` for each run of the recording that meets the span, with its first tick in the span.
    template <typename Visit>
    void forRuns(StretchRange stretches, TickSpan span, const Visit& visit) {
        for (int position = stretches.first; position < stretches.end; ++position) {
            const Stretch& here = stretch(position);
            for (const Run& run : here.runsAround(span)) {
                if (const TickSpan shared = run.span.within(span); !shared.isEmpty()) {
                    visit(Spot{&here, &run, shared.first});
                }
            }
        }
    }
    template <typename Visit>
    void forRuns(const Spot& near, TickSpan span, const Visit& visit) {
        forRuns(stretchesOver(near, span), span, visit);
    }
    /// The same for the runs of one thing.
    template <typename Visit>
    void forRunsOf(const Spot& thing, TickSpan span, const Visit& visit) {
        std::optional<Spot> spot = along(thing, span.nearest(thing.tick));
        for (std::optional<Spot> earlier = spot; earlier;
             earlier = spot->run->span.first > span.first ? along(*spot, spot->run->span.first - 1) : std::nullopt) {
            spot = earlier;
        }
        for (; spot && spot->tick <= span.last; spot = along(*spot, spot->run->span.last + 1)) {
            visit(Spot{spot->stretch, spot->run, std::max(span.first, spot->run->span.first)});
        }
    }

    /// The same thing at another tick, if it exists then.
    std::optional<Spot> along(const Spot& spot, Tick tick) {
        return spot.run->span.contains(tick) ? Spot{spot.stretch, spot.run, tick} : alongInOtherRun(spot, tick);
    }
    /// Of two spots of one recording being the same thing. It depends on their runs alone.
    Cost identityCost(const Spot& a, const Spot& b) {
        if (a.run->tracklet == b.run->tracklet) {
            return 0;
        }
        if (a.stretch == b.stretch && a.run->strand != b.run->strand) {
            return impossible;
        }
        return a.stretch->position() <= b.stretch->position() ? identityCostInOrder(a, b) : identityCostInOrder(b, a);
    }

private:
    struct Crossing {
        std::uint32_t strand = 0;
        /// Of the strands that were left on the way.
        Cost cost = 0;
    };
    std::optional<Crossing> cross(const Spot& from, int position);
    std::optional<Spot> alongInOtherRun(const Spot& spot, Tick tick);
    Cost identityCostInOrder(const Spot& earlier, const Spot& later);

    const Catalogue& m_catalogue;
    std::shared_ptr<IndexConnection> m_connection;
    std::unordered_map<int, Stretch> m_stretches;
    std::size_t m_samplesHeld = 0;
};

} // namespace stakeout
