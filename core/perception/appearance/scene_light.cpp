#include "perception/appearance/scene_light.h"

#include <array>
#include <cmath>

namespace stakeout::perception {
namespace {

/// Added to each level, so that the noise of dark pixels does not pass for colour.
constexpr float darkLevel = 8;
constexpr int lightGridSide = 20;
/// The width of the kernel that finds the commonest tint, and the strongest tint that may be a cast.
constexpr float tintBandwidth = 0.15F;
constexpr float strongestCast = 0.35F;
constexpr int meanShiftSteps = 4;

} // namespace

LogColour logColourOf(const cv::Vec3b& bgr) {
    static const auto logs = [] {
        std::array<float, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level) {
            table[level] = std::log(float(level) + darkLevel);
        }
        return table;
    }();
    const float blue = logs[bgr[0]];
    const float green = logs[bgr[1]];
    const float red = logs[bgr[2]];
    return {(blue + 2 * green + red) / 4, red - green, (red + green) / 2 - blue};
}

cv::Vec3b colourAround(const cv::Mat& image, cv::Point2f centre, cv::Size2f cell) {
    const auto within = [](float place, int length) { return int(std::clamp(place, 0.0F, float(length - 1))); };
    const std::ptrdiff_t step = image.channels() / 3;
    int blue = 2;
    int green = 2;
    int red = 2;
    for (const float down : {-0.25F, 0.25F}) {
        for (const float across : {-0.25F, 0.25F}) {
            const uchar* pixel = image.ptr(within(centre.y + down * cell.height, image.rows),
                                           within(centre.x + across * cell.width, image.cols));
            blue += pixel[0];
            green += pixel[step];
            red += pixel[2 * step];
        }
    }
    return {uchar(blue / 4), uchar(green / 4), uchar(red / 4)};
}

ColourBalance::ColourBalance(const SceneLight& light) {
    // logColourOf, turned round, for a colour of no lightness.
    const float green = light.grey[2] / 4 - 3 * light.grey[1] / 8;
    const float red = green + light.grey[1];
    const float blue = (red + green) / 2 - light.grey[2];
    m_gains = {std::exp(-blue), std::exp(-green), std::exp(-red)};
}

SceneLight lightOf(const cv::Mat& image) {
    const cv::Size2f cell(float(image.cols) / lightGridSide, float(image.rows) / lightGridSide);
    std::vector<LogColour> colours;
    for (int row = 0; row < lightGridSide; ++row) {
        for (int column = 0; column < lightGridSide; ++column) {
            const cv::Point2f centre((float(column) + 0.5F) * cell.width, (float(row) + 0.5F) * cell.height);
            colours.push_back(logColourOf(colourAround(image, centre, cell)));
        }
    }
    // The darker half is shade, night sky or a black border.
    std::ranges::nth_element(colours, colours.begin() + std::ssize(colours) / 2, std::greater(),
                             [](const LogColour& colour) { return colour[0]; });
    colours.resize(colours.size() / 2);

    cv::Vec2f tint(0, 0);
    for (int step = 0; step < meanShiftSteps; ++step) {
        cv::Vec2f sum(0, 0);
        float total = 1;
        for (const LogColour& colour : colours) {
            const cv::Vec2f own(colour[1], colour[2]);
            const float weight = std::exp(-(own - tint).dot(own - tint) / (2 * tintBandwidth * tintBandwidth));
            sum += weight * own;
            total += weight;
        }
        tint = sum / total;
    }
    tint *= strongestCast / std::max(strongestCast, float(cv::norm(tint)));
    return {{float(cv::mean(colours)[0]), tint[0], tint[1]}};
}

} // namespace stakeout::perception
