#pragma once

#include "feedback/refiner.h"
#include "media/figures.h"
#include "search/search.h"

namespace stakeout {

/// What the list of returns shows. It never changes once shared.
struct Listing {
    enum class Kind : std::uint8_t {
        /// A search's answer, best first.
        Ranked,
        /// A shuffled pool, with no ranks or scores.
        Blind,
        /// Moments with no scores, such as misses.
        Moments
    };

    Kind kind = Kind::Ranked;
    /// Of the kinds that are not ranked.
    QString title;
    /// Why nothing was searched for. Empty if something was.
    QString excuse;
    Query query;
    NodeColours colours;
    std::vector<Return> returns;

    SearchMethod method = SearchMethod::Hpsm;
    bool isFinal = true;
    bool mayHaveMore = false;
    Seconds searched{0};
    Seconds elapsed{0};
    QStringList missingTerms;
    /// What refining found, if it ranked the returns. Its own list of returns is empty.
    std::optional<Refinement> refinement;
    Learner learner = Learner::Default;

    bool isRanked() const { return kind == Kind::Ranked; }
    MarkPurpose purpose() const { return kind == Kind::Blind ? MarkPurpose::Blind : MarkPurpose::Feedback; }
    /// Null unless refined.
    const Cause* causeOf(int position) const {
        return refinement && position < std::ssize(refinement->causes) ? &refinement->causes[position] : nullptr;
    }
};

using SharedListing = std::shared_ptr<const Listing>;

} // namespace stakeout
