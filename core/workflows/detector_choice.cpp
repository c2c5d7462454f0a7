#include "workflows/detector_choice.h"

#include "perception/models/model_download.h"

#include <span>

namespace stakeout::workflows {
namespace {

using perception::PinnedModel;

bool isTrackedByMotion(const Video& video) {
    return video.detector.section(u'+', 0, 0) == motionDetectorName;
}

/// The published models that a value of IngestOptions::detector stands for, in order of preference.
std::vector<PinnedModel> modelsCalled(const QString& detector) {
    std::vector<PinnedModel> models = perception::pinnedModels();
    std::erase_if(models, [&](const PinnedModel& model) {
        return !detector.isEmpty() && detector.compare(model.name, Qt::CaseInsensitive) != 0;
    });
    return models;
}

QString pathOfFirstDownloaded(const std::vector<PinnedModel>& models, const Progress& progress) {
    for (const PinnedModel& model : std::span(models).first(models.size() - 1)) {
        try {
            model.download(progress);
            return model.cachePath();
        } catch (const perception::HubUnavailable&) {
            throw;
        } catch (const Error& error) {
            progress.notice(error.message());
        }
    }
    models.back().download(progress);
    return models.back().cachePath();
}

/// The path of the first model that is cached or, failing that, of the first that can be downloaded.
QString pathOfFirstAtHand(const std::vector<PinnedModel>& models, bool mayDownload, const Progress& progress) {
    if (!perception::canRunNetworks()) {
        throw Error(Text::tr("This build has no OpenVINO to run %1.").arg(models.front().name));
    }
    if (const auto cached = std::ranges::find_if(models, &PinnedModel::isCached); cached != models.end()) {
        return cached->cachePath();
    }
    if (!mayDownload) {
        QStringList reasons;
        for (const PinnedModel& model : models) {
            reasons << (model.seemsCached() ? Text::tr("%1 is damaged: delete it.").arg(model.cachePath())
                                            : Text::tr("%1 has not been downloaded.").arg(model.name));
        }
        throw Error(reasons.join(u' '));
    }
    return pathOfFirstDownloaded(models, progress);
}

std::unique_ptr<perception::DetectionModel> chosenModel(const IngestOptions& options, const Progress& progress) {
    const std::vector<PinnedModel> published = modelsCalled(options.detector);
    return perception::loadDetectionModel(
        published.empty() ? options.detector : pathOfFirstAtHand(published, options.mayDownload, progress));
}

} // namespace

DetectorChoice::DetectorChoice(const IngestOptions& options, const Progress& progress) {
    std::unique_ptr<perception::DetectionModel> model;
    try {
        if (options.detector.compare(motionDetectorName, Qt::CaseInsensitive) != 0) {
            model = chosenModel(options, progress);
            m_precision = model->precision();
        }
    } catch (const Error& error) {
        if (!options.detector.isEmpty()) {
            throw;
        }
        m_lacksModel = true;
        progress.notice(Text::tr("%1 Using the motion detector, which finds only what moves.").arg(error.message()));
    }
    m_detector = {std::move(model), {.spcpe = options.spcpe}};
}

void DetectorChoice::recordIn(Video& video) const {
    video.detector = m_detector.name();
    video.precision = m_precision;
    video.lackedModel = m_lacksModel;
}

bool DetectorChoice::mayReplace(const Video& known) const {
    return !m_lacksModel || known.detector.isEmpty() || isTrackedByMotion(known);
}

QString DetectorChoice::whyTracksStay(const Video& known) const {
    if (!mayReplace(known)) {
        return Text::tr("“%1” keeps its tracks from %2, since no model is at hand. To put the motion detector's in "
                        "their place, use --replace --detector motion.")
            .arg(known.name, known.detector);
    }
    return known.detector == m_detector.name()
               ? Text::tr("It is already in the archive as “%1”.").arg(known.name)
               : Text::tr("It is already in the archive as “%1”, with tracks from %2. Use --replace "
                          "to track it again.")
                     .arg(known.name, known.detector);
}

bool isSameIngest(const Video& one, const Video& other) {
    const auto wasIngested = [](const Video& video) { return isTrackedByMotion(video) || !video.precision.isEmpty(); };
    return wasIngested(one) && wasIngested(other) && one.detector == other.detector && !one.footageSha256.isEmpty() &&
           one.footageSha256 == other.footageSha256;
}

bool isModelCached(const QString& detector) {
    return perception::canRunNetworks() && std::ranges::any_of(modelsCalled(detector), &PinnedModel::seemsCached);
}

std::vector<ModelDownload> pendingModelDownloads(const QString& detector) {
    std::vector<ModelDownload> downloads;
    if (perception::canRunNetworks() && !perception::isHubOffline() && !isModelCached(detector)) {
        for (const PinnedModel& model : modelsCalled(detector)) {
            downloads.push_back({model.name, model.licence, model.url, model.bytes, model.cachePath()});
        }
    }
    return downloads;
}

} // namespace stakeout::workflows
