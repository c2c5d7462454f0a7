#pragma once

#include "index/index.h"
#include "search/episode.h"
#include "search/plan.h"

#include <map>

namespace stakeout::search {

/// Tries every observation for every node. It shares the score and the growth of returns with search, and none of its
/// bounds, thresholds, time windows or symmetries.
class Oracle {
public:
    Oracle(const index::Index& index, const query::Query& query) : Oracle(index, CompiledQuery(query, index)) {}
    Oracle(const index::Index& index, CompiledQuery compiled)
        : m_compiled(std::move(compiled)), m_reader(index), m_scorer(m_compiled, m_reader),
          m_order(SearchPlan(m_compiled, index.catalogue()).order), m_current(m_order.size()) {
        for (int recording = 0; recording < int(m_reader.catalogue().recordings.size()); ++recording) {
            listObservations(recording);
        }
    }

    /// Takes groundings by falling score. Each one that is not suppressed seeds a return.
    std::vector<Return> ranking() {
        // Each instant of the subject waits under its best grounding that was not suppressed when it was last tried.
        std::map<std::pair<Cost, std::size_t>, Grounding> waiting;
        SuppressionSet suppression;
        const auto queue = [&](std::size_t subject) {
            Cost limit = impossible - 1;
            Grounding best;
            const auto isOpen = [&](std::size_t depth) { return !isSuppressed(suppression, depth); };
            forGroundings(subjects()[subject], limit, isOpen, [&](Cost cost) {
                best = m_current;
                limit = cost - 1;
            });
            if (!best.empty()) {
                waiting[{limit + 1, subject}] = best;
            }
        };
        for (std::size_t subject = 0; subject < subjects().size(); ++subject) {
            queue(subject);
        }
        std::vector<Return> returns;
        while (!waiting.empty()) {
            const auto first = waiting.extract(waiting.begin());
            if (!suppression.suppresses(Seed(m_compiled, first.mapped()))) {
                const Episode episode = growEpisode(m_scorer, first.mapped(), first.key().first);
                suppression.add(episode.coverage);
                const auto isTwin = [&](const Return& better) {
                    return better.volume == episode.result.volume && better.parts.empty() &&
                           episode.result.parts.empty();
                };
                if (std::ranges::none_of(returns, isTwin)) {
                    returns.push_back(episode.result);
                }
            }
            queue(first.key().second);
        }
        return returns;
    }

    /// Whether each grounding above the floor is shown by one of the returns, judging by their volumes alone. The
    /// subject's instant must be within 2 s of the return, and each entity must be in its box at some time during it.
    /// For a momentary act, only the subject counts.
    bool showsEveryGrounding(const std::vector<Return>& returns) {
        std::map<std::pair<const Return*, SliceKey>, bool> known;
        const auto isInBox = [&](const Return& match, const index::Observation& entity) {
            const auto [entry, isNew] = known.try_emplace({&match, sliceKeyOf(entity)}, false);
            for (Tick tick = spanOf(match).first; isNew && tick <= spanOf(match).last; ++tick) {
                const std::optional<index::Observation> there = m_reader.atTick(entity, tick);
                entry->second |= there && shareInside(there->body(), BodyBox::of(match.volume.box)) > 0.95F;
            }
            return entry->second;
        };
        const NodeSet judged =
            m_compiled.nodes[m_compiled.subject].momentary ? only(m_compiled.subject) : m_compiled.leadNodes;
        const auto showsCurrent = [&](const Return& match) {
            return spanOf(match).widened(2 * ticksPerSecond).contains(m_current[m_compiled.subject].tick) &&
                   std::ranges::all_of(m_order, [&](int node) {
                       return (judged & only(node)) == 0 || isInBox(match, m_current[node]);
                   });
        };
        bool allShown = true;
        for (const Scored& subject : subjects()) {
            forGroundings(
                subject, impossible - 1, [](std::size_t) { return true; },
                [&](Cost) { allShown &= std::ranges::any_of(returns, showsCurrent); });
        }
        return allShown;
    }

private:
    using Scored = std::pair<index::Observation, Cost>;

    const std::vector<Scored>& subjects() const { return m_observations[m_compiled.subject]; }

    void listObservations(int recording) {
        m_observations.resize(m_order.size());
        for (Tick tick = 0; tick <= m_reader.catalogue().spanOf(recording).last; ++tick) {
            m_reader.forRuns(m_reader.catalogue().recordings[recording], {tick, tick},
                             [&](const index::Observation& observation) {
                                 for (const int node : m_order) {
                                     if (CostSum sum; m_scorer.addNode(node, observation, sum) &&
                                                      m_scorer.addNodeDuration(node, observation, sum)) {
                                         m_observations[node].emplace_back(observation, sum.total);
                                     }
                                 }
                             });
        }
    }

    TickSpan spanOf(const Return& match) const {
        const index::Catalogue& catalogue = m_reader.catalogue();
        const auto tickOf = [&](const Volume& part, Frame frame) {
            const auto video = std::ranges::find(catalogue.videos, part.video, &Video::name);
            return catalogue.placeOfVideo[video - catalogue.videos.begin()].second.first +
                   ticksIn(video->timeOf(frame));
        };
        const Volume& first = match.parts.empty() ? match.volume : match.parts.front();
        const Volume& last = match.parts.empty() ? match.volume : match.parts.back();
        return {tickOf(first, first.span.first), tickOf(last, last.span.last)};
    }

    /// Whether the first `depth` nodes of the current grounding settle that it is suppressed.
    bool isSuppressed(const SuppressionSet& suppression, std::size_t depth) const {
        const index::Observation& subject = m_current[m_compiled.subject];
        if (depth == 1 && suppression.suppressesAll(sliceKeyOf(subject), {subject.tick, subject.tick})) {
            return true;
        }
        return depth == m_order.size() && suppression.suppresses(Seed(m_compiled, m_current));
    }

    /// Calls `visit(cost)` for each grounding within the limit, which it may lower. Earlier ones come first.
    template <typename IsOpen, typename Visit>
    void forGroundings(const Scored& subject, const Cost& limit, const IsOpen& isOpen, const Visit& visit) {
        m_current[m_compiled.subject] = subject.first;
        tryAll(1, subject.second, limit, isOpen, visit);
    }

    template <typename IsOpen, typename Visit>
    void tryAll(std::size_t depth, Cost cost, const Cost& limit, const IsOpen& isOpen, const Visit& visit) {
        if (!isOpen(depth)) {
            return;
        }
        if (depth == m_order.size()) {
            visit(cost);
            return;
        }
        const int node = m_order[depth];
        for (const auto& [observation, own] : m_observations[node]) {
            const bool isElsewhere = observation.recording() != m_current[m_compiled.subject].recording();
            CostSum sum{.total = isElsewhere ? impossible : cost + own};
            for (std::size_t before = depth; before-- > 0 && sum.total <= limit;) {
                const int other = m_order[before];
                // The bag of words has no edges to keep its nodes together in time.
                if (m_compiled.edges.empty() &&
                    !m_compiled.between(other, node).delays.contains(observation.tick - m_current[other].tick)) {
                    sum.total = impossible;
                }
                if (m_scorer.addRelations(other, m_current[other], node, observation, sum)) {
                    m_scorer.addIdentity(other, m_current[other], node, observation, sum);
                }
            }
            if (sum.total <= limit) {
                m_current[node] = observation;
                tryAll(depth + 1, sum.total, limit, isOpen, visit);
            }
        }
    }

    CompiledQuery m_compiled;
    index::TrackReader m_reader;
    Scorer m_scorer;
    std::vector<int> m_order;
    /// By node.
    std::vector<std::vector<Scored>> m_observations;
    Grounding m_current;
};

} // namespace stakeout::search
