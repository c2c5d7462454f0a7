#include "ui/search/searcher.h"

#include "query/editing.h"
#include "query/validation.h"
#include "ui/session/session.h"
#include "widgets/style/colours.h"

namespace stakeout::ui {
namespace {

void describeSearch(Listing& listing, const search::SearchResult& result) {
    listing.isFinal = result.isFinal;
    listing.searched = result.searched;
    listing.elapsed = result.elapsed;
    listing.missingTerms = result.missingTerms;
}

} // namespace

struct Searcher::Pool {
    std::shared_ptr<const index::Index> index;
    QByteArray savedLearner;
    std::unique_ptr<feedback::Refiner> refiner;

    const feedback::Refiner& filled(query::Query query, const search::SearchOptions& options,
                                    const Progress& progress) {
        if (!refiner || !refiner->unrefined().isFinal || query.learner != savedLearner) {
            refiner = std::make_unique<feedback::Refiner>(*index, query, options, progress);
            savedLearner = std::move(query.learner);
        }
        return *refiner;
    }
};

Searcher::Searcher(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_listing(std::make_shared<Listing>()) {
    m_staleness.setSingleShot(true);
    m_staleness.setInterval(400);
    connect(&m_staleness, &QTimer::timeout, this, [this] {
        Listing nothingYet = emptyListing();
        nothingYet.isFinal = false;
        publish(std::move(nothingYet));
    });
    connect(&m_job, &Job::runningChanged, this, &Searcher::searchingChanged);
    connect(&m_job, &Job::failed, this, [this](const QString& message) { publish(emptyListing(message)); });
    connect(&m_job, &Job::cancelled, this, [this] { publish(emptyListing(tr("The search was stopped."))); });
    connect(&session, &Session::archiveChanged, this, [this] { m_isSameSearch = false; });
    connect(&session, &Session::indexChanged, this, [this] {
        m_pool.reset();
        start();
    });
    connect(&session.indexing(), &TaskQueue::busyChanged, this, [this] {
        if (!m_session.index()) {
            start();
        }
    });
}

void Searcher::setQuery(const query::Query& query) {
    const query::Query former = std::exchange(m_query, query);
    if (query::searchAlike(former, query)) {
        return;
    }
    if (former.name != query.name) {
        // Otherwise the last query's returns could be marked under the new name.
        publish(emptyListing(tr("Searching…")));
    }
    m_pool.reset();
    restart();
}

void Searcher::setMethod(search::SearchMethod method) {
    m_method = method;
    m_pool.reset();
    restart();
}

void Searcher::setFeedbackInput(std::optional<FeedbackInput> feedbackInput) {
    if (m_feedbackInput || feedbackInput) {
        m_feedbackInput = std::move(feedbackInput);
        restart();
    }
}

void Searcher::deepen() {
    if (m_listing->mayHaveMore && !isSearching()) {
        m_depth *= 10;
        start();
    }
}

void Searcher::searchAgain() {
    m_session.index() ? start() : m_session.updateIndex();
}

void Searcher::restart() {
    m_depth = firstDepth;
    m_isSameSearch = false;
    start();
}

void Searcher::start() {
    m_staleness.stop();
    if (const QString reason = reasonNotSearched(); !reason.isEmpty()) {
        m_job.abandon();
        accept({emptyListing(reason), {}});
    } else if (m_feedbackInput) {
        startRefined();
    } else {
        startPlain();
    }
}

QString Searcher::reasonNotSearched() const {
    if (m_session.inventory().videos.empty()) {
        return tr("The archive has no footage yet. Drop videos or track files on this window.");
    }
    if (m_query.nodes.empty()) {
        return tr("Draw what happened on the canvas, or start from a template. Returns appear here as you draw.");
    }
    if (const std::vector<query::Problem> problems = query::problemsOf(m_query); !problems.empty()) {
        return problems.front().sentence;
    }
    if (!m_session.index()) {
        return m_session.indexing().isBusy() ? tr("Preparing the archive for search…")
                                             : tr("The archive is not ready for search. Press F5 to prepare it.");
    }
    return {};
}

Listing Searcher::emptyListing(const QString& reasonNotSearched) const {
    return {.reasonNotSearched = reasonNotSearched,
            .query = m_query,
            .colours = widgets::nodeColours(m_query),
            .method = m_method};
}

search::SearchOptions Searcher::options() const {
    return {.top = m_depth, .method = m_method};
}

void Searcher::startPlain() {
    // Interim returns of a repeated search would be worse than those already shown.
    const bool showsInterim = !m_isSameSearch || !m_listing->isFinal || m_listing->returns.empty();
    if (!m_isSameSearch) {
        m_staleness.start();
    }
    const auto work = [this, showsInterim, index = m_session.index(), empty = emptyListing(),
                       wanted = options()](const Progress& progress) {
        search::SearchOptions asked = wanted;
        if (showsInterim) {
            asked.onInterim = [&](const std::vector<Return>& returns) {
                Listing interim = empty;
                interim.returns = returns;
                interim.isFinal = false;
                m_job.post(progress, [this, interim] { publish(interim); });
            };
        }
        search::SearchResult result = search::search(*index, empty.query, asked, progress);
        Answer answer{empty, std::move(result.explanation)};
        describeSearch(answer.listing, result);
        answer.listing.mayHaveMore = result.isFinal && std::ssize(result.returns) >= asked.top && asked.top < maxDepth;
        answer.listing.returns = std::move(result.returns);
        return answer;
    };
    m_job.start(work, [this](Answer answer) { accept(std::move(answer)); });
}

void Searcher::startRefined() {
    if (!m_pool) {
        m_pool = std::make_shared<Pool>(Pool{.index = m_session.index()});
    }
    const auto work = [pool = m_pool, feedbackInput = *m_feedbackInput, empty = emptyListing(),
                       asked = search::SearchOptions{.method = m_method}](const Progress& progress) {
        query::Query withLearner = empty.query;
        withLearner.learner = feedbackInput.savedLearner;
        const feedback::Refiner& refiner = pool->filled(withLearner, asked, progress);
        Answer answer{empty, refiner.unrefined().explanation};
        describeSearch(answer.listing, refiner.unrefined());
        answer.listing.learner = feedbackInput.learner.value_or(refiner.savedLearner());
        feedback::Refinement& refinement =
            answer.listing.refinement.emplace(refiner.refine(feedbackInput.marks, answer.listing.learner));
        answer.listing.returns = std::exchange(refinement.returns, {});
        answer.listing.elapsed = refinement.elapsed;
        return answer;
    };
    m_job.start(work, [this](Answer answer) { accept(std::move(answer)); });
}

void Searcher::accept(Answer answer) {
    emit explained(answer.explanation);
    publish(std::move(answer.listing));
}

void Searcher::publish(Listing listing) {
    m_staleness.stop();
    m_listing = std::make_shared<const Listing>(std::move(listing));
    emit listed(m_listing, std::exchange(m_isSameSearch, true));
}

} // namespace stakeout::ui
