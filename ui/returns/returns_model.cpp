#include "ui/returns/returns_model.h"

#include "ui/common/wording.h"
#include "ui/session/inventory.h"
#include "workflows/author.h"
#include "workflows/mark_edits.h"

#include <numeric>

namespace stakeout::ui {
namespace {

bool startsWith(const std::vector<Return>& longer, const std::vector<Return>& start) {
    return longer.size() >= start.size() && std::equal(start.begin(), start.end(), longer.begin());
}

bool looksTheSame(const Return& a, const Return& b) {
    return a.volume == b.volume && a.nodes == b.nodes;
}

/// Videos whose start is unknown come last, by name.
std::pair<QString, Seconds> startKeyOf(const Return& found, const Inventory& inventory) {
    const Volume& first = feedback::volumesOf(found).front();
    const Video* video = inventory.video(first.video);
    const Camera* camera = video ? inventory.camera(video->camera) : nullptr;
    const Seconds intoVideo = video ? video->timeOf(first.span.first) : Seconds(0);
    if (!camera || !video->start) {
        return {first.video, intoVideo};
    }
    return {QString(), video->start->time_since_epoch() + camera->clockOffset + intoVideo};
}

} // namespace

ReturnsModel::ReturnsModel(const Inventory& inventory, QObject* parent)
    : QAbstractListModel(parent), m_inventory(inventory), m_search(std::make_shared<Listing>()), m_listing(m_search) {}

void ReturnsModel::showSearch(const SharedListing& listing, bool isSameSearch) {
    m_search = listing;
    if (m_listing->isRanked() || !isSameSearch) {
        // Whoever is still on the first of the interim returns wants the best one, whichever that becomes.
        show(listing, isSameSearch && (m_listing->isFinal || m_current > 0));
    }
}

void ReturnsModel::showTemporaryList(Listing listing) {
    show(std::make_shared<const Listing>(std::move(listing)), false);
}

void ReturnsModel::closeTemporaryList() {
    if (!m_listing->isRanked()) {
        show(m_search, false);
    }
}

void ReturnsModel::setMarks(std::vector<Mark> marks) {
    m_marks = std::move(marks);
    assignVerdicts();
    if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
    emit verdictsChanged();
}

void ReturnsModel::setFilter(std::optional<feedback::Verdict> verdict) {
    m_filter = verdict;
    refilter();
}

void ReturnsModel::setOrder(Order order) {
    m_order = order;
    sortReturns();
    emit filterChanged();
}

void ReturnsModel::setMinScore(double score) {
    m_minScore = score;
    sortReturns();
    refilter();
    emit minScoreChanged();
}

void ReturnsModel::setShowsWeak(bool shows) {
    m_showsWeak = shows;
    refilter();
}

void ReturnsModel::setTruth(std::vector<feedback::Verdict> truth) {
    truth.resize(m_listing->isRanked() ? std::min(truth.size(), m_listing->returns.size()) : 0);
    if (std::exchange(m_truth, truth) != truth) {
        emit verdictsChanged();
    }
}

void ReturnsModel::refilter() {
    if (const int former = std::exchange(m_current, none); former != none) {
        const int kept = passesFilter(former) ? former : firstPassing(former);
        m_current = former;
        setCurrent(kept);
    }
    emit filterChanged();
}

int ReturnsModel::strongCount() const {
    const std::vector<Return>& returns = m_listing->returns;
    if (!m_listing->isRanked() || m_listing->refinement) {
        return int(returns.size());
    }
    return int(
        std::ranges::partition_point(returns, [this](const Return& found) { return found.score >= m_minScore; }) -
        returns.begin());
}

/// What is playing, and what somebody has marked, stays in sight however weak.
bool ReturnsModel::isFolded(int position) const {
    return !m_showsWeak && position >= strongCount() && position != m_current &&
           m_verdicts[position] == feedback::Verdict::Unmarked;
}

bool ReturnsModel::passesFilter(int position) const {
    return !isFolded(position) && (!m_filter || m_verdicts[position] == *m_filter);
}

void ReturnsModel::sortReturns() {
    const std::vector<Return>& returns = m_listing->returns;
    m_inOrder.resize(returns.size());
    std::iota(m_inOrder.begin(), m_inOrder.end(), 0);
    if (m_order == Order::ByTime && m_listing->kind != Listing::Kind::Blind) {
        std::vector<std::pair<QString, Seconds>> starts;
        std::ranges::transform(returns, std::back_inserter(starts),
                               [this](const Return& found) { return startKeyOf(found, m_inventory); });
        std::ranges::stable_sort(m_inOrder, {}, [&](int position) -> const auto& { return starts[position]; });
        // A day's first return may be anywhere in the ranking.
        if (m_listing->mayHaveMore && strongCount() == std::ssize(returns)) {
            emit moreWanted();
        }
    }
    m_places.resize(returns.size());
    for (int place = 0; const int position : m_inOrder) {
        m_places[position] = place++;
    }
}

std::vector<Mark> ReturnsModel::marksAt(int position) const {
    std::vector<Mark> marks;
    for (auto [mark, end] = m_marksByPosition.equal_range(position); mark != end; ++mark) {
        marks.push_back(mark->second);
    }
    return marks;
}

Return ReturnsModel::trimmedAt(int position) const {
    Return found = m_listing->returns[position];
    for (const Mark& mark : marksAt(position)) {
        if ((mark.trim || mark.volume != found.volume) && workflows::isTrimOf(mark.volume, found) &&
            mark.author == workflows::currentAuthor()) {
            found = workflows::trimmedBy(mark, m_listing->returns[position], m_inventory.videos);
        }
    }
    return found;
}

Return ReturnsModel::handedOverAt(int position) const {
    Return found = trimmedAt(position);
    if (!m_listing->isRanked()) {
        found.score = 0;
    } else if (m_listing->refinement) {
        found.score = m_listing->refinement->graphScores.at(position);
    }
    return found;
}

std::vector<int> ReturnsModel::positionsWith(feedback::Verdict verdict) const {
    std::vector<int> positions;
    for (int position = 0; position < rowCount(); ++position) {
        if (m_verdicts[position] == verdict) {
            positions.push_back(position);
        }
    }
    return positions;
}

Return ReturnsModel::playedAt(int position) const {
    Return found = trimmedAt(position);
    if (const feedback::Cause* cause = m_listing->causeOf(position); cause && !cause->node && !cause->track.isEmpty()) {
        found.nodes.push_back({NodeId(-1), tr("cause"), cause->video, cause->track, cause->frame, cause->box, {}});
    }
    return found;
}

void ReturnsModel::setCurrent(int position) {
    if (position < 0 || position >= rowCount() || position == m_current) {
        return;
    }
    if (const int former = std::exchange(m_current, position);
        !m_showsWeak && std::max(former, position) >= strongCount()) {
        emit filterChanged();
    }
    revisit();
}

void ReturnsModel::revisit() {
    m_currentCameWithListing = false;
    emit currentChanged();
}

void ReturnsModel::step(int direction) {
    for (int place = (m_current == none ? none : m_places[m_current]) + direction; place >= 0 && place < rowCount();
         place += direction) {
        if (passesFilter(m_inOrder[place])) {
            setCurrent(m_inOrder[place]);
            return;
        }
    }
}

bool ReturnsModel::stepToUnmarked() {
    for (int ahead = 1; ahead <= rowCount(); ++ahead) {
        if (const int position = m_inOrder[(m_places[m_current] + ahead) % rowCount()];
            m_verdicts[position] == feedback::Verdict::Unmarked && !isFolded(position)) {
            setCurrent(position);
            return true;
        }
    }
    return false;
}

int ReturnsModel::positionOf(const Volume& volume) const {
    const Mark probe{.volume = volume};
    const std::optional<std::size_t> owner = feedback::assignMarks(m_listing->returns, {&probe, 1}).front();
    return owner ? int(*owner) : none;
}

int ReturnsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_listing->returns.size());
}

QVariant ReturnsModel::data(const QModelIndex& item, int role) const {
    if (!item.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return describe(item.row());
    case Qt::ToolTipRole: {
        const Volume& volume = m_listing->returns[item.row()].volume;
        return plainTip(tr("%1, frames %2 to %3")
                            .arg(volume.video, countText(volume.span.first.value), countText(volume.span.last.value)));
    }
    case verdictRole:
        return int(m_verdicts[item.row()]);
    default:
        return {};
    }
}

bool ReturnsModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && m_listing->mayHaveMore && (m_showsWeak || strongCount() == rowCount());
}

void ReturnsModel::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent)) {
        emit moreWanted();
    }
}

void ReturnsModel::show(const SharedListing& listing, bool keepsPlace) {
    const SharedListing former = m_listing;
    m_keptPlace = keepsPlace;
    const int formerCurrent = m_current;
    const auto adopt = [&] {
        m_listing = listing;
        m_truth.clear();
        assignVerdicts();
        sortReturns();
    };
    if (!keepsPlace || m_current == none || !startsWith(listing->returns, former->returns)) {
        beginResetModel();
        m_showsWeak = m_showsWeak && keepsPlace;
        adopt();
        const int kept = keepsPlace && m_current != none ? positionOf(former->returns[m_current].volume) : none;
        m_current = none;
        m_current = kept == none ? firstToReview() : kept;
        endResetModel();
    } else if (listing->returns.size() > former->returns.size()) {
        beginInsertRows({}, rowCount(), int(listing->returns.size()) - 1);
        adopt();
        endInsertRows();
    } else {
        adopt();
    }
    emit listingChanged();
    emit verdictsChanged();
    const bool hasNone = m_current == none;
    if (hasNone != (formerCurrent == none) ||
        (!hasNone && (listing->colours != former->colours ||
                      !looksTheSame(listing->returns[m_current], former->returns[formerCurrent])))) {
        m_currentCameWithListing = true;
        emit currentChanged();
    }
}

int ReturnsModel::firstToReview() const {
    // Refining puts what is already marked on top, where the next key would overwrite a mark.
    if (m_listing->refinement && !m_listing->refinement->toReview.empty()) {
        return int(std::ranges::min(m_listing->refinement->toReview));
    }
    return m_listing->returns.empty() ? none : firstPassing(0);
}

int ReturnsModel::firstPassing(int otherwise) const {
    const auto first = std::ranges::find_if(m_inOrder, [this](int position) { return passesFilter(position); });
    return first == m_inOrder.end() ? otherwise : *first;
}

void ReturnsModel::assignVerdicts() {
    std::vector<Mark> marks = m_marks;
    if (m_listing->kind != Listing::Kind::Moments) {
        marks = feedback::marksFor(m_listing->purpose(), marks);
    }
    if (m_listing->kind == Listing::Kind::Blind) {
        // Showing another person's verdict would bias a blind judgement.
        std::erase_if(marks, [author = workflows::currentAuthor()](const Mark& mark) { return mark.author != author; });
    }
    m_verdicts = feedback::verdictsFromMarks(m_listing->returns, marks);
    m_marksByPosition.clear();
    const std::vector<std::optional<std::size_t>> owners = feedback::assignMarks(m_listing->returns, marks);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (owners[i]) {
            m_marksByPosition.emplace(int(*owners[i]), marks[i]);
        }
    }
}

QString ReturnsModel::describe(int position) const {
    const Return& found = m_listing->returns[position];
    return dotted({QString::number(position + 1),
                   m_listing->isRanked() ? tr("score %1").arg(probabilityText(found.score)) : QString(),
                   m_inventory.placeOf(found.volume), m_inventory.startOf(found), titleOf(m_verdicts[position]),
                   position < std::ssize(m_truth) ? truthTitle(m_truth[position]) : QString()});
}

} // namespace stakeout::ui
