#include "workflows/train.h"

#include "archive/archive.h"
#include "archive/index_store.h"
#include "index/index.h"
#include "scene/parallel.h"
#include "vocabulary/features.h"
#include "workflows/training/labelling.h"
#include "workflows/training/lessons.h"
#include "workflows/training/linear_svm.h"

#include <QSet>

#include <atomic>

namespace stakeout {
namespace {

constexpr std::array allFamilies{Family::Driving, Family::Arrival, Family::Company};
const QString nearName = QStringLiteral("near");
const QString sameEntityName = QStringLiteral("same-entity");

struct Recipe {
    std::vector<int> hiddenWidths;
    int thinning = 1;
    FitOptions fit;
};

Recipe recipeOf(Family family) {
    switch (family) {
    case Family::Driving:
        return {{80, 48}, 3, {.steps = 40000, .weightDecay = 0.15F, .inputNoise = 0.06F}};
    case Family::Arrival:
        return {{96, 48}, 1, {.steps = 6000, .weightDecay = 0.6F, .inputNoise = 0.22F}};
    case Family::Company:
        break;
    }
    return {{32, 16}, 8, {.steps = 10000, .weightDecay = 0.3F, .inputNoise = 0.15F}};
}

std::vector<Attribute> attributesOf(Family family) {
    const std::span outputs = outputsOf(family);
    return family == Family::Arrival ? std::vector{Attribute::AppearingBeside, Attribute::DisappearingBeside}
                                     : std::vector(outputs.begin(), outputs.end());
}

/// Whole-life tracks and passers-by, which annotated footage tends to lack.
void addGeneratedScenes(std::vector<Specimen>& specimens, const QStringList& withheld) {
    constexpr std::uint32_t sceneCount = 10;
    for (std::uint32_t scene = 0; scene < sceneCount; ++scene) {
        const GeneratedScene generated = generateScene(
            {.seed = 1'000'000 + scene,
             .activities = {"person-mount", "object-deposit", "object-take-out", "pick-up", "group-meeting", "meeting",
                            "car-stops", "turn-left", "turn-right", "u-turn", "abandoned-object"},
             .repeats = 1,
             .passersByPerMinute = 2,
             .parkedCars = 1});
        specimens.push_back(specimenOf(generated.tracked, generated.events, withheld));
    }
}

Network fitted(const Examples& examples, const Recipe& recipe, int outputs) {
    std::vector<int> widths{examples.features.width()};
    widths.insert(widths.end(), recipe.hiddenWidths.begin(), recipe.hiddenWidths.end());
    widths.push_back(outputs);
    Network network = randomNetwork(widths);
    fit(network, examples, recipe.fit);
    return network;
}

void requireBothSides(const Examples& examples, const QString& conceptName) {
    std::array<bool, 2> seen{};
    for (std::size_t i = 0; i < examples.targets.size(); ++i) {
        seen[examples.targets[i] > 0 ? 1 : 0] |= examples.weights[i] > 0;
    }
    if (!seen[0] || !seen[1]) {
        throw Error(Text::tr("The tracks hold no example for, or none against, \"%1\". Give events of that name whose "
                             "boxes and frames lie on tracks.")
                        .arg(conceptName));
    }
}

/// The probabilities that the recall targets' shares of the true examples reach.
Thresholds thresholdsFor(std::vector<float> logOddsOfTrue) {
    std::ranges::sort(logOddsOfTrue, std::greater());
    Thresholds thresholds{};
    for (std::size_t step = 0; step < thresholds.size() && !logOddsOfTrue.empty(); ++step) {
        thresholds[step] = sigmoid(logOddsOfTrue[std::size_t(recallTargets[step] * double(logOddsOfTrue.size()))]);
    }
    return thresholds;
}

std::size_t outputOf(Family family, Attribute attribute) {
    const std::span outputs = outputsOf(family);
    return std::size_t(std::ranges::find(outputs, attribute) - outputs.begin()) % outputs.size();
}

class Trainer {
public:
    Trainer(std::vector<Specimen> specimens, Vocabulary start, const Progress& progress)
        : m_specimens(std::move(specimens)), m_vocabulary(std::move(start)), m_progress(progress) {}

    const Vocabulary& vocabulary() const { return m_vocabulary; }

    void learnIdentity() {
        const Examples examples =
            gather<1>(variationCount, Vocabulary(), [](const Excerpt& excerpt, const Specimen& specimen) {
                return std::array{identityExamples(excerpt, specimen)};
            })[0];
        requireBothSides(examples, sameEntityName);
        const Recipe recipe{{48, 24}, 1, {.steps = 10000, .weightDecay = 0.02F, .inputNoise = 0.01F}};
        m_vocabulary.sameEntity ? fit(*m_vocabulary.sameEntity, examples, retouching)
                                : void(m_vocabulary.sameEntity = fitted(examples, recipe, 1));
    }

    void learnNearness() {
        const std::array examples = gather<pairingCount>(1, Vocabulary(), nearExamples);
        requireBothSides(
            *std::ranges::max_element(examples, {}, [](const Examples& some) { return some.targets.size(); }),
            nearName);
        std::vector<float> logOdds;
        for (int pairing = 0; pairing < pairingCount; ++pairing) {
            const Examples& some = examples[pairing];
            NearModel& model = m_vocabulary.nearness.models[pairing];
            model = some.targets.empty() ? model : fitNearModel(some);
            for (std::size_t row = 0; row < some.targets.size(); ++row) {
                if (const float* features = some.features.row(row); some.targets[row] > 0) {
                    logOdds.push_back(model.logOdds({features[0], features[1], features[2]}));
                }
            }
        }
        m_vocabulary.thresholds[nearName] = thresholdsFor(logOdds);
    }

    void learnAttributes() {
        const std::array examples = gather<allFamilies.size()>(
            variationCount, m_vocabulary, [](const Excerpt& excerpt, const Specimen& specimen) {
                std::array<Examples, allFamilies.size()> byFamily;
                std::ranges::transform(allFamilies, byFamily.begin(), [&](Family family) {
                    return attributeExamples(family, excerpt, specimen, recipeOf(family).thinning);
                });
                return byFamily;
            });
        std::array<Network, allFamilies.size()> networks;
        parallelFor(allFamilies.size(), availableThreads(), [&](std::size_t i, int) {
            m_progress.step(double(i) / allFamilies.size(), Text::tr("Fitting"));
            networks[i] = fitted(examples[i], recipeOf(allFamilies[i]), int(outputsOf(allFamilies[i]).size()));
        });
        for (std::size_t i = 0; i < allFamilies.size(); ++i) {
            adopt({allFamilies[i], networks[i], attributesOf(allFamilies[i])}, examples[i]);
        }
    }

    /// The family's other attributes keep the network that they had.
    void retouchAttribute(Attribute attribute) {
        const auto decides = [&](const LearnedAttributes& learned) {
            return std::ranges::count(learned.attributes, attribute) > 0;
        };
        const auto current = std::ranges::find_if(m_vocabulary.learned, decides);
        if (current == m_vocabulary.learned.end()) {
            throw Error(Text::tr("The archive's concepts have no learned \"%1\" to start from. Train them all first.")
                            .arg(termOf(attribute).name));
        }
        LearnedAttributes retouched{current->family, current->network, {attribute}};
        Examples examples =
            gather<1>(variationCount, m_vocabulary, [&](const Excerpt& excerpt, const Specimen& specimen) {
                return std::array{attributeExamples(retouched.family, excerpt, specimen, 1)};
            })[0];
        for (std::size_t i = 0; i < examples.weights.size(); ++i) {
            examples.weights[i] *=
                i % retouched.network.outputs() == outputOf(retouched.family, attribute) ? 1.0F : 0.0F;
        }
        requireBothSides(examples, termOf(attribute).name);
        fit(retouched.network, examples, retouching);
        std::erase(current->attributes, attribute);
        std::erase_if(m_vocabulary.learned,
                      [](const LearnedAttributes& learned) { return learned.attributes.empty(); });
        adopt(std::move(retouched), examples);
    }

    /// With examples of one attribute alone, a variation that turns it into another has nothing to teach.
    void keepToAttribute() { m_variationStep = 4; }

private:
    static constexpr FitOptions retouching{.steps = 1500, .learningRate = 1e-3F, .weightDecay = 0, .inputNoise = 0.05F};

    template <std::size_t count, typename Make>
    std::array<Examples, count> gather(int variations, const Vocabulary& vocabulary, const Make& make) const {
        std::vector<std::array<Examples, count>> bySpecimen(m_specimens.size());
        std::atomic<int> done = 0;
        parallelFor(m_specimens.size(), availableThreads(), [&](std::size_t i, int) {
            m_progress.step(double(done++) / double(m_specimens.size()), Text::tr("Gathering examples"));
            for (int variation = 0; variation < variations; variation += m_variationStep) {
                const Specimen specimen = varied(m_specimens[i], variation, std::uint32_t(i));
                append(bySpecimen[i], make(Excerpt(specimen.tracked, vocabulary), specimen));
            }
        });
        std::array<Examples, count> all;
        for (std::array<Examples, count>& some : bySpecimen) {
            append(all, std::exchange(some, {}));
        }
        return all;
    }

    template <std::size_t count>
    static void append(std::array<Examples, count>& all, const std::array<Examples, count>& more) {
        for (std::size_t i = 0; i < count; ++i) {
            all[i].append(more[i]);
        }
    }

    void adopt(LearnedAttributes learned, const Examples& examples) {
        const std::vector<float> logOdds = learned.network.logOdds(examples.features);
        for (const Attribute attribute : std::exchange(learned.attributes, {})) {
            std::vector<float> ofTrue;
            for (std::size_t i = outputOf(learned.family, attribute); i < logOdds.size();
                 i += learned.network.outputs()) {
                if (examples.targets[i] > 0) {
                    ofTrue.push_back(logOdds[i]);
                }
            }
            // An attribute with no example is left to its hand-set rule.
            if (!ofTrue.empty()) {
                learned.attributes.push_back(attribute);
                m_vocabulary.thresholds[termOf(attribute).name] = thresholdsFor(ofTrue);
            }
        }
        m_vocabulary.learned.push_back(std::move(learned));
    }

    std::vector<Specimen> m_specimens;
    Vocabulary m_vocabulary;
    const Progress& m_progress;
    int m_variationStep = 1;
};

std::vector<Specimen> specimensOf(const Archive& archive, const std::vector<Event>& events,
                                  const TrainingOptions& options) {
    QSet<QString> withExamples;
    for (const Event& event : events) {
        if (options.conceptName == nearName ? showsNearness(event.activity)
                                            : attributeShownBy(event.activity) == attributeNamed(options.conceptName)) {
            withExamples.insert(event.volume.video);
        }
    }
    const bool usesAll = options.conceptName.isEmpty() || options.conceptName == sameEntityName;
    std::vector<Specimen> specimens;
    for (const Video& video : archive.videos()) {
        if (usesAll || withExamples.contains(video.name)) {
            specimens.push_back(specimenOf({video, archive.tracklets(video.id)}, events, options.withheld));
        }
    }
    return specimens;
}

} // namespace

QStringList trainableConcepts() {
    QStringList names{nearName, sameEntityName};
    for (const Family family : allFamilies) {
        for (const Attribute attribute : attributesOf(family)) {
            names.append(termOf(attribute).name);
        }
    }
    return names;
}

Vocabulary trainVocabulary(const Archive& archive, const std::vector<Event>& events, const TrainingOptions& options,
                           const Progress& progress) {
    std::vector<Specimen> specimens = specimensOf(archive, events, options);
    if (options.conceptName.isEmpty()) {
        addGeneratedScenes(specimens, options.withheld);
        Trainer trainer(std::move(specimens), Vocabulary(), progress);
        trainer.learnIdentity();
        trainer.learnNearness();
        trainer.learnAttributes();
        return trainer.vocabulary();
    }
    Trainer trainer(std::move(specimens), Vocabulary::fromJson(weightsOf(archive)), progress);
    if (const std::optional<Attribute> attribute = attributeNamed(options.conceptName)) {
        trainer.keepToAttribute();
        trainer.retouchAttribute(*attribute);
    } else {
        options.conceptName == nearName ? trainer.learnNearness() : trainer.learnIdentity();
    }
    return trainer.vocabulary();
}

void useWeights(const QString& archivePath, const QByteArray& weights, const Progress& progress) {
    if (!weights.isEmpty()) {
        requireUsableWeights(weights);
    }
    setRetrainedWeights(Archive(archivePath).database(), weights);
    updateIndex(archivePath, progress);
}

} // namespace stakeout
