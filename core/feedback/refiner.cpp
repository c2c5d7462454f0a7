#include "feedback/refiner.h"

#include "feedback/paper_system.h"
#include "feedback/verdicts.h"

namespace stakeout::feedback {
namespace {

constexpr std::size_t reviewPage = 20;
/// Fitting takes time cubic in the number of examples. Older marks still keep their returns in place.
constexpr std::size_t maxExamples = 300;

/// The ranking's sections, in order. Marked returns go to the two ends, whatever their scores.
enum class Section : std::uint8_t { Relevant, Unmarked, Duplicate, Irrelevant };

struct RankedBag {
    std::size_t position = 0;
    Section section = Section::Unmarked;
    BagPrediction prediction;
    /// Where it differs from the graph's.
    std::optional<Volume> volume;
};

SavedExamples usableExamples(SavedExamples saved, Learner learner, const std::vector<LabelledBag>& labelledBags) {
    // This archive's own marks on a video replace the saved examples from that video.
    std::erase_if(saved.examples, [&](const SavedExamples::Example& example) {
        return saved.learner != learner || std::ranges::count(labelledBags, example.video, &LabelledBag::video) > 0;
    });
    if (const std::size_t room = maxExamples - labelledBags.size();
        learner == Learner::Default && saved.examples.size() > room) {
        saved.examples.erase(saved.examples.begin(), saved.examples.end() - std::ptrdiff_t(room));
    }
    return saved;
}

std::vector<RankedBag> entriesOf(const Pool& pool, std::vector<BagPrediction> predictions,
                                 const std::vector<MarkedBag>& labelledBags) {
    std::vector<RankedBag> entries(pool.bags().size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Bag& bag = pool.bags()[i];
        RankedBag& entry = entries[i];
        entry.position = i;
        if (predictions.empty()) {
            const std::span<const TrackPoint> entities = bag.trackPointsAt(bag.all().last / 2);
            const double score = pool.returns()[i].score;
            entry.prediction = {score, bag.all(),
                                entities.empty() ? TrackPoint{.tick = bag.place.span.first} : entities.front()};
        } else {
            entry.prediction = std::move(predictions[i]);
        }
        if (const InstanceRange range = entry.prediction.range; range != bag.all() && !bag.boxOf(range).isEmpty()) {
            entry.volume = pool.clock().volumeOf({bag.place.recording, bag.ticksOf(range)}, bag.boxOf(range));
        }
    }
    for (const MarkedBag& labelled : labelledBags) {
        const std::optional<std::size_t> position = pool.positionOf(labelled.bag);
        if (position && (labelled.relevant || entries[*position].section != Section::Relevant)) {
            entries[*position].section = labelled.relevant ? Section::Relevant : Section::Irrelevant;
            // It stays as it was seen, so that the mark stays on it.
            const bool isOwn = labelled.range == labelled.bag->all();
            entries[*position].volume = isOwn ? std::nullopt : std::optional(labelled.mark.volume);
        }
    }
    return entries;
}

void sortEntries(std::vector<RankedBag>& entries) {
    std::ranges::sort(entries, {},
                      [](const RankedBag& e) { return std::tuple(e.section, -e.prediction.score, e.position); });
}

bool shareEveryEntity(const Return& a, const Return& b) {
    return std::ranges::all_of(a.nodes, [&](const NodeMatch& own) {
        return std::ranges::any_of(b.nodes, [&](const NodeMatch& other) {
            return std::ranges::find_first_of(own.tracklets, other.tracklets) != own.tracklets.end();
        });
    });
}

/// Two returns are duplicates if they show the same entities in other roles, or were narrowed to one moment of one
/// track.
bool areDuplicates(const Pool& pool, const RankedBag& a, const RankedBag& b) {
    const Return& first = pool.returns()[a.position];
    const Return& second = pool.returns()[b.position];
    if (overlap(a.volume.value_or(first.volume), b.volume.value_or(second.volume)) == 0) {
        return false;
    }
    const bool narrowedToOne = (a.volume || b.volume) && a.prediction.cause.tracklet == b.prediction.cause.tracklet;
    return narrowedToOne || (first.nodes.size() > 1 && shareEveryEntity(first, second));
}

/// Non-maximum suppression, except that the losers move down and are not dropped.
void demoteDuplicates(const Pool& pool, std::vector<RankedBag>& entries) {
    constexpr Tick oneMoment = 2 * ticksPerSecond;
    std::multimap<std::pair<int, Tick>, const RankedBag*> better;
    for (RankedBag& entry : entries) {
        const int recording = pool.bags()[entry.position].place.recording;
        const Tick tick = entry.prediction.cause.tick;
        if (entry.section == Section::Unmarked &&
            std::any_of(better.lower_bound({recording, tick - oneMoment}),
                        better.upper_bound({recording, tick + oneMoment}),
                        [&](const auto& other) { return areDuplicates(pool, entry, *other.second); })) {
            entry.section = Section::Duplicate;
        } else {
            better.emplace(std::pair(recording, tick), &entry);
        }
    }
    std::ranges::stable_sort(entries, {}, &RankedBag::section);
}

Cause causeOf(const Pool& pool, const Bag& bag, const TrackPoint& point) {
    const Volume instant = pool.clock().volumeOf({bag.place.recording, {point.tick, point.tick}}, point.body.box());
    return {point.node, instant.video, point.track, instant.span.first, instant.box};
}

/// Nodes whose instants would be left outside move to the middle.
void narrow(Return& found, const Pool& pool, const Bag& bag, const Volume& volume) {
    found.volume = volume;
    found.parts.clear();
    const InstanceRange range = bag.instancesOver(pool.clock().recordingSpanOf(volume).span);
    for (const TrackPoint& point : bag.trackPointsAt((range.first + range.last) / 2)) {
        NodeMatch& match = *std::ranges::find(found.nodes, point.node, &NodeMatch::node);
        if (match.video != volume.video || !volume.span.contains(match.frame)) {
            const Cause there = causeOf(pool, bag, point);
            match = {match.node, match.name, there.video, there.track, there.frame, there.box, match.tracklets};
        }
    }
}

void addReturn(Refinement& refinement, const Pool& pool, const RankedBag& entry) {
    Return found = pool.returns()[entry.position];
    refinement.graphScores.push_back(found.score);
    found.score =
        entry.section == Section::Unmarked ? entry.prediction.score : double(entry.section == Section::Relevant);
    Cause cause = causeOf(pool, pool.bags()[entry.position], entry.prediction.cause);
    if (entry.volume) {
        narrow(found, pool, pool.bags()[entry.position], *entry.volume);
    }
    for (const NodeMatch& match : found.nodes) {
        if (!cause.node && std::ranges::count(match.tracklets, entry.prediction.cause.tracklet) > 0) {
            cause.node = match.node;
        }
    }
    refinement.returns.push_back(std::move(found));
    refinement.causes.push_back(std::move(cause));
}

Refinement ranked(const Pool& pool, std::vector<BagPrediction> predictions,
                  const std::vector<MarkedBag>& labelledBags) {
    const bool hasLearned = !predictions.empty();
    std::vector<RankedBag> entries = entriesOf(pool, std::move(predictions), labelledBags);
    sortEntries(entries);
    if (hasLearned) {
        demoteDuplicates(pool, entries);
    }
    Refinement refinement;
    for (std::size_t rank = 0; rank < entries.size(); ++rank) {
        addReturn(refinement, pool, entries[rank]);
        if (entries[rank].section == Section::Unmarked && refinement.toReview.size() < reviewPage) {
            refinement.toReview.push_back(rank);
        }
    }
    return refinement;
}

search::SearchResult deepSearch(const index::Index& index, const query::Query& query, search::SearchOptions options,
                                const Progress& progress) {
    options.top = std::max(options.top, Refiner::poolDepth);
    return search::search(index, query, options, progress);
}

} // namespace

struct Refiner::State {
    State(const index::Index& index, const query::Query& query, search::SearchResult result, int threads,
          const Progress& progress)
        : saved(SavedExamples::fromJson(query.learner)), pool(index, query, std::move(result), threads, progress),
          defaultLearner(pool) {}

    const PaperLearner& paperLearner() {
        std::call_once(paperMeasured, [&] { paper.emplace(pool); });
        return *paper;
    }

    SavedExamples saved;
    Pool pool;
    DefaultLearner defaultLearner;
    std::once_flag paperMeasured;
    std::optional<PaperLearner> paper;
};

Refiner::Refiner(const index::Index& index, const query::Query& query, const search::SearchOptions& options,
                 const Progress& progress)
    : m_state(std::make_unique<State>(index, query, deepSearch(index, query, options, progress), options.threads,
                                      progress)) {}

Refiner::Refiner(const index::Index& index, search::SearchResult pool)
    : m_state(std::make_unique<State>(index, query::Query(), std::move(pool), 0, Progress())) {}

Refiner::~Refiner() = default;

const search::SearchResult& Refiner::unrefined() const {
    return m_state->pool.result();
}

Learner Refiner::savedLearner() const {
    return m_state->saved.learner;
}

Refinement Refiner::refine(const std::vector<Mark>& marks, Learner learner,
                           const InstanceLabels& instanceLabels) const {
    const auto start = std::chrono::steady_clock::now();
    const Pool& pool = m_state->pool;
    const std::vector<MarkedBag> marked = labelledBagsFrom(pool, marks);
    const std::vector<LabelledBag> labelledBags(marked.end() - std::ptrdiff_t(std::min(marked.size(), maxExamples)),
                                                marked.end());
    LearnerOutput output{.saved = usableExamples(m_state->saved, learner, labelledBags)};
    if (!pool.bags().empty() && !(labelledBags.empty() && output.saved.examples.empty())) {
        const PaperLearner::InstanceLabels labels = [&](const LabelledBag& labelled, const TrackPoint& point) {
            return instanceLabels(causeOf(pool, *labelled.bag, point));
        };
        output = learner == Learner::Default ? m_state->defaultLearner.learn(labelledBags, output.saved)
                                             : m_state->paperLearner().learn(learner, labelledBags, output.saved,
                                                                             instanceLabels ? labels : nullptr);
    }
    Refinement refinement = ranked(pool, std::move(output.predictions), marked);
    refinement.relevantMarks = int(std::ranges::count_if(labelledBags, &LabelledBag::relevant));
    refinement.irrelevantMarks = int(labelledBags.size()) - refinement.relevantMarks;
    refinement.learned = output.saved.toJson();
    refinement.elapsed = std::chrono::steady_clock::now() - start;
    return refinement;
}

} // namespace stakeout::feedback
