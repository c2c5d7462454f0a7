#pragma once

#include "ui/jobs/job.h"
#include "ui/returns/listing.h"

#include <QTimer>

namespace stakeout {

class Session;

/// What one round of refining learns from.
struct Teaching {
    std::vector<Mark> marks;
    /// With none, the one that the query was saved with, or else the default.
    std::optional<Learner> learner;
    /// What the query had learned when it was opened.
    QByteArray savedLearner;
};

/// Keeps a listing in step with the query, the index and the method. Each change cancels the running search.
class Searcher : public QObject {
    Q_OBJECT

public:
    static constexpr int firstDepth = 100;
    static constexpr int greatestDepth = 10'000;

    explicit Searcher(Session& session, QObject* parent = nullptr);

    const Query& query() const { return m_query; }
    void setQuery(const Query& query);
    void setMethod(SearchMethod method);
    /// With none, the graph alone ranks.
    void setTeaching(std::optional<Teaching> teaching);
    /// Asks for ten times as many returns.
    void deepen();
    void searchAgain();
    /// Settles for the best returns so far.
    void stop() { m_job.stop(); }

    bool isSearching() const { return m_job.isRunning(); }
    const SharedListing& listing() const { return m_listing; }

signals:
    /// `isSameSearch` where only the depth or the archive's content differs from last time.
    void listed(const stakeout::SharedListing& listing, bool isSameSearch);
    void explained(const stakeout::Explanation& explanation);
    void searchingChanged(bool searching);

private:
    struct Pool;
    struct Answer {
        Listing listing;
        Explanation explanation;
    };

    void startAfresh();
    void start();
    QString excuse() const;
    Listing emptyListing(const QString& excuse = {}) const;
    SearchOptions options() const;
    void startPlain();
    void startRefined();
    void accept(Answer answer);
    void publish(Listing listing);

    Session& m_session;
    Query m_query;
    SearchMethod m_method = SearchMethod::Hpsm;
    int m_depth = firstDepth;
    std::optional<Teaching> m_teaching;
    SharedListing m_listing;
    bool m_isSameSearch = false;
    /// Used only by the job's thread, and replaced whenever it would no longer fit.
    std::shared_ptr<Pool> m_pool;
    /// How long the last graph's returns may stand in for those of a new one.
    QTimer m_staleness;
    Job m_job;
};

} // namespace stakeout
