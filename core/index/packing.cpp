#include "index/packing.h"

#include "vocabulary/excerpt.h"

#include <map>

namespace stakeout {
namespace {

/// More labels than this in five minutes are free text rather than a vocabulary.
constexpr std::size_t mostNamesPerStretch = 4096;

/// A thing with its labels and narrower classes worked out for each tick of the stretch.
struct PackedThing {
    const Thing* thing;
    TickSpan span;
    /// Column numbers, with the codes that begin at span.first.
    std::vector<std::pair<int, const Code*>> columns;
    std::map<QString, std::vector<Code>> named;
};

void addNames(PackedThing& packed) {
    const auto codesOf = [&](const QString& name) -> std::vector<Code>& {
        return packed.named.try_emplace(name, packed.span.count()).first->second;
    };
    std::map<QString, double> votes;
    double seen = 0;
    const std::vector<Thing::Link>& chain = packed.thing->chain;
    for (std::size_t i = 0; i < chain.size(); ++i) {
        const Piece& piece = *chain[i].piece;
        seen += piece.span.count();
        for (const ClassProbability& vote : piece.tracklet->classes) {
            if (vote.name != nameOf(kindOf(vote.name))) {
                votes[vote.name] += vote.probability * piece.span.count();
            }
        }
        for (const Label& label : piece.tracklet->labels) {
            TickSpan ticks =
                TickSpan{ticksIn(piece.video->timeOf(label.span.first)), ticksIn(piece.video->timeOf(label.span.last))}
                    .shifted(piece.videoSpan.first)
                    .within(piece.span);
            // What holds as a track is lost is taken to hold until it is found.
            if (!ticks.isEmpty() && ticks.last == piece.span.last && i + 1 < chain.size()) {
                ticks.last = chain[i + 1].piece->span.first - 1;
            }
            ticks = ticks.within(packed.span).shifted(-packed.span.first);
            if (const Code code = codeOf(float(label.probability)); code > 0 && !ticks.isEmpty()) {
                for (Code& held : std::span(codesOf(label.name)).subspan(ticks.first, ticks.count())) {
                    held = std::max(held, code);
                }
            }
        }
    }
    for (const auto& [name, vote] : votes) {
        std::ranges::fill(codesOf(classColumnName(name)), codeOf(float(vote / seen) * packed.thing->real));
    }
}

const Piece& pieceAt(const Thing& thing, Tick tick) {
    return *std::prev(std::ranges::upper_bound(thing.chain, tick, {}, [](const Thing::Link& link) {
                return link.piece->span.first;
            }))->piece;
}

class Packer {
public:
    explicit Packer(TickSpan span) : m_span(span), m_blocks(blocksPerStretch) {}

    void add(const Thing& thing) {
        PackedThing packed{&thing, thing.span.within(m_span)};
        if (packed.span.isEmpty()) {
            return;
        }
        findColumns(packed);
        Strand strand;
        if (thing.span.first < m_span.first) {
            strand.before = pieceAt(thing, m_span.first - 1).tracklet->id;
        }
        if (thing.span.last > m_span.last) {
            strand.after = pieceAt(thing, m_span.last).tracklet->id;
        }
        for (std::size_t i = 0; i < thing.chain.size(); ++i) {
            const Piece& piece = *thing.chain[i].piece;
            if (m_span.contains(piece.span.first)) {
                strand.identityCost += costOf(thing.chain[i].probability);
            }
            addRuns(packed, piece, piece.span, strand.identityCost, 1);
            if (i + 1 < thing.chain.size()) {
                // A box that was seen is preferred to one that was filled in.
                const Thing::Link& next = thing.chain[i + 1];
                addRuns(packed, piece, {piece.span.last + 1, next.piece->span.first - 1}, strand.identityCost,
                        0.95F * next.probability);
            }
        }
        m_contents.shape.strands.push_back(strand);
    }

    StretchContents finish() {
        Shape& shape = m_contents.shape;
        shape.sampleCount = std::uint32_t(m_contents.bodies.size());
        for (int block = 0; block < blocksPerStretch; ++block) {
            shape.runs.insert(shape.runs.end(), m_blocks[block].begin(), m_blocks[block].end());
            shape.blockStarts[block + 1] = std::uint32_t(shape.runs.size());
        }
        for (std::vector<Code>& column : m_contents.columns) {
            column.resize(std::ranges::any_of(column, std::identity()) ? shape.sampleCount : 0);
        }
        for (auto& [id, source] : m_sources) {
            m_contents.sources.push_back(std::move(source));
        }
        return std::move(m_contents);
    }

private:
    void findColumns(PackedThing& packed) {
        for (int attribute = 0; attribute < attributeCount; ++attribute) {
            if (const std::vector<Code>& codes = packed.thing->attributes[attribute]; !codes.empty()) {
                packed.columns.emplace_back(attribute, &codes[packed.span.first - packed.thing->span.first]);
            }
        }
        addNames(packed);
        for (const auto& [name, codes] : packed.named) {
            if (!m_columnOfName.contains(name) && m_columnOfName.size() < mostNamesPerStretch) {
                m_columnOfName[name] = int(m_contents.columns.size());
                m_contents.columns.emplace_back();
                m_contents.names.append(name);
            }
            if (const auto column = m_columnOfName.find(name); column != m_columnOfName.end()) {
                packed.columns.emplace_back(column->second, codes.data());
            }
        }
    }

    void addRuns(const PackedThing& packed, const Piece& piece, TickSpan ticks, Cost identityCost, float presence) {
        ticks = ticks.within(m_span);
        if (ticks.isEmpty()) {
            return;
        }
        const Thing& thing = *packed.thing;
        const Tracklet& tracklet = *piece.tracklet;
        m_sources.try_emplace(
            tracklet.id, Source{tracklet.id, piece.video->id, tracklet.span(), tracklet.name, tracklet.appearance});
        Run run{.tracklet = tracklet.id,
                .strand = std::uint32_t(m_contents.shape.strands.size()),
                .identityCost = identityCost,
                .kind = thing.kind};
        for (int kind = 0; kind < kindCount; ++kind) {
            run.kindCodes[kind] = codeOf(thing.kindProbabilities[kind] * presence);
        }
        for (Tick first = ticks.first; first <= ticks.last;) {
            const int block = (first - m_span.first) / blockTicks;
            const TickSpan inBlock{first, std::min(ticks.last, m_span.first + (block + 1) * blockTicks - 1)};
            run.span = inBlock.shifted(-m_span.first);
            run.ticksLeft =
                thing.span.last > m_span.last ? Run::unknownTicksLeft : std::uint16_t(thing.span.last - first + 1);
            addSamples(packed, run, inBlock);
            m_blocks[block].push_back(run);
            first = inBlock.last + 1;
        }
    }

    static bool isSteady(const PackedThing& packed, const Run& run, TickSpan ticks) {
        const Body& middle = packed.thing->bodyAt((ticks.first + ticks.last) / 2);
        const float play = 0.1F * middle.side();
        return run.kind != Kind::Person && run.hull.w - middle.w <= play && run.hull.h - middle.h <= play &&
               std::ranges::all_of(packed.columns, [&](const auto& column) {
                   const auto [least, most] =
                       std::ranges::minmax(std::span(column.second + (ticks.first - packed.span.first), ticks.count()));
                   return probabilityOfCode[most] - probabilityOfCode[least] < 0.02F;
               });
    }

    void addSamples(const PackedThing& packed, Run& run, TickSpan ticks) {
        Box hull;
        run.largestSize = 0;
        for (Tick tick = ticks.first; tick <= ticks.last; ++tick) {
            hull = united(hull, packed.thing->bodyAt(tick).box());
            run.largestSize = std::max(run.largestSize, bodySize(packed.thing->bodyAt(tick), run.kind));
        }
        run.hull = Body::of(hull);
        run.step = isSteady(packed, run, ticks) ? 0 : 1;
        const Tick first = run.step == 0 ? (ticks.first + ticks.last) / 2 : ticks.first;
        std::vector<Body>& bodies = m_contents.bodies;
        run.firstSample = std::uint32_t(bodies.size());
        const Body* source = &packed.thing->bodyAt(first);
        bodies.insert(bodies.end(), source, source + run.sampleCount());
        for (const auto& [number, codes] : packed.columns) {
            std::vector<Code>& column = m_contents.columns[number];
            column.resize(bodies.size());
            std::copy_n(codes + (first - packed.span.first), run.sampleCount(), column.begin() + run.firstSample);
        }
    }

    TickSpan m_span;
    StretchContents m_contents;
    std::vector<std::vector<Run>> m_blocks;
    std::map<TrackletId, Source> m_sources;
    std::map<QString, int> m_columnOfName;
};

} // namespace

StretchContents pack(const Excerpt& excerpt, TickSpan span) {
    Packer packer(span);
    for (const Thing& thing : excerpt.things()) {
        packer.add(thing);
    }
    return packer.finish();
}

} // namespace stakeout
