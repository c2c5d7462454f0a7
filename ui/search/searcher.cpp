#include "ui/search/searcher.h"

#include "query/editing.h"
#include "query/validation.h"
#include "ui/session/session.h"
#include "widgets/style/colours.h"

namespace stakeout {
namespace {

void describeSearch(Listing& listing, const SearchResult& result) {
    listing.isFinal = result.isFinal;
    listing.searched = result.searched;
    listing.elapsed = result.elapsed;
    listing.missingTerms = result.missingTerms;
}

} // namespace

struct Searcher::Pool {
    std::shared_ptr<const Index> index;
    QByteArray savedLearner;
    std::unique_ptr<Refiner> refiner;

    const Refiner& filled(Query query, const SearchOptions& options, const Progress& progress) {
        if (!refiner || !refiner->unrefined().isFinal || query.learner != savedLearner) {
            refiner = std::make_unique<Refiner>(*index, query, options, progress);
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

void Searcher::setQuery(const Query& query) {
    const Query former = std::exchange(m_query, query);
    if (searchAlike(former, query)) {
        return;
    }
    if (former.name != query.name) {
        // Otherwise the last query's returns could be marked under the new name.
        publish(emptyListing(tr("Searching…")));
    }
    m_pool.reset();
    startAfresh();
}

void Searcher::setMethod(SearchMethod method) {
    m_method = method;
    m_pool.reset();
    startAfresh();
}

void Searcher::setTeaching(std::optional<Teaching> teaching) {
    if (m_teaching || teaching) {
        m_teaching = std::move(teaching);
        startAfresh();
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

void Searcher::startAfresh() {
    m_depth = firstDepth;
    m_isSameSearch = false;
    start();
}

void Searcher::start() {
    m_staleness.stop();
    if (const QString reason = excuse(); !reason.isEmpty()) {
        m_job.abandon();
        accept({emptyListing(reason), {}});
    } else if (m_teaching) {
        startRefined();
    } else {
        startPlain();
    }
}

QString Searcher::excuse() const {
    if (m_session.inventory().videos.empty()) {
        return tr("The archive has no footage yet. Drop videos or track files on this window.");
    }
    if (m_query.nodes.empty()) {
        return tr("Draw what happened on the canvas, or start from a template. Returns appear here as you draw.");
    }
    if (const std::vector<Problem> problems = problemsOf(m_query); !problems.empty()) {
        return problems.front().sentence;
    }
    if (!m_session.index()) {
        return m_session.indexing().isBusy() ? tr("Preparing the archive for search…")
                                             : tr("The archive is not ready for search. Press F5 to prepare it.");
    }
    return {};
}

Listing Searcher::emptyListing(const QString& excuse) const {
    return {.excuse = excuse, .query = m_query, .colours = nodeColours(m_query), .method = m_method};
}

SearchOptions Searcher::options() const {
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
        SearchOptions asked = wanted;
        if (showsInterim) {
            asked.onInterim = [&](const std::vector<Return>& returns) {
                Listing interim = empty;
                interim.returns = returns;
                interim.isFinal = false;
                m_job.post(progress, [this, interim] { publish(interim); });
            };
        }
        SearchResult result = search(*index, empty.query, asked, progress);
        Answer answer{empty, std::move(result.explanation)};
        describeSearch(answer.listing, result);
        answer.listing.mayHaveMore =
            result.isFinal && std::ssize(result.returns) >= asked.top && asked.top < greatestDepth;
        answer.listing.returns = std::move(result.returns);
        return answer;
    };
    m_job.start(work, [this](Answer answer) { accept(std::move(answer)); });
}

void Searcher::startRefined() {
    if (!m_pool) {
        m_pool = std::make_shared<Pool>(Pool{.index = m_session.index()});
    }
    const auto work = [pool = m_pool, teaching = *m_teaching, empty = emptyListing(),
                       asked = SearchOptions{.method = m_method}](const Progress& progress) {
        Query taught = empty.query;
        taught.learner = teaching.savedLearner;
        const Refiner& refiner = pool->filled(taught, asked, progress);
        Answer answer{empty, refiner.unrefined().explanation};
        describeSearch(answer.listing, refiner.unrefined());
        answer.listing.learner = teaching.learner.value_or(refiner.savedLearner());
        Refinement& refinement =
            answer.listing.refinement.emplace(refiner.refine(teaching.marks, answer.listing.learner));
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

} // namespace stakeout
