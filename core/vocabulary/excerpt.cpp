#include "vocabulary/excerpt.h"

#include "vocabulary/features.h"
#include "vocabulary/ground_estimation.h"
#include "vocabulary/incidents.h"
#include "vocabulary/occupants.h"
#include "vocabulary/pixel_evidence.h"
#include "vocabulary/reidentify.h"
#include "vocabulary/reversed_drive.h"
#include "vocabulary/rules.h"

namespace stakeout::vocabulary {
namespace {

constexpr Tick bucketTicks = 16;
constexpr Tick bucketSlack = 8;

std::vector<TrackSegment> segmentsOf(const TrackedVideo& tracked) {
    std::vector<TrackSegment> segments;
    for (const Tracklet& tracklet : tracked.tracklets) {
        addSegments(segments, tracked.video, tracklet, 0, {0, ticksIn(tracked.video) - 1});
    }
    return segments;
}

bool isFromPixels(const Entity& entity) {
    return wasFollowedByPixels(*entity.chain.front().segment->tracklet);
}

/// Instants that were left out between two that were judged get a blend of both.
void applyAlongPath(Entity& entity, Attribute attribute, const std::vector<Instant>& instants, const float* logOdds,
                    int stride) {
    entity.attributes[int(attribute)].clear();
    for (std::size_t i = 0; i < instants.size(); ++i) {
        const Tick tick = instants[i].tick;
        const bool joinsNext = i + 1 < instants.size() && instants[i + 1].tick - tick <= instantStep;
        const Tick ticks = joinsNext ? instants[i + 1].tick - tick : 1;
        const float here = logOdds[i * stride];
        const float slope = joinsNext ? (logOdds[(i + 1) * stride] - here) / float(ticks) : 0;
        for (Tick step = 0; step < ticks; ++step) {
            entity.setCode(attribute, tick + step, codeOfLogOdds(here + slope * float(step)));
        }
    }
}

/// A binomial filter over neighbouring instants, so that a peak lies in the middle of its act.
void smoothAlongPath(std::vector<float>& logOdds, const std::vector<Instant>& instants, std::size_t outputs) {
    constexpr int passes = 6;
    for (int pass = 0; pass < passes; ++pass) {
        const std::vector<float> rough = logOdds;
        for (std::size_t i = 1; i + 1 < instants.size(); ++i) {
            if (instants[i + 1].tick - instants[i - 1].tick <= 2 * instantStep) {
                for (std::size_t at = i * outputs; at < (i + 1) * outputs; ++at) {
                    logOdds[at] = (rough[at - outputs] + 2 * rough[at] + rough[at + outputs]) / 4;
                }
            }
        }
    }
}

void applyAtEnds(Entity& entity, Attribute attribute, const std::vector<Instant>& ends,
                 const std::vector<float>& logOdds) {
    entity.attributes[int(attribute)].clear();
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (ends[i].isStart() == (attribute == Attribute::AppearingBeside)) {
            setAtEnd(entity, attribute, ends[i], sigmoid(logOdds[i]));
        }
    }
}

void applyLearned(const Excerpt& excerpt, Entity& entity, const LearnedAttributes& learned) {
    if (!describes(learned.family, entity.kind)) {
        return;
    }
    FeatureRows rows;
    const std::vector<Instant> instants = addFeatures(learned.family, rows, excerpt, entity);
    std::vector<float> logOdds = learned.network.logOdds(rows);
    const std::span outputs = outputsOf(learned.family);
    // A network that was retrained for one attribute has not seen the user's examples backwards.
    if (learned.family == Family::Driving && learned.attributes.size() > 1) {
        averageWithReversedDrive(logOdds, learned.network, entity, instants);
    }
    // Ingest has smoothed its own tracks, and their rests say where the starts and stops lie.
    if (learned.family == Family::Driving && !isFromPixels(entity)) {
        smoothAlongPath(logOdds, instants, outputs.size());
    }
    for (const Attribute attribute : learned.attributes) {
        if (learned.family == Family::Arrival) {
            applyAtEnds(entity, attribute, instants, logOdds);
        } else if (const auto output = std::ranges::find(outputs, attribute); output != outputs.end()) {
            const float* first = logOdds.empty() ? nullptr : logOdds.data() + (output - outputs.begin());
            applyAlongPath(entity, attribute, instants, first, int(outputs.size()));
        }
    }
}

/// From a low viewpoint the network doubts slow starts and stops, which jitter there resembles. Where the pixels' rests
/// will check them anyway, it judges them as if from the usual slant.
void trustStartsAndStops(const Excerpt& excerpt, Entity& entity, const Vocabulary& vocabulary) {
    Entity atUsualSlant = entity;
    measureMotion(atUsualSlant, GroundPlane());
    for (const LearnedAttributes& learned : vocabulary.learned) {
        applyLearned(excerpt, atUsualSlant, learned);
    }
    for (const Attribute attribute : {Attribute::Starting, Attribute::Stopping}) {
        entity.attributes[int(attribute)] = std::move(atUsualSlant.attributes[int(attribute)]);
    }
}

} // namespace

Excerpt::Excerpt(std::vector<TrackSegment> segments, TickSpan recording, const Vocabulary& vocabulary)
    : m_segments(std::move(segments)), m_recording(recording) {
    std::ranges::stable_sort(m_segments, {}, [](const TrackSegment& segment) {
        return std::tie(segment.span.first, segment.tracklet->name);
    });
    chainSegments(vocabulary);
    const GroundPlane ground = vocabulary.estimatesGround ? estimateGroundPlane(m_entities) : GroundPlane();
    for (Entity& entity : m_entities) {
        measureMotion(entity, ground);
    }
    sortIntoBuckets();
}

Excerpt::Excerpt(const TrackedVideo& tracked, const Vocabulary& vocabulary)
    : Excerpt(segmentsOf(tracked), {0, ticksIn(tracked.video) - 1}, vocabulary) {}

void Excerpt::chainSegments(const Vocabulary& vocabulary) {
    std::vector<Entity::Link> next(m_segments.size());
    std::vector<bool> isLinked(m_segments.size());
    if (vocabulary.sameEntity) {
        for (const SegmentPair& link : reidentify(m_segments, *vocabulary.sameEntity)) {
            next[link.earlier] = {&m_segments[link.later], link.probability};
            isLinked[link.later] = true;
        }
    }
    for (std::size_t first = 0; first < m_segments.size(); ++first) {
        if (!isLinked[first]) {
            std::vector<Entity::Link> chain;
            for (Entity::Link link{&m_segments[first]}; link.segment != nullptr;
                 link = next[link.segment - m_segments.data()]) {
                chain.push_back(link);
            }
            m_entities.push_back(entityOf(std::move(chain)));
        }
    }
}

void Excerpt::sortIntoBuckets() {
    m_origin = m_entities.empty() ? 0 : m_entities.front().span.first - bucketSlack;
    for (const Entity& entity : m_entities) {
        const TickSpan span = entity.span.widened(bucketSlack).shifted(-m_origin);
        auto& buckets = m_buckets[int(entity.kind)];
        buckets.resize(std::max<std::size_t>(buckets.size(), span.last / bucketTicks + 1));
        for (Tick bucket = span.first / bucketTicks; bucket <= span.last / bucketTicks; ++bucket) {
            buckets[bucket].push_back(&entity);
        }
    }
}

std::span<const Entity* const> Excerpt::entitiesAround(Kind kind, Tick tick) const {
    const auto& buckets = m_buckets[int(kind)];
    const auto bucket = std::size_t((tick - m_origin) / bucketTicks);
    return bucket < buckets.size() ? buckets[bucket] : std::span<const Entity* const>();
}

void Excerpt::describe(const Vocabulary& vocabulary) {
    describeSizes(m_entities);
    for (Entity& entity : m_entities) {
        describeByRules(*this, entity, vocabulary.nearness);
        describeIncidents(entity);
        for (const LearnedAttributes& learned : vocabulary.learned) {
            applyLearned(*this, entity, learned);
        }
        if (entity.kind == Kind::Vehicle && isFromPixels(entity)) {
            trustStartsAndStops(*this, entity, vocabulary);
        }
        if (entity.kind == Kind::Person && isFromPixels(entity)) {
            describeOccupant(*this, entity);
        }
        applyPixelEvidence(entity);
        doubtUnseenUTurns(entity);
        doubtLeapingUTurns(entity);
        describeTurning(entity);
    }
}

} // namespace stakeout::vocabulary
