#pragma once

#include "scene/tracklet.h"

#include <QPointF>

#include <span>

namespace stakeout::perception {

/// Finds people in wide-area imagery, where each is a speck of about ten pixels that one picture cannot tell from
/// noise. This is track-before-detect: specks are linked from look to look, and a chain is a person only if it gets
/// somewhere, steadily and at a walking pace.
class SpeckTracker {
public:
    /// Takes the next look's specks.
    void observe(std::span<const Box> boxes, Frame frame, Seconds time);
    /// The people before `end`, in the scene's pixels, and numbered from `firstNumber`.
    std::vector<Tracklet> finish(Frame end, std::span<const Tracklet> vehicles, int firstNumber);

private:
    struct Speck {
        Box box;
        Frame frame;
        Seconds time{0};
    };
    struct Chain {
        std::vector<Speck> specks;
        int looks = 1;
        int missedInARow = 0;

        QPointF expectedAt(Seconds time) const;
        bool isAWalk() const;
        /// A speck merges with a vehicle that it touches. If the next steps lead into one, they are added.
        void continueInto(std::span<const Tracklet> vehicles);
    };

    /// Returns which of the specks, which are ordered from left to right, went on with a chain.
    std::vector<bool> extendChains(const std::vector<Speck>& specks, Seconds time);
    void close(Chain& chain);

    std::vector<Chain> m_open;
    std::vector<Chain> m_walks;
};

} // namespace stakeout::perception
