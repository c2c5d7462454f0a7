#include "perception/motion/scene_model.h"

#include "perception/motion/spcpe.h"

namespace stakeout::perception {
namespace {

constexpr Seconds timeToSettle{0.75};
/// With more of the picture changed than this, the camera was moved, covered or dazzled.
constexpr double unfamiliarShare = 0.6;

Planes clonedPlanes(Planes planes) {
    std::ranges::transform(planes, planes.begin(), &cv::Mat::clone);
    return planes;
}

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

/// Aligns the glimpses, in place, with the first.
Planes medianScene(std::vector<Planes>& glimpses) {
    Background first(glimpses.front());
    for (Planes& glimpse : glimpses) {
        glimpse = first.aligned(glimpse);
    }
    Planes scene;
    for (std::size_t channel = 0; channel < glimpses[0].size(); ++channel) {
        scene.push_back(medianPlane(glimpses, channel));
    }
    return scene;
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
    : m_fromHighAbove(fromHighAbove), m_options(options), m_background(medianScene(glimpses)),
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
    cv::Mat changed = m_background.changed(present);
    cv::Mat occupied = cv::Mat::zeros(changed.size(), CV_8U);
    const double shareChanged = double(cv::countNonZero(changed)) / double(changed.total());
    if (shareChanged > unfamiliarShare) {
        m_background.learn(present, occupied);
        keepUp(picture, shareChanged, time);
        return {};
    }
    m_resting.explain(present, m_background, time, changed, occupied);
    std::vector<Detection> detections = m_resting.detections();
    std::vector<Standstill> standstills;
    for (const Blob& blob : blobsOf(changed, present)) {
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
    keepUp(picture, shareChanged, time);
    return detections;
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

void SceneModel::keepUp(const Planes& picture, double shareChanged, Seconds time) {
    const cv::Size size = picture[0].size();
    const cv::Vec2d centre(size.width / 2.0, size.height / 2.0);
    const cv::Vec2d drift = sceneToPicture() * cv::Vec3d(centre[0], centre[1], 1) - centre;
    if (shareChanged <= unfamiliarShare && std::abs(drift[0]) / size.width + std::abs(drift[1]) / size.height < 0.15) {
        m_lastFamiliarView = time;
    }
    if (m_background.lightRatio() < 1.3) {
        m_lastFamiliarLight = time;
    }
    if (time - m_lastFamiliarView > Seconds(2)) {
        m_background = Background(clonedPlanes(picture));
        m_resting = {};
        m_lastFamiliarView = time;
    } else if (time - m_lastFamiliarLight > Seconds(10) && m_lastFamiliarView == time) {
        m_resting.relight(m_background);
        m_background.adoptPresentLight();
        m_lastFamiliarLight = time;
    }
}

} // namespace stakeout::perception
