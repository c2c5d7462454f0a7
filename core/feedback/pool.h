#pragma once

#include "feedback/bag.h"
#include "scene/mark.h"
#include "search/search.h"

#include <mutex>

namespace stakeout::feedback {

/// A search's returns as bags, measured once for every round.
class Pool {
public:
    Pool(const index::Index& index, query::Query query, search::SearchResult result, int threads,
         const Progress& progress);

    const query::Query& query() const { return m_query; }
    const RecordingClock& clock() const { return m_clock; }
    const search::SearchResult& result() const { return m_result; }
    const std::vector<Return>& returns() const { return m_result.returns; }
    const std::vector<Bag>& bags() const { return m_bags; }
    const QStringList& factorNames() const { return m_factorNames; }
    std::optional<std::size_t> positionOf(const Bag* bag) const;

    /// Calls `measure(reader, position)` for each return, on several threads, reading each chunk about once.
    void forEachReturn(const std::function<void(index::TrackReader&, std::size_t)>& measure,
                       const Progress& progress = {}) const;

    /// For a mark that no return of the pool owns, as after an edit of the graph: the best grounding there, if any.
    const Bag* bagAt(const Volume& volume) const;

private:
    const index::Index& m_index;
    query::Query m_query;
    RecordingClock m_clock;
    search::SearchResult m_result;
    int m_threads;
    QStringList m_factorNames;
    std::vector<Bag> m_bags;

    mutable std::mutex m_outsideMutex;
    mutable std::vector<std::pair<Volume, std::unique_ptr<Bag>>> m_outside;
};

/// A labelled bag, and the mark that labelled it.
struct MarkedBag : LabelledBag {
    Mark mark;
};

/// The feedback marks as training examples, oldest first. A later mark on the same moment takes the place of an earlier
/// one, and where two people disagree neither counts.
std::vector<MarkedBag> labelledBagsFrom(const Pool& pool, const std::vector<Mark>& marks);

} // namespace stakeout::feedback
