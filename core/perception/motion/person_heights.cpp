#include "perception/motion/person_heights.h"

#include "perception/motion/heads.h"
#include "perception/statistics.h"

namespace stakeout::perception {
namespace {

/// The head is over the hips and the chest is as broad as they are, which people in line seldom manage.
bool isOnePerson(const Blob& blob) {
    // In the person's height, but for the chest's share of the hips.
    constexpr double mostLean = 0.06;
    constexpr double broadestChest = 0.4;
    constexpr double leastChestShare = 0.8;
    if (!isShapedLikeAPerson(blob)) {
        return false;
    }
    const double height = blob.rect.height;
    const auto band = [&](double from, double to) {
        const cv::Mat rows = blob.mask.rowRange(int(from * height), int(to * height));
        const cv::Moments moments = cv::moments(rows, true);
        return std::pair(moments.m10 / std::max(1.0, moments.m00) / height, moments.m00 / rows.rows / height);
    };
    const double head = band(0, 0.12).first;
    const double chest = band(0.22, 0.36).second;
    const auto [middle, hips] = band(0.45, 0.6);
    return std::abs(head - middle) < mostLean && chest > leastChestShare * hips && chest < broadestChest;
}

} // namespace

bool isShapedLikeAPerson(const Blob& blob) {
    const int height = blob.rect.height;
    if (height < 18 || height < 1.7 * blob.rect.width || height > 5 * blob.rect.width) {
        return false;
    }
    const auto widthBetween = [&](double from, double to) {
        return cv::mean(blob.mask.rowRange(int(from * height), int(to * height)))[0];
    };
    return blob.fill() > 0.35 && blob.fill() < 0.85 && widthBetween(0, 0.14) < 0.68 * widthBetween(0.22, 0.5);
}

double levelEdgeShare(const cv::Mat& grey, const cv::Rect& rect, const cv::Mat& mask) {
    cv::Mat across;
    cv::Mat down;
    cv::Sobel(grey(rect), across, CV_16S, 1, 0);
    cv::Sobel(grey(rect), down, CV_16S, 0, 1);
    const double level = cv::norm(down, cv::NORM_L2SQR, mask) + 1;
    return level / (level + cv::norm(across, cv::NORM_L2SQR, mask) + 1);
}

std::vector<cv::Rect> wholePeopleIn(const Blob& blob, const cv::Mat& grey) {
    constexpr double narrowestGroupInHeights = 0.55;
    constexpr double leastShareOfGroupHeight = 0.6;
    if (blob.cause != Blob::Cause::Thing) {
        return {};
    }
    std::vector<cv::Rect> people = peopleUnderHeads(blob);
    if (people.size() < 2 && isOnePerson(blob)) {
        people = {blob.rect};
    } else if (people.size() == 1 && blob.rect.width < narrowestGroupInHeights * people[0].height) {
        // Too narrow for a group and no whole person, it is a part of someone.
        return {};
    }
    std::erase_if(people, [&](const cv::Rect& person) {
        return person.height <= leastShareOfGroupHeight * blob.rect.height ||
               levelEdgeShare(grey, person, blob.mask(person - blob.rect.tl())) >= mostLevelEdgesOfPeople;
    });
    return people;
}

void PersonHeights::learn(const std::vector<cv::Rect>& people) {
    constexpr std::size_t fewestExamples = 4;
    constexpr std::size_t mostExamples = 300;
    const cv::Rect inner(2, 2, m_picture.width - 4, m_picture.height - 4);
    bool learned = false;
    for (const cv::Rect& person : people) {
        // Someone who stands still is one example, not hundreds.
        const auto isRepeat = [&](const cv::Rect& seen) {
            return (seen & person).area() > 0.8 * (seen | person).area();
        };
        if ((person & inner) == person && std::ranges::none_of(m_examples, isRepeat)) {
            m_examples.push_back(person);
            learned = true;
        }
    }
    while (m_examples.size() > mostExamples) {
        m_examples.pop_front();
    }
    if (learned && m_examples.size() >= fewestExamples) {
        fit();
    }
}

double PersonHeights::heightAt(double feet) const {
    return std::max(0.3 * m_typical, m_typical + m_slope * (feet - m_typicalFeet));
}

/// Medians of slopes and of heights, since some examples are half a person or two in line.
void PersonHeights::fit() {
    // In a person's heights.
    constexpr double leastRowsApart = 0.25;
    constexpr double birdShare = 0.35;
    constexpr double sameRow = 0.04;

    std::vector<double> slopes;
    std::vector<double> values;
    for (std::size_t i = 0; i < m_examples.size(); ++i) {
        const cv::Rect& a = m_examples[i];
        values.push_back(a.br().y);
        for (std::size_t apart = 1; apart <= i; apart *= 3) {

            const cv::Rect& b = m_examples[i - apart];
            const auto [shorter, taller] = std::minmax(a.height, b.height);
            if (std::abs(a.br().y - b.br().y) > leastRowsApart * taller && shorter > birdShare * m_typical) {
                slopes.push_back(double(a.height - b.height) / (a.br().y - b.br().y));
            }
        }
    }
    m_typicalFeet = median(values);
    // Where most walk along one row, those off it are mostly errors.
    const auto onThatRow = std::ranges::count_if(m_examples, [&](const cv::Rect& rect) {
        return std::abs(rect.br().y - m_typicalFeet) < sameRow * rect.height;
    });
    const bool isSlopeKnown = slopes.size() >= 3 && 2 * onThatRow < std::ssize(m_examples);
    m_slope = isSlopeKnown ? std::clamp(median(slopes), 0.0, 1.5) : 0;
    std::ranges::transform(m_examples, values.begin(),
                           [&](const cv::Rect& rect) { return rect.height - m_slope * (rect.br().y - m_typicalFeet); });
    // Birds and scraps of people are shaped like people too, and outnumber them, so the larger count for more.
    m_typical = sizeWeightedQuantile(values, 0.5);
    std::ranges::transform(m_examples, values.begin(),
                           [](const cv::Rect& rect) { return double(rect.width) / rect.height; });
    m_breadth = std::max(0.33, median(values));
}

} // namespace stakeout::perception
