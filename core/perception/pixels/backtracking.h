#pragma once

#include "perception/pixels/follower.h"

#include <deque>

namespace stakeout::perception {

/// The last few seconds of pictures, through which a thing that was noticed late is followed backwards.
class ViewHistory {
public:
    using IsTaken = std::function<bool(const Box&, Seconds)>;
    void add(const SceneView& view);

    /// Where the thing that `first` shows was before then, in order of time, for as long as its pixels vouch for it and
    /// `isTaken` does not give its box to another track. Sets the step that leads to `first`.
    std::vector<Observation> pastOf(Observation& first, bool mayRest, const IsTaken& isTaken) const;

    /// The earliest time at which a follower's place looked as it does now, whatever has passed over it since.
    std::optional<Seconds> firstShowing(const Follower& follower) const;

private:
    /// Their times are negated, so that a follower sees time run forwards.
    std::deque<SceneView> m_views;
};

} // namespace stakeout::perception
