#include "synthetic/rng.h"
#include "synthetic/transforms.h"
#include "tests/support/test.h"
#include "tests/support/tracks.h"
#include "vocabulary/excerpt.h"
#include "vocabulary/rules.h"
#include "vocabulary/whole_bodies.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace stakeout;
using namespace stakeout::vocabulary;

class VocabularyTest : public QObject {
    Q_OBJECT

    const Vocabulary m_shipped = Vocabulary::fromJson(shippedWeights());

private slots:
    void weightsAreWrittenAsTheyWereRead() {
        QCOMPARE(m_shipped.toJson(), shippedWeights());
        QVERIFY(errorOf([] {
                    Vocabulary::fromJson(shippedWeights().replace("\"inputs\": ", "\"inputs\": 1"));
                }).contains("damaged"));
    }

    void earlierWeightsKeepTheirMeaning_data() {
        QTest::addColumn<int>("version");
        QTest::addColumn<QList<int>>("inputsByFamily");
        QTest::newRow("2") << 2 << QList{102, 57, 43};
        QTest::newRow("3") << 3 << QList{131, 57, 43};
        QTest::newRow("4") << 4 << QList{131, 76, 43};
    }
    void earlierWeightsKeepTheirMeaning() {
        QFETCH(int, version);
        QFETCH(QList<int>, inputsByFamily);
        Vocabulary expected = m_shipped;
        if (version == 2) {
            expected.estimatesGround = false;
            expected.extents.clear();
        }
        Vocabulary released = expected;
        for (int family = 0; family < inputsByFamily.size(); ++family) {
            Mlp::Layer& padded = expected.learned[family].network.layers.front();
            const std::ptrdiff_t known = std::ptrdiff_t(inputsByFamily[family]) * padded.outputs;
            std::fill(padded.weights.begin() + known, padded.weights.end() - padded.outputs, 0);
            Mlp::Layer& first = released.learned[family].network.layers.front();
            first.weights.erase(first.weights.begin() + known, first.weights.end() - first.outputs);
            first.inputs = inputsByFamily[family];
        }
        QJsonObject file = QJsonDocument::fromJson(released.toJson()).object();
        file["version"] = version;
        if (version == 2) {
            file.remove("extents");
            file.remove("estimates_ground");
        }
        QCOMPARE(Vocabulary::fromJson(QJsonDocument(file).toJson()).toJson(), expected.toJson());
    }

    void theGroundIsEstimatedFromTracks() {
        for (const double degrees : {8, 15, 30, 45, 90}) {
            const TrackedVideo tracked =
                synthetic::generateScene({.activities = {"turn-left"}, .camera = {.elevationDegrees = degrees}})
                    .tracked;
            const double slant = Excerpt(tracked, m_shipped).entities().front().ground.centreSlant;
            QVERIFY2(std::abs(std::log(slant / std::sin(degrees * synthetic::pi / 180))) < 0.35,
                     qPrintable(QString("%1 at %2").arg(slant).arg(degrees)));
        }
    }

    void aStraightDriveIsStraightOnTheGround() {
        // Along a road beside the camera, which runs towards the vanishing point in the picture.
        const GroundPlane ground{.centreX = 960, .centreY = 540, .centreSlant = 0.7F, .slantPerRow = 0.0005F};
        const float horizon = 540 - 0.7F / 0.0005F;
        const BodyBox far{960 + 0.4F * (300 - horizon), 300, 100, 50};
        const BodyBox near{960 + 0.4F * (900 - horizon), 900, 100, 50};
        QVERIFY(std::abs(ground.between(far, near).x) < 0.01F);
    }

    void aCodeKeepsItsProbability() {
        for (const float probability : {0.006F, 0.1F, 0.5F, 0.9F, 0.999F}) {
            QVERIFY(std::abs(probabilityOfCode[codeOf(probability)] / probability - 1) < 0.03F);
        }
        QCOMPARE(costOfCode[codeOf(0.004F)], impossible);
        QCOMPARE(costOfCode[codeOf(1)], 0);
    }

    void aNetworkLearnsCalibratedProbabilities() {
        synthetic::Rng rng(1);
        Examples examples;
        for (int row = 0; row < 8000; ++row) {
            examples.features.add({float(row % 2), float(row / 2 % 2)});
            examples.features.endRow();
            examples.targets.push_back(rng.chance(row % 2 == row / 2 % 2 ? 0.1 : 0.7) ? 1 : 0);
            examples.weights.push_back(1);
        }
        Mlp network = randomMlp({2, 16, 1});
        fit(network, examples, {.steps = 1500, .learningRate = 0.01F});
        const std::vector<float> logOdds = network.logOdds(examples.features);
        for (int row = 0; row < 4; ++row) {
            QVERIFY(std::abs(sigmoid(logOdds[row]) - (row == 0 || row == 3 ? 0.1F : 0.7F)) < 0.05F);
        }
    }

    void anEnsembleGivesTheMeanOfItsMembers() {
        std::vector members{randomMlp({3, 5, 4, 2}, 1), randomMlp({3, 5, 4, 2}, 2)};
        for (Mlp::Layer& layer : members[1].layers) {
            layer.weights.back() = 0.5F;
        }
        FeatureRows rows;
        rows.add({0.3F, -1, 2});
        rows.endRow();
        for (const int output : {0, 1}) {
            QCOMPARE(averaged(members).logOdds(rows)[output],
                     (members[0].logOdds(rows)[output] + members[1].logOdds(rows)[output]) / 2);
        }
    }

    void nearIsMeasuredInBodySizes() {
        const auto near = [&](float scale, float heightsApart) {
            return sigmoid(m_shipped.nearness.logOdds({0, 0, 40 * scale, 100 * scale}, Kind::Person,
                                                      {100 * scale * heightsApart, 0, 40 * scale, 100 * scale},
                                                      Kind::Person));
        };
        QVERIFY(near(1, 0.5F) > 0.9F && near(1, 4) < 0.05F);
        QCOMPARE(near(0.25F, 1.5F), near(4, 1.5F));
    }

    void vehiclesAreNearWhenTheirOutlinesAre() {
        const auto near = [&](float across, float down) {
            return sigmoid(
                m_shipped.nearness.logOdds({0, 0, 110, 50}, Kind::Vehicle, {across, down, 110, 50}, Kind::Vehicle));
        };
        QVERIFY(near(110, 5) > 0.9F && near(60, 40) > 0.9F);
        QVERIFY(near(165, 0) < 0.05F);
    }

    void attributesDescribeAWalk_data() {
        QTest::addColumn<QString>("attribute");
        QTest::addColumn<int>("when");
        QTest::addColumn<int>("whenNot");
        QTest::newRow("stationary") << "stationary" << 3 << 8;
        QTest::newRow("starting") << "starting" << 5 << 15;
        QTest::newRow("heading right") << "heading-right" << 8 << 13;
        QTest::newRow("turning left") << "turning-left" << 10 << 7;
        QTest::newRow("heading up") << "heading-up" << 13 << 8;
        QTest::newRow("stopping") << "stopping" << 15 << 5;
        QTest::newRow("disappearing") << "disappearing" << 20 << 15;
    }
    void attributesDescribeAWalk() {
        QFETCH(QString, attribute);
        QFETCH(int, when);
        QFETCH(int, whenNot);
        const TrackedVideo walk{
            plainVideo("walk", 30),
            {trackThrough("p", "person",
                          {{1, 500, 800}, {5, 500, 800}, {10, 900, 800}, {15, 900, 550}, {20, 900, 550}})}};
        Excerpt excerpt(walk, m_shipped);
        excerpt.describe(m_shipped);
        const auto at = [&](int second) {
            return probabilityOfCode[excerpt.entities().front().code(*attributeNamed(attribute),
                                                                     second * ticksPerSecond)];
        };
        QVERIFY(at(when) > 0.7F);
        QVERIFY(at(whenNot) < 0.1F);
    }

    void pixelsOverruleABoxThatSlides() {
        using Fact = TrackEvidence::Fact;
        // The box slides off between 8 and 11 s, while the car's pixels rest until it drives away at 20 s.
        Tracklet car =
            trackThrough("c", "car", {{0, 500, 800}, {8, 500, 800}, {11, 800, 800}, {20, 800, 800}, {26, 1700, 800}});
        const auto startingAt = [&](int second) {
            const TrackedVideo video{plainVideo("bay", 30), {car}};
            Excerpt excerpt(video, m_shipped);
            excerpt.describe(m_shipped);
            return probabilityOfCode[excerpt.entities().front().code(*attributeNamed("starting"),
                                                                     second * ticksPerSecond)];
        };
        QVERIFY(std::max(startingAt(8), startingAt(9)) > 0.1F);
        car.evidence = {{Fact::Followed, car.span()}, {Fact::Resting, {Frame(0), Frame(200)}}};
        QCOMPARE(std::max(startingAt(8), startingAt(9)), 0.0F);
        QVERIFY(startingAt(20) > 0.8F);
    }

    void aBlobsSuddenChangeNeedsAHalt() {
        using Fact = TrackEvidence::Fact;
        const auto suddenness = [&](const QString& className, bool halts) {
            Tracklet track = trackThrough("c", className, {{0, 200, 800}, {2, 1600, 800}, {8, 1600, 800}});
            track.evidence = {{Fact::Followed, track.span()}};
            if (halts) {
                track.evidence.push_back({Fact::Resting, {Frame(25), track.span().last}});
            }
            const TrackedVideo video{plainVideo("road", 10), {track}};
            Excerpt excerpt(video, m_shipped);
            excerpt.describe(m_shipped);
            return probabilityOfCode[excerpt.entities().front().code(Attribute::SuddenSpeedChange, 2 * ticksPerSecond)];
        };
        QVERIFY(suddenness("vehicle", false) < 0.5F);
        QVERIFY(suddenness("vehicle", true) > 0.8F);
        QVERIFY(suddenness("car", false) > 0.8F);
    }

    void aCarThatEntersThePictureKeepsItsSpeed() {
        std::vector<BodyBox> bodies;
        for (int right = 50; right <= 400; right += 50) {
            const auto width = float(std::min(right, 200));
            bodies.push_back({float(right) - width / 2, 500, width, 80});
        }
        bodies = wholeBodies(bodies, plainVideo("gate", 10));
        for (std::size_t i = 1; i < bodies.size(); ++i) {
            QCOMPARE(bodies[i].x - bodies[i - 1].x, 50.0F);
        }
    }

    void aStopScoresAsTheStartThatItIsBackwards() {
        const auto peakOf = [&](Attribute attribute, const Tracklet& drive) {
            const TrackedVideo scene{plainVideo("street", 30), {drive}};
            Excerpt excerpt(scene, m_shipped);
            excerpt.describe(m_shipped);
            return int(std::ranges::max(excerpt.entities().front().attributes[int(attribute)]));
        };
        for (const double distance : {150.0, 300.0, 600.0}) {
            const int start =
                peakOf(Attribute::Starting,
                       trackThrough("c", "car", {{2, 500, 700}, {14, 500, 700}, {22, 500 + distance, 700}}));
            const int stop =
                peakOf(Attribute::Stopping,
                       trackThrough("c", "car", {{8, 1420 - distance, 700}, {16, 1420, 700}, {28, 1420, 700}}));
            QVERIFY2(std::abs(start - stop) <= 1, qPrintable(QString("codes %1 and %2").arg(start).arg(stop)));
        }
    }

    void aUTurnIsDoubtedNearAGapInItsTrack() {
        const TrackSegment before{.span = {0, 49}};
        const TrackSegment after{.span = {60, 99}};
        Entity car{.chain = {{&before}, {&after, 0.8F}}, .span = {0, 99}, .kind = Kind::Vehicle};
        car.attributes[int(Attribute::TurningAround)].assign(car.span.count(), certain);
        doubtUnseenUTurns(car);
        QCOMPARE(car.code(Attribute::TurningAround, 20), certain);
        QCOMPARE(car.code(Attribute::TurningAround, 45), codeOf(0.8F * std::exp(-1.0F)));
        QCOMPARE(car.code(Attribute::TurningAround, 90), certain);
    }

    void aUTurnIsDoubtedNearALeapOfItsBox() {
        Entity car{.span = {0, 99}, .kind = Kind::Vehicle};
        for (Tick tick = 0; tick < 100; ++tick) {
            // It drives at its own side a second, and is suddenly three sides further on.
            car.bodies.push_back({float(10 * tick + (tick < 50 ? 0 : 150)), 100, 50, 50});
        }
        car.attributes[int(Attribute::TurningAround)].assign(car.span.count(), codeOf(0.9F));
        doubtLeapingUTurns(car);
        QCOMPARE(car.code(Attribute::TurningAround, 20), codeOf(0.9F));
        QVERIFY(car.code(Attribute::TurningAround, 45) < codeOf(0.1F));
        QCOMPARE(car.code(Attribute::TurningAround, 90), codeOf(0.9F));
    }

    void simulatedSceneFaultsAreSeeded() {
        const TrackedVideo clean = synthetic::generateStreet(2).tracked;
        const synthetic::NoisyTracks faulty = synthetic::withSceneFaults(clean, 1, 5);
        QVERIFY(faulty.tracked.tracklets != clean.tracklets);
        QVERIFY(faulty.tracked.tracklets == synthetic::withSceneFaults(clean, 1, 5).tracked.tracklets);
        QCOMPARE(faulty.identities.size(), faulty.tracked.tracklets.size());
    }

    void reidentificationMendsBrokenTracks() {
        const synthetic::NoisyTracks noisy = synthetic::withTrackerNoise(
            synthetic::generateScene({.seed = 3, .activities = {"group-meeting", "pick-up"}}).tracked);
        const Excerpt excerpt(noisy.tracked, m_shipped);
        const auto identityOf = [&](const Entity::Link& link) {
            return noisy.identities[link.segment->tracklet - noisy.tracked.tracklets.data()];
        };
        int right = 0;
        int links = 0;
        for (const Entity& entity : excerpt.entities()) {
            for (std::size_t i = 1; i < entity.chain.size(); ++i, ++links) {
                right += identityOf(entity.chain[i - 1]) == identityOf(entity.chain[i]) ? 1 : 0;
            }
        }
        QVERIFY(links > 200);
        QVERIFY2(right > 0.95 * links, qPrintable(QString("%1 of %2").arg(right).arg(links)));
    }
};

STAKEOUT_TEST(VocabularyTest)
#include "vocabulary_test.moc"
