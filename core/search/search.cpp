#include "search/search.h"

#include "index/index.h"
#include "query/validation.h"
#include "search/ranking.h"
#include "search/stretch_search.h"

namespace stakeout {
namespace {

/// With no probabilities every match is as good as any other, so the longer ones come first.
SearchResult rankWithoutProbabilities(const Index& index, const CompiledQuery& compiled, SearchOptions options,
                                      const Progress& progress) {
    constexpr int mostMatches = 100'000;
    const auto top = std::size_t(std::exchange(options.top, std::max(options.top, mostMatches)));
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

} // namespace

QStringList methodNames() {
    return {"hpsm", "paper", "msgm", "bow"};
}

QString nameOf(SearchMethod method) {
    return methodNames().at(int(method));
}

SearchResult search(const Index& index, const Query& query, const SearchOptions& options, const Progress& progress) {
    const auto start = std::chrono::steady_clock::now();
    requireValid(query);
    const bool isManual = options.method == SearchMethod::Msgm;
    const bool isBag = options.method == SearchMethod::Bow;
    const Index& searched =
        index.ablated(options.reidentification && !isManual && !isBag, options.learnedRelations && !isManual, progress);
    CompiledQuery compiled(query, searched, strictnessOf(options.method));
    if (isBag) {
        compiled.reduceToBag();
    }
    SearchResult result = isManual ? rankWithoutProbabilities(searched, compiled, options, progress)
                                   : rankEpisodes(searched, compiled, options, progress);
    result.missingTerms = compiled.missingTerms;
    result.elapsed = std::chrono::steady_clock::now() - start;
    return result;
}

std::optional<Return> bestGroundingAt(const Index& index, const Query& query, VideoId video, Frame frame,
                                      const Progress& progress) {
    requireValid(query);
    const Catalogue& catalogue = index.catalogue();
    const std::optional<int> position = catalogue.positionOf(video);
    if (!position) {
        return std::nullopt;
    }
    const auto [recording, videoSpan] = catalogue.placeOfVideo[*position];
    const Tick tick = videoSpan.first + ticksIn(catalogue.videos[*position].timeOf(frame));
    const TickSpan moment = TickSpan{tick, tick}.widened(3 * ticksPerSecond);
    const CompiledQuery compiled(query, index, Strictness::Lenient);
    const SearchPlan plan(compiled, catalogue);

    StretchSearch stretchSearch(index, compiled, plan, false, progress);
    const std::vector<Cost> noBounds(compiled.size());
    std::optional<Episode> best;
    const StretchRange stretches = catalogue.stretchesOver(recording, moment);
    for (int stretch = stretches.first; stretch < stretches.end; ++stretch) {
        const TickSpan span = moment.within(catalogue.stretches[stretch].span);
        for (Episode& episode :
             stretchSearch.find({stretch, {&span, 1}, noBounds, best ? best->cost - 1 : impossible - 1, 1}, {})
                 .episodes) {
            best = std::move(episode);
        }
    }
    if (best && std::ranges::count(best->result.factors, 0.0, &Factor::probability) > 0) {
        best->result.score = 0;
    }
    return best ? std::optional(std::move(best->result)) : std::nullopt;
}

} // namespace stakeout
