#include "search/search.h"

#include "index/index.h"
#include "query/validation.h"
#include "search/chunk_search.h"
#include "search/ranking.h"
#include "search/scope.h"

namespace stakeout::search {
namespace {

/// With no probabilities every match is as good as any other, so the longer ones come first.
SearchResult rankWithoutProbabilities(const index::Index& index, const CompiledQuery& compiled, SearchOptions options,
                                      const Progress& progress) {
    constexpr int maxMatches = 100'000;
    const auto top = std::size_t(std::exchange(options.top, std::max(options.top, maxMatches)));
    options.onInterim = nullptr;
    SearchResult result = rankEpisodes(index, compiled, options, progress);
    std::ranges::sort(result.returns, {}, [](const Return& match) {
        const Volume& volume = match.volume;
        return std::tuple(-volume.span.count(), volume.video, volume.span.first, volume.box.x, volume.box.y);
    });
    result.returns.resize(std::min(top, result.returns.size()));
    for (Return& match : result.returns) {
        match.score = 1;
        std::ranges::for_each(match.factors, [](Factor& factor) { factor.probability = 1; });
    }
    return result;
}

Strictness strictnessOf(SearchMethod method) {
    if (method == SearchMethod::Paper) {
        return Strictness::RecallThresholds;
    }
    return method == SearchMethod::Msgm ? Strictness::YesOrNo : Strictness::Floor;
}

/// A thing counts as detected when it is more likely of its class than not.
constexpr double detectedProbability = 0.5;

/// The broad classes of the query of which nothing was detected in its scope.
QStringList undetectedKinds(const index::Index& index, const query::Query& query) {
    const std::vector<Camera> cameras = query.scope == query::Scope() ? std::vector<Camera>() : index.cameras();
    const ScopeFilter scope(query.scope, index.catalogue(), cameras);
    QStringList kinds;
    for (const query::Node& node : query.nodes) {
        const Kind kind = kindOf(node.className);
        if (std::ranges::none_of(index.catalogue().chunks, [&](const index::ChunkEntry& chunk) {
                return chunk.summary.terms[int(kind)][index::Summary::classAlone].likely > 0 &&
                       !scope.spansOf(chunk).empty();
            })) {
            kinds << nameOf(kind);
        }
    }
    kinds.removeDuplicates();
    return kinds;
}

/// The best grounding whose subject is at one of these ticks, counted from a frame.
std::optional<Return> bestGroundingWithin(const index::Index& index, const CompiledQuery& compiled, VideoId video,
                                          Frame frame, TickSpan around, const Progress& progress) {
    const index::Catalogue& catalogue = index.catalogue();
    const std::optional<int> position = catalogue.positionOf(video);
    if (!position) {
        return std::nullopt;
    }
    const auto [recording, videoSpan] = catalogue.placeOfVideo[*position];
    const Tick tick = videoSpan.first + ticksIn(catalogue.videos[*position].timeOf(frame));
    const TickSpan moment = around.shifted(tick);
    const SearchPlan plan(compiled, catalogue);

    ChunkSearch chunkSearch(index, compiled, plan, progress);
    const std::vector<Cost> noBounds(compiled.size());
    std::optional<Episode> best;
    const index::ChunkRange chunks = catalogue.chunksOver(recording, moment);
    for (int chunk = chunks.first; chunk < chunks.end; ++chunk) {
        const TickSpan span = moment.within(catalogue.chunks[chunk].span);
        const ChunkTask task{.chunk = chunk,
                             .spans = {&span, 1},
                             .nodeBounds = noBounds,
                             .threshold = best ? best->cost - 1 : impossible - 1,
                             .maxEpisodes = 1};
        for (Episode& episode : chunkSearch.find(task, {}).episodes) {
            best = std::move(episode);
        }
    }
    if (best && std::ranges::count(best->result.factors, 0.0, &Factor::probability) > 0) {
        best->result.score = 0;
    }
    return best ? std::optional(std::move(best->result)) : std::nullopt;
}

constexpr TickSpan aroundMiss{-3 * ticksPerSecond, 3 * ticksPerSecond};

} // namespace

QStringList methodNames() {
    return {"hpsm", "paper", "msgm", "bow"};
}

QString nameOf(SearchMethod method) {
    return methodNames().at(int(method));
}

SearchResult search(const index::Index& index, const query::Query& query, const SearchOptions& options,
                    const Progress& progress) {
    const auto start = std::chrono::steady_clock::now();
    query::requireValid(query);
    const bool isManual = options.method == SearchMethod::Msgm;
    const bool isBag = options.method == SearchMethod::Bow;
    const index::Index& searched =
        index.ablated(options.reidentification && !isManual && !isBag, options.learnedRelations && !isManual, progress);
    const std::optional<query::Query> onZonedCameras = limitedToCamerasWithZones(query, index);
    CompiledQuery compiled(onZonedCameras.value_or(query), searched, strictnessOf(options.method));
    if (isBag) {
        compiled.reduceToBag();
    }
    SearchResult result = isManual ? rankWithoutProbabilities(searched, compiled, options, progress)
                                   : rankEpisodes(searched, compiled, options, progress);
    result.missingTerms = compiled.missingTerms;
    if (!onZonedCameras) {
        result.searched = {};
    } else if (result.searched.count() > 0 && (result.returns.empty() || result.returns.front().score < weakScore)) {
        result.missingTerms += undetectedKinds(searched, compiled.query);
    }
    result.elapsed = std::chrono::steady_clock::now() - start;
    return result;
}

std::optional<Return> bestGroundingAt(const index::Index& index, const query::Query& query, VideoId video, Frame frame,
                                      const Progress& progress) {
    query::requireValid(query);
    return bestGroundingWithin(index, CompiledQuery(query, index, Strictness::Lenient), video, frame, aroundMiss,
                               progress);
}

MissExplanation explainMiss(const index::Index& index, const query::Query& query, VideoId video, Frame frame,
                            const Progress& progress) {
    MissExplanation miss{bestGroundingAt(index, query, video, frame, progress), {}};
    if (miss.best && miss.best->score >= weakScore) {
        return miss;
    }
    const CompiledQuery compiled(query, index);
    for (int node = 0; node < compiled.size(); ++node) {
        const QString& className = query.nodes[node].className;
        const CompiledQuery alone({.nodes = {{.id = NodeId(1), .name = className, .className = className}}}, index);
        const TickSpan delays = compiled.between(compiled.subject, node).delays;
        const std::optional<Return> seen = bestGroundingWithin(
            index, alone, video, frame, {aroundMiss.first + delays.first, aroundMiss.last + delays.last}, progress);
        if (!seen || seen->score < detectedProbability) {
            miss.undetected << className;
            miss.best.reset();
        }
    }
    miss.undetected.removeDuplicates();
    return miss;
}

} // namespace stakeout::search
