#include "feedback/default_learner.h"

#include "feedback/gaussian_process.h"

namespace stakeout::mil {

/// Descriptions as the covariances take them: a column, and the graph's log-odds, for each bag.
struct Points {
    Eigen::MatrixXf scaled;
    Eigen::VectorXf graph;
};

namespace {

using Eigen::MatrixXf;
using Eigen::VectorXf;

/// Prior variances, in log-odds.
constexpr float offsetVariance = 4;
constexpr float slopeVariance = 0.03F;
constexpr float radialVariance = 2;
/// Over how much of the graph's log-odds a lesson carries.
constexpr float graphReach = 3;
/// A preference for an instance is its log-odds times this.
constexpr float attentionSharpness = 3;
/// How much less the learner may prefer an instance, and keep it in the return.
constexpr float keptWithin = 3;
constexpr Tick shortestNarrowed = 5 * ticksPerSecond;
/// Between irrelevant, 0, and no word either way, 0.5.
constexpr double passedOverLabel = 0.15;

float graphLogOdds(float score) {
    return std::log((score + 1e-4F) / (1.05F - score));
}

/// The prior deviation of a feature's weight. Rare features get a little more, or they could never count.
float credenceOf(Evidence evidence, float variance) {
    // In the order of Evidence.
    constexpr std::array byEvidence{2.0F, 1.0F, 0.3F, 1.0F, 1.0F, 0.5F, 0.7F, 0.7F};
    return byEvidence[std::size_t(evidence)] * std::pow((variance + 0.01F) / 0.1F, -0.25F);
}

VectorXf descriptionOf(const Bag& bag, InstanceRange range, const VectorXf& preferences) {
    const auto own = preferences.segment(range.first, range.count());
    const VectorXf attention = (own.array() - own.maxCoeff()).exp();
    VectorXf description(bag.instances.rows() + bag.whole.size() + 1);
    description << bag.instances.middleCols(range.first, range.count()) * attention / attention.sum(), bag.whole,
        graphLogOdds(bag.prior);
    return description;
}

/// The instances that are nearly as good as the best, and enough around them to show an activity.
InstanceRange preferredRange(const Bag& bag, const VectorXf& preferences, int best) {
    InstanceRange range{best, best};
    for (int instance = 0; instance < preferences.size(); ++instance) {
        if (preferences[instance] > preferences[best] - keptWithin) {
            range = {std::min(range.first, instance), std::max(range.last, instance)};
        }
    }
    while (bag.ticksOf(range).count() < shortestNarrowed && range != bag.all()) {
        range = {std::max(0, range.first - 1), std::min(bag.all().last, range.last + 1)};
    }
    return 2 * range.count() <= bag.all().count() ? range : bag.all();
}

/// Of the kind whose features do most for the instance, the thing that was matched first.
Sighting causeIn(const Bag& bag, int instance, const VectorXf& liking) {
    const std::vector<Feature>& features = momentFeatures();
    std::array<float, kindCount> credit{};
    for (Eigen::Index feature = 0; feature < liking.size(); ++feature) {
        if (const std::optional<Kind> kind = features[feature].kind) {
            credit[int(*kind)] += std::max(0.0F, liking[feature] * bag.instances(feature, instance));
        }
    }
    const std::span<const Sighting> things = bag.sightingsAt(instance);
    return things.empty()
               ? Sighting{.tick = bag.place.span.first}
               : *std::ranges::max_element(things, {}, [&](const Sighting& thing) { return credit[int(thing.kind)]; });
}

/// With only relevant marks there is nothing to tell them from, so a sample of the unmarked bags that the graph ranks
/// above one of them stands in, as weak evidence.
void addPassedOver(std::vector<Lesson>& lessons, const std::vector<Bag>& bags, float lowestLogOdds) {
    constexpr std::size_t sampleSize = 30;
    for (const Lesson& lesson : lessons) {
        lowestLogOdds = std::min(lowestLogOdds, graphLogOdds(lesson.bag->prior));
    }
    std::vector<const Bag*> passed;
    for (const Bag& bag : bags) {
        if (graphLogOdds(bag.prior) >= lowestLogOdds && std::ranges::count(lessons, &bag, &Lesson::bag) == 0) {
            passed.push_back(&bag);
        }
    }
    for (std::size_t i = 0; i < passed.size(); i += (passed.size() + sampleSize - 1) / sampleSize) {
        lessons.push_back({passed[i], passed[i]->all()});
    }
}

/// The marks may show the graph's log-odds to be off by a constant, or by a factor.
MatrixXf calibrationCovariance(const Points& a, const Points& b) {
    return (slopeVariance * a.graph * b.graph.transpose()).array() + offsetVariance;
}

/// A linear part and a radial one. Marks near the top of a ranking say little of what lies far down it.
MatrixXf featureCovariance(const Points& a, const Points& b, float reachSquared) {
    const MatrixXf products = a.scaled.transpose() * b.scaled;
    const MatrixXf distances = ((-2 * products).colwise() + a.scaled.colwise().squaredNorm().transpose()).rowwise() +
                               b.scaled.colwise().squaredNorm();
    const MatrixXf apart = (a.graph.replicate(1, b.graph.size()).rowwise() - b.graph.transpose()) / graphReach;
    return (products.array() + radialVariance * (distances.array() / (-2 * reachSquared)).exp()) *
           (apart.array().square() / -2).exp();
}

} // namespace

struct DefaultLearner::Model {
    /// A description of each example.
    MatrixXf examples;
    VectorXf scales;
    Points marked;
    float reachSquared = 1;
    Posterior posterior;
    /// What each feature of an instance adds to the preference for it.
    VectorXf liking;
};

DefaultLearner::DefaultLearner(const Pool& pool) : m_pool(pool) {
    std::vector<Feature> features = momentFeatures();
    std::ranges::copy(returnFeatures(), std::back_inserter(features));
    for (const QString& name : pool.factorNames()) {
        features.push_back({name, Evidence::Factor});
    }
    std::ranges::transform(features, std::back_inserter(m_names), &Feature::name);
    m_names.append("graph");
    m_means.setZero(m_names.size());
    VectorXf variances = m_means;
    for (const Bag& bag : pool.bags()) {
        const VectorXf description = descriptionOf(bag, bag.all(), VectorXf::Zero(bag.all().count()));
        m_means += description / float(pool.bags().size());
        variances += description.cwiseAbs2() / float(pool.bags().size());
    }
    variances -= m_means.cwiseAbs2();
    for (int feature = 0; feature < int(features.size()); ++feature) {
        if (variances[feature] > 1e-5F) {
            m_used.push_back(feature);
        }
    }
    m_variances = variances(m_used);
    m_credences.resizeLike(m_variances);
    for (Eigen::Index i = 0; i < m_credences.size(); ++i) {
        m_credences[i] = credenceOf(features[m_used[i]].evidence, m_variances[i]);
    }
}

MatrixXf DefaultLearner::recalled(const Memory& memory) const {
    MatrixXf descriptions = m_means.replicate(1, Eigen::Index(memory.examples.size()));
    for (Eigen::Index feature = 0; feature < descriptions.rows(); ++feature) {
        const qsizetype saved = memory.features.indexOf(m_names[feature]);
        for (Eigen::Index example = 0; example < descriptions.cols() && saved >= 0; ++example) {
            descriptions(feature, example) = memory.examples[example].values[saved];
        }
    }
    return descriptions;
}

DefaultLearner::Model DefaultLearner::fit(std::vector<Lesson> lessons, const Memory& memory) const {
    constexpr int passes = 3;
    const auto known = Eigen::Index(memory.examples.size());
    Model model{.examples = recalled(memory),
                .scales = m_credences,
                .liking = VectorXf::Zero(Eigen::Index(momentFeatures().size()))};
    std::vector<double> labels;
    std::ranges::transform(memory.examples, std::back_inserter(labels), &Memory::Example::relevant);
    std::ranges::transform(lessons, std::back_inserter(labels), &Lesson::relevant);
    if (std::ranges::min(labels) == 1) {
        const float lowestSaved = known > 0 ? model.examples.bottomRows<1>().minCoeff() : graphLogOdds(1);
        addPassedOver(lessons, m_pool.bags(), lowestSaved);
        labels.resize(known + lessons.size(), passedOverLabel);
    }
    model.examples.conservativeResize(Eigen::NoChange, Eigen::Index(labels.size()));
    for (int pass = 1;; ++pass) {
        for (Eigen::Index i = known; i < model.examples.cols(); ++i) {
            const Lesson& lesson = lessons[i - known];
            model.examples.col(i) =
                descriptionOf(*lesson.bag, lesson.range, lesson.bag->instances.transpose() * model.liking);
        }
        Points& marked = model.marked;
        marked = {model.scales.asDiagonal() * (model.examples.colwise() - m_means)(m_used, Eigen::all),
                  model.examples.bottomRows<1>().transpose()};
        model.reachSquared = 0.5F * model.scales.cwiseAbs2().dot(m_variances) + 1e-3F;
        const Prior prior{marked.graph.cast<double>(), calibrationCovariance(marked, marked).cast<double>(),
                          featureCovariance(marked, marked, model.reachSquared).cast<double>()};
        model.posterior = posteriorOf(prior, Eigen::Map<const Eigen::ArrayXd>(labels.data(), prior.mean.size()));
        if (pass == passes) {
            return model;
        }
        VectorXf weights = VectorXf::Zero(m_means.size());
        weights(m_used) = model.scales.cwiseProduct(marked.scaled * model.posterior.features.cast<float>());
        model.liking = attentionSharpness * weights.head(model.liking.size());
        // Few things matter: features that have earned weight are believed more readily, and the rest less.
        model.scales = m_credences.array() * (0.5F + 4 * (weights(m_used).array() / m_credences.array()).abs()).sqrt();
    }
}

Memory DefaultLearner::memoryOf(const Model& model, const std::vector<Lesson>& lessons, const Memory& earlier) const {
    std::vector<int> kept = m_used;
    kept.push_back(int(m_names.size()) - 1);
    Memory memory{.examples = earlier.examples};
    for (const int feature : kept) {
        memory.features.append(m_names[feature]);
    }
    for (const Lesson& lesson : lessons) {
        memory.examples.push_back({lesson.video, lesson.relevant});
    }
    for (Eigen::Index i = 0; i < Eigen::Index(memory.examples.size()); ++i) {
        const VectorXf values = model.examples(kept, i);
        memory.examples[i].values.assign(values.begin(), values.end());
    }
    return memory;
}

Learning DefaultLearner::learn(const std::vector<Lesson>& lessons, const Memory& memory) const {
    const Model model = fit(lessons, memory);
    Learning learning{.memory = memoryOf(model, lessons, memory)};
    const auto count = Eigen::Index(m_pool.bags().size());
    Points all{MatrixXf(m_used.size(), count), VectorXf(count)};
    for (Eigen::Index i = 0; i < count; ++i) {
        const Bag& bag = m_pool.bags()[i];
        const VectorXf preferences = bag.instances.transpose() * model.liking;
        int best = 0;
        preferences.maxCoeff(&best);
        const InstanceRange range = preferredRange(bag, preferences, best);
        const VectorXf description = descriptionOf(bag, range, preferences);
        all.graph[i] = description.tail<1>()[0];
        all.scaled.col(i) = (description - m_means)(m_used).cwiseProduct(model.scales);
        learning.opinions.push_back({.range = range, .cause = causeIn(bag, best, model.liking)});
    }
    const VectorXf logOdds =
        all.graph + calibrationCovariance(all, model.marked) * model.posterior.calibration.cast<float>() +
        featureCovariance(all, model.marked, model.reachSquared) * model.posterior.features.cast<float>();
    for (Eigen::Index i = 0; i < count; ++i) {
        learning.opinions[i].score = 1 / (1 + std::exp(-double(logOdds[i])));
    }
    return learning;
}

} // namespace stakeout::mil
