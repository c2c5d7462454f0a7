#include "feedback/paper_system.h"

namespace stakeout::feedback {
namespace {

constexpr std::size_t windowsPerTrajectory = 4;
constexpr std::size_t marksPerRound = 20;
constexpr float feedbackPerRound = 0.2F;
constexpr std::size_t maxWindowExamples = 4000;

QStringList windowFeatureNames() {
    QStringList names;
    for (int point = 1; point <= windowPoints; ++point) {
        for (const char* name : {"nearness %1", "speed change %1", "heading change %1"}) {
            names.append(QString(name).arg(point));
        }
    }
    return names << "feedback";
}

Eigen::VectorXf scoresBy(Learner learner, const SavedExamples& saved, const Windows& windows) {
    std::vector<WindowExample> examples;
    examples.reserve(saved.examples.size());
    for (const SavedExamples::Example& example : saved.examples) {
        examples.push_back({Window(example.values.data()), example.relevant, example.values.back()});
    }
    if (learner == Learner::Weighted) {
        return weightedScores(examples, windows) / pointFeatures;
    }
    return learner == Learner::OneClassSvm ? oneClassScores(examples, windows) : networkScores(examples, windows);
}

} // namespace

PaperLearner::PaperLearner(const Pool& pool) : m_pool(pool) {
    std::vector<TrajectoryWindows> each(pool.bags().size());
    pool.forEachReturn([&](index::TrackReader& reader, std::size_t i) {
        each[i] = windowsIn(reader, pool.bags()[i].place, pool.returns()[i].volume.box, windowsPerTrajectory);
    });
    for (const TrajectoryWindows& one : each) {
        m_starts.push_back(m_starts.back() + one.windows.cols());
        m_all.trackPoints.insert(m_all.trackPoints.end(), one.trackPoints.begin(), one.trackPoints.end());
    }
    m_all.windows.resize(Eigen::NoChange, m_starts.back());
    for (std::size_t i = 0; i < each.size(); ++i) {
        m_all.windows.middleCols(m_starts[i], each[i].windows.cols()) = each[i].windows;
    }
    m_firstScores = squaredSums(m_all.windows);
}

std::vector<Eigen::Index> PaperLearner::windowsOf(const LabelledBag& labelled) const {
    std::vector<Eigen::Index> windows;
    if (const std::optional<std::size_t> position = m_pool.positionOf(labelled.bag)) {
        for (Eigen::Index window = m_starts[*position]; window < m_starts[*position + 1]; ++window) {
            if (labelled.bag->ticksOf(labelled.range).contains(m_all.trackPoints[window].tick)) {
                windows.push_back(window);
            }
        }
    }
    return windows;
}

SavedExamples PaperLearner::examplesFrom(const std::vector<LabelledBag>& labelledBags,
                                         const InstanceLabels& instanceLabels) const {
    SavedExamples saved{.features = windowFeatureNames()};
    for (std::size_t i = 0; i < labelledBags.size(); ++i) {
        const LabelledBag& labelled = labelledBags[i];
        const std::size_t rounds = 1 + (labelledBags.size() - 1 - i) / marksPerRound;
        std::vector<Eigen::Index> windows = windowsOf(labelled);
        if (labelled.relevant && !instanceLabels && !windows.empty()) {
            windows.assign(1,
                           std::ranges::max(windows, {}, [&](Eigen::Index window) { return m_firstScores[window]; }));
        }
        for (const Eigen::Index window : windows) {
            const bool relevant =
                labelled.relevant && (!instanceLabels || instanceLabels(labelled, m_all.trackPoints[window]));
            std::vector<float> values(m_all.windows.col(window).begin(), m_all.windows.col(window).end());
            values.push_back(relevant ? std::min(1.0F, feedbackPerRound * float(rounds)) : 0);
            saved.examples.push_back({labelled.video, relevant, values});
        }
    }
    return saved;
}

LearnerOutput PaperLearner::learn(Learner learner, const std::vector<LabelledBag>& labelledBags,
                                  const SavedExamples& saved, const InstanceLabels& instanceLabels) const {
    LearnerOutput output{.saved = examplesFrom(labelledBags, instanceLabels)};
    output.saved.learner = learner;
    std::vector<SavedExamples::Example>& examples = output.saved.examples;
    if (saved.features == output.saved.features) {
        examples.insert(examples.end(), saved.examples.begin(), saved.examples.end());
    }
    if (examples.size() > maxWindowExamples) {
        std::ranges::stable_partition(examples, &SavedExamples::Example::relevant);
        examples.resize(maxWindowExamples);
    }
    if (std::ranges::none_of(examples, &SavedExamples::Example::relevant)) {
        return output;
    }
    const Eigen::VectorXf scores = scoresBy(learner, output.saved, m_all.windows);
    for (std::size_t i = 0; i < m_pool.bags().size(); ++i) {
        const Bag& bag = m_pool.bags()[i];
        BagPrediction prediction{.range = bag.all(), .cause = {.tick = bag.place.span.first}};
        if (const auto own = scores.segment(m_starts[i], m_starts[i + 1] - m_starts[i]); own.size() > 0) {
            Eigen::Index best = 0;
            // The network's output is linear, and can pass 0 or 1.
            prediction.score = sigmoid(4 * own.maxCoeff(&best) - 2);
            prediction.cause = m_all.trackPoints[m_starts[i] + best];
        }
        output.predictions.push_back(prediction);
    }
    return output;
}

} // namespace stakeout::feedback
