#include "ui/refine/refine_control.h"

#include "ui/common/controls.h"
#include "ui/marking/mark_book.h"

namespace stakeout::ui {

RefineControl::RefineControl(Searcher& searcher, MarkBook& book) : m_searcher(searcher), m_book(book) {
    m_actions = {
        makeAction(
            this,
            {"refine", tr("Re&fine"), "refine", {Qt::CTRL | Qt::Key_R}, tr("Learn from the marks and rank again")},
            [this] { m_book.whenSettled([this] { refine(); }); }),
        makeAction(this,
                   {"useRefinement",
                    tr("Use refinement"),
                    nullptr,
                    {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                    tr("Switch between the refined ranking and the graph's own")},
                   [this] { applyFeedbackInput(); }),
        makeAction(this,
                   {"resetRefinement",
                    tr("Reset refinement"),
                    nullptr,
                    {},
                    tr("Forget the rounds and what was learned. The marks stay.")},
                   [this] { restart({}); })};
    m_actions.use->setCheckable(true);
    m_actions.use->setIconText(tr("Refined"));
    m_actions.reset->setIconText(tr("Reset"));
    connect(&searcher, &Searcher::listed, this, &RefineControl::followListing);
    connect(&book, &MarkBook::changed, this, &RefineControl::changed);
    m_actions.refine->setEnabled(false);
    restart({});
}

void RefineControl::followQuery(const query::Query& query, bool isAnother) {
    if (isAnother || query.learner != m_published) {
        m_published = query.learner;
        restart(query.learner);
    }
}

void RefineControl::setLearner(feedback::Learner learner) {
    m_learner = learner;
    if (m_feedbackInput) {
        m_feedbackInput->learner = learner;
        applyFeedbackInput();
    }
}

std::vector<RoundPrecision> RefineControl::precisionByRound() const {
    const std::vector<Mark> marks = feedback::marksFor(MarkPurpose::Feedback, m_book.marks());
    std::vector<RoundPrecision> figures;
    for (const SharedListing& round : m_rounds) {
        const std::vector<feedback::Verdict> verdicts = feedback::verdictsFromMarks(round->returns, marks);
        std::vector<feedback::Verdict> unseen;
        if (round->refinement) {
            for (const std::size_t position : round->refinement->toReview) {
                unseen.push_back(verdicts[position]);
            }
        }
        figures.push_back({evaluation::precisionAt(verdicts, pageSize),
                           evaluation::precisionAt(round->refinement ? unseen : verdicts, pageSize)});
    }
    return figures;
}

void RefineControl::refine() {
    std::vector<Mark> marks = feedback::marksFor(MarkPurpose::Feedback, m_book.marks());
    if (marks.empty()) {
        emit remarked(tr("Mark a few returns first: R for relevant, X for irrelevant."));
        return;
    }
    if (!m_feedbackInput) {
        m_feedbackInput = FeedbackInput{.learner = m_learner};
    }
    m_roundIsDue = m_roundIsDue || marks != m_feedbackInput->marks;
    m_feedbackInput->marks = std::move(marks);
    m_actions.use->setChecked(true);
    applyFeedbackInput();
}

void RefineControl::restart(const QByteArray& savedLearner) {
    m_feedbackInput.reset();
    if (!savedLearner.isEmpty()) {
        m_feedbackInput = FeedbackInput{.savedLearner = savedLearner};
    }
    m_rounds.clear();
    m_roundIsDue = false;
    m_actions.use->setChecked(m_feedbackInput.has_value());
    if (!m_feedbackInput && !m_searcher.listing()->refinement) {
        m_rounds.push_back(m_searcher.listing());
    }
    applyFeedbackInput();
}

void RefineControl::applyFeedbackInput() {
    m_actions.use->setEnabled(m_feedbackInput.has_value());
    m_actions.reset->setEnabled(m_feedbackInput.has_value());
    m_searcher.setFeedbackInput(m_actions.use->isChecked() ? m_feedbackInput : std::nullopt);
    if (!m_actions.use->isChecked()) {
        publishLearner({});
    }
    emit changed();
}

void RefineControl::followListing(const SharedListing& listing) {
    m_actions.refine->setEnabled(!listing->returns.empty());
    if (listing->refinement) {
        if (std::exchange(m_roundIsDue, false) || m_rounds.empty()) {
            m_rounds.emplace_back();
        }
        m_rounds.back() = listing;
        m_learner = listing->learner;
        publishLearner(listing->refinement->learned);
    } else if (!m_feedbackInput) {
        m_rounds = {listing};
    }
    emit changed();
}

void RefineControl::publishLearner(const QByteArray& learner) {
    if (std::exchange(m_published, learner) != learner) {
        emit learned(learner);
    }
}

} // namespace stakeout::ui
