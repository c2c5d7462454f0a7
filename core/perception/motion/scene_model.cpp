#include "perception/motion/scene_model.h"

#include "perception/motion/spcpe.h"

namespace stakeout::perception {
namespace {

constexpr Seconds timeToSettle{0.75};
/// With more of the picture changed than this, the camera was moved, covered or dazzled.
constexpr double unfamiliarShare = 0.6;

/// Each pixel's median, by sorting whole rows at once.
cv::Mat medianPlane(const std::vector<Planes>& pictures, std::size_t channel) {
    cv::Mat result(pictures[0][0].size(), CV_8U);
    std::vector<cv::Mat> bands(pictures.size());
    cv::Mat lesser;
    constexpr int bandHeight = 16;
    for (int y = 0; y < result.rows; y += bandHeight) {
        const cv::Range rows(y, std::min(result.rows, y + bandHeight));
        for (std::size_t i = 0; i < bands.size(); ++i) {
            pictures[i][channel].rowRange(rows).copyTo(bands[i]);
            for (std::size_t j = i; j > 0; --j) {
                cv::min(bands[j - 1], bands[j], lesser);
                cv::max(bands[j - 1], bands[j], bands[j]);
                std::swap(bands[j - 1], lesser);
            }
        }
        bands[bands.size() / 2].copyTo(result.rowRange(rows));
    }
    return result;
}

Planes medianScene(const std::vector<Planes>& glimpses) {
    Planes scene;
    for (std::size_t channel = 0; channel < glimpses[0].size(); ++channel) {
        scene.push_back(medianPlane(glimpses, channel));
    }
    return scene;
}

std::vector<Planes>& alignedWithFirst(std::vector<Planes>& glimpses) {
    Background first(glimpses.front());
    for (Planes& glimpse : glimpses) {
        glimpse = first.aligned(glimpse);
    }
    return glimpses;
}

void absorbBlob(Background& background, const Blob& blob, const Planes& present) {
    const cv::Rect rect = grownRect(blob.extent, 3, present[0].size());
    cv::Mat mask = cv::Mat::zeros(rect.size(), CV_8U);
    blob.extentMask.copyTo(mask(blob.extent - rect.tl()));
    cv::dilate(mask, mask, {}, {-1, -1}, 3);
    background.absorb(present, rect, mask);
}

} // namespace

SceneModel::SceneModel(std::vector<Planes> glimpses, bool fromHighAbove, const MotionOptions& options)
    : m_fromHighAbove(fromHighAbove), m_options(options), m_background(medianScene(alignedWithFirst(glimpses))),
      m_stature(glimpses[0][0].size()) {
    // A car that is parked for most of the time is in the median. One glimpse of its empty bay takes it out.
    for (const Planes& glimpse : glimpses) {
        const Planes present = m_background.aligned(glimpse);
        cv::Mat changed = m_background.changed(present);
        for (const Blob& blob : blobsOf(changed, present)) {
            if (blob.cause == Blob::Cause::Ghost) {
                absorbBlob(m_background, blob, present);
            }
        }
    }
}

std::vector<Detection> SceneModel::observe(const Planes& picture, Seconds time) {
    const Planes present = m_background.aligned(picture);
    if (!m_sinceUpheaval.empty()) {
        relearnFrom(present);
        return m_resting.detections();
    }
    cv::Mat changed = m_background.changed(present);
    cv::Mat occupied = cv::Mat::zeros(changed.size(), CV_8U);
    m_resting.explain(present, m_background, time, changed, occupied);
    const std::vector<Blob> blobs = blobsOf(changed, present);
    if (isUpheaval(blobs, changed.size())) {
        relearnFrom(present);
        return m_resting.detections();
    }
    std::vector<Detection> detections = m_resting.detections();
    std::vector<Standstill> standstills;
    for (const Blob& blob : blobs) {
        const bool settled = timeStill(blob, time, standstills) >= timeToSettle;
        const std::vector<Detection> found = detectionsIn(blob, present);
        if (found.empty()) {
            if (settled) {
                absorbBlob(m_background, blob, present);
            }
            continue;
        }
        occupied(grownRect(blob.extent, 2, occupied.size())) = 255;
        if (settled && kindOf(found[0].className) != Kind::Person) {
            m_resting.add(blob, found[0], present, time);
        }
        detections.insert(detections.end(), found.begin(), found.end());
    }
    m_standstills = std::move(standstills);
    m_background.learn(present, occupied);
    keepUp(picture, time);
    return detections;
}

bool SceneModel::isUpheaval(const std::vector<Blob>& blobs, cv::Size picture) {
    double changed = 0;
    double relit = 0;
    for (const Blob& blob : blobs) {
        const double share = double(cv::countNonZero(blob.extentMask)) / picture.area();
        changed += share;
        relit += blob.cause == Blob::Cause::Light ? share : 0;
    }
    const std::optional<std::size_t> before = std::exchange(m_blobCount, blobs.size());
    const bool speckled = before && blobs.size() > 12 + 2 * *before;
    return changed > unfamiliarShare || relit > 0.02 || speckled;
}

/// What moves is not reported meanwhile: the tracker bridges the gap.
void SceneModel::relearnFrom(const Planes& present) {
    constexpr std::size_t picturesNeeded = 7;
    m_sinceUpheaval.push_back(present);
    if (m_sinceUpheaval.size() == picturesNeeded) {
        Planes scene = medianScene(std::exchange(m_sinceUpheaval, {}));
        m_resting.restudy(scene);
        m_background.relearn(std::move(scene));
        m_blobCount.reset();
    }
}

std::vector<Blob> SceneModel::blobsOf(cv::Mat& changed, const Planes& present) {
    const cv::Size gap = m_fromHighAbove ? cv::Size(3, 3) : cv::Size(3, 7);
    std::vector<Blob> blobs = findBlobs(changed, present, m_background.planes(), gap);
    if (m_options.spcpe) {
        for (Blob& blob : blobs) {
            refineBySpcpe(blob, present);
        }
    }
    if (!m_fromHighAbove) {
        m_stature.learn(blobs);
        joinFragments(blobs, m_stature);
    }
    return blobs;
}

Seconds SceneModel::timeStill(const Blob& blob, Seconds time, std::vector<Standstill>& standstills) const {
    const auto before = std::ranges::find_if(m_standstills, [&](const Standstill& standstill) {
        return cv::norm(standstill.rect.tl() - blob.extent.tl()) + cv::norm(standstill.rect.br() - blob.extent.br()) <
               2.5;
    });
    standstills.push_back(before == m_standstills.end() ? Standstill{blob.extent, time} : *before);
    return time - standstills.back().since;
}

std::vector<Detection> SceneModel::detectionsIn(const Blob& blob, const Planes& present) const {
    if (blob.cause != Blob::Cause::Thing) {
        return {};
    }
    cv::Mat pixels;
    cv::merge(croppedPlanes(present, blob.rect), pixels);
    const std::vector<Figure> figures =
        m_fromHighAbove ? std::vector<Figure>{{boxOf(blob.rect), Kind::Vehicle, 0.8}} : figuresIn(blob, m_stature);
    std::vector<Detection> detections;
    for (const Figure& figure : figures) {
        const Box inBlob{figure.box.x - blob.rect.x, figure.box.y - blob.rect.y, figure.box.w, figure.box.h};
        detections.push_back(
            {{}, figure.box, figure.score, nameOf(figure.kind), appearanceOf(pixels, inBlob, blob.mask)});
    }
    return detections;
}

void SceneModel::keepUp(const Planes& picture, Seconds time) {
    const cv::Size size = picture[0].size();
    const cv::Vec2d centre(size.width / 2.0, size.height / 2.0);
    const cv::Vec2d drift = sceneToPicture() * cv::Vec3d(centre[0], centre[1], 1) - centre;
    if (std::abs(drift[0]) / size.width + std::abs(drift[1]) / size.height > 0.15) {
        m_background = Background(clonedPlanes(picture));
        m_resting = {};
    } else if (m_background.lightRatio() < 1.3) {
        m_lastFamiliarLight = time;
    } else if (time - m_lastFamiliarLight > Seconds(10)) {
        m_resting.relight(m_background);
        m_background.adoptPresentLight();
        m_lastFamiliarLight = time;
    }
}

} // namespace stakeout::perception
