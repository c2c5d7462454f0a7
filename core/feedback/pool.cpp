#include "feedback/pool.h"

#include "feedback/verdicts.h"
#include "index/index.h"
#include "scene/error.h"
#include "scene/parallel.h"

#include <numeric>

namespace stakeout::feedback {
namespace {

/// The bag that a learner narrowed to the marked volume, though it is too long for the two to count as overlapping.
const Bag* bagAround(const Pool& pool, const RecordingSpan& marked, const Box& box) {
    const Bag* best = nullptr;
    double bestFit = 0.7;
    for (const Bag& bag : pool.bags()) {
        if (bag.place.recording == marked.recording && marked.span.within(bag.place.span.widened(1)) == marked.span) {
            const double fit = intersectionOverUnion(bag.boxOf(bag.instancesOver(marked.span)), box);
            if (fit > bestFit) {
                bestFit = fit;
                best = &bag;
            }
        }
    }
    return best;
}

std::optional<MarkedBag> labelledBagFrom(const Pool& pool, const Mark& mark, std::optional<std::size_t> owner) {
    const RecordingSpan place = pool.clock().recordingSpanOf(mark.volume);
    const Bag* owned = owner ? &pool.bags()[*owner] : nullptr;
    const bool isOwnBox = owner && isSameBox(pool.returns()[*owner].volume.box, mark.volume.box);
    if (isOwnBox && pool.returns()[*owner].volume.span == mark.volume.span) {
        return MarkedBag{{owned, owned->all(), mark.relevant, mark.volume.video}, mark};
    }
    const Bag* bag = isOwnBox ? owned : bagAround(pool, place, mark.volume.box);
    if (!bag) {
        bag = owned ? owned : pool.bagAt(mark.volume);
    }
    if (!bag) {
        return std::nullopt;
    }
    return MarkedBag{{bag, bag->instancesOver(place.span), mark.relevant, mark.volume.video}, mark};
}

} // namespace

Pool::Pool(const index::Index& index, query::Query query, search::SearchResult result, int threads,
           const Progress& progress)
    : m_index(index), m_query(std::move(query)), m_clock(index.catalogue()), m_result(std::move(result)),
      m_threads(threads > 0 ? threads : availableThreads()), m_bags(m_result.returns.size()) {
    if (!returns().empty()) {
        for (const Factor& factor : returns().front().factors) {
            m_factorNames.append(factorName(returns().front(), factor));
        }
    }
    forEachReturn([&](index::TrackReader& reader,
                      std::size_t i) { m_bags[i] = measureBag(reader, m_clock, returns()[i], m_factorNames); },
                  progress);
}

std::optional<std::size_t> Pool::positionOf(const Bag* bag) const {
    const bool inside = !std::less()(bag, m_bags.data()) && std::less()(bag, m_bags.data() + m_bags.size());
    return inside ? std::optional(std::size_t(bag - m_bags.data())) : std::nullopt;
}

void Pool::forEachReturn(const std::function<void(index::TrackReader&, std::size_t)>& measure,
                         const Progress& progress) const {
    constexpr std::size_t batch = 64;
    std::vector<std::tuple<int, Tick, std::size_t>> order;
    for (std::size_t i = 0; i < returns().size(); ++i) {
        const RecordingSpan place = m_clock.recordingSpanOf(returns()[i].volume);
        order.emplace_back(place.recording, place.span.first, i);
    }
    std::ranges::sort(order);
    std::vector<std::optional<index::TrackReader>> readers(m_threads);
    parallelFor((order.size() + batch - 1) / batch, m_threads, [&](std::size_t item, int worker) {
        progress.step(double(item * batch) / double(order.size()), Text::tr("Measuring returns"));
        index::TrackReader& reader = readers[worker] ? *readers[worker] : readers[worker].emplace(m_index);
        for (std::size_t i = item * batch; i < std::min(order.size(), (item + 1) * batch); ++i) {
            measure(reader, std::get<2>(order[i]));
            reader.trim();
        }
    });
}

const Bag* Pool::bagAt(const Volume& volume) const {
    const std::scoped_lock lock(m_outsideMutex);
    const auto known = std::ranges::find(m_outside, volume, [](const auto& entry) { return entry.first; });
    if (known != m_outside.end()) {
        return known->second.get();
    }
    const Video& video = *m_clock.videoNamed(volume.video);
    const Frame middle = std::min(volume.span.first + volume.span.count() / 2, Frame(video.frames - 1));
    const std::optional<Return> found =
        m_query.nodes.empty() ? std::nullopt : search::bestGroundingAt(m_index, m_query, video.id, middle);
    std::unique_ptr<Bag> bag;
    if (found && overlap(*found, volume) > 0) {
        index::TrackReader reader(m_index);
        bag = std::make_unique<Bag>(measureBag(reader, m_clock, *found, m_factorNames));
    }
    return m_outside.emplace_back(volume, std::move(bag)).second.get();
}

std::vector<MarkedBag> labelledBagsFrom(const Pool& pool, const std::vector<Mark>& marks) {
    std::vector<Mark> feedback = marksFor(MarkPurpose::Feedback, marks);
    std::erase_if(feedback, [&](const Mark& mark) { return !pool.clock().videoNamed(mark.volume.video); });
    std::ranges::stable_sort(feedback, {}, [](const Mark& mark) { return std::pair(mark.time, mark.id); });
    const std::vector<std::optional<std::size_t>> owners = assignMarks(pool.returns(), feedback);
    const auto sameMoment = [](const LabelledBag& a, const LabelledBag& b) {
        return a.bag == b.bag && a.range.overlaps(b.range);
    };
    std::vector<MarkedBag> latestOfEachAuthor;
    for (std::size_t i = 0; i < feedback.size(); ++i) {
        if (std::optional<MarkedBag> labelled = labelledBagFrom(pool, feedback[i], owners[i])) {
            std::erase_if(latestOfEachAuthor, [&](const MarkedBag& earlier) {
                return sameMoment(earlier, *labelled) && earlier.mark.author == labelled->mark.author;
            });
            latestOfEachAuthor.push_back(std::move(*labelled));
        }
    }
    std::vector<MarkedBag> labelledBags;
    for (auto labelled = latestOfEachAuthor.begin(); labelled != latestOfEachAuthor.end(); ++labelled) {
        const auto repeats = [&](const LabelledBag& other) { return sameMoment(*labelled, other); };
        const auto disputes = [&](const LabelledBag& other) {
            return repeats(other) && other.relevant != labelled->relevant;
        };
        if (std::none_of(std::next(labelled), latestOfEachAuthor.end(), repeats) &&
            std::ranges::none_of(latestOfEachAuthor, disputes)) {
            labelledBags.push_back(*labelled);
        }
    }
    return labelledBags;
}

} // namespace stakeout::feedback
