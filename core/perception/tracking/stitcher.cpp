#include "perception/tracking/stitcher.h"

#include "perception/tracking/assignment.h"
#include "perception/tracking/kalman.h"
#include "perception/tracking/tuning.h"

#include <ranges>

namespace stakeout::perception {
namespace {

/// What is known of a piece at its first or its last sighting.
struct PieceEnd {
    BoxFilter filter;
    Box box;
    bool atRest;
    bool atBorder;
};

/// Filters the last few seconds of `sightings`, which may run backwards in time.
template <typename Sightings>
PieceEnd endOf(const Sightings& sightings, Kind kind, const Box& picture) {
    constexpr Seconds memory{3};
    const Sighting& last = sightings.back();
    auto sighting = std::ranges::partition_point(
        sightings, [&](const Sighting& s) { return std::chrono::abs(s.time - last.time) > memory; });
    const Sighting& first = *sighting;
    BoxFilter filter(first.box, kind);
    Box mean = first.box;
    for (int count = 2; ++sighting != sightings.end(); ++count) {
        filter =
            filter.after(std::chrono::abs(sighting->time - sighting[-1].time), touchesBorder(sighting->box, picture));
        filter.update(sighting->box);
        mean = interpolated(mean, sighting->box, 1.0 / count);
    }

    const bool atRest = std::chrono::abs(last.time - first.time) >= Seconds(0.75) &&
                        intersectionOverUnion(first.box, mean) > 0.65 && intersectionOverUnion(last.box, mean) > 0.45;
    return {filter, mean, atRest, touchesBorder(last.box, picture)};
}

class StitchRound {
public:
    StitchRound(std::vector<Piece>& pieces, const Box& picture) : m_pieces(pieces) {
        std::ranges::stable_sort(pieces, {}, &Piece::start);
        for (const Piece& piece : pieces) {
            m_tails.push_back(endOf(piece.sightings, piece.kind(), picture));
            m_heads.push_back(endOf(piece.sightings | std::views::reverse, piece.kind(), picture));
            m_heads.back().filter = m_heads.back().filter.reversed();
        }
    }

    void joinMoving(Seconds longestGap) {
        join([&](int) { return longestGap; }, &StitchRound::movingEvidence);
    }

    /// What stands still can be hidden for long, by passing traffic or by light that the detector fails in.
    void joinResting() {
        const auto longestGap = [this](int piece) {
            const bool isPerson = m_pieces[piece].kind() == Kind::Person;
            const double hidden = isPerson ? tuning::longestHiddenStand : tuning::longestHiddenParking;
            return Seconds(m_tails[piece].atRest ? hidden : 0);
        };
        join(longestGap, &StitchRound::restingEvidence);
    }

private:
    using Evidence = double (StitchRound::*)(int, int, Seconds) const;

    double movingEvidence(int earlier, int later, Seconds gap) const {
        const BoxFilter predicted = m_tails[earlier].filter.after(gap, m_tails[earlier].atBorder);
        const Piece& a = m_pieces[earlier];
        const Piece& b = m_pieces[later];
        const Box expected = predicted.box();
        const Box& found = b.sightings.front().box;
        if (std::max(std::abs(expected.centreX() - found.centreX()), std::abs(expected.centreY() - found.centreY())) >
            predicted.reach()) {
            return 0;
        }
        const bool mayHaveLeft = m_tails[earlier].atBorder || m_heads[later].atBorder;
        return (a.kind() == Kind::Vehicle ? tuning::vehicleStitchEvidence : tuning::personStitchEvidence) +
               predicted.fit(m_heads[later].filter) - gap.count() * tuning::gapPenaltyPerSecond -
               (mayHaveLeft ? tuning::borderPenalty * std::max(0.0, gap.count() - 1) : 0) -
               (a.kind() == b.kind() ? 0 : tuning::otherKindPenalty) +
               tuning::stitchLikenessWeight * excessLikeness(a.appearance, b.appearance);
    }

    double restingEvidence(int earlier, int later, Seconds gap) const {
        const Piece& a = m_pieces[earlier];
        const Piece& b = m_pieces[later];
        const Box& resumed = m_heads[later].atRest ? m_heads[later].box : b.sightings.front().box;
        const bool same = a.kind() == b.kind() && intersectionOverUnion(m_tails[earlier].box, resumed) > 0.6 &&
                          (m_heads[later].atRest || b.travel() < 0.2) &&
                          (a.kind() != Kind::Person || excessLikeness(a.appearance, b.appearance) >= 0);
        return same ? 1 / (1 + gap.count()) : 0;
    }

    void join(const std::function<Seconds(int)>& longestGap, Evidence evidence) {
        std::vector<Pairing> candidates;
        const int count = int(m_pieces.size());
        for (int earlier = 0; earlier < count; ++earlier) {
            const Seconds end = m_pieces[earlier].end();
            const Seconds latest = end + longestGap(earlier);
            int later = int(std::ranges::upper_bound(m_pieces, end, {}, &Piece::start) - m_pieces.begin());
            for (; later < count && m_pieces[later].start() <= latest; ++later) {
                if (const double benefit = (this->*evidence)(earlier, later, m_pieces[later].start() - end);
                    benefit > 0) {
                    candidates.push_back({earlier, later, benefit});
                }
            }
        }
        std::vector<int> chainOf(count, -1);
        for (const Pairing& pairing : bestPairings(candidates)) {
            const int chain = chainOf[pairing.column] = chainOf[pairing.row] < 0 ? pairing.row : chainOf[pairing.row];
            m_pieces[chain].append(std::exchange(m_pieces[pairing.column], {}));
        }
        std::erase_if(m_pieces, [](const Piece& piece) { return piece.sightings.empty(); });
    }

    std::vector<Piece>& m_pieces;
    std::vector<PieceEnd> m_heads;
    std::vector<PieceEnd> m_tails;
};

} // namespace

std::vector<Piece> stitched(std::vector<Piece> pieces, const Box& picture, const Progress& progress) {
    for (const double share : {0.2, 0.5, 1.0}) {
        progress.throwIfCancelled();
        StitchRound(pieces, picture).joinMoving(Seconds(share * tuning::longestGap));
    }
    StitchRound(pieces, picture).joinResting();
    return pieces;
}

} // namespace stakeout::perception
