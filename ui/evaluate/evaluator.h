#pragma once

#include "evaluation/evaluation_record.h"
#include "ui/jobs/job.h"
#include "ui/returns/listing.h"

#include <set>

namespace stakeout::ui {

class MarkBook;
class Searcher;
class Session;

/// The ground truth that rankings are evaluated against.
struct Judge {
    /// Of the true events. Empty for marks.
    QString activity;
    bool blind = false;
    OverlapRule rule = OverlapRule::Tenth;
};

/// What is ranked beside the current query's own search.
struct Comparisons {
    std::set<search::SearchMethod> methods;
    /// Saved queries and templates.
    std::set<QString> queries;
};

struct JudgedRanking {
    QString name;
    evaluation::Evaluation all;
    /// Leaving out the returns and events that feedback marks cover. It needs true events.
    std::optional<evaluation::Evaluation> unmarked;
};

/// Keeps an evaluation of the current query up to date while somebody is looking, or shows a saved one.
class Evaluator : public QObject {
    Q_OBJECT

public:
    static constexpr int depth = 2000;

    Evaluator(Session& session, const Searcher& searcher, const MarkBook& book);

    /// While not watched, it runs no searches.
    void setWatched(bool watched);
    const Judge& judge() const { return m_judge; }
    void setJudge(const Judge& judge);
    const Comparisons& comparisons() const { return m_comparisons; }
    void setComparisons(Comparisons comparisons);

    /// The figures then come from it alone, until showLive().
    void showSaved(evaluation::EvaluationRecord record);
    void showLive();
    bool showsSaved() const { return m_saved.has_value(); }

    /// What the figures are worked out from.
    evaluation::EvaluationRecord record() const;
    const std::vector<JudgedRanking>& figures() const { return m_figures; }
    /// What the true events say of the search's returns. Empty if they are not the judge, or have yet to say.
    std::vector<feedback::Verdict> truthOfListing() const;
    /// Those that the archive has true events of.
    QStringList activities() const;
    const QStringList& savedNames() const { return m_savedNames; }
    bool isBusy() const { return m_ranking.isRunning() || m_judging.isRunning(); }

signals:
    void changed();
    void failed(const QString& message);

private:
    void readArchive();
    void invalidateRankings();
    void rank();
    void judgeRankings();

    Session& m_session;
    const Searcher& m_searcher;
    const MarkBook& m_book;
    bool m_watched = false;
    bool m_rankingsAreStale = true;
    QString m_queryName;
    Judge m_judge;
    bool m_judgeWasChosen = false;
    Comparisons m_comparisons;
    std::vector<Event> m_events;
    QStringList m_savedNames;
    std::vector<evaluation::Ranking> m_rankings;
    std::optional<evaluation::EvaluationRecord> m_saved;
    std::vector<JudgedRanking> m_figures;
    Job m_ranking;
    Job m_judging;
};

} // namespace stakeout::ui
