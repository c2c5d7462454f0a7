#include "app/return_choice.h"

#include "feedback/verdicts.h"
#include "index/index.h"
#include "search/search.h"

namespace stakeout::app {
namespace {

constexpr int maxChosenReturns = 10'000;

} // namespace

void ReturnChoice::declare(Arguments& arguments) {
    arguments.add("--top", m_top, 1, maxChosenReturns, Text::tr("Take the best K returns (10)."));
    arguments.add("--ranks", m_ranks, Text::tr("Take these returns, such as 1,4,7-9."));
    arguments.add("--relevant", m_relevant, Text::tr("Take only returns that are marked relevant."));
}

std::set<int> ReturnChoice::ranks() const {
    if (m_top > 0 && !m_ranks.isEmpty()) {
        throw UsageError(Text::tr("Give --top or --ranks, not both."));
    }
    std::set<int> ranks;
    for (const QString& piece : m_ranks.split(u',', Qt::SkipEmptyParts)) {
        const int first = piece.section(u'-', 0, 0).toInt();
        const int last = piece.contains(u'-') ? piece.section(u'-', 1).toInt() : first;
        if (first < 1 || last < first || last > maxChosenReturns) {
            throw UsageError(Text::tr("--ranks: “%1” is not a rank or a range such as 7-9.").arg(piece));
        }
        for (int rank = first; rank <= last; ++rank) {
            ranks.insert(rank);
        }
    }
    if (ranks.empty() && !m_ranks.isEmpty()) {
        throw UsageError(Text::tr("--ranks: “%1” is not a rank or a range such as 7-9.").arg(m_ranks));
    }
    return ranks;
}

ReturnChoice::Answer ReturnChoice::search(const QString& archivePath, const query::Query& query,
                                          const Progress& progress) const {
    const std::set<int> given = ranks();
    const int depth = !given.empty() ? *given.rbegin() : (m_top > 0 ? m_top : (m_relevant ? maxChosenReturns : 10));
    const index::Index index(archivePath, progress);
    Answer answer{.ranking = search::search(index, query, {.top = depth}, progress).returns, .videos = index.videos()};
    progress.throwIfCancelled();
    if (!given.empty() && std::ssize(answer.ranking) < depth) {
        throw Error(Text::tr("There is no return %1: the query has only %2.").arg(depth).arg(answer.ranking.size()));
    }
    const std::vector<feedback::Verdict> verdicts =
        feedback::verdictsFromMarks(answer.ranking, index.marks(query.name));
    for (int rank = 1; rank <= std::ssize(answer.ranking); ++rank) {
        if ((given.empty() || given.contains(rank)) &&
            (!m_relevant || verdicts[rank - 1] == feedback::Verdict::Relevant)) {
            answer.chosen.push_back({rank, answer.ranking[rank - 1]});
        }
    }
    if (answer.chosen.empty()) {
        throw Error(m_relevant ? Text::tr("None of these returns is marked relevant.")
                               : Text::tr("The query has no returns."));
    }
    return answer;
}

} // namespace stakeout::app
