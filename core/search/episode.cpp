#include "search/episode.h"

#include "search/episode_growth.h"

namespace stakeout::search {
namespace {

/// An activity's score fades over a second or two on each side, and that is not a second activity.
constexpr Tick suppressionMargin = 2 * ticksPerSecond;

/// The same two entities with their roles exchanged are the same episode.
bool couldSwapWithSubject(const CompiledQuery& compiled, int node) {
    const NodePair& nodePair = compiled.between(compiled.subject, node);
    return nodePair.identity == Identity::Different && nodePair.delays == TickSpan{0, 0} &&
           compiled.nodes[node].ofClass.kind == compiled.nodes[compiled.subject].ofClass.kind;
}

/// Adds one span for each chunk that the entity is in.
void addCoverage(std::vector<EntitySpan>& coverage, index::TrackReader& reader, const index::Observation& entity,
                 TickSpan span, const index::Observation* partner = nullptr) {
    int chunk = -1;
    reader.forRunsOf(entity, span, [&](const index::Observation& observation) {
        if (observation.chunk->position() == chunk) {
            return;
        }
        const std::optional<index::Observation> other =
            partner != nullptr ? reader.atTick(*partner, observation.tick) : std::nullopt;
        if (partner == nullptr || other) {
            chunk = observation.chunk->position();
            coverage.push_back(
                {chunk, observation.run->slice, span, other ? std::optional(other->run->slice) : std::nullopt});
        }
    });
}

Box boxOver(index::TrackReader& reader, const Participant& participant) {
    Box box;
    reader.forRunsOf(participant.observation, participant.span, [&](index::Observation observation) {
        if (observation.run->span.within(participant.span) == observation.run->span) {
            box = united(box, observation.run->hull.box());
            return;
        }
        for (; observation.tick <= std::min(observation.run->span.last, participant.span.last); ++observation.tick) {
            box = united(box, observation.body().box());
        }
    });
    return box;
}

std::vector<Volume> partsOf(const index::Catalogue& catalogue, int recording, TickSpan span, const Box& box) {
    std::vector<Volume> parts;
    for (const int position : catalogue.videosOver(recording, span)) {
        const Video& video = catalogue.videos[position];
        const TickSpan own = catalogue.placeOfVideo[position].second;
        const auto frameAt = [&](Tick tick) { return video.frameAt(timeOf(tick - own.first)); };
        parts.push_back(
            {video.name,
             {frameAt(span.first), span.last >= own.last ? video.frameAt(video.duration()) : frameAt(span.last)},
             box});
    }
    return parts;
}

NodeMatch matchOf(index::TrackReader& reader, const query::Node& node, const index::Observation& observation,
                  TickSpan span) {
    const index::Catalogue& catalogue = reader.catalogue();
    const index::SourceTracklet& source = observation.chunk->sourceOf(*observation.run);
    int video = observation.chunk->entry().video;
    if (catalogue.videos[video].id != source.video) {
        video = catalogue.positionOf(source.video).value_or(video);
    }
    const Frame frame =
        catalogue.videos[video].frameAt(timeOf(observation.tick - catalogue.placeOfVideo[video].second.first));
    NodeMatch match{node.id,
                    node.name,
                    catalogue.videos[video].name,
                    source.name,
                    std::clamp(frame, source.frames.first, source.frames.last),
                    observation.body().box(),
                    {}};
    reader.forRunsOf(observation, span, [&](const index::Observation& part) {
        if (std::ranges::count(match.tracklets, part.run->tracklet) == 0) {
            match.tracklets.push_back(part.run->tracklet);
        }
    });
    return match;
}

} // namespace

void SuppressionSet::add(const std::vector<EntitySpan>& coverage) {
    for (const EntitySpan& entitySpan : coverage) {
        m_covered[keyOf(entitySpan)].push_back(entitySpan);
    }
}

bool SuppressionSet::covers(const EntitySpan& entitySpan) const {
    const auto held = m_covered.find(keyOf(entitySpan));
    return held != m_covered.end() && std::ranges::any_of(held->second, [&](const EntitySpan& other) {
               return other.partner == entitySpan.partner && !other.span.within(entitySpan.span).isEmpty();
           });
}

std::vector<EntitySpan> seedsOf(const CompiledQuery& compiled, const Grounding& grounding) {
    std::vector<EntitySpan> seeds;
    for (int node = 0; node < compiled.size(); ++node) {
        if (compiled.nodes[node].isPeer) {
            seeds.push_back(EntitySpan::of(grounding[node]));
        } else if (couldSwapWithSubject(compiled, node)) {
            EntitySpan pair = EntitySpan::of(grounding[compiled.subject]);
            pair.partner = grounding[node].run->slice;
            seeds.push_back(pair);
        }
    }
    return seeds;
}

Episode growEpisode(const Scorer& scorer, const Grounding& seed, Cost cost) {
    const CompiledQuery& compiled = scorer.compiled();
    index::TrackReader& reader = scorer.reader();
    const EpisodeExtent grown = extentOf(scorer, seed);
    Episode episode{.cost = cost, .seeds = seedsOf(compiled, seed)};
    Box box;
    for (const Participant& participant : grown.participants) {
        if (compiled.nodes[participant.node].isPeer) {
            addCoverage(episode.coverage, reader, participant.observation, grown.span.widened(suppressionMargin));
        } else if (couldSwapWithSubject(compiled, participant.node)) {
            addCoverage(episode.coverage, reader, participant.observation, grown.span.widened(suppressionMargin),
                        &seed[compiled.subject]);
        }
        if (compiled.nodes[participant.node].formsBox) {
            box = united(box, boxOver(reader, participant));
        }
    }
    Return& result = episode.result;
    result.score = probabilityOf(cost);
    result.parts = partsOf(reader.catalogue(), seed.front().recording(), grown.span, box);
    result.volume = *std::ranges::max_element(result.parts, {}, [](const Volume& part) { return part.span.count(); });
    if (result.parts.size() == 1) {
        result.parts.clear();
    }
    for (int node = 0; node < compiled.size(); ++node) {
        result.nodes.push_back(matchOf(reader, compiled.query.nodes[node], seed[node], grown.span));
    }
    CostSum factors{.factors = &result.factors};
    scorer.addAll(seed, factors);
    return episode;
}

} // namespace stakeout::search
