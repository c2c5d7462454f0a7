#include "perception/track_appearance.h"

#include "media/frame_reader.h"
#include "perception/images.h"
#include "scene/colours.h"

#include <cmath>
#include <map>
#include <numeric>

namespace stakeout::perception {
namespace {

constexpr std::size_t looksPerTracklet = 12;
/// A box that others cover by more than this is used only if the tracklet has no clearer one.
constexpr double mostCovered = 0.15;

struct AppearanceLook {
    std::size_t tracklet = 0;
    Box box;
};

/// By frame, boxes spread evenly along each tracklet's time in the picture.
std::map<Frame, std::vector<AppearanceLook>> chooseLooks(const std::vector<Tracklet>& tracklets,
                                                         const media::Footage& footage) {
    const Box picture{0, 0, double(footage.size().width()), double(footage.size().height())};
    std::map<Frame, std::vector<AppearanceLook>> looks;
    for (std::size_t i = 0; i < tracklets.size(); ++i) {
        std::vector<const TrackBox*> seen;
        for (const TrackBox& item : tracklets[i].boxes) {
            if (item.frame.value < footage.frames() && 2 * overlapArea(item.box, picture) > item.box.area()) {
                seen.push_back(&item);
            }
        }
        const std::size_t count = std::min(looksPerTracklet, seen.size());
        for (std::size_t look = 0; look < count; ++look) {
            const TrackBox& item = *seen[(2 * look + 1) * seen.size() / (2 * count)];
            looks[item.frame].push_back({i, item.box});
        }
    }
    return looks;
}

/// What stands lower in the picture is nearer the camera.
bool isCovered(const AppearanceLook& look, Frame frame, const std::vector<Tracklet>& tracklets) {
    return std::ranges::any_of(tracklets, [&](const Tracklet& other) {
        const std::optional<Box> box = other.span().contains(frame) ? other.boxAt(frame) : std::nullopt;
        return box && box->bottom() > look.box.bottom() && overlapArea(*box, look.box) > mostCovered * look.box.area();
    });
}

/// Converts only the box and the surroundings that it is compared with.
std::vector<float> appearanceIn(const media::Picture& picture, const Box& box) {
    const QRect region =
        QRectF(box.x - box.w / 2, box.y, 2 * box.w, box.h).toAlignedRect() & QRect(QPoint(), picture.size());
    QImage image = picture.image(media::Pixels::Bgr, {}, region);
    return appearanceOf(viewOf(image), {box.x - region.x(), box.y - region.y(), box.w, box.h});
}

} // namespace

void addAppearance(std::vector<Tracklet>& tracklets, const media::Footage& footage, const Progress& progress) {
    constexpr float weightIfCovered = 0.01F;
    const std::map<Frame, std::vector<AppearanceLook>> looks = chooseLooks(tracklets, footage);
    media::FrameReader reader(footage, {.wanted = [&](Frame frame) { return looks.contains(frame); }});
    std::vector<std::vector<float>> sums(tracklets.size());
    for (auto next = looks.begin(); next != looks.end();) {
        // Seeking skips to the last key frame, and next() decodes only what the wanted frame depends on.
        reader.seek(next->first);
        const std::optional<media::Picture> picture = reader.next();
        if (!picture) {
            break;
        }
        const Frame frame = picture->frame();
        next = looks.upper_bound(frame);
        progress.step(double(frame.value) / footage.frames(), Text::tr("Measuring colours"));
        for (const AppearanceLook& look : looks.at(frame)) {
            const std::vector<float> seen = appearanceIn(*picture, look.box);
            const float weight = isCovered(look, frame, tracklets) ? weightIfCovered : 1;
            std::vector<float>& sum = sums[look.tracklet];
            sum.resize(seen.size());
            std::ranges::transform(sum, seen, sum.begin(), [&](float a, float b) { return a + weight * b; });
        }
    }
    for (std::size_t i = 0; i < tracklets.size(); ++i) {
        std::vector<float>& sum = sums[i];
        if (const float length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0F)); length > 0) {
            std::ranges::for_each(sum, [&](float& value) { value /= length; });
            tracklets[i].appearance = std::move(sum);
            std::ranges::copy(colourLabels(tracklets[i]), std::back_inserter(tracklets[i].labels));
        }
    }
}

} // namespace stakeout::perception
