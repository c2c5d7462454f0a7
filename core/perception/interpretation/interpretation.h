#pragma once

#include "perception/interpretation/view_facts.h"
#include "perception/motion/settled_change.h"
#include "scene/progress.h"

namespace stakeout::perception {

/// Decides, with the whole of a view's footage behind it, which fragments are real things, what they are, and what
/// was put down or taken away. The tracklets are numbered from `firstNumber`.
std::vector<Tracklet> interpretView(std::vector<Fragment> fragments, std::vector<SettledChange> changes,
                                    const ViewFacts& view, int firstNumber, const Progress& progress);

} // namespace stakeout::perception
