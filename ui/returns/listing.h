#pragma once

#include "feedback/refiner.h"
#include "media/track_overlay.h"
#include "search/search.h"

namespace stakeout::ui {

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
    QString reasonNotSearched;
    query::Query query;
    media::NodeColours colours;
    std::vector<Return> returns;

    search::SearchMethod method = search::SearchMethod::Hpsm;
    bool isFinal = true;
    bool mayHaveMore = false;
    Seconds searched{0};
    Seconds elapsed{0};
    QStringList missingTerms;
    /// What refining found, if it ranked the returns. Its own list of returns is empty.
    std::optional<feedback::Refinement> refinement;
    feedback::Learner learner = feedback::Learner::Default;

    bool isRanked() const { return kind == Kind::Ranked; }
    MarkPurpose purpose() const { return kind == Kind::Blind ? MarkPurpose::Blind : MarkPurpose::Feedback; }
    /// Null unless refined.
    const feedback::Cause* causeOf(int position) const {
        return refinement && position < std::ssize(refinement->causes) ? &refinement->causes[position] : nullptr;
    }
};

using SharedListing = std::shared_ptr<const Listing>;

} // namespace stakeout::ui
