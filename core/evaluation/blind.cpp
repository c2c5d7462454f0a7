#include "evaluation/blind.h"

#include <random>
#include <set>

namespace stakeout::evaluation {
namespace {

/// A judgement of one volume says little about another that merely touches it.
constexpr OverlapRule judgedAsOne = OverlapRule::Half;

} // namespace

std::vector<Return> blindPool(std::span<const Ranking> rankings, int k, std::uint32_t seed) {
    std::vector<Return> pool;
    for (const Ranking& ranking : rankings) {
        for (const Return& found : std::span(ranking.returns).first(std::min<std::size_t>(k, ranking.returns.size()))) {
            if (std::ranges::none_of(pool, [&](const Return& pooled) {
                    return feedback::overlap(found, pooled.volume, judgedAsOne) > 0;
                })) {
                pool.push_back({.volume = found.volume, .parts = found.parts, .nodes = found.nodes});
            }
        }
    }
    std::ranges::shuffle(pool, std::mt19937(seed));
    return pool;
}

Evaluation evaluateBlind(std::span<const Return> returns, std::span<const Mark> marks) {
    const std::vector<Mark> blind = feedback::marksFor(MarkPurpose::Blind, marks);
    std::vector<Return> judged;
    for (const Mark& mark : blind) {
        if (std::ranges::find(judged, mark.volume, &Return::volume) == judged.end()) {
            judged.push_back({.volume = mark.volume});
        }
    }
    const std::vector<feedback::Verdict> markVerdicts = feedback::verdictsFromMarks(judged, blind);
    Evaluation evaluation{.relevantCount = int(std::ranges::count(markVerdicts, feedback::Verdict::Relevant))};
    std::set<std::size_t> matched;
    for (const Return& found : returns) {
        const auto fit = [&](const Return& moment) { return feedback::overlap(found, moment.volume, judgedAsOne); };
        const auto best = std::ranges::max_element(judged, {}, fit);
        const auto position = std::size_t(best - judged.begin());
        feedback::Verdict verdict =
            best != judged.end() && fit(*best) > 0 ? markVerdicts[position] : feedback::Verdict::Unmarked;
        if (verdict == feedback::Verdict::Relevant && !matched.insert(position).second) {
            verdict = feedback::Verdict::Irrelevant;
        }
        evaluation.verdicts.push_back(verdict);
    }
    for (std::size_t i = 0; i < judged.size(); ++i) {
        if (markVerdicts[i] == feedback::Verdict::Relevant && !matched.contains(i)) {
            evaluation.misses.push_back(judged[i].volume);
        }
    }
    return evaluation;
}

} // namespace stakeout::evaluation
