#include "perception/changes/lasting_picture.h"

#include "perception/motion/light.h"

#include <cmath>

namespace stakeout::perception {
namespace {

/// Time under a person counts for little, yet not for nothing: the tracker may have taken a bag for one.
constexpr double worthUnderPerson = 1.0 / 6;
/// What a recording opens with is taken as lasting after this long, since it may have been there for ever.
constexpr Seconds shortestOpening{2.7};
constexpr int openingLooks = 10;
constexpr std::size_t mostProbes = 200;
constexpr std::size_t fewestCarryProbes = 12;
constexpr int farthestShift = 4;
constexpr double mostCarriedGain = 3;
constexpr double mostMismatches = 0.3;

CellColour inLight(CellColour colour, const std::array<Light, 3>& lights) {
    for (std::size_t channel = 0; channel < colour.size(); ++channel) {
        colour[channel] = std::uint8_t(std::clamp(lights[channel](colour[channel]) + 0.5, 0.0, 255.0));
    }
    return colour;
}

/// The light that turns each pair's first colour into its second. Nothing if they are not of one scene, or if a camera
/// has switched to or from infrared.
std::optional<std::array<Light, 3>> lightBetween(const std::vector<ColourPair>& pairs) {
    std::array<Light, 3> lights;
    for (std::size_t channel = 0; channel < lights.size(); ++channel) {
        std::vector<LevelPair> levels;
        levels.reserve(pairs.size());
        for (const auto& [from, to] : pairs) {
            levels.push_back({float(from[channel]), float(to[channel])});
        }
        lights[channel] = fitLight(levels);
        if (std::max(lights[channel].gain, 1 / lights[channel].gain) > mostCarriedGain) {
            return std::nullopt;
        }
    }
    double mismatches = 0;
    for (const auto& [from, to] : pairs) {
        mismatches += double(differenceOf(inLight(from, lights), to) > 2 * toleranceOf(to));
    }
    return pairs.size() < fewestCarryProbes || mismatches > mostMismatches * double(pairs.size()) ||
                   isOneSideGrey(pairs)
               ? std::nullopt
               : std::optional(lights);
}

void extend(LastingColour& lasting, const LastingColour& spell) {
    lasting = {spell.colour, true, lasting.first, spell.last, lasting.seen + spell.seen};
}

} // namespace

LastingPicture::LastingPicture(const HistoryChapter& chapter, const QRect& box)
    : m_grid(chapter.grid), m_area(chapter.area), m_box(box.translated(-chapter.area.topLeft())),
      m_cells(std::size_t(m_area.width()) * m_area.height()) {}

std::vector<CellColour> LastingPicture::colours() const {
    std::vector<CellColour> colours(m_cells.size());
    std::ranges::transform(m_cells, colours.begin(), [](const Cell& cell) { return cell.held.colour; });
    return colours;
}

std::vector<LastingPicture::Probe> LastingPicture::probesOf(const HistoryChapter& chapter) const {
    // The box itself may have changed, so it is left out unless there is little else.
    const bool hasSurroundings = 3 * std::size_t(m_box.width()) * m_box.height() < 2 * m_cells.size();
    std::vector<Probe> probes;
    const std::vector<StillSpell>& spells = chapter.spells;
    for (std::size_t i = 0; i < std::min(mostProbes, m_cells.size()); ++i) {
        // Steps of the golden ratio spread evenly over an area of any shape.
        const int cell =
            m_cells.size() <= mostProbes ? int(i) : int(std::fmod(double(i) * 0.618034, 1) * double(m_cells.size()));
        const auto spell = std::ranges::lower_bound(spells, cell, {}, &StillSpell::cell);
        if (spell != spells.end() && spell->cell == cell && spell->first < openingLooks && !spell->isUnderPerson &&
            !(hasSurroundings && isInBox(cell))) {
            probes.push_back({{cell % m_area.width(), cell / m_area.width()}, spell->colour});
        }
    }
    return probes;
}

const CellColour* LastingPicture::heldAt(QPoint place) const {
    if (place.x() < 0 || place.y() < 0 || place.x() >= m_area.width() || place.y() >= m_area.height()) {
        return nullptr;
    }
    const LastingColour& held = m_cells[place.y() * m_area.width() + place.x()].held;
    return held.isKnown ? &held.colour : nullptr;
}

QPoint LastingPicture::shiftOnto(std::span<const Probe> probes) const {
    // One minus the correlation, which light leaves alone.
    const auto misfitAt = [&](QPoint shift) {
        std::int64_t n = 0;
        std::array<std::int64_t, 5> sums{};
        for (const Probe& probe : probes) {
            if (const CellColour* held = heldAt(probe.place + shift)) {
                const std::int64_t a = (*held)[1];
                const std::int64_t b = probe.colour[1];
                sums = {sums[0] + a, sums[1] + b, sums[2] + a * a, sums[3] + b * b, sums[4] + a * b};
                ++n;
            }
        }
        const auto [a, b, aa, bb, ab] = sums;
        return 1 - double(n * ab - a * b) / std::sqrt(1 + double(n * aa - a * a) * double(n * bb - b * b));
    };
    constexpr double closeFit = 0.03;
    constexpr double fairFit = 0.4;
    const double unshifted = misfitAt({});
    QPoint best;
    double least = std::min(fairFit, 0.6 * unshifted);
    for (int y = -farthestShift; y <= farthestShift && unshifted > closeFit; ++y) {
        for (int x = -farthestShift; x <= farthestShift; ++x) {
            if (const double misfit = misfitAt({x, y}); misfit < least) {
                least = misfit;
                best = {x, y};
            }
        }
    }
    return best;
}

bool LastingPicture::carryInto(const HistoryChapter& chapter) {
    if (chapter.grid != m_grid) {
        return false;
    }
    const std::vector<Probe> probes = probesOf(chapter);
    const QPoint shift = shiftOnto(probes);
    std::vector<ColourPair> pairs;
    for (const Probe& probe : probes) {
        if (const CellColour* held = heldAt(probe.place + shift)) {
            pairs.emplace_back(*held, probe.colour);
        }
    }
    const std::optional<std::array<Light, 3>> lights = lightBetween(pairs);
    if (!lights) {
        return false;
    }
    if (!shift.isNull()) {
        std::vector<Cell> moved(m_cells.size());
        for (int cell = 0; cell < std::ssize(moved); ++cell) {
            const QPoint from = QPoint(cell % m_area.width(), cell / m_area.width()) + shift;
            moved[cell] = heldAt(from) != nullptr ? m_cells[from.y() * m_area.width() + from.x()] : Cell();
        }
        m_cells = std::move(moved);
    }
    const auto isUnlit = [&](std::uint8_t level) {
        return differenceOf(inLight({level, level, level}, *lights), {level, level, level}) <= 2;
    };
    if (!isUnlit(40) || !isUnlit(200)) {
        for (Cell& cell : m_cells) {
            const CellColour lit = inLight(cell.held.colour, *lights);
            // What was too bright to measure could be any colour in dimmer light.
            const bool isLost = std::ranges::max(cell.held.colour) >= clippedCellLevel &&
                                isOtherColour(lit, cell.held.colour) && lit[1] < cell.held.colour[1];
            cell.held.isKnown = cell.held.isKnown && !isLost;
            cell.held.colour = lit;
            cell.rival.colour = inLight(cell.rival.colour, *lights);
        }
    }
    return true;
}

std::vector<CellStep> LastingPicture::follow(const HistoryChapter& chapter, std::span<const Seconds> times,
                                             Seconds stay) {
    std::vector<CellStep> steps;
    for (const StillSpell& still : chapter.spells) {
        const LastingColour spell{still.colour, true, times[still.first], times[still.last],
                                  (times[still.last] - times[still.first]) *
                                      (still.isUnderPerson ? worthUnderPerson : 1)};
        auto& [held, rival] = m_cells[still.cell];
        if (held.isKnown && !isOtherColour(spell.colour, held.colour)) {
            if (2 * differenceOf(spell.colour, held.colour) > toleranceOf(held.colour)) {
                steps.push_back({still.cell, held, spell});
            }
            extend(held, spell);
            rival = {};
            continue;
        }
        if (rival.isKnown && !isOtherColour(spell.colour, rival.colour)) {
            extend(rival, spell);
        } else if (!still.isUnderPerson || spell.seen > rival.seen) {
            rival = spell;
        }
        if (rival.seen >= stay || (!held.isKnown && still.first == 0 && rival.seen >= shortestOpening)) {
            if (held.isKnown) {
                steps.push_back({still.cell, held, rival});
            }
            held = std::exchange(rival, {});
        }
    }
    return steps;
}

std::vector<CellStep> LastingPicture::unfinishedSteps(Seconds end, Seconds stay) const {
    std::vector<CellStep> steps;
    for (int cell = 0; cell < std::ssize(m_cells); ++cell) {
        const auto& [held, rival] = m_cells[cell];
        if (held.isKnown && rival.isKnown && rival.seen >= stay && end - rival.last < shortestOpening) {
            steps.push_back({cell, held, rival});
        }
    }
    return steps;
}

} // namespace stakeout::perception
