#include "feedback/refiner.h"

#include "feedback/paper_system.h"
#include "feedback/verdicts.h"

namespace stakeout {
namespace mil {
namespace {

constexpr std::size_t reviewPage = 20;
/// The work of learning grows with the cube of this. Older marks still keep their returns in place.
constexpr std::size_t mostLessons = 300;

/// Marked returns go to the two ends, whatever the learner thinks of them.
enum class Standing : std::uint8_t { Relevant, Unmarked, Repeat, Irrelevant };

struct Entry {
    std::size_t position = 0;
    Standing standing = Standing::Unmarked;
    Opinion opinion;
    /// Where it differs from the graph's.
    std::optional<Volume> volume;
};

Memory usableMemory(Memory memory, Learner learner, const std::vector<Lesson>& lessons) {
    // Where this archive has marks of its own on a video, they are the later word.
    std::erase_if(memory.examples, [&](const Memory::Example& example) {
        return memory.learner != learner || std::ranges::count(lessons, example.video, &Lesson::video) > 0;
    });
    if (const std::size_t room = mostLessons - lessons.size();
        learner == Learner::Default && memory.examples.size() > room) {
        memory.examples.erase(memory.examples.begin(), memory.examples.end() - std::ptrdiff_t(room));
    }
    return memory;
}

std::vector<Entry> entriesOf(const Pool& pool, std::vector<Opinion> opinions,
                             const std::vector<MarkedLesson>& lessons) {
    std::vector<Entry> entries(pool.bags().size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Bag& bag = pool.bags()[i];
        Entry& entry = entries[i];
        entry.position = i;
        if (opinions.empty()) {
            const std::span<const Sighting> things = bag.sightingsAt(bag.all().last / 2);
            const double score = pool.returns()[i].score;
            entry.opinion = {score, bag.all(),
                             things.empty() ? Sighting{.tick = bag.place.span.first} : things.front()};
        } else {
            entry.opinion = std::move(opinions[i]);
        }
        if (const InstanceRange range = entry.opinion.range; range != bag.all() && !bag.boxOf(range).isEmpty()) {
            entry.volume = pool.clock().volumeOf({bag.place.recording, bag.ticksOf(range)}, bag.boxOf(range));
        }
    }
    for (const MarkedLesson& lesson : lessons) {
        const std::optional<std::size_t> position = pool.positionOf(lesson.bag);
        if (position && (lesson.relevant || entries[*position].standing != Standing::Relevant)) {
            entries[*position].standing = lesson.relevant ? Standing::Relevant : Standing::Irrelevant;
            // It stays as it was seen, so that the mark stays on it.
            const bool isOwn = lesson.range == lesson.bag->all();
            entries[*position].volume = isOwn ? std::nullopt : std::optional(lesson.mark.volume);
        }
    }
    return entries;
}

void sortEntries(std::vector<Entry>& entries) {
    std::ranges::sort(entries, {}, [](const Entry& e) { return std::tuple(e.standing, -e.opinion.score, e.position); });
}

bool shareEveryThing(const Return& a, const Return& b) {
    return std::ranges::all_of(a.nodes, [&](const NodeMatch& own) {
        return std::ranges::any_of(b.nodes, [&](const NodeMatch& other) {
            return std::ranges::find_first_of(own.tracklets, other.tracklets) != own.tracklets.end();
        });
    });
}

/// Two returns are one find if they show the same things in other roles, or were narrowed to one moment of one track.
bool areOneFind(const Pool& pool, const Entry& a, const Entry& b) {
    const Return& first = pool.returns()[a.position];
    const Return& second = pool.returns()[b.position];
    if (overlap(a.volume.value_or(first.volume), b.volume.value_or(second.volume)) == 0) {
        return false;
    }
    const bool narrowedToOne = (a.volume || b.volume) && a.opinion.cause.tracklet == b.opinion.cause.tracklet;
    return narrowedToOne || (first.nodes.size() > 1 && shareEveryThing(first, second));
}

void demoteRepeats(const Pool& pool, std::vector<Entry>& entries) {
    constexpr Tick oneMoment = 2 * ticksPerSecond;
    std::multimap<std::pair<int, Tick>, const Entry*> better;
    for (Entry& entry : entries) {
        const int recording = pool.bags()[entry.position].place.recording;
        const Tick tick = entry.opinion.cause.tick;
        if (entry.standing == Standing::Unmarked &&
            std::any_of(better.lower_bound({recording, tick - oneMoment}),
                        better.upper_bound({recording, tick + oneMoment}),
                        [&](const auto& other) { return areOneFind(pool, entry, *other.second); })) {
            entry.standing = Standing::Repeat;
        } else {
            better.emplace(std::pair(recording, tick), &entry);
        }
    }
    std::ranges::stable_sort(entries, {}, &Entry::standing);
}

Cause causeOf(const Pool& pool, const Bag& bag, const Sighting& seen) {
    const Volume instant = pool.clock().volumeOf({bag.place.recording, {seen.tick, seen.tick}}, seen.body.box());
    return {seen.node, instant.video, seen.track, instant.span.first, instant.box};
}

/// Nodes whose instants would be left outside move to the middle.
void narrow(Return& found, const Pool& pool, const Bag& bag, const Volume& volume) {
    found.volume = volume;
    found.parts.clear();
    const InstanceRange range = bag.instancesOver(pool.clock().placeOf(volume).span);
    for (const Sighting& seen : bag.sightingsAt((range.first + range.last) / 2)) {
        NodeMatch& match = *std::ranges::find(found.nodes, seen.node, &NodeMatch::node);
        if (match.video != volume.video || !volume.span.contains(match.frame)) {
            const Cause there = causeOf(pool, bag, seen);
            match = {match.node, match.name, there.video, there.track, there.frame, there.box, match.tracklets};
        }
    }
}

void addReturn(Refinement& refinement, const Pool& pool, const Entry& entry) {
    Return found = pool.returns()[entry.position];
    found.score =
        entry.standing == Standing::Unmarked ? entry.opinion.score : double(entry.standing == Standing::Relevant);
    Cause cause = causeOf(pool, pool.bags()[entry.position], entry.opinion.cause);
    if (entry.volume) {
        narrow(found, pool, pool.bags()[entry.position], *entry.volume);
    }
    for (const NodeMatch& match : found.nodes) {
        if (!cause.node && std::ranges::count(match.tracklets, entry.opinion.cause.tracklet) > 0) {
            cause.node = match.node;
        }
    }
    refinement.returns.push_back(std::move(found));
    refinement.causes.push_back(std::move(cause));
}

Refinement ranked(const Pool& pool, std::vector<Opinion> opinions, const std::vector<MarkedLesson>& lessons) {
    const bool hasLearned = !opinions.empty();
    std::vector<Entry> entries = entriesOf(pool, std::move(opinions), lessons);
    sortEntries(entries);
    if (hasLearned) {
        demoteRepeats(pool, entries);
    }
    Refinement refinement;
    for (std::size_t rank = 0; rank < entries.size(); ++rank) {
        addReturn(refinement, pool, entries[rank]);
        if (entries[rank].standing == Standing::Unmarked && refinement.toReview.size() < reviewPage) {
            refinement.toReview.push_back(rank);
        }
    }
    return refinement;
}

SearchResult deepSearch(const Index& index, const Query& query, SearchOptions options, const Progress& progress) {
    options.top = std::max(options.top, Refiner::poolDepth);
    return search(index, query, options, progress);
}

} // namespace
} // namespace mil

struct Refiner::State {
    State(const Index& index, const Query& query, SearchResult result, int threads, const Progress& progress)
        : memory(mil::Memory::fromJson(query.learner)), pool(index, query, std::move(result), threads, progress),
          defaultLearner(pool) {}

    const mil::PaperSystem& paperSystem() {
        std::call_once(paperMeasured, [&] { paper.emplace(pool); });
        return *paper;
    }

    mil::Memory memory;
    mil::Pool pool;
    mil::DefaultLearner defaultLearner;
    std::once_flag paperMeasured;
    std::optional<mil::PaperSystem> paper;
};

Refiner::Refiner(const Index& index, const Query& query, const SearchOptions& options, const Progress& progress)
    : m_state(std::make_unique<State>(index, query, mil::deepSearch(index, query, options, progress), options.threads,
                                      progress)) {}

Refiner::Refiner(const Index& index, SearchResult pool)
    : m_state(std::make_unique<State>(index, Query(), std::move(pool), 0, Progress())) {}

Refiner::~Refiner() = default;

const SearchResult& Refiner::unrefined() const {
    return m_state->pool.result();
}

Learner Refiner::savedLearner() const {
    return m_state->memory.learner;
}

Refinement Refiner::refine(const std::vector<Mark>& marks, Learner learner,
                           const InstanceLabels& instanceLabels) const {
    using namespace mil;
    const auto start = std::chrono::steady_clock::now();
    const Pool& pool = m_state->pool;
    const std::vector<MarkedLesson> marked = lessonsFrom(pool, marks);
    const std::vector<Lesson> lessons(marked.end() - std::ptrdiff_t(std::min(marked.size(), mostLessons)),
                                      marked.end());
    Learning learning{.memory = usableMemory(m_state->memory, learner, lessons)};
    if (!pool.bags().empty() && !(lessons.empty() && learning.memory.examples.empty())) {
        const PaperSystem::InstanceLabels labels = [&](const Lesson& lesson, const Sighting& seen) {
            return instanceLabels(causeOf(pool, *lesson.bag, seen));
        };
        learning = learner == Learner::Default ? m_state->defaultLearner.learn(lessons, learning.memory)
                                               : m_state->paperSystem().learn(learner, lessons, learning.memory,
                                                                              instanceLabels ? labels : nullptr);
    }
    Refinement refinement = ranked(pool, std::move(learning.opinions), marked);
    refinement.relevantMarks = int(std::ranges::count_if(lessons, &Lesson::relevant));
    refinement.irrelevantMarks = int(lessons.size()) - refinement.relevantMarks;
    refinement.learned = learning.memory.toJson();
    refinement.elapsed = std::chrono::steady_clock::now() - start;
    return refinement;
}

} // namespace stakeout
