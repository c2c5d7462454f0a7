#pragma once

#include "query/explanation.h"
#include "query/query.h"
#include "scene/progress.h"
#include "scene/return.h"

namespace stakeout::index {
class Index;
} // namespace stakeout::index

namespace stakeout::search {

enum class SearchMethod : std::uint8_t { Hpsm, Paper, Msgm, Bow };

/// "hpsm", "paper", "msgm" or "bow".
QString nameOf(SearchMethod method);
/// In the order of SearchMethod.
QStringList methodNames();

/// Below this score a return is more likely a look-alike than a match.
inline constexpr double weakScore = 0.1;

struct SearchOptions {
    int top = 100;
    /// Returns that score less are not looked for.
    double minScore = 0;
    SearchMethod method = SearchMethod::Hpsm;
    /// The paper's ablations.
    bool reidentification = true;
    bool learnedRelations = true;
    /// Zero for all cores.
    int threads = 0;
    /// A time window with more runs than this is searched through a tree, and not listed. It affects only speed.
    int maxListedRuns = 512;
    /// Called now and then in a long search with the best returns so far, which are not final. It may be called
    /// from any thread.
    std::function<void(const std::vector<Return>&)> onInterim;
};

struct SearchResult {
    std::vector<Return> returns;
    /// False if the search was stopped: the returns are then the best so far.
    bool isFinal = true;
    Seconds elapsed{0};
    /// How much footage was in scope, on the cameras that have the query's zones.
    Seconds searched{0};
    /// Labels, classes and zones that the query asks for and the archive lacks. A broad class, such as "object", is
    /// among them if none was detected in the footage searched.
    QStringList missingTerms;
    query::Explanation explanation;
};

/// Ranks the episodes that match. Throws Error for an invalid graph. When stopped, it returns what it has.
SearchResult search(const index::Index& index, const query::Query& query, const SearchOptions& options = {},
                    const Progress& progress = {});

/// Why a moment was missed: the best grounding within a few seconds of it, however weak, with all its factors.
/// Nothing if too few entities of its classes were detected there.
std::optional<Return> bestGroundingAt(const index::Index& index, const query::Query& query, VideoId video, Frame frame,
                                      const Progress& progress = {});

struct MissExplanation {
    /// As bestGroundingAt gives it, unless it would only show something else in the place of what is `undetected`.
    std::optional<Return> best;
    /// The query's classes of which nothing was detected around that moment.
    QStringList undetected;
};

MissExplanation explainMiss(const index::Index& index, const query::Query& query, VideoId video, Frame frame,
                            const Progress& progress = {});

} // namespace stakeout::search
