#include "workflows/detector_choice.h"

#include "perception/motion/motion_detector.h"
#include "perception/neural/model_download.h"
#include "perception/neural/neural_detector.h"

namespace stakeout {
namespace {

std::unique_ptr<perception::Detector> defaultNetwork(bool mayDownload, const Progress& progress) {
    const perception::PinnedModel model = perception::defaultModel();
    if (!perception::canRunNetworks()) {
        throw Error(Text::tr("This build has no OpenVINO to run %1.").arg(model.name));
    }
    if (!model.isCached()) {
        if (!mayDownload) {
            throw Error(Text::tr("%1 has not been downloaded.").arg(model.name));
        }
        progress.notice(
            Text::tr("Downloading the %1 detector (%2 MB, %3) from %4")
                .arg(model.name, QString::number(qRound(double(model.bytes) / 1e6)), model.licence, model.url));
        model.download(progress);
    }
    return perception::makeNeuralDetector(model.cachePath());
}

} // namespace

DetectorChoice::DetectorChoice(const IngestOptions& options, const Progress& progress) {
    if (options.detector.isEmpty()) {
        try {
            m_detector = defaultNetwork(options.mayDownload, progress);
        } catch (const Error& error) {
            m_lacksModel = true;
            progress.notice(
                Text::tr("%1 Using the motion detector, which finds only what moves.").arg(error.message()));
        }
    } else if (options.detector.compare(motionDetectorName, Qt::CaseInsensitive) != 0) {
        m_detector = perception::makeNeuralDetector(options.detector);
    }
    if (!m_detector) {
        m_detector = perception::makeMotionDetector({.spcpe = options.spcpe});
    }
}

void DetectorChoice::recordIn(Video& video) const {
    video.detector = m_detector->name();
}

bool DetectorChoice::mayReplace(const Video& known) const {
    return !m_lacksModel || known.detector.isEmpty() || known.detector.section(u'+', 0, 0) == motionDetectorName;
}

QString DetectorChoice::whyTracksStay(const Video& known) const {
    if (!mayReplace(known)) {
        return Text::tr("“%1” keeps its tracks from %2, since no model is at hand. To put the motion detector's in "
                        "their place, use --replace --detector motion.")
            .arg(known.name, known.detector);
    }
    return known.detector == m_detector->name()
               ? Text::tr("It is already in the archive as “%1”.").arg(known.name)
               : Text::tr("It is already in the archive as “%1”, with tracks from %2. Use --replace "
                          "to track it again.")
                     .arg(known.name, known.detector);
}

std::optional<ModelDownload> pendingModelDownload() {
    const perception::PinnedModel model = perception::defaultModel();
    if (!perception::canRunNetworks() || model.isCached()) {
        return std::nullopt;
    }
    return ModelDownload{model.name, model.licence, model.url, model.bytes, model.cachePath()};
}

} // namespace stakeout
