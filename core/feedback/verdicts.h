#pragma once

#include "scene/mark.h"
#include "scene/return.h"

#include <span>

namespace stakeout::feedback {

enum class Verdict : std::uint8_t {
    Unmarked,
    Relevant,
    Irrelevant,
    /// People disagree. It counts as neither a hit nor a miss, and trains nothing.
    Disputed
};

/// A return's parts, or its one volume where it crosses no cut.
std::span<const Volume> volumesOf(const Return& found);
/// The best overlap of a volume with any part of a return.
double overlap(const Return& found, const Volume& volume, OverlapRule rule = OverlapRule::Tenth);

/// Whether a mark's box is that box, though a file or a spreadsheet may have rounded it to whole pixels.
bool isSameBox(const Box& a, const Box& b);

/// For each mark, the position of the one return that it belongs to: the return with exactly its volume, or
/// with its box and a trimmed span, or else the best-ranked one that overlaps it.
std::vector<std::optional<std::size_t>> assignMarks(std::span<const Return> returns, std::span<const Mark> marks);

/// One verdict for each return. Of one person's marks on a return, the latest counts.
std::vector<Verdict> verdictsFromMarks(std::span<const Return> returns, std::span<const Mark> marks);

std::vector<Mark> marksFor(MarkPurpose purpose, std::span<const Mark> marks);

} // namespace stakeout::feedback
