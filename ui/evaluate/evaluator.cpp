#include "ui/evaluate/evaluator.h"

#include "archive/archive.h"
#include "query/query_file.h"
#include "query/templates.h"
#include "ui/marking/mark_book.h"
#include "ui/search/searcher.h"
#include "ui/session/session.h"
#include "workflows/judge.h"
#include "workflows/refine.h"

#include <QJsonDocument>

namespace stakeout::ui {
namespace {

struct ComparedSearch {
    QString name;
    query::Query query;
    search::SearchMethod method = search::SearchMethod::Hpsm;
};

std::vector<ComparedSearch> comparedSearchesFor(query::Query query, const Comparisons& comparisons,
                                                const Inventory& inventory) {
    query.learner.clear();
    std::vector<ComparedSearch> comparedSearches{{nameOf(search::SearchMethod::Hpsm), query}};
    for (const search::SearchMethod method : comparisons.methods) {
        comparedSearches.push_back({nameOf(method), query, method});
    }
    for (const QString& name : comparisons.queries) {
        const query::Query* saved = inventory.savedQuery(name);
        if (std::optional<query::Query> other = saved ? *saved : query::findTemplate(name)) {
            // Otherwise the two would not be compared on the same footage.
            other->scope = query.scope;
            comparedSearches.push_back({name, *other});
        }
    }
    return comparedSearches;
}

std::vector<JudgedRanking> figuresOf(const evaluation::EvaluationRecord& record) {
    std::vector<JudgedRanking> figures;
    for (const evaluation::Ranking& ranking : record.rankings) {
        figures.push_back({ranking.method, record.evaluationOf(ranking), std::nullopt});
        if (!record.events.empty()) {
            figures.back().unmarked =
                evaluation::evaluateUnmarked(ranking.returns, record.events, record.marks, record.rule);
        }
    }
    return figures;
}

} // namespace

Evaluator::Evaluator(Session& session, const Searcher& searcher, const MarkBook& book)
    : m_session(session), m_searcher(searcher), m_book(book) {
    for (const Job* job : {&m_ranking, &m_judging}) {
        connect(job, &Job::failed, this, &Evaluator::failed);
        connect(job, &Job::runningChanged, this, &Evaluator::changed);
    }
    connect(&session, &Session::archiveChanged, this, [this] {
        m_judge = {};
        m_judgeWasChosen = false;
        m_events.clear();
        m_saved.reset();
        readArchive();
    });
    connect(&session, &Session::refreshed, this, &Evaluator::readArchive);
    connect(&session, &Session::indexChanged, this, &Evaluator::invalidateRankings);
    connect(&searcher, &Searcher::listed, this, [this](const SharedListing& listing, bool isSameSearch) {
        // Another query with true events of its own is not to be judged by the last one's.
        const QString& name = listing->query.name;
        if (std::exchange(m_queryName, name) != name && !m_judge.activity.isEmpty() &&
            !workflows::activityOfQuery(name, m_events).isEmpty()) {
            m_judge.activity = workflows::activityOfQuery(name, m_events);
        }
        if (!isSameSearch || listing->refinement || m_rankings.empty()) {
            invalidateRankings();
        }
    });
    connect(&book, &MarkBook::changed, this, &Evaluator::judgeRankings);
}

void Evaluator::setWatched(bool watched) {
    m_watched = watched;
    if (!watched && m_ranking.isRunning()) {
        invalidateRankings();
    }
    readArchive();
    rank();
}

void Evaluator::setJudge(const Judge& judge) {
    m_judge = judge;
    m_judgeWasChosen = true;
    judgeRankings();
}

void Evaluator::setComparisons(Comparisons comparisons) {
    m_comparisons = std::move(comparisons);
    invalidateRankings();
}

void Evaluator::showSaved(evaluation::EvaluationRecord record) {
    m_saved = std::move(record);
    judgeRankings();
}

void Evaluator::showLive() {
    m_saved.reset();
    judgeRankings();
}

evaluation::EvaluationRecord Evaluator::record() const {
    if (m_saved) {
        return *m_saved;
    }
    return {.time = std::chrono::time_point_cast<UtcTime::duration>(std::chrono::system_clock::now()),
            .query = QJsonDocument::fromJson(query::queryToJson(m_searcher.query())).object(),
            .rankings = m_rankings,
            .events =
                m_judge.activity.isEmpty() ? std::vector<Event>() : evaluation::eventsNamed(m_judge.activity, m_events),
            .marks = m_book.marks(),
            .blind = m_judge.blind,
            .rule = m_judge.rule};
}

std::vector<feedback::Verdict> Evaluator::truthOfListing() const {
    const Listing& listing = *m_searcher.listing();
    if (m_saved || m_judge.activity.isEmpty() || m_rankings.empty() || m_figures.size() != m_rankings.size() ||
        !listing.isFinal) {
        return {};
    }
    const auto same = listing.refinement ? m_figures.end() - 1
                                         : std::ranges::find(m_figures, nameOf(listing.method), &JudgedRanking::name);
    return same == m_figures.end() || !same->unmarked ? std::vector<feedback::Verdict>() : same->all.verdicts;
}

QStringList Evaluator::activities() const {
    std::set<QString> names;
    for (const Event& event : m_events) {
        names.insert(event.activity);
    }
    return {names.begin(), names.end()};
}

void Evaluator::readArchive() {
    if (!m_watched || !m_session.isOpen()) {
        return;
    }
    const auto read = [](archive::Archive& archive) {
        QStringList names;
        for (const archive::SavedEvaluation& saved : archive.evaluations()) {
            names << saved.name;
        }
        return std::pair(archive.events(), names);
    };
    m_session.reader().run(read, [this](std::pair<std::vector<Event>, QStringList> found) {
        std::tie(m_events, m_savedNames) = std::move(found);
        // Marking while the figures are in sight does not change their judge.
        if (!m_judgeWasChosen && (m_judge.activity.isEmpty() || m_book.marks().empty())) {
            m_judge.activity = workflows::defaultJudge(m_searcher.query().name, m_book.marks(), m_events);
        }
        if (!activities().contains(m_judge.activity)) {
            m_judge.activity.clear();
        }
        judgeRankings();
    });
}

void Evaluator::invalidateRankings() {
    m_ranking.abandon();
    m_rankings.clear();
    m_figures.clear();
    m_rankingsAreStale = true;
    judgeRankings();
    rank();
}

void Evaluator::rank() {
    const SharedListing& listing = m_searcher.listing();
    if (!m_watched || !m_rankingsAreStale || !m_session.index() || !listing->reasonNotSearched.isEmpty()) {
        return;
    }
    m_rankingsAreStale = false;
    const auto work = [listing, index = m_session.index(),
                       comparedSearches = comparedSearchesFor(listing->query, m_comparisons, m_session.inventory())](
                          const Progress& progress) {
        std::vector<evaluation::Ranking> rankings;
        for (const auto& [name, query, method] : comparedSearches) {
            const search::SearchOptions options{.top = depth, .method = method};
            rankings.push_back(
                {name, query.learner.isEmpty()
                           ? search::search(*index, query, options, progress).returns
                           : workflows::searchAndRefine(*index, query, options, {}, progress).result.returns});
            progress.throwIfCancelled();
        }
        if (listing->refinement) {
            rankings.push_back({tr("refined on the marks"), listing->returns});
            rankings.back().returns.resize(std::min<std::size_t>(depth, listing->returns.size()));
        }
        return rankings;
    };
    m_ranking.start(work, [this](std::vector<evaluation::Ranking> rankings) {
        m_rankings = std::move(rankings);
        judgeRankings();
    });
}

void Evaluator::judgeRankings() {
    if (m_watched) {
        m_judging.start([judged = record()](const Progress&) { return figuresOf(judged); },
                        [this](std::vector<JudgedRanking> figures) { m_figures = std::move(figures); });
    }
}

} // namespace stakeout::ui
