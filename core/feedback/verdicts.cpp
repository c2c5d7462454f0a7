#include "feedback/verdicts.h"

#include <QHash>

#include <cmath>
#include <map>

namespace stakeout::feedback {
namespace {

/// How closely a mark fits a return, weakest first.
/// Marking a return, whole or trimmed, must not mark its better-ranked neighbour instead.
enum class MarkFit : std::uint8_t { None, Overlaps, Trimmed, Rounded, Exact };

MarkFit fitOf(const Volume& marked, const Volume& volume) {
    if (marked.video == volume.video && marked.span.overlaps(volume.span) && isSameBox(marked.box, volume.box)) {
        if (marked.span == volume.span) {
            return marked.box == volume.box ? MarkFit::Exact : MarkFit::Rounded;
        }
        if (!marked.box.isEmpty()) {
            return MarkFit::Trimmed;
        }
    }
    return overlap(marked, volume) > 0 ? MarkFit::Overlaps : MarkFit::None;
}

std::optional<std::size_t> ownerOf(const Volume& marked, std::span<const Return> returns,
                                   const std::vector<std::size_t>& candidates) {
    std::optional<std::size_t> owner;
    MarkFit bestFit = MarkFit::None;
    for (const std::size_t position : candidates) {
        for (const Volume& volume : volumesOf(returns[position])) {
            if (const MarkFit fit = fitOf(marked, volume); fit > bestFit) {
                bestFit = fit;
                owner = position;
            }
        }
    }
    return owner;
}

} // namespace

std::span<const Volume> volumesOf(const Return& found) {
    return found.parts.empty() ? std::span(&found.volume, 1) : std::span(found.parts);
}

double overlap(const Return& found, const Volume& volume, OverlapRule rule) {
    double best = 0;
    for (const Volume& part : volumesOf(found)) {
        best = std::max(best, overlap(part, volume, rule));
    }
    return best;
}

bool isSameBox(const Box& a, const Box& b) {
    return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.w - b.w), std::abs(a.h - b.h)}) < 1;
}

std::vector<std::optional<std::size_t>> assignMarks(std::span<const Return> returns, std::span<const Mark> marks) {
    QHash<QString, std::vector<std::size_t>> byVideo;
    for (std::size_t position = 0; position < returns.size() && !marks.empty(); ++position) {
        for (const Volume& part : volumesOf(returns[position])) {
            byVideo[part.video].push_back(position);
        }
    }
    std::vector<std::optional<std::size_t>> owners;
    owners.reserve(marks.size());
    for (const Mark& mark : marks) {
        owners.push_back(ownerOf(mark.volume, returns, byVideo[mark.volume.video]));
    }
    return owners;
}

std::vector<Verdict> verdictsFromMarks(std::span<const Return> returns, std::span<const Mark> marks) {
    const std::vector<std::optional<std::size_t>> owners = assignMarks(returns, marks);
    std::map<std::pair<std::size_t, QString>, const Mark*> latest;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (owners[i]) {
            const Mark*& kept = latest[{*owners[i], marks[i].author}];
            if (!kept || std::tie(kept->time, kept->id) <= std::tie(marks[i].time, marks[i].id)) {
                kept = &marks[i];
            }
        }
    }
    std::vector<Verdict> verdicts(returns.size(), Verdict::Unmarked);
    for (const auto& [key, mark] : latest) {
        const Verdict given = mark->relevant ? Verdict::Relevant : Verdict::Irrelevant;
        Verdict& verdict = verdicts[key.first];
        verdict = verdict == Verdict::Unmarked || verdict == given ? given : Verdict::Disputed;
    }
    return verdicts;
}

std::vector<Mark> marksFor(MarkPurpose purpose, std::span<const Mark> marks) {
    std::vector<Mark> kept;
    std::ranges::copy_if(marks, std::back_inserter(kept), [&](const Mark& mark) { return mark.purpose == purpose; });
    return kept;
}

} // namespace stakeout::feedback
