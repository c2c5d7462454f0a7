#include "feedback/default_learner.h"

#include "feedback/gaussian_process.h"

namespace stakeout::feedback {

/// The inputs of the kernels: for each bag, its centred and scaled embedding as a column, and the graph's log-odds.
struct KernelInputs {
    Eigen::MatrixXf scaled;
    Eigen::VectorXf graph;
};

namespace {

using Eigen::MatrixXf;
using Eigen::VectorXf;

/// Prior variances, in log-odds.
constexpr float offsetVariance = 4;
constexpr float slopeVariance = 0.03F;
constexpr float rbfVariance = 1;
/// The kernel's length scale along the graph's log-odds.
constexpr float graphLengthScale = 3;
/// The inverse temperature of the softmax over a bag's instances.
constexpr float attentionSharpness = 3;
/// An instance stays in a narrowed return if its attention logit is within this of the best.
constexpr float narrowingMargin = 3;
constexpr Tick minNarrowedTicks = 5 * ticksPerSecond;
/// The soft label of a pseudo-negative: between irrelevant, 0, and unknown, 0.5.
constexpr double pseudoNegativeLabel = 0.15;

float graphLogOdds(float score) {
    return std::log((score + 1e-4F) / (1.05F - score));
}

/// The prior deviation of a feature's weight. Rare features get a little more, or they could never count.
float priorScaleOf(FeatureGroup group, float variance) {
    // In the order of FeatureGroup.
    constexpr std::array byGroup{2.0F, 1.0F, 0.3F, 1.0F, 1.0F, 0.5F, 0.7F, 0.7F};
    return byGroup[std::size_t(group)] * std::pow((variance + 0.01F) / 0.1F, -0.25F);
}

/// Attention pooling: the softmax-weighted mean of the instances, then the whole return's features and its log-odds.
VectorXf embeddingOf(const Bag& bag, InstanceRange range, const VectorXf& logits) {
    const auto own = logits.segment(range.first, range.count());
    const VectorXf attention = (own.array() - own.maxCoeff()).exp();
    VectorXf embedding(bag.instances.rows() + bag.whole.size() + 1);
    embedding << bag.instances.middleCols(range.first, range.count()) * attention / attention.sum(), bag.whole,
        graphLogOdds(bag.graphScore);
    return embedding;
}

/// The instances that are nearly as good as the best, and enough around them to show an activity.
InstanceRange bestRange(const Bag& bag, const VectorXf& logits, int best) {
    InstanceRange range{best, best};
    for (int instance = 0; instance < logits.size(); ++instance) {
        if (logits[instance] > logits[best] - narrowingMargin) {
            range = {std::min(range.first, instance), std::max(range.last, instance)};
        }
    }
    while (bag.ticksOf(range).count() < minNarrowedTicks && range != bag.all()) {
        range = {std::max(0, range.first - 1), std::min(bag.all().last, range.last + 1)};
    }
    return 2 * range.count() <= bag.all().count() ? range : bag.all();
}

/// Attributes an instance's score to an entity: the first of the kind whose features contribute most.
TrackPoint causeIn(const Bag& bag, int instance, const VectorXf& attentionWeights) {
    const std::vector<Feature>& features = momentFeatures();
    std::array<float, kindCount> contributions{};
    for (Eigen::Index feature = 0; feature < attentionWeights.size(); ++feature) {
        if (const std::optional<Kind> kind = features[feature].kind) {
            contributions[int(*kind)] += std::max(0.0F, attentionWeights[feature] * bag.instances(feature, instance));
        }
    }
    const std::span<const TrackPoint> entities = bag.trackPointsAt(instance);
    return entities.empty() ? TrackPoint{.tick = bag.place.span.first}
                            : *std::ranges::max_element(entities, {}, [&](const TrackPoint& entity) {
                                  return contributions[int(entity.kind)];
                              });
}

/// Once refining works, nearly all that is reviewed is relevant, and the wrong marks among those would be the only
/// contrast to learn from. So pseudo-negatives make up for the irrelevant marks that are lacking.
std::size_t pseudoNegativeCount(const std::vector<double>& labels) {
    constexpr std::ptrdiff_t most = 30;
    const std::ptrdiff_t relevant = std::ranges::count(labels, 1.0);
    const std::ptrdiff_t irrelevant = std::ssize(labels) - relevant;
    return irrelevant == 0 ? most : std::clamp<std::ptrdiff_t>(relevant - irrelevant, 0, most);
}

/// Positive-unlabelled learning. A sample of the unmarked bags that the graph ranks above a marked one serves as weak
/// negatives, since the user or the learner skipped them.
void addPseudoNegatives(std::vector<LabelledBag>& labelledBags, const std::vector<Bag>& bags, float lowestLogOdds,
                        std::size_t sampleSize) {
    for (const LabelledBag& labelled : labelledBags) {
        lowestLogOdds = std::min(lowestLogOdds, graphLogOdds(labelled.bag->graphScore));
    }
    std::vector<const Bag*> skipped;
    for (const Bag& bag : bags) {
        if (graphLogOdds(bag.graphScore) >= lowestLogOdds &&
            std::ranges::count(labelledBags, &bag, &LabelledBag::bag) == 0) {
            skipped.push_back(&bag);
        }
    }
    for (std::size_t i = 0; i < skipped.size(); i += (skipped.size() + sampleSize - 1) / sampleSize) {
        labelledBags.push_back({skipped[i], skipped[i]->all()});
    }
}

/// A linear kernel on the graph's log-odds, which learns an offset and a slope as Platt scaling does.
MatrixXf calibrationCovariance(const KernelInputs& a, const KernelInputs& b) {
    return (slopeVariance * a.graph * b.graph.transpose()).array() + offsetVariance;
}

/// A linear plus an RBF kernel on the embeddings, times an RBF kernel on the graph's log-odds, because marks near the
/// top of a ranking say little of what lies far down it.
MatrixXf featureCovariance(const KernelInputs& a, const KernelInputs& b, float lengthScaleSquared) {
    const MatrixXf products = a.scaled.transpose() * b.scaled;
    const MatrixXf distances = ((-2 * products).colwise() + a.scaled.colwise().squaredNorm().transpose()).rowwise() +
                               b.scaled.colwise().squaredNorm();
    const MatrixXf apart = (a.graph.replicate(1, b.graph.size()).rowwise() - b.graph.transpose()) / graphLengthScale;
    return (products.array() + rbfVariance * (distances.array() / (-2 * lengthScaleSquared)).exp()) *
           (apart.array().square() / -2).exp();
}

} // namespace

struct DefaultLearner::Model {
    /// An embedding of each example.
    MatrixXf examples;
    VectorXf scales;
    KernelInputs marked;
    float lengthScaleSquared = 1;
    Posterior posterior;
    /// An instance's attention logit is the dot product of its features with these.
    VectorXf attentionWeights;
};

DefaultLearner::DefaultLearner(const Pool& pool) : m_pool(pool) {
    std::vector<Feature> features = momentFeatures();
    std::ranges::copy(returnFeatures(), std::back_inserter(features));
    for (const QString& name : pool.factorNames()) {
        features.push_back({name, FeatureGroup::Factor});
    }
    std::ranges::transform(features, std::back_inserter(m_names), &Feature::name);
    m_names.append("graph");
    m_means.setZero(m_names.size());
    VectorXf variances = m_means;
    for (const Bag& bag : pool.bags()) {
        const VectorXf embedding = embeddingOf(bag, bag.all(), VectorXf::Zero(bag.all().count()));
        m_means += embedding / float(pool.bags().size());
        variances += embedding.cwiseAbs2() / float(pool.bags().size());
    }
    variances -= m_means.cwiseAbs2();
    for (int feature = 0; feature < int(features.size()); ++feature) {
        if (variances[feature] > 1e-5F) {
            m_used.push_back(feature);
        }
    }
    m_variances = variances(m_used);
    m_priorScales.resizeLike(m_variances);
    for (Eigen::Index i = 0; i < m_priorScales.size(); ++i) {
        m_priorScales[i] = priorScaleOf(features[m_used[i]].group, m_variances[i]);
    }
}

MatrixXf DefaultLearner::embeddingsOf(const SavedExamples& saved) const {
    MatrixXf embeddings = m_means.replicate(1, Eigen::Index(saved.examples.size()));
    for (Eigen::Index feature = 0; feature < embeddings.rows(); ++feature) {
        const qsizetype savedPosition = saved.features.indexOf(m_names[feature]);
        for (Eigen::Index example = 0; example < embeddings.cols() && savedPosition >= 0; ++example) {
            embeddings(feature, example) = saved.examples[example].values[savedPosition];
        }
    }
    return embeddings;
}

// Alternates between pooling each bag under the present attention weights and fitting the Gaussian process.
DefaultLearner::Model DefaultLearner::fit(std::vector<LabelledBag> labelledBags, const SavedExamples& saved) const {
    constexpr int passes = 3;
    const auto savedCount = Eigen::Index(saved.examples.size());
    Model model{.examples = embeddingsOf(saved),
                .scales = m_priorScales,
                .attentionWeights = VectorXf::Zero(Eigen::Index(momentFeatures().size()))};
    std::vector<double> labels;
    std::ranges::transform(saved.examples, std::back_inserter(labels), &SavedExamples::Example::relevant);
    std::ranges::transform(labelledBags, std::back_inserter(labels), &LabelledBag::relevant);
    if (const std::size_t sampleSize = pseudoNegativeCount(labels); sampleSize > 0) {
        // Nothing was skipped here for the sake of a saved example, so those count only for want of any negative.
        const float lowestSaved = savedCount > 0 && std::ranges::min(labels) == 1
                                      ? model.examples.bottomRows<1>().minCoeff()
                                      : std::numeric_limits<float>::infinity();
        addPseudoNegatives(labelledBags, m_pool.bags(), lowestSaved, sampleSize);
        labels.resize(savedCount + labelledBags.size(), pseudoNegativeLabel);
    }
    model.examples.conservativeResize(Eigen::NoChange, Eigen::Index(labels.size()));
    for (int pass = 1;; ++pass) {
        for (Eigen::Index i = savedCount; i < model.examples.cols(); ++i) {
            const LabelledBag& labelled = labelledBags[i - savedCount];
            model.examples.col(i) = embeddingOf(*labelled.bag, labelled.range,
                                                labelled.bag->instances.transpose() * model.attentionWeights);
        }
        KernelInputs& marked = model.marked;
        marked = {model.scales.asDiagonal() * (model.examples.colwise() - m_means)(m_used, Eigen::all),
                  model.examples.bottomRows<1>().transpose()};
        model.lengthScaleSquared = 0.5F * model.scales.cwiseAbs2().dot(m_variances) + 1e-3F;
        const Prior prior{marked.graph.cast<double>(), calibrationCovariance(marked, marked).cast<double>(),
                          featureCovariance(marked, marked, model.lengthScaleSquared).cast<double>()};
        model.posterior = posteriorOf(prior, Eigen::Map<const Eigen::ArrayXd>(labels.data(), prior.mean.size()));
        if (pass == passes) {
            return model;
        }
        VectorXf weights = VectorXf::Zero(m_means.size());
        weights(m_used) = model.scales.cwiseProduct(marked.scaled * model.posterior.features.cast<float>());
        model.attentionWeights = attentionSharpness * weights.head(model.attentionWeights.size());
        // A sparsity prior, as in automatic relevance determination: features that have earned weight get a wider
        // prior, and the rest a narrower one.
        model.scales =
            m_priorScales.array() * (0.5F + 4 * (weights(m_used).array() / m_priorScales.array()).abs()).sqrt();
    }
}

SavedExamples DefaultLearner::examplesToSave(const Model& model, const std::vector<LabelledBag>& labelledBags,
                                             const SavedExamples& earlier) const {
    std::vector<int> kept = m_used;
    kept.push_back(int(m_names.size()) - 1);
    SavedExamples saved{.examples = earlier.examples};
    for (const int feature : kept) {
        saved.features.append(m_names[feature]);
    }
    for (const LabelledBag& labelled : labelledBags) {
        saved.examples.push_back({labelled.video, labelled.relevant});
    }
    for (Eigen::Index i = 0; i < Eigen::Index(saved.examples.size()); ++i) {
        const VectorXf values = model.examples(kept, i);
        saved.examples[i].values.assign(values.begin(), values.end());
    }
    return saved;
}

LearnerOutput DefaultLearner::learn(const std::vector<LabelledBag>& labelledBags, const SavedExamples& saved) const {
    const Model model = fit(labelledBags, saved);
    LearnerOutput output{.saved = examplesToSave(model, labelledBags, saved)};
    const auto count = Eigen::Index(m_pool.bags().size());
    KernelInputs all{MatrixXf(m_used.size(), count), VectorXf(count)};
    for (Eigen::Index i = 0; i < count; ++i) {
        const Bag& bag = m_pool.bags()[i];
        const VectorXf logits = bag.instances.transpose() * model.attentionWeights;
        int best = 0;
        logits.maxCoeff(&best);
        const InstanceRange range = bestRange(bag, logits, best);
        const VectorXf embedding = embeddingOf(bag, range, logits);
        all.graph[i] = embedding.tail<1>()[0];
        all.scaled.col(i) = (embedding - m_means)(m_used).cwiseProduct(model.scales);
        output.predictions.push_back({.range = range, .cause = causeIn(bag, best, model.attentionWeights)});
    }
    const VectorXf logOdds =
        all.graph + calibrationCovariance(all, model.marked) * model.posterior.calibration.cast<float>() +
        featureCovariance(all, model.marked, model.lengthScaleSquared) * model.posterior.features.cast<float>();
    for (Eigen::Index i = 0; i < count; ++i) {
        output.predictions[i].score = 1 / (1 + std::exp(-double(logOdds[i])));
    }
    return output;
}

} // namespace stakeout::feedback
