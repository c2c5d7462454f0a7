#include "perception/changes/picture_change.h"

#include "perception/changes/lasting_picture.h"
#include "perception/images.h"
#include "scene/probability.h"

#include <numeric>

namespace stakeout::perception {
namespace {

// Light multiplies, so levels are compared by their logarithms.
constexpr float sameRatio = 0.13F;
constexpr float deepestShade = 0.9F;
/// Of the two cells' tolerances together.
constexpr float faintestEdge = 0.55F;
constexpr double keptEdgeStrength = 0.3;
constexpr int fewestInnerEdges = 8;
/// Light falls on this share of the surroundings too, or on half of those of the same colour.
constexpr double litSurroundings = 0.12;
constexpr int mostWitnesses = 160;
constexpr int fewestChangedCells = 3;

float logLevel(std::uint8_t level) {
    // The offset keeps noise in the dark from counting as a great ratio.
    static const auto table = [] {
        std::array<float, 256> logs{};
        for (std::size_t i = 0; i < logs.size(); ++i) {
            logs[i] = std::log(float(i) + 10);
        }
        return logs;
    }();
    return table[level];
}

/// Counts of pairs of neighbouring cells.
struct EdgeCounts {
    int pairs = 0;
    /// With an edge between them in only one of the pictures, and in both.
    int novel = 0;
    int kept = 0;
    /// The novel ones that are in the earlier picture.
    int vanished = 0;

    double novelShare() const { return double(novel) / std::max(1, novel + kept); }
};

class PairComparison {
public:
    explicit PairComparison(const PicturePair& pair)
        : m_pair(pair), m_width(pair.size.width()),
          m_box(pair.box.x(), pair.box.y(), pair.box.width(), pair.box.height()),
          m_changed(pair.size.height(), m_width, std::uint8_t(0)) {
        for (const int cell : pair.stepped) {
            if (isOtherColour(pair.before[cell], pair.after[cell]) &&
                !(pair.mayBeOffset &&
                  (isNearby(pair.before, pair.after, cell) || isNearby(pair.after, pair.before, cell)))) {
                m_changed(placeOf(cell)) = 1;
                m_changedCells.push_back(cell);
            }
        }
        std::erase_if(m_changedCells, [this](int cell) { return !m_box.contains(placeOf(cell)); });
    }

    std::vector<PictureChange> changes() {
        // A thing that is larger than the box changes the surroundings as light does, but brings edges of its own.
        cv::Mat1b inner;
        cv::erode(m_changed, inner, {});
        EdgeCounts within;
        for (const int cell : m_changedCells) {
            forEachNeighbour(cell, [&](int next) {
                if (next > cell && inner(placeOf(cell)) != 0 && inner(placeOf(next)) != 0) {
                    countEdge(cell, next, within);
                }
            });
        }
        if (within.novel < fewestInnerEdges || within.novelShare() < 0.6 || 6 * within.novel < within.pairs) {
            dropLightOfSurroundings();
        }
        return takePatches();
    }

private:
    using Ratio = std::array<float, 3>;

    cv::Point placeOf(int cell) const { return {cell % m_width, cell / m_width}; }

    Ratio ratioAt(int cell) const {
        const auto along = [&](int i) { return logLevel(m_pair.after[cell][i]) - logLevel(m_pair.before[cell][i]); };
        return {along(0), along(1), along(2)};
    }

    /// Ground of a strong colour that is somewhat darker or brighter, and of the very same colour.
    bool isShade(int cell) const {
        const Ratio ratio = ratioAt(cell);
        const CellColour& ground =
            std::max(m_pair.before[cell], m_pair.after[cell], [](auto& a, auto& b) { return a[1] < b[1]; });
        return 4 * tintOf(ground) > std::ranges::max(ground) && std::abs(ratio[1]) < deepestShade &&
               std::ranges::max(ratio) - std::ranges::min(ratio) < 0.05F + 0.25F * std::abs(ratio[1]);
    }

    /// Whether one picture's cell lies between the other's and halfway to its neighbours (Birchfield and Tomasi).
    bool isNearby(const std::vector<CellColour>& one, const std::vector<CellColour>& other, int cell) const {
        CellColour least = other[cell];
        CellColour most = least;
        const cv::Rect around = grownRect({placeOf(cell), cv::Size(1, 1)}, 1, m_changed.size());
        for (int i = 0; i < around.area(); ++i) {
            const CellColour& neighbour = other[(around.y + i / around.width) * m_width + around.x + i % around.width];
            for (const int channel : {0, 1, 2}) {
                const auto halfway = std::uint8_t((neighbour[channel] + other[cell][channel]) / 2);
                least[channel] = std::min(least[channel], halfway);
                most[channel] = std::max(most[channel], halfway);
            }
        }
        const auto nearest = [&](int channel) { return std::clamp(one[cell][channel], least[channel], most[channel]); };
        return !isOtherColour(one[cell], {nearest(0), nearest(1), nearest(2)});
    }

    /// The four that share a side with it.
    template <typename Visit>
    void forEachNeighbour(int cell, const Visit& visit) const {
        const cv::Point place = placeOf(cell);
        for (const cv::Point step : {cv::Point(1, 0), cv::Point(0, 1), cv::Point(-1, 0), cv::Point(0, -1)}) {
            if (cv::Rect({}, m_changed.size()).contains(place + step)) {
                visit(cell + step.y * m_width + step.x);
            }
        }
    }

    /// Light makes an edge stronger or fainter. A thing brings new edges, and hides others.
    void countEdge(int cell, int next, EdgeCounts& edges) const {
        const auto strengthIn = [&](const std::vector<CellColour>& picture) {
            return float(differenceOf(picture[cell], picture[next])) /
                   float(toleranceOf(picture[cell]) + toleranceOf(picture[next]));
        };
        const bool isStrongerAfter = strengthIn(m_pair.after) > strengthIn(m_pair.before);
        const std::vector<CellColour>& strong = isStrongerAfter ? m_pair.after : m_pair.before;
        const std::vector<CellColour>& faint = isStrongerAfter ? m_pair.before : m_pair.after;
        ++edges.pairs;
        if (strengthIn(strong) < faintestEdge) {
            return;
        }
        int whole = 0;
        int shared = 0;
        for (const int channel : {0, 1, 2}) {
            const int step = strong[next][channel] - strong[cell][channel];
            whole += step * step;
            shared += step * (faint[next][channel] - faint[cell][channel]);
        }
        const bool isNovel = shared < keptEdgeStrength * whole;
        ++(isNovel ? edges.novel : edges.kept);
        edges.vanished += int(isNovel && !isStrongerAfter);
    }

    void dropLightOfSurroundings() {
        struct Witness {
            CellColour before;
            Ratio ratio;
            bool hasChanged;
        };
        std::vector<Witness> witnesses;
        const int cells = int(m_pair.before.size());
        const int step = (cells - m_box.area()) / mostWitnesses + 1;
        for (int cell = 0, outside = 0; cell < cells && cells > m_box.area(); ++cell) {
            if (!m_box.contains(placeOf(cell)) && outside++ % step == 0) {
                witnesses.push_back({m_pair.before[cell], ratioAt(cell), m_changed(placeOf(cell)) != 0});
            }
        }
        if (std::ranges::count(witnesses, true, &Witness::hasChanged) < fewestChangedCells) {
            return;
        }
        dropWhere([&](int cell) {
            const Ratio ratio = ratioAt(cell);
            int agreeing = 0;
            int alike = 0;
            int alikeAndAgreeing = 0;
            for (const Witness& witness : witnesses) {
                const auto apart = [&](int channel) { return std::abs(witness.ratio[channel] - ratio[channel]); };
                const bool agrees = witness.hasChanged && std::max({apart(0), apart(1), apart(2)}) < sameRatio;
                const bool isAlike = !isOtherColour(witness.before, m_pair.before[cell]);
                agreeing += int(agrees);
                alike += int(isAlike);
                alikeAndAgreeing += int(agrees && isAlike);
            }
            return agreeing > litSurroundings * double(witnesses.size()) ||
                   (alikeAndAgreeing >= fewestChangedCells && 2 * alikeAndAgreeing >= alike);
        });
    }

    /// The cells next to them go too, as the light's edge falls across those.
    void dropWhere(const std::function<bool(int cell)>& isLight) {
        cv::Mat1b light(m_changed.size(), 0);
        for (const int cell : m_changedCells) {
            light(placeOf(cell)) = std::uint8_t(isLight(cell));
        }
        cv::dilate(light, light, {});
        m_changed.setTo(0, light);
    }

    struct Patch {
        std::vector<int> cells;
        std::vector<int> inBox;
    };

    /// The changed cells that touch `seed`, also by their corners. They are changed no longer.
    Patch takePatch(int seed) {
        Patch patch;
        const auto take = [&](cv::Point place) {
            if (std::exchange(m_changed(place), 0) != 0) {
                patch.cells.push_back(place.y * m_width + place.x);
            }
        };
        take(placeOf(seed));
        // Breadth first: the list grows as it is read.
        for (std::size_t next = 0; next < patch.cells.size();) {
            const cv::Rect around = grownRect({placeOf(patch.cells[next++]), cv::Size(1, 1)}, 1, m_changed.size());
            for (int i = 0; i < around.area(); ++i) {
                take({around.x + i % around.width, around.y + i / around.width});
            }
        }
        std::ranges::sort(patch.cells);
        std::ranges::copy_if(patch.cells, std::back_inserter(patch.inBox),
                             [this](int cell) { return m_box.contains(placeOf(cell)); });
        return patch;
    }

    std::vector<PictureChange> takePatches() {
        std::vector<PictureChange> changes;
        for (const int seed : m_changedCells) {
            if (PictureChange change = judged(takePatch(seed)); !change.cells.empty()) {
                changes.push_back(std::move(change));
            }
        }
        return changes;
    }

    PictureChange judged(const Patch& patch) const {
        const auto cells = double(patch.inBox.size());
        const auto shaded = std::ranges::count_if(patch.inBox, [this](int cell) { return isShade(cell); });
        if (cells < fewestChangedCells || double(shaded) > 0.7 * cells) {
            return {};
        }
        EdgeCounts edges;
        for (const int cell : patch.cells) {
            forEachNeighbour(cell, [&](int next) {
                if (next > cell || !std::ranges::binary_search(patch.cells, next)) {
                    countEdge(cell, next, edges);
                }
            });
        }
        const auto size = double(patch.cells.size());
        const double novelty =
            exceeds(float(edges.novelShare()), 0.42F) * exceeds(float(edges.novel / std::sqrt(size)), 1);
        double contrast = 0;
        for (const int cell : patch.inBox) {
            contrast += double(differenceOf(m_pair.before[cell], m_pair.after[cell])) /
                        std::midpoint(toleranceOf(m_pair.before[cell]), toleranceOf(m_pair.after[cell])) / cells;
        }
        // A patch tells by filling the box, or by being a whole thing within a box that was drawn wide.
        const double filling = 1 - std::exp(-std::pow(cells / m_box.area() / 0.15, 1.5));
        const double whole = 0.7 * std::pow(cells / size, 2) * exceeds(float(cells), 10);
        return {patch.inBox, std::max(filling, whole) * exceeds(float(contrast), 1.8F) * novelty,
                3 * edges.vanished > 2 * edges.novel};
    }

    const PicturePair& m_pair;
    int m_width;
    cv::Rect m_box;
    cv::Mat1b m_changed;
    /// Those of the box.
    std::vector<int> m_changedCells;
};

} // namespace

std::vector<PictureChange> changesBetween(const PicturePair& pair) {
    return PairComparison(pair).changes();
}

} // namespace stakeout::perception
