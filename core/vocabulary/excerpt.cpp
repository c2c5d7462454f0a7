#include "vocabulary/excerpt.h"

#include "vocabulary/features.h"
#include "vocabulary/incidents.h"
#include "vocabulary/reidentify.h"
#include "vocabulary/rules.h"

namespace stakeout {
namespace {

constexpr Tick bucketTicks = 16;
constexpr Tick bucketSlack = 8;

std::vector<Piece> piecesOf(const TrackedVideo& tracked) {
    std::vector<Piece> pieces;
    for (const Tracklet& tracklet : tracked.tracklets) {
        addPieces(pieces, tracked.video, tracklet, 0, {0, ticksIn(tracked.video) - 1});
    }
    return pieces;
}

/// Instants that were left out between two that were judged get a blend of both.
void applyAlongPath(Thing& thing, Attribute attribute, const std::vector<Instant>& instants, const float* logOdds,
                    int stride) {
    thing.attributes[int(attribute)].clear();
    for (std::size_t i = 0; i < instants.size(); ++i) {
        const Tick tick = instants[i].tick;
        const bool joinsNext = i + 1 < instants.size() && instants[i + 1].tick - tick <= instantStep;
        const Tick ticks = joinsNext ? instants[i + 1].tick - tick : 1;
        const float here = logOdds[i * stride];
        const float slope = joinsNext ? (logOdds[(i + 1) * stride] - here) / float(ticks) : 0;
        for (Tick step = 0; step < ticks; ++step) {
            thing.setCode(attribute, tick + step, codeOfLogOdds(here + slope * float(step)));
        }
    }
}

void applyAtEnds(Thing& thing, Attribute attribute, const std::vector<Instant>& ends,
                 const std::vector<float>& logOdds) {
    thing.attributes[int(attribute)].clear();
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (ends[i].isStart() == (attribute == Attribute::AppearingBeside)) {
            setAtEnd(thing, attribute, ends[i], sigmoid(logOdds[i]));
        }
    }
}

void applyLearned(const Excerpt& excerpt, Thing& thing, const LearnedAttributes& learned) {
    if (!describes(learned.family, thing.kind)) {
        return;
    }
    FeatureRows rows;
    const std::vector<Instant> instants = addFeatures(learned.family, rows, excerpt, thing);
    const std::vector<float> logOdds = learned.network.logOdds(rows);
    const std::span outputs = outputsOf(learned.family);
    for (const Attribute attribute : learned.attributes) {
        if (learned.family == Family::Arrival) {
            applyAtEnds(thing, attribute, instants, logOdds);
        } else if (const auto output = std::ranges::find(outputs, attribute); output != outputs.end()) {
            const float* first = logOdds.empty() ? nullptr : logOdds.data() + (output - outputs.begin());
            applyAlongPath(thing, attribute, instants, first, int(outputs.size()));
        }
    }
}

} // namespace

Excerpt::Excerpt(std::vector<Piece> pieces, TickSpan recording, const Vocabulary& vocabulary)
    : m_pieces(std::move(pieces)), m_recording(recording) {
    std::ranges::stable_sort(m_pieces, {},
                             [](const Piece& piece) { return std::tie(piece.span.first, piece.tracklet->name); });
    chainPieces(vocabulary);
    sortIntoBuckets();
}

Excerpt::Excerpt(const TrackedVideo& tracked, const Vocabulary& vocabulary)
    : Excerpt(piecesOf(tracked), {0, ticksIn(tracked.video) - 1}, vocabulary) {}

void Excerpt::chainPieces(const Vocabulary& vocabulary) {
    std::vector<Thing::Link> next(m_pieces.size());
    std::vector<bool> isLinked(m_pieces.size());
    if (vocabulary.sameEntity) {
        for (const PiecePair& link : reidentify(m_pieces, *vocabulary.sameEntity)) {
            next[link.earlier] = {&m_pieces[link.later], link.probability};
            isLinked[link.later] = true;
        }
    }
    for (std::size_t first = 0; first < m_pieces.size(); ++first) {
        if (!isLinked[first]) {
            std::vector<Thing::Link> chain;
            for (Thing::Link link{&m_pieces[first]}; link.piece != nullptr; link = next[link.piece - m_pieces.data()]) {
                chain.push_back(link);
            }
            m_things.push_back(thingOf(std::move(chain)));
        }
    }
}

void Excerpt::sortIntoBuckets() {
    m_origin = m_things.empty() ? 0 : m_things.front().span.first - bucketSlack;
    for (const Thing& thing : m_things) {
        const TickSpan span = thing.span.widened(bucketSlack).shifted(-m_origin);
        auto& buckets = m_buckets[int(thing.kind)];
        buckets.resize(std::max<std::size_t>(buckets.size(), span.last / bucketTicks + 1));
        for (Tick bucket = span.first / bucketTicks; bucket <= span.last / bucketTicks; ++bucket) {
            buckets[bucket].push_back(&thing);
        }
    }
}

std::span<const Thing* const> Excerpt::thingsAround(Kind kind, Tick tick) const {
    const auto& buckets = m_buckets[int(kind)];
    const auto bucket = std::size_t((tick - m_origin) / bucketTicks);
    return bucket < buckets.size() ? buckets[bucket] : std::span<const Thing* const>();
}

void Excerpt::describe(const Vocabulary& vocabulary) {
    describeSizes(m_things);
    for (Thing& thing : m_things) {
        describeByRules(*this, thing, vocabulary.nearness);
        describeIncidents(thing);
        for (const LearnedAttributes& learned : vocabulary.learned) {
            applyLearned(*this, thing, learned);
        }
        describeTurning(thing);
    }
}

} // namespace stakeout
