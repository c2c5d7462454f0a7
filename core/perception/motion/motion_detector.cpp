#include "perception/motion/motion_detector.h"

#include "perception/motion/scene_model.h"
#include "perception/pipeline.h"

#include <set>

namespace stakeout::perception {
namespace {

/// How much of the footage's detail the detector works with.
class WorkingView {
public:
    explicit WorkingView(const media::Footage& footage) : m_size(footage.size()) {
        const double pixels = double(m_size.width()) * m_size.height();
        // Wide-area imagery is huge or slow, and its vehicles are too small to survive any shrinking.
        m_isHuge = pixels > 16e6;
        m_scale = m_isHuge || footage.fps() <= 3 ? 1 : std::min(1.0, std::sqrt(0.52e6 / pixels));
        m_size = (m_size * m_scale).expandedTo({16, 16});
    }

    double scale() const { return m_scale; }
    bool isHuge() const { return m_isHuge; }
    double bytes() const { return double(m_size.width()) * m_size.height() * (m_isHuge ? 1 : 3); }

    Planes planesOf(const media::Picture& picture) const {
        if (m_isHuge) {
            QImage grey = picture.image(media::Pixels::Grey);
            return {viewOf(grey).clone()};
        }
        Planes planes;
        cv::split(bgrOf(picture, m_size), planes);
        return planes;
    }

private:
    QSize m_size;
    double m_scale = 1;
    bool m_isHuge = false;
};

/// Pictures spread over the first minutes. Key frames stand in where they are near, as they decode alone.
std::vector<Planes> glimpsesOf(const media::Footage& footage, const WorkingView& view, const Scan& scan) {
    const int frames = int(std::min(double(footage.frames()), 300 * footage.fps() + 1));
    const int count = std::clamp(int(500e6 / view.bytes()), 5, 21);
    std::set<Frame> chosen;
    for (int i = 0; i < count; ++i) {
        const Frame frame(int(std::int64_t(frames - 1) * i / (count - 1)));
        const Frame key = footage.keyFrameBefore(frame);
        chosen.insert(frame - key <= frames / 8 ? key : frame);
    }
    media::FrameReader reader(footage, {.threads = 1});
    std::vector<Planes> glimpses;
    for (const Frame frame : chosen) {
        scan.progress.throwIfCancelled();
        if (const std::optional<media::Picture> picture = reader.read(frame, scan.progress.stop)) {
            glimpses.push_back(view.planesOf(*picture));
        }
    }
    if (glimpses.empty()) {
        throw Error(Text::tr("No frame of %1 can be decoded. Copy it from the recorder again.").arg(footage.path()));
    }
    return glimpses;
}

class MotionDetector final : public Detector {
public:
    explicit MotionDetector(const MotionOptions& options) : m_options(options) {}

    QString name() const override {
        return m_options.spcpe ? QStringLiteral("motion+spcpe") : QStringLiteral("motion");
    }
    double looksPerSecond() const override { return 6; }
    double strongScore() const override { return 0.5; }

    QString scan(const media::Footage& footage, const Scan& scan) override {
        struct Job {
            media::Picture picture;
            Planes planes;
        };
        const WorkingView view(footage);
        configureOpenCv(view.isHuge() ? scan.threads : 0);
        SceneModel model(glimpsesOf(footage, view, scan), view.isHuge(), m_options);
        const auto observe = [&](Job& job, int) {
            Findings findings{job.picture.frame(), model.observe(job.planes, job.picture.time())};
            for (Detection& detection : findings.detections) {
                detection.frame = findings.frame;
                detection.box = scaledBox(detection.box, 1 / view.scale());
            }
            const cv::Matx23d& m = model.sceneToPicture();
            findings.sceneToPicture = {
                m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 2) / view.scale(), m(1, 2) / view.scale()};
            scan.onFindings(findings);
        };
        // The model takes one picture at a time, so further workers would only hold memory.
        const Scan limited{scan.interval, view.isHuge() ? std::min(2, scan.threads) : scan.threads};
        media::FrameReader reader = samplingReader(footage, limited);
        runPipeline<Job>(
            reader, std::min(3, pipelineWorkers(scan.threads)),
            {{Order::Any, [&](Job& job, int) { job.planes = view.planesOf(job.picture); }}, {Order::ByFrame, observe}});
        return reader.damageNotice();
    }

private:
    MotionOptions m_options;
};

} // namespace

std::unique_ptr<Detector> makeMotionDetector(const MotionOptions& options) {
    return std::make_unique<MotionDetector>(options);
}

} // namespace stakeout::perception
