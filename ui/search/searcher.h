#pragma once

#include "ui/jobs/job.h"
#include "ui/returns/listing.h"

#include <QTimer>

namespace stakeout::ui {

class Session;

/// What one round of refining learns from.
struct FeedbackInput {
    std::vector<Mark> marks;
    /// With none, the one that the query was saved with, or else the default.
    std::optional<feedback::Learner> learner;
    /// What the query had learned when it was opened.
    QByteArray savedLearner;
};

/// Keeps a listing in step with the query, the index and the method. Each change cancels the running search.
class Searcher : public QObject {
    Q_OBJECT

public:
    static constexpr int firstDepth = 100;
    static constexpr int maxDepth = 10'000;

    explicit Searcher(Session& session, QObject* parent = nullptr);

    const query::Query& query() const { return m_query; }
    void setQuery(const query::Query& query);
    void setMethod(search::SearchMethod method);
    /// With none, the graph alone ranks.
    void setFeedbackInput(std::optional<FeedbackInput> feedbackInput);
    /// Asks for ten times as many returns.
    void deepen();
    void searchAgain();
    /// Settles for the best returns so far.
    void stop() { m_job.stop(); }

    /// Empty if the query can be searched for.
    QString reasonNotSearched() const;
    Session& session() const { return m_session; }
    bool isSearching() const { return m_job.isRunning(); }
    const SharedListing& listing() const { return m_listing; }

signals:
    /// `isSameSearch` where only the depth or the archive's content differs from last time.
    void listed(const stakeout::ui::SharedListing& listing, bool isSameSearch);
    void explained(const stakeout::query::Explanation& explanation);
    void searchingChanged(bool searching);

private:
    struct Pool;
    struct Answer {
        Listing listing;
        query::Explanation explanation;
    };

    void restart();
    void start();
    Listing emptyListing(const QString& reasonNotSearched = {}) const;
    search::SearchOptions options() const;
    void startPlain();
    void startRefined();
    void accept(Answer answer);
    void publish(Listing listing);

    Session& m_session;
    query::Query m_query;
    search::SearchMethod m_method = search::SearchMethod::Hpsm;
    int m_depth = firstDepth;
    std::optional<FeedbackInput> m_feedbackInput;
    SharedListing m_listing;
    bool m_isSameSearch = false;
    /// Used only by the job's thread, and replaced whenever it would no longer fit.
    std::shared_ptr<Pool> m_pool;
    /// How long the last graph's returns may stand in for those of a new one.
    QTimer m_staleness;
    Job m_job;
};

} // namespace stakeout::ui
