#include "search/episode.h"

#include "search/entity_path.h"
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

/// The nodes that a participant may ground in the groundings that its return suppresses.
NodeSet rolesOf(const CompiledQuery& compiled, const Participant& participant, bool isOfSeed) {
    const CompiledNode& node = compiled.nodes[participant.node];
    const NodeSet roles = isOfSeed ? allNodes : node.simultaneous;
    const bool maySwap = node.isPeer || (isOfSeed && couldSwapWithSubject(compiled, participant.node));
    return maySwap ? roles : roles & ~only(compiled.subject);
}

Coverage coverageOf(const Scorer& scorer, const Grounding& seed, const EpisodeExtent& grown) {
    const CompiledQuery& compiled = scorer.compiled();
    const CompiledNode& subject = compiled.nodes[compiled.subject];
    // A crossing has one tick, and the next may follow at once.
    const bool isCrossing =
        std::ranges::any_of(subject.zones, [](const CompiledZone& zone) { return zone.test != query::ZoneTest::In; });
    const Tick tick = seed[compiled.subject].tick;
    const TickSpan span = isCrossing ? TickSpan{tick, tick} : grown.span.widened(suppressionMargin);
    const bool isOneAct = subject.momentary || compiled.leadNodes == only(compiled.subject);
    const TickSpan reach = compiled.reachFrom(span);

    std::vector<Coverage::Entry> entries;
    for (int position = 0; position < std::ssize(grown.participants); ++position) {
        const Participant& participant = grown.participants[position];
        const NodeSet roles = rolesOf(compiled, participant, position < compiled.size());
        const bool isActor = isOneAct && compiled.nodes[participant.node].isPeer;
        const index::ChunkRange chunks = scorer.reader().chunksOver(participant.observation, reach);
        for (int chunk = chunks.first; chunk < chunks.end; ++chunk) {
            if (const std::optional<std::uint32_t> slice = scorer.reader().sliceIn(participant.observation, chunk)) {
                entries.push_back({sliceKeyOf(chunk, *slice), roles, isActor});
            }
        }
    }
    return {compiled, span, std::move(entries)};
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

Episode growEpisode(const Scorer& scorer, const Grounding& seed, Cost cost) {
    const CompiledQuery& compiled = scorer.compiled();
    index::TrackReader& reader = scorer.reader();
    const EpisodeExtent grown = extentOf(scorer, seed);
    Episode episode{cost, Seed(compiled, seed), std::make_shared<Coverage>(coverageOf(scorer, seed, grown))};
    Box box;
    for (const Participant& participant : grown.participants) {
        if (compiled.nodes[participant.node].formsBox) {
            box = united(box, boxOver(reader, participant.observation, participant.span));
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
