#include "scene/colours.h"

#include "scene/probability.h"

#include <array>
#include <cmath>
#include <map>
#include <span>
#include <string_view>

namespace stakeout {
namespace {

constexpr int neutralShades = 7;
constexpr std::array<int, neutralShades - 1> neutralLimits{30, 62, 100, 140, 180, 215};

/// A range of hues, which has a dark shade and a light one.
struct HueBand {
    double endDegrees;
    int lightFrom;
    std::string_view dark;
    std::string_view light;
};

constexpr std::array<HueBand, 8> hueBands{{{14, 130, "red", "red"},
                                           {42, 175, "brown", "orange"},
                                           {70, 130, "green", "yellow"},
                                           {170, 130, "green", "green"},
                                           {212, 130, "blue", "blue"},
                                           {255, 130, "blue", "blue"},
                                           {305, 130, "purple", "purple"},
                                           {335, 150, "purple", "pink"}}};
constexpr int paleRedShade = neutralShades + 2 * int(hueBands.size());
constexpr int tanShade = paleRedShade + 1;
static_assert(tanShade + 1 == shadeCount);

std::string_view colourOfShade(int shade) {
    constexpr std::array<std::string_view, neutralShades> neutrals{"black", "black", "grey", "grey",
                                                                   "grey",  "white", "white"};
    if (shade < neutralShades) {
        return neutrals[shade];
    }
    if (shade >= paleRedShade) {
        return shade == paleRedShade ? "pink" : "brown";
    }
    const HueBand& band = hueBands[(shade - neutralShades) / 2];
    return (shade - neutralShades) % 2 == 0 ? band.dark : band.light;
}

double hueDegrees(int red, int green, int blue, int most, double chroma) {
    if (most == red) {
        return 60 * (green - blue) / chroma + (green < blue ? 360 : 0);
    }
    return most == green ? 120 + 60 * (blue - red) / chroma : 240 + 60 * (red - green) / chroma;
}

constexpr double vividWeight = 1.8;
/// The share of a thing at which it is as likely as not to be called by that colour.
constexpr double evenColourShare = 0.36;
constexpr double colourSharpness = 12;
constexpr double leastColourProbability = 0.1;

/// Only the chief colour is named: a top that is both black and blue says nothing.
void addColour(std::span<const float> histograms, const QString& suffix, const Tracklet& tracklet,
               std::vector<Label>& labels) {
    std::map<std::string_view, double> shares;
    double total = 0;
    for (std::size_t i = 0; i < histograms.size(); ++i) {
        const int shade = int(i % shadeCount);
        // Windows, tyres and shade put black, grey and dark blue on everything, so other hues count for more.
        const bool commonplace =
            shade < neutralShades || (shade % 2 == neutralShades % 2 && colourOfShade(shade) == "blue");
        const double weight = double(histograms[i]) * histograms[i] * (commonplace ? 1 : vividWeight);
        shares[colourOfShade(shade)] += weight;
        total += weight;
    }
    const auto [colour, share] = *std::ranges::max_element(shares, {}, [](const auto& each) { return each.second; });
    const double probability = sigmoid(float(colourSharpness * (share / total - evenColourShare)));
    if (probability >= leastColourProbability) {
        labels.push_back({QLatin1String(colour.data(), qsizetype(colour.size())) + suffix, tracklet.span(),
                          std::min(0.99, std::round(probability * 100) / 100)});
    }
}

} // namespace

int shadeOf(int red, int green, int blue) {
    const int most = std::max({red, green, blue});
    const int chroma = most - std::min({red, green, blue});
    if (chroma < std::max(25, most / 5)) {
        return int(std::ranges::upper_bound(neutralLimits, (red + 2 * green + blue) / 4) - neutralLimits.begin());
    }
    const auto found =
        std::ranges::upper_bound(hueBands, hueDegrees(red, green, blue, most, chroma), {}, &HueBand::endDegrees);
    const int band = int((found - hueBands.begin()) % std::ssize(hueBands));
    const bool light = most >= hueBands[band].lightFrom;
    if (band <= 1 && most >= 175 && chroma < 0.38 * most) {
        return band == 0 ? paleRedShade : tanShade;
    }
    return neutralShades + 2 * band + (light ? 1 : 0);
}

int shadeOfPaint(int red, int green, int blue) {
    constexpr int faintestBluePaint = 37;
    const int shade = shadeOf(red, green, blue);
    const bool isSkylit = blue - red < faintestBluePaint && colourOfShade(shade) == "blue";
    const int grey = (red + 2 * green + blue) / 4;
    return isSkylit ? shadeOf(grey, grey, grey) : shade;
}

std::vector<Label> colourLabels(const Tracklet& tracklet) {
    const std::span<const float> appearance = tracklet.appearance;
    std::vector<Label> labels;
    if (std::ssize(appearance) != 2 * shadeCount) {
        return labels;
    }
    if (kindOf(tracklet.likeliestClass()) == Kind::Person) {
        addColour(appearance.first(shadeCount), QStringLiteral(" top"), tracklet, labels);
        addColour(appearance.last(shadeCount), QStringLiteral(" bottom"), tracklet, labels);
    } else {
        addColour(appearance, {}, tracklet, labels);
    }
    std::ranges::stable_sort(labels, std::greater(), &Label::probability);
    return labels;
}

} // namespace stakeout
