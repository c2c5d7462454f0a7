#pragma once

#include "evaluation/precision.h"
#include "ui/search/searcher.h"

class QAction;

namespace stakeout::ui {

class MarkBook;

/// How one round's ranking has been judged so far.
struct RoundPrecision {
    /// Of its top 20, which include returns that were already marked and so taught the learner.
    evaluation::Precision top;
    /// Of the 20 returns that it offered and nobody had marked.
    evaluation::Precision unseen;
};

/// The rounds of relevance feedback: refine, switch off, reset, and how each round fared.
class RefineControl : public QObject {
    Q_OBJECT

public:
    static constexpr int pageSize = 20;

    struct Actions {
        QAction* refine;
        /// Checked while the refinement ranks.
        QAction* use;
        QAction* reset;
    };

    RefineControl(Searcher& searcher, MarkBook& book);

    const Actions& actions() const { return m_actions; }
    /// Call before the searcher hears of the query. Another query starts afresh, with its saved learner if any.
    void followQuery(const query::Query& query, bool isAnother);
    feedback::Learner learner() const { return m_learner; }
    void setLearner(feedback::Learner learner);
    /// From round 0, which is the ranking before the first refinement.
    std::vector<RoundPrecision> precisionByRound() const;

signals:
    void changed();
    /// What to save with the query. Empty while the refinement is off.
    void learned(const QByteArray& learner);
    void remarked(const QString& sentence);

private:
    void refine();
    void restart(const QByteArray& savedLearner);
    void applyFeedbackInput();
    void followListing(const SharedListing& listing);
    void publishLearner(const QByteArray& learner);

    Searcher& m_searcher;
    MarkBook& m_book;
    Actions m_actions{};
    feedback::Learner m_learner = feedback::Learner::Default;
    std::optional<FeedbackInput> m_feedbackInput;
    QByteArray m_published;
    std::vector<SharedListing> m_rounds;
    bool m_roundIsDue = false;
};

} // namespace stakeout::ui
