#include "perception/changes/change_finder.h"

#include "perception/statistics.h"

namespace stakeout::perception {
namespace {

constexpr int leastSurroundingCells = 6;
constexpr std::size_t picturesRemembered = 4;
/// A thing shows bit by bit, as whoever brought it steps away.
constexpr Seconds longestPauseInBurst{4};
constexpr Seconds longestBurst{15};
constexpr Seconds sameChangeWithin{8};
/// Of the picture.
constexpr double sameChangeGap = 0.04;
constexpr Seconds longestDeparture{8};
constexpr double leastChangeScore = 0.2;

QRect cellsOfBox(const QRectF& box, QSize grid) {
    const QRectF cells(box.x() * grid.width(), box.y() * grid.height(), box.width() * grid.width(),
                       box.height() * grid.height());
    return cells.toAlignedRect() & QRect({}, grid);
}

Seconds onsetOf(const CellStep& step) {
    return step.after.first;
}

} // namespace

ChangeFinder::ChangeFinder(const QRectF& box, Seconds stay) : m_box(box), m_stay(stay) {}

std::optional<SceneHistory> ChangeFinder::decode(const QByteArray& history) const {
    return decodeHistory(history, [this](QSize grid) {
        const QRect box = cellsOfBox(m_box, grid);
        const int margin =
            std::clamp(std::min(box.width(), box.height()) / 2, leastSurroundingCells, 3 * leastSurroundingCells);
        return box + QMargins(margin, margin, margin, margin);
    });
}

void ChangeFinder::read(std::span<const Video> videos, const SceneHistory& history) {
    std::size_t file = m_videos.size();
    for (const Video& video : videos) {
        m_videos.push_back(&video);
        for (const auto [first, last] : video.cameraMoves) {
            m_cameraMoves.emplace_back(m_starts.back() + video.timeOf(first), m_starts.back() + video.timeOf(last));
        }
        m_starts.push_back(m_starts.back() + video.duration());
    }
    std::int32_t framesBefore = 0;
    for (const HistoryChapter& chapter : history) {
        std::vector<Seconds> times;
        for (const Frame look : chapter.looks) {
            while (look.value - framesBefore >= m_videos[file]->frames) {
                framesBefore += m_videos[file++]->frames;
            }
            times.push_back(m_starts[file] + m_videos[file]->timeOf(look - framesBefore));
        }
        choosePicture(chapter);
        m_chapter = {times.front(), times.back()};
        judge(m_pictures.front().follow(chapter, times, m_stay), times.front());
    }
}

std::vector<LastingChange> ChangeFinder::finish() {
    judgeUnfinished();
    std::ranges::stable_sort(m_found, {}, &Found::at);
    // Parts of one thing show at nearly one time and place.
    std::vector<Found> wholes;
    for (const Found& part : m_found) {
        const auto recent =
            std::ranges::lower_bound(wholes, part.at - std::min(m_stay, sameChangeWithin), {}, &Found::at);
        const auto whole = std::find_if(recent, wholes.end(), [&](const Found& found) {
            return found.change.extent.adjusted(-sameChangeGap, -sameChangeGap, sameChangeGap, sameChangeGap)
                .intersects(part.change.extent);
        });
        if (whole == wholes.end()) {
            wholes.push_back(part);
            continue;
        }
        const LastingChange& later = part.change;
        LastingChange& earlier = whole->change;
        earlier = {later.score > 1.5 * earlier.score ? later.at : earlier.at, earlier.before, later.after,
                   earlier.extent | later.extent, std::max(earlier.score, later.score)};
    }
    std::vector<LastingChange> changes(wholes.size());
    std::ranges::transform(wholes, changes.begin(), &Found::change);
    return changes;
}

// The sight of them ends before it can be known whether they stay.
void ChangeFinder::judgeUnfinished() {
    if (!m_pictures.empty()) {
        judge(m_pictures.front().unfinishedSteps(m_chapter.second, m_stay / 2), m_chapter.first);
    }
}

void ChangeFinder::choosePicture(const HistoryChapter& chapter) {
    if (!m_pictures.empty() && m_pictures.front().carryInto(chapter)) {
        return;
    }
    judgeUnfinished();
    for (auto picture = m_pictures.begin(); picture != m_pictures.end(); ++picture) {
        if (picture != m_pictures.begin() && picture->carryInto(chapter)) {
            std::rotate(m_pictures.begin(), picture, picture + 1);
            return;
        }
    }
    m_pictures.emplace_front(chapter, cellsOfBox(m_box, chapter.grid));
    if (m_pictures.size() > picturesRemembered) {
        m_pictures.pop_back();
    }
}

void ChangeFinder::judge(std::vector<CellStep> steps, Seconds chapterStart) {
    std::ranges::stable_sort(steps, {}, onsetOf);
    std::vector<Seconds> onsets;
    for (const CellStep& step : steps) {
        if (m_pictures.front().isInBox(step.cell) && isOtherColour(step.before.colour, step.after.colour)) {
            onsets.push_back(onsetOf(step));
        }
    }
    if (onsets.empty()) {
        return;
    }
    // The picture is wound back to the chapter's start, and then forward from burst to burst.
    const LastingPicture& picture = m_pictures.front();
    PicturePair pair{picture.area().size(), picture.box(), picture.colours()};
    std::for_each(steps.rbegin(), steps.rend(),
                  [&](const CellStep& step) { pair.before[step.cell] = step.before.colour; });
    pair.after = pair.before;
    auto reached = steps.begin();
    for (auto first = onsets.begin(), last = first; last != onsets.end(); ++last) {
        if (const auto next = last + 1; next != onsets.end() && *next - *last <= longestPauseInBurst &&
                                        (*next - *first <= longestBurst || *next == *last)) {
            continue;
        }
        if (last - first >= 2) {
            for (; onsetOf(*reached) < *first; ++reached) {
                pair.before[reached->cell] = pair.after[reached->cell] = reached->after.colour;
            }
            pair.mayBeOffset = *first < chapterStart + longestPauseInBurst;
            judgeBurst({reached, std::ranges::upper_bound(steps, *last, {}, onsetOf)}, pair);
        }
        first = last + 1;
    }
}

void ChangeFinder::judgeBurst(std::span<const CellStep> steps, PicturePair& pair) {
    std::vector<const CellStep*> stepOfCell(pair.before.size());
    pair.stepped.clear();
    for (const CellStep& step : steps) {
        if (stepOfCell[step.cell] == nullptr) {
            pair.stepped.push_back(step.cell);
        }
        if (stepOfCell[step.cell] == nullptr || isOtherColour(step.before.colour, step.after.colour)) {
            stepOfCell[step.cell] = &step;
        }
        pair.after[step.cell] = step.after.colour;
    }
    for (const PictureChange& change : changesBetween(pair)) {
        keepIfPlain(change, stepOfCell);
    }
}

void ChangeFinder::keepIfPlain(const PictureChange& change, const std::vector<const CellStep*>& stepOfCell) {
    const LastingPicture& picture = m_pictures.front();
    const auto among = [&](double share, const auto& timeOf) {
        std::vector<Seconds> times(change.cells.size());
        std::ranges::transform(change.cells, times.begin(), [&](int cell) { return timeOf(*stepOfCell[cell]); });
        return quantile(times, share);
    };
    const Seconds lasted = among(0.5, [](const CellStep& step) { return std::min(step.before.seen, step.after.seen); });
    const double score = change.plainness * (1 - 0.7 * std::exp(-lasted / Seconds(10)));
    const Seconds lastSeen = among(0.5, [](const CellStep& step) { return step.before.last; });
    const Seconds settled = among(0.65, onsetOf);
    if (score < leastChangeScore || isCameraMove(lastSeen, settled)) {
        return;
    }
    QRect cells;
    for (const int cell : change.cells) {
        cells |= QRect(cell % picture.area().width(), cell / picture.area().width(), 1, 1);
    }
    cells.translate(picture.area().topLeft());
    const QSizeF grid = picture.grid();
    // A thing comes when most of it has settled, and goes when it first stirs. One that went unseen is missed only
    // later.
    const Seconds stirred = lastSeen + Seconds(1.5);
    const bool wasSeenToGo =
        change.isRemoval && settled - stirred < longestDeparture && frameAt(stirred).video == frameAt(settled).video;
    const Seconds at = wasSeenToGo ? std::min(stirred, settled) : settled;
    const Seconds before = among(0.1, [](const CellStep& step) { return step.before.last; });
    const Seconds after = among(0.9, onsetOf) + Seconds(1.5);
    // The other pictures do not have this change, and would report it again.
    m_pictures.erase(m_pictures.begin() + 1, m_pictures.end());
    m_found.push_back({at,
                       {frameAt(at),
                        frameAt(before),
                        frameAt(after),
                        {cells.x() / grid.width(), cells.y() / grid.height(), cells.width() / grid.width(),
                         cells.height() / grid.height()},
                        score}});
}

// Plain ground looks the same after a pan, so its pictures alone do not always tell.
bool ChangeFinder::isCameraMove(Seconds from, Seconds to) const {
    return std::ranges::any_of(m_cameraMoves, [&](const auto& move) {
        return std::chrono::abs(move.first - from) < longestPauseInBurst &&
               std::chrono::abs(move.second - to) < longestPauseInBurst;
    });
}

ReadFrame ChangeFinder::frameAt(Seconds clock) const {
    const auto video =
        std::size_t(std::upper_bound(m_starts.begin() + 1, m_starts.end() - 1, clock) - m_starts.begin() - 1);
    return {video, m_videos[video]->frameAt(clock - m_starts[video])};
}

} // namespace stakeout::perception
