#pragma once

#include "feedback/verdicts.h"
#include "ui/returns/listing.h"

#include <QAbstractListModel>

#include <map>

namespace stakeout::ui {

class Inventory;

/// The returns on show, their marks, and which of them is current. Every pane that shows returns follows it.
class ReturnsModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int verdictRole = Qt::UserRole;
    /// The current position when there is none.
    static constexpr int none = -1;

    enum class Order : std::uint8_t { BestFirst, ByTime };

    explicit ReturnsModel(const Inventory& inventory, QObject* parent = nullptr);

    /// A new search starts at its best return and ends any temporary list. The same search keeps the user's place.
    void showSearch(const SharedListing& listing, bool isSameSearch);
    /// Shows other moments in place of the search's returns.
    void showTemporaryList(Listing listing);
    void closeTemporaryList();
    /// All of the query's. Blind marks are kept apart from the others.
    void setMarks(std::vector<Mark> marks);
    /// With no verdict, every return passes.
    void setFilter(std::optional<feedback::Verdict> verdict);

    void setOrder(Order order);
    /// Returns that score less are weak: they do not count as found, and are folded away until asked for.
    void setMinScore(double score);
    void setShowsWeak(bool shows);
    /// What true events say of each return, from the best down. Empty while they are not the judge.
    void setTruth(std::vector<feedback::Verdict> truth);

    const SharedListing& listing() const { return m_listing; }
    /// Whether the listing only updated the one before it.
    bool keptPlace() const { return m_keptPlace; }
    const Inventory& inventory() const { return m_inventory; }
    const std::vector<feedback::Verdict>& verdicts() const { return m_verdicts; }
    std::vector<Mark> marksAt(int position) const;
    /// With the span that the user trimmed it to.
    Return trimmedAt(int position) const;
    /// The same, with the score that the graph gave it, or 0 if it has none.
    Return handedOverAt(int position) const;
    /// Trimmed, and with a bystander that a learner takes as the cause added to its nodes.
    Return playedAt(int position) const;
    std::vector<int> positionsWith(feedback::Verdict verdict) const;
    bool passesFilter(int position) const;
    /// Where a return stands in the chosen order.
    int placeOf(int position) const { return m_places[position]; }
    double minScore() const { return m_minScore; }
    bool showsWeak() const { return m_showsWeak; }
    /// The weak returns are the last. Only a graph's own scores are probabilities, so a refined ranking has none.
    int strongCount() const;
    const std::vector<feedback::Verdict>& truth() const { return m_truth; }

    int current() const { return m_current; }
    void setCurrent(int position);
    /// Has the current return shown again, after the player was used for something else.
    void revisit();
    /// Whether the current return was last changed by a new listing, and not by the user.
    bool currentCameWithListing() const { return m_currentCameWithListing; }
    /// To the next return that passes the filter, up or down, if there is one.
    void step(int direction);
    /// Goes round from the end to the start. Returns whether there was one.
    bool stepToUnmarked();
    /// That of the return which a mark on this volume would belong to.
    int positionOf(const Volume& volume) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& item, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void listingChanged();
    void verdictsChanged();
    /// Also the order, and which returns are folded away.
    void filterChanged();
    void minScoreChanged();
    /// Also when another return takes the current position.
    void currentChanged();
    void moreWanted();

private:
    void show(const SharedListing& listing, bool keepsPlace);
    bool isFolded(int position) const;
    void sortReturns();
    void refilter();
    int firstToReview() const;
    int firstPassing(int otherwise) const;
    void assignVerdicts();
    QString describe(int position) const;

    const Inventory& m_inventory;
    SharedListing m_search;
    SharedListing m_listing;
    std::vector<Mark> m_marks;
    std::vector<feedback::Verdict> m_verdicts;
    std::multimap<int, Mark> m_marksByPosition;
    std::optional<feedback::Verdict> m_filter;
    Order m_order = Order::BestFirst;
    /// The positions in that order, and its inverse.
    std::vector<int> m_inOrder;
    std::vector<int> m_places;
    double m_minScore = search::weakScore;
    bool m_showsWeak = false;
    std::vector<feedback::Verdict> m_truth;
    bool m_currentCameWithListing = false;
    int m_current = none;
    bool m_keptPlace = false;
};

} // namespace stakeout::ui
