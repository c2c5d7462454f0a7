#include "index/packing.h"

#include "vocabulary/excerpt.h"

#include <map>

namespace stakeout::index {
namespace {

/// More labels than this in five minutes are free text rather than a vocabulary.
constexpr std::size_t maxNamesPerChunk = 4096;

/// An entity with its labels and narrower classes worked out for each tick of the chunk.
struct PackedEntity {
    const vocabulary::Entity* entity;
    TickSpan span;
    /// Column numbers, with the codes that begin at span.first.
    std::vector<std::pair<int, const ProbabilityCode*>> columns;
    std::map<QString, std::vector<ProbabilityCode>> named;
};

/// Networks trained on COCO know no van, and call one now a car and now a truck. An even split is as sure as it gets,
/// and still not sure: a pick-up looks the same to them.
void inferVan(std::map<QString, double>& votes, double allVotes) {
    constexpr double atEvenSplit = 0.8;
    if (votes.contains("van") || !votes.contains("car") || !votes.contains("truck")) {
        return;
    }
    const double car = votes["car"];
    const double truck = votes["truck"];
    if (const double van = atEvenSplit * 4 * car * truck / (car + truck); van >= probabilityFloor * allVotes) {
        votes["van"] = van;
    }
}

void addNames(PackedEntity& packed) {
    const auto codesOf = [&](const QString& name) -> std::vector<ProbabilityCode>& {
        return packed.named.try_emplace(name, packed.span.count()).first->second;
    };
    std::map<QString, double> votes;
    double seen = 0;
    const std::vector<vocabulary::Entity::Link>& chain = packed.entity->chain;
    for (std::size_t i = 0; i < chain.size(); ++i) {
        const vocabulary::TrackSegment& segment = *chain[i].segment;
        seen += segment.span.count();
        for (const ClassProbability& vote : segment.tracklet->classes) {
            if (vote.name != nameOf(kindOf(vote.name))) {
                votes[vote.name] += vote.probability * segment.span.count();
            }
        }
        for (const Label& label : segment.tracklet->labels) {
            TickSpan ticks = TickSpan{ticksIn(segment.video->timeOf(label.span.first)),
                                      ticksIn(segment.video->timeOf(label.span.last))}
                                 .shifted(segment.videoSpan.first)
                                 .within(segment.span);
            // A label that lasts to the end of a segment is carried across the gap to the next.
            if (!ticks.isEmpty() && ticks.last == segment.span.last && i + 1 < chain.size()) {
                ticks.last = chain[i + 1].segment->span.first - 1;
            }
            ticks = ticks.within(packed.span).shifted(-packed.span.first);
            if (const ProbabilityCode code = codeOf(float(label.probability)); code > 0 && !ticks.isEmpty()) {
                for (ProbabilityCode& held : std::span(codesOf(label.name)).subspan(ticks.first, ticks.count())) {
                    held = std::max(held, code);
                }
            }
        }
    }
    inferVan(votes, seen);
    for (const auto& [name, vote] : votes) {
        std::ranges::fill(codesOf(classColumnName(name)), codeOf(float(vote / seen) * packed.entity->real));
    }
}

const vocabulary::TrackSegment& segmentAt(const vocabulary::Entity& entity, Tick tick) {
    return *std::prev(std::ranges::upper_bound(entity.chain, tick, {}, [](const vocabulary::Entity::Link& link) {
                return link.segment->span.first;
            }))->segment;
}

class Packer {
public:
    explicit Packer(TickSpan span) : m_span(span), m_contents{.length = span.count()}, m_blocks(blocksPerChunk) {}

    /// It gets runs only within `searchable`.
    void add(const vocabulary::Entity& entity, std::span<const TickSpan> searchable) {
        PackedEntity packed{&entity, entity.span.within(m_span)};
        if (packed.span.isEmpty()) {
            return;
        }
        findColumns(packed);
        EntitySlice slice;
        if (entity.span.first < m_span.first) {
            slice.before = segmentAt(entity, m_span.first - 1).tracklet->id;
        }
        if (entity.span.last > m_span.last) {
            slice.after = segmentAt(entity, m_span.last).tracklet->id;
        }
        for (std::size_t i = 0; i < entity.chain.size(); ++i) {
            const vocabulary::TrackSegment& segment = *entity.chain[i].segment;
            if (m_span.contains(segment.span.first)) {
                slice.identityCost += costOf(entity.chain[i].probability);
            }
            const auto addSearchable = [&](TickSpan ticks, float presence) {
                for (const TickSpan part : searchable) {
                    addRuns(packed, segment, ticks.within(part), slice.identityCost, presence);
                }
            };
            addSearchable(segment.span, 1);
            if (i + 1 < entity.chain.size()) {
                // A box that was seen is preferred to one that was filled in.
                const vocabulary::Entity::Link& next = entity.chain[i + 1];
                addSearchable({segment.span.last + 1, next.segment->span.first - 1}, 0.95F * next.probability);
            }
        }
        m_contents.layout.slices.push_back(slice);
    }

    ChunkContents finish() {
        ChunkLayout& layout = m_contents.layout;
        layout.sampleCount = std::uint32_t(m_contents.bodies.size());
        for (int block = 0; block < blocksPerChunk; ++block) {
            layout.runs.insert(layout.runs.end(), m_blocks[block].begin(), m_blocks[block].end());
            layout.blockStarts[block + 1] = std::uint32_t(layout.runs.size());
        }
        for (std::vector<ProbabilityCode>& column : m_contents.columns) {
            column.resize(std::ranges::any_of(column, std::identity()) ? layout.sampleCount : 0);
        }
        for (auto& [id, source] : m_sources) {
            m_contents.sources.push_back(std::move(source));
        }
        return std::move(m_contents);
    }

private:
    void findColumns(PackedEntity& packed) {
        for (int attribute = 0; attribute < vocabulary::attributeCount; ++attribute) {
            if (const std::vector<ProbabilityCode>& codes = packed.entity->attributes[attribute]; !codes.empty()) {
                packed.columns.emplace_back(attribute, &codes[packed.span.first - packed.entity->span.first]);
            }
        }
        addNames(packed);
        for (const auto& [name, codes] : packed.named) {
            if (!m_columnOfName.contains(name) && m_columnOfName.size() < maxNamesPerChunk) {
                m_columnOfName[name] = int(m_contents.columns.size());
                m_contents.columns.emplace_back();
                m_contents.names.append(name);
            }
            if (const auto column = m_columnOfName.find(name); column != m_columnOfName.end()) {
                packed.columns.emplace_back(column->second, codes.data());
            }
        }
    }

    void addRuns(const PackedEntity& packed, const vocabulary::TrackSegment& segment, TickSpan ticks, Cost identityCost,
                 float presence) {
        ticks = ticks.within(m_span);
        if (ticks.isEmpty()) {
            return;
        }
        const vocabulary::Entity& entity = *packed.entity;
        const Tracklet& tracklet = *segment.tracklet;
        m_sources.try_emplace(tracklet.id, SourceTracklet{tracklet.id, segment.video->id, tracklet.span(),
                                                          tracklet.name, tracklet.appearance});
        Run run{.tracklet = tracklet.id,
                .slice = std::uint32_t(m_contents.layout.slices.size()),
                .identityCost = identityCost,
                .kind = entity.kind,
                .presence = codeOf(presence)};
        for (int kind = 0; kind < kindCount; ++kind) {
            run.kindCodes[kind] = beyondMereDoubt(run, Kind(kind), codeOf(entity.kindProbabilities[kind] * presence));
        }
        for (Tick first = ticks.first; first <= ticks.last;) {
            const int block = (first - m_span.first) / blockTicks;
            const TickSpan inBlock{first, std::min(ticks.last, m_span.first + (block + 1) * blockTicks - 1)};
            run.span = inBlock.shifted(-m_span.first);
            run.ticksLeft =
                entity.span.last > m_span.last ? Run::unknownTicksLeft : std::uint16_t(entity.span.last - first + 1);
            addSamples(packed, run, inBlock);
            m_blocks[block].push_back(run);
            first = inBlock.last + 1;
        }
    }

    /// Whether one sample can stand for the whole run: neither its box nor any of its columns changes much.
    static bool isConstant(const PackedEntity& packed, const Run& run, TickSpan ticks) {
        const BodyBox& middle = packed.entity->bodyAt((ticks.first + ticks.last) / 2);
        const float tolerance = 0.1F * middle.side();
        return run.kind != Kind::Person && run.hull.w - middle.w <= tolerance && run.hull.h - middle.h <= tolerance &&
               std::ranges::all_of(packed.columns, [&](const auto& column) {
                   const auto [least, most] =
                       std::ranges::minmax(std::span(column.second + (ticks.first - packed.span.first), ticks.count()));
                   return probabilityOfCode[most] - probabilityOfCode[least] < 0.02F;
               });
    }

    void addSamples(const PackedEntity& packed, Run& run, TickSpan ticks) {
        Box hull;
        run.largestSize = 0;
        for (Tick tick = ticks.first; tick <= ticks.last; ++tick) {
            hull = united(hull, packed.entity->bodyAt(tick).box());
            run.largestSize = std::max(run.largestSize, bodySize(packed.entity->bodyAt(tick), run.kind));
        }
        run.hull = BodyBox::of(hull);
        run.step = isConstant(packed, run, ticks) ? 0 : 1;
        const Tick first = run.step == 0 ? (ticks.first + ticks.last) / 2 : ticks.first;
        std::vector<BodyBox>& bodies = m_contents.bodies;
        run.firstSample = std::uint32_t(bodies.size());
        const BodyBox* source = &packed.entity->bodyAt(first);
        bodies.insert(bodies.end(), source, source + run.sampleCount());
        for (const auto& [number, codes] : packed.columns) {
            std::vector<ProbabilityCode>& column = m_contents.columns[number];
            column.resize(bodies.size());
            std::copy_n(codes + (first - packed.span.first), run.sampleCount(), column.begin() + run.firstSample);
        }
    }

    TickSpan m_span;
    ChunkContents m_contents;
    std::vector<std::vector<Run>> m_blocks;
    std::map<TrackletId, SourceTracklet> m_sources;
    std::map<QString, int> m_columnOfName;
};

} // namespace

ChunkContents pack(const vocabulary::Excerpt& excerpt, TickSpan span, const IgnoredAreas& ignored) {
    Packer packer(span);
    for (const vocabulary::Entity& entity : excerpt.entities()) {
        if (ignored.isEmpty()) {
            packer.add(entity, {&entity.span, 1});
        } else {
            const std::vector<TickSpan> outside = ignored.spansOutside(entity);
            packer.add(ignored.withoutEdgeEvents(entity, outside), outside);
        }
    }
    return packer.finish();
}

} // namespace stakeout::index
