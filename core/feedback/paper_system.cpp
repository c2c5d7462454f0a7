#include "feedback/paper_system.h"

namespace stakeout::mil {
namespace {

constexpr std::size_t windowsPerTrajectory = 4;
constexpr std::size_t marksPerRound = 20;
constexpr float feedbackPerRound = 0.2F;
constexpr std::size_t mostWindowExamples = 4000;

QStringList windowFeatureNames() {
    QStringList names;
    for (int point = 1; point <= windowPoints; ++point) {
        for (const char* name : {"nearness %1", "speed change %1", "heading change %1"}) {
            names.append(QString(name).arg(point));
        }
    }
    return names << "feedback";
}

Eigen::VectorXf scoresBy(Learner learner, const Memory& memory, const Windows& windows) {
    std::vector<WindowExample> examples;
    examples.reserve(memory.examples.size());
    for (const Memory::Example& example : memory.examples) {
        examples.push_back({Window(example.values.data()), example.relevant, example.values.back()});
    }
    if (learner == Learner::Weighted) {
        return weightedScores(examples, windows) / pointFeatures;
    }
    return learner == Learner::OneClassSvm ? oneClassScores(examples, windows) : networkScores(examples, windows);
}

} // namespace

PaperSystem::PaperSystem(const Pool& pool) : m_pool(pool) {
    std::vector<Trajectories> each(pool.bags().size());
    pool.forEachReturn([&](TrackReader& reader, std::size_t i) {
        each[i] = trajectoriesIn(reader, pool.bags()[i].place, pool.returns()[i].volume.box, windowsPerTrajectory);
    });
    for (const Trajectories& one : each) {
        m_starts.push_back(m_starts.back() + one.windows.cols());
        m_all.sightings.insert(m_all.sightings.end(), one.sightings.begin(), one.sightings.end());
    }
    m_all.windows.resize(Eigen::NoChange, m_starts.back());
    for (std::size_t i = 0; i < each.size(); ++i) {
        m_all.windows.middleCols(m_starts[i], each[i].windows.cols()) = each[i].windows;
    }
    m_firstScores = squaredSums(m_all.windows);
}

std::vector<Eigen::Index> PaperSystem::windowsOf(const Lesson& lesson) const {
    std::vector<Eigen::Index> windows;
    if (const std::optional<std::size_t> position = m_pool.positionOf(lesson.bag)) {
        for (Eigen::Index window = m_starts[*position]; window < m_starts[*position + 1]; ++window) {
            if (lesson.bag->ticksOf(lesson.range).contains(m_all.sightings[window].tick)) {
                windows.push_back(window);
            }
        }
    }
    return windows;
}

Memory PaperSystem::examplesFrom(const std::vector<Lesson>& lessons, const InstanceLabels& instanceLabels) const {
    Memory memory{.features = windowFeatureNames()};
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        const Lesson& lesson = lessons[i];
        const std::size_t rounds = 1 + (lessons.size() - 1 - i) / marksPerRound;
        std::vector<Eigen::Index> windows = windowsOf(lesson);
        if (lesson.relevant && !instanceLabels && !windows.empty()) {
            windows = {std::ranges::max(windows, {}, [&](Eigen::Index window) { return m_firstScores[window]; })};
        }
        for (const Eigen::Index window : windows) {
            const bool relevant =
                lesson.relevant && (!instanceLabels || instanceLabels(lesson, m_all.sightings[window]));
            std::vector<float> values(m_all.windows.col(window).begin(), m_all.windows.col(window).end());
            values.push_back(relevant ? std::min(1.0F, feedbackPerRound * float(rounds)) : 0);
            memory.examples.push_back({lesson.video, relevant, values});
        }
    }
    return memory;
}

Learning PaperSystem::learn(Learner learner, const std::vector<Lesson>& lessons, const Memory& memory,
                            const InstanceLabels& instanceLabels) const {
    Learning learning{.memory = examplesFrom(lessons, instanceLabels)};
    learning.memory.learner = learner;
    std::vector<Memory::Example>& examples = learning.memory.examples;
    if (memory.features == learning.memory.features) {
        examples.insert(examples.end(), memory.examples.begin(), memory.examples.end());
    }
    if (examples.size() > mostWindowExamples) {
        std::ranges::stable_partition(examples, &Memory::Example::relevant);
        examples.resize(mostWindowExamples);
    }
    if (std::ranges::none_of(examples, &Memory::Example::relevant)) {
        return learning;
    }
    const Eigen::VectorXf scores = scoresBy(learner, learning.memory, m_all.windows);
    for (std::size_t i = 0; i < m_pool.bags().size(); ++i) {
        const Bag& bag = m_pool.bags()[i];
        Opinion opinion{.range = bag.all(), .cause = {.tick = bag.place.span.first}};
        if (const auto own = scores.segment(m_starts[i], m_starts[i + 1] - m_starts[i]); own.size() > 0) {
            Eigen::Index best = 0;
            // The network's output is linear, and can pass 0 or 1.
            opinion.score = sigmoid(4 * own.maxCoeff(&best) - 2);
            opinion.cause = m_all.sightings[m_starts[i] + best];
        }
        learning.opinions.push_back(opinion);
    }
    return learning;
}

} // namespace stakeout::mil
