#include "perception/motion/registration.h"

#include "perception/level_reader.h"
#include "perception/statistics.h"

namespace stakeout::perception {
namespace {

constexpr std::size_t fewestProbes = 24;
// In pixels.
constexpr double tolerableMisfit = 0.25;
/// From this on the camera is searched for on every picture, however often that was in vain.
constexpr double plainMisfit = 0.85;
constexpr double worstMisfit = 1.5;
/// A camera that has moved before is followed more closely, but not into the noise.
constexpr double leastCorrection = 0.1;
/// In levels for each pixel. Sharper edges count no more, or one car would outweigh all the ground.
constexpr double fullWeightSlope = 15;

cv::Vec2d placed(const cv::Matx23d& placement, cv::Point2d point) {
    return placement * cv::Vec3d(point.x, point.y, 1);
}

double levelAt(const cv::Mat& picture, const cv::Vec2d& place) {
    return LevelReader(picture).at({float(place[0] + 0.5), float(place[1] + 0.5)});
}

double levelAround(const cv::Mat& picture, const cv::Vec2d& place) {
    constexpr double reach = 6;
    double sum = 1;
    for (const double across : {-reach, reach}) {
        for (const double down : {-reach, reach}) {
            sum += levelAt(picture, place + cv::Vec2d(across, down));
        }
    }
    return sum / 4;
}

cv::Point2d shiftBetween(const cv::Mat& from, const cv::Mat& to) {
    std::array<cv::Mat, 2> levels;
    from.convertTo(levels[0], CV_32F, 1, -cv::mean(from)[0]);
    to.convertTo(levels[1], CV_32F, 1, -cv::mean(to)[0]);
    cv::Mat window;
    cv::createHanningWindow(window, from.size(), CV_32F);
    return cv::phaseCorrelate(levels[0], levels[1], window);
}

struct PatchShift {
    cv::Point2d centre;
    cv::Vec2d shift;
};

/// The affine field of shifts that most patches agree on. The others hold something that moves.
cv::Matx23d agreedShifts(const std::vector<PatchShift>& patches) {
    cv::Matx23d field;
    for (const int axis : {0, 1}) {
        std::vector<double> shifts(patches.size());
        std::ranges::transform(patches, shifts.begin(), [&](const PatchShift& patch) { return patch.shift[axis]; });
        field(axis, 2) = median(shifts);
    }
    for (const double scale : {8.0, 4.0, 2.0, 1.0, 0.5}) {
        cv::Matx33d normal = cv::Matx33d::eye() * 1e-9;
        cv::Matx32d target;
        for (const PatchShift& patch : patches) {
            const double weight = 1 / (1 + std::pow(cv::norm(placed(field, patch.centre) - patch.shift) / scale, 4));
            const cv::Vec3d terms(patch.centre.x, patch.centre.y, 1);
            normal += weight * terms * terms.t();
            target += weight * terms * patch.shift.t();
        }
        field = normal.solve(target, cv::DECOMP_SVD).t();
    }
    return field;
}

} // namespace

double largestShift(const cv::Matx23d& a, const cv::Matx23d& b, cv::Size picture) {
    double farthest = 0;
    for (const int x : {0, picture.width}) {
        for (const int y : {0, picture.height}) {
            farthest = std::max(farthest, cv::norm((a - b) * cv::Vec3d(x, y, 1)));
        }
    }
    return farthest;
}

Registration::Registration(const cv::Mat& reference) : m_reference(reference.clone()) {
    constexpr int cells = 20;
    const cv::Size cell(std::min(48, reference.cols / cells), std::min(48, reference.rows / cells));
    for (int i = 0; i < cells * cells && cell.width > 3 && cell.height > 3; ++i) {
        const cv::Rect rect({i % cells * reference.cols / cells, i / cells * reference.rows / cells}, cell);
        cv::Mat across;
        cv::Mat down;
        cv::Sobel(reference(rect), across, CV_32F, 1, 0, 3, 1.0 / 8);
        cv::Sobel(reference(rect), down, CV_32F, 0, 1, 3, 1.0 / 8);
        // Cells take turns, so that a shift in either direction upsets half of the probes.
        const cv::Mat slopes = cv::abs((i + i / cells) % 2 == 0 ? across : down);
        double steepest = 0;
        cv::Point place;
        cv::minMaxLoc(slopes, nullptr, &steepest, nullptr, &place);
        if (steepest >= 5) {
            const cv::Point at = rect.tl() + place;
            m_probes.push_back(
                {at, {across.at<float>(place), down.at<float>(place)}, levelAround(reference, cv::Vec2d(at.x, at.y))});
        }
    }
}

void Registration::follow(const cv::Mat& picture) {
    if (m_probes.size() < fewestProbes) {
        return;
    }
    if (hasMoved()) {
        const cv::Matx23d near = refinedByProbes(picture, m_sceneToPicture);
        if (largestShift(near, m_sceneToPicture, picture.size()) > leastCorrection &&
            misfit(picture, near) < misfit(picture, m_sceneToPicture)) {
            m_sceneToPicture = near;
        }
    }
    const double before = misfit(picture, m_sceneToPicture);
    m_stubbornMisfit = std::min(m_stubbornMisfit, before);
    if (before < std::clamp(1.3 * m_stubbornMisfit, tolerableMisfit, plainMisfit)) {
        return;
    }
    const cv::Matx23d found = refinedByProbes(picture, refinedByPatches(picture, shiftedAsAWhole(picture)));
    const bool better = fitsBetter(picture, found, before);
    m_stubbornMisfit = better ? 0 : before;
    if (better) {
        m_sceneToPicture = found;
    }
}

/// A lorry that fills the view also shifts it, but moving the scene along with it fits the edges no better.
bool Registration::fitsBetter(const cv::Mat& picture, const cv::Matx23d& placement, double before) const {
    // Where traffic and leaves cover most edges, only the remainder can fit.
    constexpr double fixedShare = 0.25;
    constexpr double plainRatio = 0.55;
    // Some placement far off always fits a little better by chance.
    constexpr double nearPixels = 3;
    constexpr double chanceRatio = 0.7;
    const double ratioOfFixed =
        misfit(picture, placement, fixedShare) / (misfit(picture, m_sceneToPicture, fixedShare) + 1e-6);
    if (before > plainMisfit && ratioOfFixed < plainRatio) {
        return true;
    }
    const bool isFar = largestShift(placement, m_sceneToPicture, picture.size()) > nearPixels;
    const bool isLenient = hasMoved() && (!isFar || ratioOfFixed < chanceRatio);
    return misfit(picture, placement) < std::min(worstMisfit, (isLenient ? 0.95 : 0.6) * before);
}

void Registration::drawOnScene(const cv::Mat& picture, cv::Mat& scene) const {
    cv::warpAffine(picture, scene, m_sceneToPicture, scene.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                   cv::BORDER_TRANSPARENT);
}

/// Each probe is judged in the light of its own surroundings, so that a cloud's shade is no shift.
std::vector<double> Registration::levelErrors(const cv::Mat& picture, const cv::Matx23d& placement) const {
    std::vector<double> errors;
    errors.reserve(m_probes.size());
    for (const Probe& probe : m_probes) {
        const cv::Vec2d place = placed(placement, probe.place);
        errors.push_back(levelAt(picture, place) * probe.surroundings / levelAround(picture, place) -
                         m_reference.at<uchar>(probe.place));
    }
    return errors;
}

double Registration::misfit(const cv::Mat& picture, const cv::Matx23d& placement, double share) const {
    std::vector<double> errors = levelErrors(picture, placement);
    for (std::size_t i = 0; i < errors.size(); ++i) {
        errors[i] = std::abs(errors[i]) / cv::norm(m_probes[i].gradient);
    }
    return quantile(errors, share);
}

/// Lucas-Kanade on the probes alone, reweighted so that those under a passer-by count for nothing. It reaches about
/// two pixels, and is exact to a few hundredths of one.
cv::Matx23d Registration::refinedByProbes(const cv::Mat& picture, cv::Matx23d guess) const {
    for (const double outlierPixels : {2.0, 1.0, 0.5, 0.3}) {
        const std::vector<double> errors = levelErrors(picture, guess);
        cv::Matx66d normal = cv::Matx66d::eye() * 1e-6;
        cv::Vec6d target;
        for (std::size_t i = 0; i < errors.size(); ++i) {
            const auto& [place, gradient, surroundings] = m_probes[i];
            const double slope = cv::norm(gradient);
            const cv::Vec2d direction = gradient / slope;
            const double pixels = errors[i] / slope;
            const double weight = std::min(slope, fullWeightSlope) / squared(1 + squared(pixels / outlierPixels));
            const cv::Vec6d terms(direction[0] * place.x, direction[0] * place.y, direction[0], direction[1] * place.x,
                                  direction[1] * place.y, direction[1]);
            normal += weight * terms * terms.t();
            target += weight * pixels * terms;
        }
        guess -= cv::Matx23d(normal.solve(target, cv::DECOMP_CHOLESKY).val);
    }
    return guess;
}

cv::Matx23d Registration::shiftedAsAWhole(const cv::Mat& picture) const {
    constexpr int side = 256;
    cv::Mat from;
    cv::Mat to;
    cv::resize(m_reference, from, {side, side}, 0, 0, cv::INTER_AREA);
    cv::resize(picture, to, {side, side}, 0, 0, cv::INTER_AREA);
    const cv::Point2d shift = shiftBetween(from, to);
    return {1, 0, shift.x * picture.cols / side, 0, 1, shift.y * picture.rows / side};
}

cv::Matx23d Registration::refinedByPatches(const cv::Mat& picture, const cv::Matx23d& guess) const {
    const int side = std::min(picture.cols, picture.rows) > 1500 ? 256 : 64;
    const cv::Rect whole({}, picture.size());
    std::vector<PatchShift> patches;
    for (std::size_t i = 0; i < fewestProbes; ++i) {
        const cv::Point centre = m_probes[i * m_probes.size() / fewestProbes].place;
        const cv::Rect rect(centre - cv::Point(side / 2, side / 2), cv::Size(side, side));
        if ((rect & whole) == rect) {
            cv::Matx23d patchToPicture = guess;
            patchToPicture(0, 2) = placed(guess, rect.tl())[0];
            patchToPicture(1, 2) = placed(guess, rect.tl())[1];
            cv::Mat patch;
            cv::warpAffine(picture, patch, patchToPicture, rect.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                           cv::BORDER_REFLECT);
            patches.push_back({centre, shiftBetween(m_reference(rect), patch)});
        }
    }
    return patches.size() < 4 ? guess : guess + agreedShifts(patches);
}

} // namespace stakeout::perception
