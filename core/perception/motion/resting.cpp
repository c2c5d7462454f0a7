#include "perception/motion/resting.h"

namespace stakeout::perception {

void RestingThings::add(const Blob& blob, const Detection& detection, const Planes& present, Seconds time) {
    Thing thing{detection, grownRect(blob.extent, 2, present[0].size()), {}, {}, time};
    thing.mask = cv::Mat::zeros(thing.rect.size(), CV_8U);
    blob.extentMask.copyTo(thing.mask(blob.extent - thing.rect.tl()));
    thing.look = clonedPlanes(croppedPlanes(present, thing.rect));
    m_things.push_back(std::move(thing));
}

void RestingThings::explain(const Planes& present, const Background& background, Seconds time, cv::Mat& changed,
                            cv::Mat& occupied) {
    constexpr Seconds longestHidden{5};
    const auto hasLeft = [&](Thing& thing) {
        const Planes now = croppedPlanes(present, thing.rect);
        const cv::Mat fromThing = differenceOf(now, thing.look);
        const cv::Mat fromGround = differenceOf(now, croppedPlanes(background.planes(), thing.rect));
        const cv::Mat same = fromThing <= background.threshold();
        const double area = cv::countNonZero(thing.mask);
        if (cv::countNonZero(same & thing.mask) > 0.6 * area) {
            thing.lastSeen = time;
        }
        const cv::Mat bare = thing.mask & ~same & (fromGround <= background.threshold() / 2.0);
        if (cv::countNonZero(bare) > 0.04 * area + 4 || time - thing.lastSeen > longestHidden) {
            return true;
        }
        changed(thing.rect).setTo(0, same);
        occupied(thing.rect) = 255;
        nudge(thing.look, now, same);
        return false;
    };
    std::vector<Thing> staying;
    for (Thing& thing : m_things) {
        if (!hasLeft(thing)) {
            staying.push_back(std::move(thing));
        }
    }
    m_things = std::move(staying);
}

std::vector<Detection> RestingThings::detections() const {
    std::vector<Detection> detections(m_things.size());
    std::ranges::transform(m_things, detections.begin(), &Thing::detection);
    return detections;
}

void RestingThings::restudy(const Planes& scene) {
    for (Thing& thing : m_things) {
        thing.look = clonedPlanes(croppedPlanes(scene, thing.rect));
    }
}

void RestingThings::relight(const Background& background) {
    for (Thing& thing : m_things) {
        background.relight(thing.look);
    }
}

} // namespace stakeout::perception
