#pragma once

#include "query/query.h"
#include "scene/video.h"

namespace stakeout::vocabulary {
struct Vocabulary;
} // namespace stakeout::vocabulary

namespace stakeout::query {

inline constexpr std::size_t maxExampleTracks = 6;

/// A valid graph of what some tracks do around a frame of their video, for the user to edit.
/// Throws Error if there are no tracks or too many.
Query queryFromExample(const std::vector<Tracklet>& tracklets, const Video& video, Frame frame,
                       const vocabulary::Vocabulary& vocabulary);

} // namespace stakeout::query
