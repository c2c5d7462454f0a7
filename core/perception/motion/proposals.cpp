#include "perception/motion/proposals.h"

#include "perception/motion/box_cover.h"

namespace stakeout::perception {
namespace {

// Relative to the usual person.
constexpr double widestPerson = 1.6;
constexpr double tallestPerson = 1.2;
constexpr double shortestBehind = 0.7;
constexpr double shortestPerson = 0.5;
constexpr double wholePerson = 0.75;
constexpr double lowThing = 0.35;
constexpr double widestRail = 0.3;
constexpr double smallestArea = 0.01;

constexpr double mostLevelEdgesOfCrowds = 0.52;
constexpr double limbsRigidity = -0.05;
// Shares of a box that a blob fills.
constexpr double compactFill = 0.5;
constexpr double uprightFill = 0.6;
constexpr double leastJoinedFill = 0.45;
constexpr double vehicleFill = 0.7;
constexpr double inTrafficScore = 0.7;

/// Counts a mask's pixels in any box in constant time.
class MaskSums {
public:
    explicit MaskSums(const cv::Mat& mask) : m_size(mask.size()) { cv::integral(mask & 1, m_sums, CV_32S); }

    double shareOf(const Box& box) const {
        const cv::Rect r = cv::Rect(cvRound(box.x), cvRound(box.y), cvRound(box.w), cvRound(box.h));
        const cv::Rect in = r & cv::Rect({}, m_size);
        return double(m_sums(in.br()) - m_sums(in.y, in.br().x) - m_sums(in.br().y, in.x) + m_sums(in.tl())) /
               std::max(1, r.area());
    }

    bool hasSolid(double width, double height) const {
        const int step = std::max(1, int(height / 8));
        for (int y = 0; y + height <= m_size.height; y += step) {
            for (int x = 0; x + width <= m_size.width; x += step) {
                if (shareOf({double(x), double(y), width, height}) > 0.96) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    cv::Size m_size;
    cv::Mat_<int> m_sums;
};

/// People leave gaps between heads and between legs; a vehicle is one slab.
bool isVehicle(const Blob& blob, double height) {
    const MaskSums sums(blob.mask);
    return sums.hasSolid(0.95 * height, 0.7 * height) || sums.hasSolid(1.3 * height, 0.35 * height);
}

/// Explains a blob as people of the expected height, each placed where they cover most of what the rest do not.
class Crowd {
public:
    Crowd(const Blob& blob, const PersonHeights& heights) : m_blob(blob), m_heights(heights), m_all(blob.mask) {}

    std::vector<Proposal> people() {
        constexpr std::size_t largestCrowd = 16;
        while (m_people.size() < largestCrowd) {
            const Proposal next = bestPlace(m_people.size());
            if (next.score < 0.3) {
                break;
            }
            m_people.push_back(next);
            for (std::size_t i = 0; m_people.size() > 1 && i < m_people.size(); ++i) {
                m_people[i] = bestPlace(i);
            }
        }
        for (Proposal& person : m_people) {
            person.box.x += m_blob.rect.x;
            person.box.y += m_blob.rect.y;
            person.score = std::min(0.8, 0.2 + person.score);
        }
        return m_people;
    }

private:
    Proposal bestPlace(std::size_t moved) const {
        cv::Mat rest = m_blob.mask.clone();
        for (std::size_t i = 0; i < m_people.size(); ++i) {
            if (i != moved) {
                rest(pixelsOf(m_people[i].box, rest.size())) = 0;
            }
        }
        const MaskSums unexplained(rest);
        Proposal best{{}, Kind::Person, -1};
        const int step = std::max(1, int(m_heights.heightAt(m_blob.rect.br().y) / 25));
        for (int feet = rest.rows + 3 * step; feet > 0; feet -= step) {
            const double h = m_heights.heightAt(m_blob.rect.y + feet);
            // From a low camera, a far smaller person would fit into any head.
            const bool mayStandBehind = h > shortestBehind * m_heights.heightAt(m_blob.rect.br().y);
            for (int x = 0; x < rest.cols && feet > 0.7 * std::min(h, double(rest.rows)); x += step) {
                if (!mayStandBehind && m_all.shareOf({x - 0.15 * h, double(feet), 0.3 * h, 0.2 * h}) > 0.4) {
                    continue;
                }
                const Box box{x - m_heights.breadth() * h / 2, feet - h, m_heights.breadth() * h, h};
                const double score = 0.7 * unexplained.shareOf(box) +
                                     0.3 * unexplained.shareOf({x - 0.1 * h, box.y, 0.2 * h, h}) +
                                     0.15 * (m_all.shareOf({x - 0.05 * h, box.y, 0.1 * h, 0.15 * h}) - 1);
                if (score > best.score) {
                    best = {box, Kind::Person, score};
                }
            }
        }
        return best;
    }

    const Blob& m_blob;
    const PersonHeights& m_heights;
    MaskSums m_all;
    std::vector<Proposal> m_people;
};

/// A blob that is no person is one vehicle, unless several explain it better.
std::vector<Proposal> vehiclesIn(const Blob& blob, const Proposal& whole, const KnownAbout& known) {
    const bool mayBeTraffic = whole.shape.levelEdges > mostLevelEdgesOfPeople && known.rigidity > limbsRigidity &&
                              (!known.isOneThing || blob.fill() <= compactFill);
    const std::vector<Box> boxes = mayBeTraffic ? coveringBoxes(blob) : std::vector<Box>();
    if (boxes.size() < 2) {
        return {whole};
    }
    std::vector<Proposal> vehicles;
    for (const Box& box : boxes) {
        const ShapeCues shape{.count = 1,
                              .logAspect = std::log(box.w / box.h),
                              .fill = vehicleFill,
                              .levelEdges = whole.shape.levelEdges};
        vehicles.push_back({box, Kind::Vehicle, inTrafficScore, shape});
    }
    return vehicles;
}

void mergeInto(cv::Rect& rect, cv::Mat& mask, const cv::Rect& otherRect, const cv::Mat& otherMask) {
    const cv::Rect both = rect | otherRect;
    cv::Mat merged = cv::Mat::zeros(both.size(), CV_8U);
    mask.copyTo(merged(rect - both.tl()));
    merged(otherRect - both.tl()) |= otherMask;
    rect = both;
    mask = merged;
}

bool areFragments(const Blob& a, const Blob& b, const PersonHeights& heights) {
    const cv::Rect both = a.rect | b.rect;
    const double height = heights.heightAt(both.br().y);
    // From a low camera, anything above a scrap fits into a person who would stand on that scrap.
    const auto [lesser, greater] = std::minmax({a.rect.area(), b.rect.area()});
    const int gap = both.height - a.rect.height - b.rect.height;
    if (gap > std::sqrt(lesser) || lesser + greater < leastJoinedFill * both.area()) {
        return false;
    }
    return a.cause == Blob::Cause::Thing && b.cause == Blob::Cause::Thing && both.height < 1.12 * height &&
           both.width < widestPerson * heights.breadth() * height &&
           std::min(a.rect.height, b.rect.height) < 0.7 * height &&
           both.width < a.rect.width + b.rect.width + 0.05 * height &&
           both.height < a.rect.height + b.rect.height + widestRail * height;
}

} // namespace

void joinFragments(std::vector<Blob>& blobs, const PersonHeights& heights) {
    for (std::size_t i = 0; heights.isKnown() && i < blobs.size(); ++i) {
        for (std::size_t j = i + 1; j < blobs.size(); ++j) {
            if (areFragments(blobs[i], blobs[j], heights)) {
                mergeInto(blobs[i].rect, blobs[i].mask, blobs[j].rect, blobs[j].mask);
                mergeInto(blobs[i].extent, blobs[i].extentMask, blobs[j].extent, blobs[j].extentMask);
                blobs.erase(blobs.begin() + std::ptrdiff_t(j));
                j = i;
            }
        }
    }
}

std::vector<Proposal> proposalsIn(const Blob& blob, const PersonHeights& heights, const cv::Mat& grey,
                                  const KnownAbout& known) {
    const Box box = boxOf(blob.rect);
    ShapeCues shape{.count = 1,
                    .logAspect = std::log(box.w / box.h),
                    .fill = blob.fill(),
                    .levelEdges = levelEdgeShare(grey, blob.rect, blob.mask),
                    .personShaped = isShapedLikeAPerson(blob) ? 1.0 : 0.0,
                    .shadowy = blob.mayBeShadow ? 1.0 : 0.0};
    if (!heights.isKnown()) {
        // A queue seen along its length narrows towards the top too, but it is seldom so straight.
        const bool isPerson =
            shape.personShaped > 0 && (shape.levelEdges < mostLevelEdgesOfCrowds || blob.fill() > uprightFill);
        return isPerson ? std::vector<Proposal>{{box, Kind::Person, 0.8, shape}}
                        : vehiclesIn(blob, {box, Kind::Vehicle, 0.8, shape}, known);
    }
    const double height = heights.heightAt(box.bottom());
    if (blob.area() < smallestArea * height * height) {
        return {};
    }
    if (isVehicle(blob, height)) {
        shape.slab = 1;
        return vehiclesIn(blob, {box, Kind::Vehicle, 0.9, shape}, known);
    }
    if (box.h < shortestPerson * height) {
        shape.low = std::max(box.w, box.h) < lowThing * height ? 1 : 0;
        return {{box, Kind::Object, box.w < 2.5 * box.h && !blob.mayBeShadow ? 0.6 : 0.3, shape}};
    }
    if (box.w < widestPerson * heights.breadth() * height && box.h < tallestPerson * height) {
        return {{box, Kind::Person, box.h > wholePerson * height ? 0.9 : 0.55, shape}};
    }
    if (known.rigidity > 0 || shape.levelEdges > mostLevelEdgesOfCrowds) {
        return vehiclesIn(blob, {box, Kind::Vehicle, 0.8, shape}, known);
    }
    return Crowd(blob, heights).people();
}

} // namespace stakeout::perception
