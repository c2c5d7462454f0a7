#include "perception/neural/neural_detector.h"

#include "perception/models/duplicates.h"
#include "perception/neural/attention.h"
#include "perception/pipeline.h"

#include <ranges>

namespace stakeout::perception {
namespace {

struct Look {
    media::Picture picture;
    cv::Mat closeView;
    cv::Mat glance;
    Plan plan;
    /// In the close view's pixels.
    std::vector<Detection> found;
};

/// Whether a box meets a side of its patch behind which the picture goes on, so that it may be part of something.
bool isCutOff(const Box& box, const cv::Rect& source, cv::Size view) {
    constexpr double margin = 2;
    return (source.x > 0 && box.x < source.x + margin) || (source.y > 0 && box.y < source.y + margin) ||
           (source.br().x < view.width && box.right() > source.br().x - margin) ||
           (source.br().y < view.height && box.bottom() > source.br().y - margin);
}

bool mayCarry(const Detection& carrier, const Detection& thing) {
    const Box& box = thing.box;
    const Box reach{box.x - box.w / 2, box.y - box.h / 2, 2 * box.w, 2 * box.h};
    return kindOf(carrier.className) != Kind::Object && carrier.box.area() > 1.3 * box.area() &&
           overlapArea(reach, carrier.box) > 0;
}

/// A rigid thing that moves with nobody at it is a vehicle, whatever the network calls it. Other unnamed things go.
void nameWhatMovesByItself(std::vector<Detection>& found, const Plan& plan) {
    const std::vector<Detection> asNamed = found;
    for (Detection& thing : found) {
        // Whoever passes in front of a bench changes its pixels too.
        const auto explains = [&](const Detection& other) {
            return mayCarry(other, thing) ||
                   (kindOf(other.className) != Kind::Object && other.score > 0.3 &&
                    overlapArea(other.box, thing.box) > 0 && intersectionOverUnion(other.box, thing.box) < 0.6);
        };
        if (kindOf(thing.className) == Kind::Object && plan.shareChanged(thing.box) > 0.3 &&
            std::ranges::none_of(asNamed, explains)) {
            thing.className = nameOf(Kind::Vehicle);
        }
    }
    std::erase_if(found, [](const Detection& thing) { return thing.className == unnamedClass; });
}

/// One video's run through the network.
class NeuralScan {
public:
    NeuralScan(const DetectionModel& model, QSize picture, QSize input)
        : m_model(model), m_input(input), m_scale(closeScale(picture, input)),
          m_view((picture * m_scale).expandedTo({1, 1})),
          m_attention({m_view.width(), m_view.height()}, {input.width(), input.height()}) {}

    void convert(Look& look) const {
        look.closeView = bgrOf(look.picture, m_view);
        look.glance = Attention::glanceAt(look.closeView);
    }

    void plan(Look& look) { look.plan = m_attention.plan(look.glance, look.picture.time()); }

    void detect(Look& look, int worker, const Progress& progress) const {
        const cv::Mat& view = look.closeView;
        if (look.plan.whole) {
            const QSize fitted = m_view.scaled(m_input, Qt::KeepAspectRatio).expandedTo({1, 1});
            run({{{{}, view.size()}, {0, 0, fitted.width(), fitted.height()}}}, view, worker, look.found);
        }
        for (const Pass& pass : look.plan.closerLooks) {
            progress.throwIfCancelled();
            run(pass, view, worker, look.found);
        }
        nameWhatMovesByItself(look.found, look.plan);
        look.found = withoutDuplicates(std::move(look.found));
        for (Detection& detection : look.found) {
            detection.appearance = appearanceOf(view, detection.box);
        }
    }

    /// What was found before stays found while its pixels do not change, until a look as close says otherwise.
    Findings conclude(Look& look) {
        std::erase_if(m_known, [&](const Detection& known) {
            return look.plan.shareChanged(known.box) > 0.15 || wasLookedAtClosely(known.box, look.plan) ||
                   (look.plan.whole && known.score < m_model.strongScore()) ||
                   std::ranges::any_of(look.found, [&](const Detection& found) {
                       return found.score >= m_model.strongScore() && isSameThing(found, known);
                   });
        });
        m_known.insert(m_known.end(), look.found.begin(), look.found.end());
        m_known = withoutDuplicates(std::move(m_known));
        Findings findings{look.picture.frame(), m_known};
        for (Detection& detection : findings.detections) {
            // People fidget; posters and mannequins do not. The tracker drops a doubtful person who never goes
            // anywhere.
            if (kindOf(detection.className) == Kind::Person && look.plan.isFrozen(detection.box)) {
                detection.score *= 0.55;
            }
            detection.frame = findings.frame;
            detection.box = scaledBox(detection.box, 1 / m_scale);
        }
        return findings;
    }

private:
    /// Twice the scale at which the whole picture fits, and for large pictures at least half their own.
    static double closeScale(QSize picture, QSize input) {
        const double whole =
            std::min(double(input.width()) / picture.width(), double(input.height()) / picture.height());
        return whole > 0.72 ? std::min(1.0, whole) : std::clamp(2 * whole, 0.5, 1.0);
    }

    bool wasLookedAtClosely(const Box& box, const Plan& plan) const {
        return (plan.whole && !m_attention.looksCloser()) ||
               std::ranges::any_of(plan.closerLooks | std::views::join, [&](const Patch& patch) {
                   return overlapArea(box, boxOf(patch.source)) > 0.99 * box.area();
               });
    }

    void run(const Pass& pass, const cv::Mat& view, int worker, std::vector<Detection>& found) const {
        QImage input(m_input, QImage::Format_BGR888);
        cv::Mat canvas = viewOf(input);
        canvas = cv::Scalar::all(m_model.paddingGrey());
        for (const Patch& patch : pass) {
            const bool aliases = patch.source.width > 2.5 * patch.target.width;
            cv::resize(view(patch.source), canvas(patch.target), patch.target.size(), 0, 0,
                       aliases ? cv::INTER_AREA : cv::INTER_LINEAR);
        }
        for (Detection& detection : m_model.detect(std::move(input), worker)) {
            Box& box = detection.box;
            const auto patch = std::ranges::find_if(pass, [&](const Patch& p) {
                return p.target.contains({cvFloor(box.centreX()), cvFloor(box.centreY())});
            });
            if (patch == pass.end()) {
                continue;
            }
            const double across = double(patch->source.width) / patch->target.width;
            const double down = double(patch->source.height) / patch->target.height;
            box = {patch->source.x + (box.x - patch->target.x) * across,
                   patch->source.y + (box.y - patch->target.y) * down, box.w * across, box.h * down};
            if (!isCutOff(box, patch->source, view.size())) {
                found.push_back(std::move(detection));
            }
        }
    }

    const DetectionModel& m_model;
    QSize m_input;
    double m_scale;
    QSize m_view;
    Attention m_attention;
    std::vector<Detection> m_known;
};

class NeuralDetector final : public Detector {
public:
    explicit NeuralDetector(std::unique_ptr<DetectionModel> model) : m_model(std::move(model)) {}

    QString name() const override { return m_model->name(); }
    double looksPerSecond() const override { return 5; }
    double strongScore() const override { return m_model->strongScore(); }

    QString scan(const media::Footage& footage, const Scan& scan) override {
        configureOpenCv(0);
        const int workers = pipelineWorkers(scan.threads);
        NeuralScan run(*m_model, footage.size(), m_model->prepare(footage.size(), workers, scan.threads));
        media::FrameReader reader = samplingReader(footage, scan);
        runPipeline<Look>(reader, workers,
                          {{Order::Any, [&](Look& look, int) { run.convert(look); }},
                           {Order::ByFrame, [&](Look& look, int) { run.plan(look); }},
                           {Order::Any, [&](Look& look, int worker) { run.detect(look, worker, scan.progress); }},
                           {Order::ByFrame, [&](Look& look, int) { scan.onFindings(run.conclude(look)); }}});
        return reader.damageNotice();
    }

private:
    std::unique_ptr<DetectionModel> m_model;
};

} // namespace

std::unique_ptr<Detector> makeNeuralDetector(std::unique_ptr<DetectionModel> model) {
    return std::make_unique<NeuralDetector>(std::move(model));
}

} // namespace stakeout::perception
