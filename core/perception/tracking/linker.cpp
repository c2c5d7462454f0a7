#include "perception/tracking/linker.h"

#include "perception/tracking/tuning.h"
#include "scene/error.h"

#include <limits>

namespace stakeout::perception {
namespace {

/// The best and second-best benefit that a row or a column was offered.
struct TopTwo {
    double first = 0;
    double second = -std::numeric_limits<double>::infinity();

    void offer(double benefit) {
        second = std::max(second, std::min(first, benefit));
        first = std::max(first, benefit);
    }
    bool hasCloseRival(double chosen) const {
        const double rival = chosen < first ? first : second;
        return rival > 0 && chosen - rival < tuning::clearMargin;
    }
};

} // namespace

void Linker::add(Seconds time, std::span<const Detection> detections) {
    // Recorders repeat timestamps.
    time = std::max(time, m_previousTime + Seconds(1e-4));
    const bool resumed = time - m_previousTime > Seconds(tuning::longestGap);
    retireUnseenSince(resumed ? time : std::min(m_previousTime, time - Seconds(tuning::longestMiss)));
    std::vector<Arrival> arrivals = arrivalsOf(time, detections);
    link(time, arrivals, true);
    link(time, arrivals, false);
    for (Arrival& arrival : arrivals) {
        if (!arrival.taken && arrival.detection->score >= m_strongScore) {
            m_followed.push_back({{}, BoxFilter(arrival.sighting.box, arrival.kind)});
            extend(m_followed.back().piece, arrival);
        }
    }
    m_previousTime = time;
}

std::vector<Piece> Linker::takePieces() {
    retireUnseenSince(Seconds::max());
    return std::move(m_pieces);
}

/// Ordered by the x of their centres, so that a track looks only at those within its reach.
std::vector<Linker::Arrival> Linker::arrivalsOf(Seconds time, std::span<const Detection> detections) {
    constexpr int mostClasses = 10'000;
    std::vector<Arrival> arrivals;
    for (const Detection& detection : detections) {
        if (!m_classNames.contains(detection.className)) {
            m_classNames.append(detection.className);
        }
        if (m_classNames.size() > mostClasses) {
            throw Error(Text::tr("The detections have over %1 classes. Check the class column.").arg(mostClasses));
        }
        const auto classIndex = std::uint16_t(m_classNames.indexOf(detection.className));
        const float score = std::max(0.001F, float(detection.score));
        arrivals.push_back(
            {&detection, {time, detection.box, detection.frame, score, classIndex}, kindOf(detection.className)});
    }
    std::ranges::stable_sort(arrivals, {}, [](const Arrival& arrival) { return arrival.sighting.box.centreX(); });
    for (auto left = arrivals.begin(); left != arrivals.end(); ++left) {
        const Box& a = left->sighting.box;
        for (auto right = left + 1; right != arrivals.end() && right->sighting.box.centreX() < a.right() + a.w;
             ++right) {
            const Box& b = right->sighting.box;
            if (left->kind == right->kind) {
                left->clearShare *= float(1 - overlapArea(a, b) / a.area());
                right->clearShare *= float(1 - overlapArea(a, b) / b.area());
            }
        }
    }
    return arrivals;
}

std::vector<Pairing> Linker::candidates(Seconds time, const std::vector<Arrival>& arrivals, bool strong) const {
    std::vector<Pairing> pairings;
    for (int row = 0; row < int(m_followed.size()); ++row) {
        const Piece& piece = m_followed[row].piece;
        if (piece.end() == time) {
            continue;
        }
        const BoxFilter predicted = prediction(m_followed[row], time);
        const Box expected = predicted.box();
        const double reach = predicted.reach();
        // Where things are few and far between, even a loose match is unlikely to be chance.
        const double roomEach = m_picture.area() / (double(arrivals.size() + 1) * expected.area());
        const double prior = tuning::linkEvidence + std::clamp(std::log(roomEach / tuning::usualRoom), 0.0, 3.0) -
                             (strong ? 0 : tuning::weakPenalty) -
                             tuning::missPenaltyPerSecond * (m_previousTime - piece.end()).count();
        auto arrival = std::ranges::lower_bound(arrivals, expected.centreX() - reach, {},
                                                [](const Arrival& a) { return a.sighting.box.centreX(); });
        for (; arrival != arrivals.end() && arrival->sighting.box.centreX() <= expected.centreX() + reach; ++arrival) {
            const Detection& detection = *arrival->detection;
            if ((detection.score >= m_strongScore) != strong ||
                std::abs(detection.box.centreY() - expected.centreY()) > reach) {
                continue;
            }
            const double benefit = prior + predicted.fit(detection.box) -
                                   (arrival->kind == piece.kind() ? 0 : tuning::otherKindPenalty) +
                                   tuning::linkLikenessWeight * excessLikeness(piece.appearance, detection.appearance);
            if (benefit > 0) {
                pairings.push_back({row, int(arrival - arrivals.begin()), benefit});
            }
        }
    }
    return pairings;
}

void Linker::link(Seconds time, std::vector<Arrival>& arrivals, bool strong) {
    const std::vector<Pairing> offered = candidates(time, arrivals, strong);
    std::vector<TopTwo> byColumn(arrivals.size());
    for (const Pairing& pairing : offered) {
        byColumn[pairing.column].offer(pairing.benefit);
    }
    for (const Pairing& pairing : bestPairings(offered)) {
        Followed& followed = m_followed[pairing.row];
        Arrival& arrival = arrivals[pairing.column];
        followed.filter = prediction(followed, time);
        followed.filter.update(arrival.sighting.box);
        if (byColumn[pairing.column].hasCloseRival(pairing.benefit) && followed.piece.sightings.size() > 2) {
            m_pieces.push_back(std::exchange(followed.piece, {}));
        }
        extend(followed.piece, arrival);
    }
}

BoxFilter Linker::prediction(const Followed& followed, Seconds time) const {
    const Sighting& last = followed.piece.sightings.back();
    return followed.filter.after(std::min(time - last.time, Seconds(tuning::longestPrediction)),
                                 touchesBorder(last.box, m_picture));
}

void Linker::extend(Piece& piece, Arrival& arrival) {
    piece.sightings.push_back(arrival.sighting);
    piece.kindVotes[std::size_t(arrival.kind)] += arrival.sighting.score;
    piece.addAppearance(arrival.detection->appearance,
                        arrival.sighting.score * (0.02F + arrival.clearShare * arrival.clearShare));
    arrival.taken = true;
}

void Linker::retireUnseenSince(Seconds time) {
    const auto retired = std::ranges::stable_partition(
        m_followed, [&](const Followed& followed) { return followed.piece.end() >= time; });
    for (Followed& followed : retired) {
        followed.piece.sightings.shrink_to_fit();
        m_pieces.push_back(std::move(followed.piece));
    }
    m_followed.erase(retired.begin(), retired.end());
}

} // namespace stakeout::perception
