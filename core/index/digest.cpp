#include "index/digest.h"

namespace stakeout::index {
namespace {

using SliceRuns = std::vector<const Run*>;

/// Each slice's runs, in order of time.
std::vector<SliceRuns> runsBySlice(const ChunkLayout& layout) {
    std::vector<SliceRuns> slices(layout.slices.size());
    for (const Run& run : layout.runs) {
        slices[run.slice].push_back(&run);
    }
    return slices;
}

float realShareOf(const Run* run) {
    float sum = 0;
    for (int kind = 0; kind < kindCount; ++kind) {
        sum += probabilityOfCode[run->kindCodes[kind]];
    }
    return sum;
}

bool isActiveAt(const ChunkContents& contents, const Run& run, Tick tick) {
    using enum vocabulary::Attribute;
    return run.kind == Kind::Person || std::ranges::any_of(std::array{Moving, Appearing, Disappearing}, [&](auto sign) {
               const std::vector<ProbabilityCode>& column = contents.columns[int(sign)];
               return !column.empty() && probabilityOfCode[column[run.sampleAt(tick)]] >= 0.5F;
           });
}

std::vector<TickSpan> activeSpansOf(const ChunkContents& contents, const SliceRuns& runs) {
    constexpr Tick longestPause = 2 * ticksPerSecond;
    std::vector<TickSpan> spans;
    for (const Run* run : runs) {
        const Tick stride = run->step == 0 || run->kind == Kind::Person ? run->span.count() : 1;
        for (Tick tick = run->span.first; tick <= run->span.last; tick += stride) {
            if (isActiveAt(contents, *run, tick)) {
                if (spans.empty() || tick - spans.back().last > longestPause) {
                    spans.push_back({tick, tick});
                }
                spans.back().last = tick + stride - 1;
            }
        }
    }
    return spans;
}

std::vector<std::uint16_t> likelyNamesOf(const ChunkContents& contents, const SliceRuns& runs) {
    // Below a half, so that something that is called now a car and now a truck is listed as both.
    constexpr float leastProbability = 0.3F;
    std::vector<std::pair<ProbabilityCode, std::uint16_t>> likely;
    for (qsizetype name = 0; name < contents.names.size(); ++name) {
        if (const auto& column = contents.columns[vocabulary::attributeCount + name]; !column.empty()) {
            ProbabilityCode best = 0;
            for (const Run* run : runs) {
                best = std::max(best, bestCode(column.data(), *run));
            }
            if (probabilityOfCode[best] >= leastProbability) {
                likely.emplace_back(best, std::uint16_t(name));
            }
        }
    }
    std::ranges::sort(likely, std::greater());
    std::vector<std::uint16_t> names;
    std::ranges::transform(likely, std::back_inserter(names), [](const auto& each) { return each.second; });
    return names;
}

/// The most of a box that any one thing in front of it covers. What stands lower in the picture is nearer.
float coveredShareOf(const ChunkContents& contents, const Run& run, Tick tick) {
    const ChunkLayout& layout = contents.layout;
    const BodyBox& body = contents.bodies[run.sampleAt(tick)];
    float covered = 0;
    for (auto i = layout.blockStarts[tick / blockTicks]; i < layout.blockStarts[tick / blockTicks + 1]; ++i) {
        if (const Run& other = layout.runs[i]; other.slice != run.slice && other.span.contains(tick)) {
            if (const BodyBox& cover = contents.bodies[other.sampleAt(tick)]; cover.bottom() > body.bottom()) {
                covered = std::max(covered, shareInside(body, cover));
            }
        }
    }
    return covered;
}

void choosePortrait(SliceDigest& slice, const ChunkContents& contents, const SliceRuns& runs, QSizeF picture) {
    constexpr Tick stride = 3;
    const float mostReal = realShareOf(std::ranges::max(runs, {}, realShareOf));
    const Box clearOfBorder{2, 2, picture.width() - 4, picture.height() - 4};
    slice.real = codeOf(mostReal);
    slice.portraitMerit = -1;
    for (const Run* run : runs) {
        // The other runs fill in gaps, where it was not seen.
        if (realShareOf(run) < mostReal) {
            continue;
        }
        const Tick step = run->step == 0 ? blockTicks : stride;
        for (Tick tick = run->span.first + std::min(step, run->span.count()) / 2; tick <= run->span.last;
             tick += step) {
            const BodyBox& body = contents.bodies[run->sampleAt(tick)];
            const bool isWhole = overlapArea(body.box(), clearOfBorder) >= 0.999 * body.box().area();
            // A track's first and last boxes are its worst.
            const auto fromEnd = float(std::min(tick - slice.span.first, slice.span.last - tick));
            float merit = body.side() * (isWhole ? 1 : 0.3F) * std::min(1.0F, 0.4F + 0.08F * fromEnd);
            if (merit > slice.portraitMerit) {
                merit *= 1 - 0.9F * std::sqrt(coveredShareOf(contents, *run, tick));
            }
            if (merit > slice.portraitMerit) {
                slice.portraitMerit = merit;
                slice.portraitTick = tick;
                slice.portraitTracklet = run->tracklet;
            }
        }
    }
}

struct Footstep {
    float x = 0;
    float y = 0;
    float size = 0;
    Tick tick = 0;
};

/// Douglas and Peucker's algorithm with the synchronised Euclidean distance, which keeps stops as well as turns.
void addCorners(std::vector<PathPoint>& points, std::span<const Footstep> steps, QSizeF picture) {
    constexpr float toleranceInBodySizes = 0.15F;
    const auto add = [&](const Footstep& step, bool isJoined) {
        const auto scaled = [](double share) {
            return std::uint16_t(std::lround((share > 0 ? std::min(share, 1.0) : 0) * PathPoint::fullScale));
        };
        points.push_back({scaled(step.x / picture.width()), scaled(step.y / picture.height()), std::uint16_t(step.tick),
                          std::uint16_t(isJoined)});
    };
    add(steps.front(), false);
    std::vector<std::size_t> ends{steps.size() - 1};
    for (std::size_t first = 0; first + 1 < steps.size();) {
        const Footstep& from = steps[first];
        const Footstep& to = steps[ends.back()];
        std::size_t worst = first;
        float worstError = toleranceInBodySizes;
        for (std::size_t i = first + 1; i < ends.back(); ++i) {
            const float share = float(steps[i].tick - from.tick) / float(to.tick - from.tick);
            const float error =
                length(from.x + (to.x - from.x) * share - steps[i].x, from.y + (to.y - from.y) * share - steps[i].y) /
                steps[i].size;
            if (error > worstError) {
                worst = i;
                worstError = error;
            }
        }
        if (worst != first) {
            ends.push_back(worst);
        } else {
            add(to, true);
            first = ends.back();
            ends.pop_back();
        }
    }
}

} // namespace

ChunkDigest digestOf(const ChunkContents& contents, QSizeF picture) {
    ChunkDigest digest;
    for (const SliceRuns& runs : runsBySlice(contents.layout)) {
        const EntitySlice& links = contents.layout.slices[digest.slices.size()];
        SliceDigest& slice = digest.slices.emplace_back(SliceDigest{.before = links.before, .after = links.after});
        if (runs.empty()) {
            continue;
        }
        slice.span = runs.front()->span.joined(runs.back()->span);
        slice.kind = runs.front()->kind;
        choosePortrait(slice, contents, runs, picture);
        const std::vector<TickSpan> active = activeSpansOf(contents, runs);
        const std::vector<std::uint16_t> names = likelyNamesOf(contents, runs);
        slice.activeCount = std::uint16_t(active.size());
        slice.nameCount = std::uint16_t(names.size());
        std::ranges::copy(active, std::back_inserter(digest.active));
        std::ranges::copy(names, std::back_inserter(digest.names));
    }
    return digest;
}

ChunkPaths pathsOf(const ChunkContents& contents, QSizeF picture) {
    ChunkPaths paths;
    std::vector<Footstep> steps;
    const auto finishPiece = [&] {
        if (!steps.empty()) {
            addCorners(paths.points, steps, picture);
            steps.clear();
        }
    };
    for (const SliceRuns& runs : runsBySlice(contents.layout)) {
        for (const Run* run : runs) {
            if (!steps.empty() && steps.back().tick + 1 != run->span.first) {
                finishPiece();
            }
            const Tick stride = run->step == 0 ? std::max(1, run->span.count() - 1) : 1;
            for (Tick tick = run->span.first; tick <= run->span.last; tick += stride) {
                const BodyBox& body = contents.bodies[run->sampleAt(tick)];
                steps.push_back({body.x, body.bottom(), bodySize(body, run->kind), tick});
            }
        }
        finishPiece();
        paths.starts.push_back(std::uint32_t(paths.points.size()));
    }
    return paths;
}

} // namespace stakeout::index
