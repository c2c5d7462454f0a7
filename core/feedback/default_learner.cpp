#include "feedback/default_learner.h"

#include "feedback/gaussian_process.h"

namespace stakeout::mil {
float K(const char* name, float fallback) {
    const char* v = std::getenv(name);
    return v ? float(std::atof(v)) : fallback;
}
namespace {

using Eigen::MatrixXf;
using Eigen::VectorXf;

float priorLogOdds(float score) {
    return std::log((score + 1e-4F) / (1.05F - score));
}

Eigen::Index momentSize() {
    return Eigen::Index(momentFeatures().size());
}

float credence(Evidence evidence) {
    return std::array{K("HAP", 2), K("STA", 1),    K("HEA", 0.3F), K("MOT", 1),
                      K("GEO", 1), K("BYS", 0.5F), K("CON", 0.7F), K("FAC", 0.7F)}[std::size_t(evidence)];
}

MatrixXf similarities(const MatrixXf& a, const MatrixXf& b, float lengthSquared) {
    MatrixXf distances = -2 * a.transpose() * b;
    distances.colwise() += a.colwise().squaredNorm().transpose();
    distances.rowwise() += b.colwise().squaredNorm();
    return (distances.array() / (-2 * lengthSquared)).exp();
}

/// The instances about the best that are nearly as good, and enough around them to show an activity.
InstanceRange preferredRange(const Bag& bag, const VectorXf& preferences, int best, float tolerance, Tick leastTicks) {
    InstanceRange range{best, best};
    for (int instance = 0; instance < preferences.size(); ++instance) {
        if (preferences[instance] > preferences[best] - tolerance) {
            range = {std::min(range.first, instance), std::max(range.last, instance)};
        }
    }
    while (bag.ticksOf(range).count() < leastTicks && range != bag.all()) {
        range = {std::max(0, range.first - 1), std::min(bag.all().last, range.last + 1)};
    }
    return 2 * range.count() <= bag.all().count() ? range : bag.all();
}

/// Of the kind whose features do most for the instance, the thing that was matched first.
Sighting causeIn(const Bag& bag, int instance, const VectorXf& liked) {
    std::array<float, kindCount> credit{};
    for (Eigen::Index feature = 0; feature < liked.size(); ++feature) {
        if (const std::optional<Kind> kind = momentFeatures()[feature].kind) {
            credit[int(*kind)] += std::max(0.0F, liked[feature] * bag.instances(feature, instance));
        }
    }
    const std::span<const Sighting> things = bag.sightingsAt(instance);
    return things.empty()
               ? Sighting{.tick = bag.place.span.first}
               : *std::ranges::max_element(things, {}, [&](const Sighting& thing) { return credit[int(thing.kind)]; });
}

} // namespace

struct DefaultLearner::Model {
    /// A description of each example, as measured and as scaled.
    MatrixXf examples;
    MatrixXf scaled;
    VectorXf scales;
    VectorXf coefficients;
    /// Of the linear part, for each feature of a description.
    VectorXf weights;
    VectorXf liked;
    float lengthSquared = 1;
};

DefaultLearner::DefaultLearner(const Pool& pool) : m_pool(pool) {
    m_features.push_back({"prior", Evidence::Factor});
    for (const char* part : {"peak ", "preferred "}) {
        for (Feature feature : momentFeatures()) {
            feature.name.prepend(part);
            m_features.push_back(feature);
        }
    }
    m_features.insert(m_features.end(), returnFeatures().begin(), returnFeatures().end());
    for (const QString& name : pool.factorNames()) {
        m_features.push_back({name, Evidence::Factor});
    }
    m_means.setZero(Eigen::Index(m_features.size()));
    m_variances = m_means;
    for (const Bag& bag : pool.bags()) {
        const VectorXf description = describe(bag, bag.all(), VectorXf::Zero(bag.all().count()));
        m_means += description / float(pool.bags().size());
        m_variances += description.cwiseAbs2() / float(pool.bags().size());
    }
    m_variances -= m_means.cwiseAbs2();
    for (int feature = 0; feature < m_variances.size(); ++feature) {
        if (feature == 0 || m_variances[feature] > 1e-4F) {
            m_used.push_back(feature);
        }
    }
}

VectorXf DefaultLearner::describe(const Bag& bag, InstanceRange range, const VectorXf& preferences) const {
    const auto instances = bag.instances.middleCols(range.first, range.count());
    const VectorXf attention = (preferences.array() - preferences.maxCoeff()).exp();
    VectorXf description(m_features.size());
    description << priorLogOdds(bag.prior), instances.rowwise().maxCoeff(), instances * attention / attention.sum(),
        bag.whole;
    return description;
}

MatrixXf DefaultLearner::recalled(const Memory& memory) const {
    MatrixXf descriptions = m_means.replicate(1, Eigen::Index(memory.examples.size()));
    for (Eigen::Index feature = 0; feature < descriptions.rows(); ++feature) {
        const qsizetype saved = memory.features.indexOf(m_features[feature].name);
        for (Eigen::Index example = 0; example < descriptions.cols() && saved >= 0; ++example) {
            descriptions(feature, example) = memory.examples[example].values[saved];
        }
    }
    return descriptions;
}

VectorXf DefaultLearner::liking(const VectorXf& weights) const {
    return K("ATT", 1) * (weights.segment(1, momentSize()) + weights.segment(1 + momentSize(), momentSize()));
}

DefaultLearner::Model DefaultLearner::fit(const std::vector<Lesson>& lessons, const Memory& memory) const {
    const auto known = Eigen::Index(memory.examples.size());
    Model model{recalled(memory)};
    model.examples.conservativeResize(Eigen::NoChange, known + Eigen::Index(lessons.size()));
    Eigen::VectorXd labels(model.examples.cols());
    for (Eigen::Index i = 0; i < labels.size(); ++i) {
        labels[i] = i < known ? memory.examples[i].relevant : lessons[i - known].relevant;
    }
    VectorXf believed(m_used.size());
    for (std::size_t i = 0; i < m_used.size(); ++i) {
        const int feature = m_used[i];
        const float part = feature <= momentSize() ? K("PEAK", 1) : feature <= 2 * momentSize() ? K("PREF", 1) : 1;
        believed[Eigen::Index(i)] = feature == 0
                                        ? K("SLOPE", 0.2F)
                                        : K("ALL", 1) * part * credence(m_features[feature].evidence) *
                                              std::pow((m_variances[feature] + 0.01F) / 0.1F, -K("STD", 0.25F));
    }
    model.scales = believed;
    model.liked.setZero(momentSize());
    const int passes = int(K("PASSES", 3));
    for (int pass = 0; pass < passes; ++pass) {
        if (pass > 0) {
            // Features that have earned weight are believed more readily, and the rest less: few things matter.
            const VectorXf earned = model.weights(m_used).cwiseQuotient(believed).cwiseAbs();
            model.scales = believed.array() * (K("BASE", 0.5F) + K("EARN", 1) * earned.array().pow(K("POW", 1))).sqrt();
            model.liked = liking(model.weights);
        }
        for (std::size_t i = 0; i < lessons.size(); ++i) {
            const auto& [bag, range, relevant, video] = lessons[i];
            model.examples.col(known + Eigen::Index(i)) =
                describe(*bag, range, bag->instances.middleCols(range.first, range.count()).transpose() * model.liked);
        }
        model.scaled = model.scales.asDiagonal() * (model.examples.colwise() - m_means)(m_used, Eigen::all);
        model.lengthSquared = K("LEN", 0.5F) * model.scales.cwiseAbs2().dot(m_variances(m_used)) + 1e-3F;
        const MatrixXf covariance = K("LIN", 1) * model.scaled.transpose() * model.scaled +
                                    K("RBF", 1) * similarities(model.scaled, model.scaled, model.lengthSquared);
        model.coefficients =
            posteriorCoefficients((covariance.array() + K("BIAS", 4)).cast<double>(),
                                  K("PRIOR", 1) * model.examples.row(0).cast<double>(), labels, K("EPS", 0.05F))
                .cast<float>();
        model.weights.setZero(m_means.size());
        model.weights(m_used) = K("LIN", 1) * model.scales.cwiseProduct(model.scaled * model.coefficients);
    }
    return model;
}

Learning DefaultLearner::learn(const std::vector<Lesson>& lessons, const Memory& memory) const {
    const Model model = fit(lessons, memory);
    const std::vector<Bag>& bags = m_pool.bags();
    Learning learning;
    MatrixXf scaled(m_used.size(), bags.size());
    VectorXf priors(bags.size());
    const float tolerance = K("TOL", 2);
    const auto least = Tick(K("LEAST", 25));
    for (Eigen::Index i = 0; i < scaled.cols(); ++i) {
        const Bag& bag = bags[i];
        const VectorXf preferences = bag.instances.transpose() * model.liked;
        int best = 0;
        preferences.maxCoeff(&best);
        const InstanceRange range = preferredRange(bag, preferences, best, tolerance, least);
        const VectorXf description = describe(bag, range, preferences.segment(range.first, range.count()));
        priors[i] = description[0];
        scaled.col(i) = (description - m_means)(m_used).cwiseProduct(model.scales);
        learning.opinions.push_back({.range = range, .cause = causeIn(bag, best, model.liked)});
    }
    const MatrixXf near = similarities(scaled, model.scaled, model.lengthSquared);
    const VectorXf logOdds = K("PRIOR", 1) * priors +
                             K("LIN", 1) * scaled.transpose() * (model.scaled * model.coefficients) +
                             K("RBF", 1) * near * model.coefficients;
    const float bias = K("BIAS", 4) * model.coefficients.sum();
    const float unc = K("UNC", 0);
    for (Eigen::Index i = 0; i < scaled.cols(); ++i) {
        learning.opinions[i].score = 1 / (1 + std::exp(-double(logOdds[i] + bias)));
        learning.opinions[i].interest = unc > 0 ? -std::abs(logOdds[i] + bias - unc + 1) : logOdds[i];
    }
    for (const int feature : m_used) {
        learning.memory.features.append(m_features[feature].name);
    }
    const std::size_t known = memory.examples.size();
    for (std::size_t i = 0; i < known + lessons.size(); ++i) {
        Memory::Example example =
            i < known ? memory.examples[i] : Memory::Example{lessons[i - known].video, lessons[i - known].relevant};
        const VectorXf values = model.examples(m_used, Eigen::Index(i));
        example.values.assign(values.begin(), values.end());
        learning.memory.examples.push_back(std::move(example));
    }
    if (std::getenv("SHOW")) {
        std::vector<int> o = m_used;
        std::ranges::sort(o, {}, [&](int f) { return -std::abs(model.weights[f]); });
        for (int k = 0; k < 7; ++k) {
            std::printf("%s %.1f, ", qPrintable(m_features[o[k]].name), model.weights[o[k]]);
        }
        std::puts("");
    }
    return learning;
}

} // namespace stakeout::mil
