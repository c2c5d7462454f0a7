#pragma once

#include "perception/interpretation/view_facts.h"

namespace stakeout::perception {

/// Drops second boxes on one thing, boxes around several, and the shadows, reflections and parts that go along with
/// a thing. `tracks` are ordered by start.
void dropDuplicates(std::vector<Track>& tracks);

} // namespace stakeout::perception
