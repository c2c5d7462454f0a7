#include "perception/enhancement.h"

#include "perception/motion/light.h"
#include "perception/statistics.h"

#include <numeric>

namespace stakeout::perception {
namespace {

constexpr int probesAcross = 40;
constexpr double darkestShare = 0.003;
constexpr double brightestShare = 0.01;

constexpr double stretchedRange = 170;
constexpr double stretchedCentre = 115;
constexpr double squeezedSlope = 0.12;
constexpr double leastUsefulGain = 1.25;
// Beyond these there is only more noise.
constexpr double mostStretchGain = 4;
constexpr double mostLift = 8;
constexpr double brightestMiddleToLift = 65;
constexpr double liftedMiddle = 110;

constexpr Seconds betweenReviews{300};
/// Whatever is darker or brighter than a plain scene should cross it before the curve changes.
constexpr Seconds longestSqueezed{10};
/// When the median moves by this factor, the light has been switched.
constexpr double switchedLightRatio = 1.8;
/// Keeps that factor from being chance near black.
constexpr double switchedLightFloor = 8;

// As the curve amplifies it.
constexpr double noiseToDenoise = 3.5;
constexpr double noiseToStopDenoising = 2;
constexpr double noiseLearningRate = 0.05;
constexpr double denoisingSigma = 0.8;

LevelRange levelRangeOf(const Planes& picture) {
    std::vector<uchar> levels;
    for (const cv::Mat& plane : picture) {
        cv::Mat probes;
        cv::resize(plane, probes, {probesAcross, probesAcross});
        std::copy_if(probes.datastart, probes.dataend, std::back_inserter(levels), std::not_fn(isClipped));
    }
    return levels.empty() ? LevelRange()
                          : LevelRange{double(quantile(levels, darkestShare)),
                                       double(quantile(levels, 1 - brightestShare)), double(median(levels))};
}

LevelRange joined(LevelRange a, LevelRange b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high), b.middle};
}

double gainFor(LevelRange range) {
    const double gain = range.high < range.low ? 1 : stretchedRange / (range.high - range.low + 1);
    return gain < leastUsefulGain ? 1 : std::min(gain, mostStretchGain);
}

/// The step in level from a pixel to the next, at fixed places.
std::vector<int> probedSteps(const cv::Mat& plane) {
    std::vector<int> steps;
    for (int row = 0; row < probesAcross; ++row) {
        const uchar* levels = plane.ptr(row * plane.rows / probesAcross);
        for (int column = 0; column < probesAcross; ++column) {
            const int x = column * (plane.cols - 1) / probesAcross;
            steps.push_back(levels[x] - levels[x + 1]);
        }
    }
    return steps;
}

/// From how the steps changed, which leaves out light and texture. A trimmed mean leaves out what moved.
double noiseBetween(const std::vector<int>& steps, const std::vector<int>& laterSteps) {
    constexpr double keptShare = 0.7;
    // Of that share of the sum of four pixels' Gaussian noise.
    constexpr double meanInDeviations = 0.95;
    std::vector<int> changes(steps.size());
    std::ranges::transform(steps, laterSteps, changes.begin(), [](int a, int b) { return std::abs(a - b); });
    const auto kept = std::ptrdiff_t(keptShare * double(changes.size()));
    std::ranges::nth_element(changes, changes.begin() + kept);
    return std::reduce(changes.begin(), changes.begin() + kept) / double(kept) / meanInDeviations;
}

} // namespace

double Enhancement::stretched(double level) const {
    return std::clamp(gain * level + offset, squeezedSlope * level, 255 - squeezedSlope * (255 - level));
}

double Enhancement::operator()(double level) const {
    const double linear = stretched(level);
    return lift * linear / (1 + (lift - 1) * linear / 255);
}

cv::Mat Enhancement::applied(const cv::Mat& image) const {
    if (gain == 1 && lift == 1 && !denoises) {
        return image;
    }
    std::array<uchar, 256> table{};
    for (int level = 0; level < std::ssize(table); ++level) {
        table[level] = cv::saturate_cast<uchar>((*this)(level));
    }
    cv::Mat enhanced;
    cv::LUT(image, table, enhanced);
    if (denoises) {
        cv::GaussianBlur(enhanced, enhanced, {}, denoisingSigma);
    }
    return enhanced;
}

Planes Enhancement::applied(Planes planes) const {
    for (cv::Mat& plane : planes) {
        plane = applied(plane);
    }
    return planes;
}

Enhancer::Enhancer(const std::vector<Planes>& samples) {
    std::vector<double> noises;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        m_range = joined(m_range, levelRangeOf(samples[i]));
        if (i > 0) {
            noises.push_back(
                noiseBetween(probedSteps(greenOrGrey(samples[i - 1])), probedSteps(greenOrGrey(samples[i]))));
        }
    }
    m_noise = noises.empty() ? 0 : median(noises);
    chooseCurve();
}

Enhancement Enhancer::see(const Planes& picture, Seconds time) {
    followLevels(levelRangeOf(picture), time);
    followNoise(greenOrGrey(picture));
    return m_enhancement;
}

void Enhancer::followLevels(const LevelRange& range, Seconds time) {
    const auto [dimmer, brighter] = std::minmax(range.middle, m_middle);
    const bool hasSwitched = brighter + switchedLightFloor > switchedLightRatio * (dimmer + switchedLightFloor);
    m_fittedAt = m_enhancement.squeezes(range.low) || m_enhancement.squeezes(range.high) ? m_fittedAt : time;
    const bool isDue = time >= m_reviewedAt + betweenReviews;
    m_range = hasSwitched ? range : joined(m_range, range);
    const auto [lesserGain, greaterGain] = std::minmax({gainFor(m_range), m_enhancement.gain});
    if (hasSwitched || time > m_fittedAt + longestSqueezed || (isDue && greaterGain >= leastUsefulGain * lesserGain)) {
        m_fittedAt = time;
        chooseCurve();
    }
    if (isDue) {
        m_range = range;
        m_reviewedAt = time;
    }
}

void Enhancer::followNoise(const cv::Mat& plane) {
    if (const std::vector<int> previous = std::exchange(m_steps, probedSteps(plane)); !previous.empty()) {
        m_noise = std::lerp(m_noise, noiseBetween(previous, m_steps), noiseLearningRate);
    }
    const double slope = m_enhancement(m_middle + 1) - m_enhancement(m_middle);
    m_enhancement.denoises = slope * m_noise > (m_enhancement.denoises ? noiseToStopDenoising : noiseToDenoise);
}

void Enhancer::chooseCurve() {
    m_middle = m_range.middle;
    m_enhancement.gain = gainFor(m_range);
    const double centre = m_enhancement.gain * std::midpoint(m_range.low, m_range.high);
    m_enhancement.offset = m_enhancement.gain == 1 ? 0 : std::min(0.0, stretchedCentre - centre);
    const double middle = std::max(1.0, m_enhancement.stretched(m_middle));
    const double lift = liftedMiddle * (255 - middle) / (middle * (255 - liftedMiddle));
    m_enhancement.lift = middle > brightestMiddleToLift ? 1 : std::min(lift, mostLift);
}

} // namespace stakeout::perception
