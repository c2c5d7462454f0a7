#include "perception/models/model_download.h"

#include "media/footage.h"
#include "scene/whole_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTimer>

namespace stakeout::perception {
namespace {

void runUnlessCancelled(QEventLoop& loop, const Progress& progress) {
    const std::stop_callback onStop(progress.stop,
                                    [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    loop.exec();
    progress.throwIfCancelled();
}

/// Returns when the reply has ended, or has grown longer than the model.
void awaitReply(QNetworkReply& reply, const PinnedModel& model, const Progress& progress) {
    QEventLoop loop;
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::downloadProgress, &loop, [&](qint64 received) {
        if (received > model.bytes) {
            loop.quit();
        } else if (progress.onStep) {
            progress.onStep(double(received) / double(model.bytes), Text::tr("Downloading %1").arg(model.name));
        }
    });
    runUnlessCancelled(loop, progress);
}

/// How long to wait before asking again, if the server said "too many requests" and it is worth the wait.
std::optional<std::chrono::seconds> delayBeforeRetry(const QNetworkReply& reply, int retries) {
    constexpr int tooManyRequests = 429;
    constexpr int mostRetries = 4;
    constexpr unsigned longestDelay = 60;
    bool isStated = false;
    const unsigned stated = reply.rawHeader("Retry-After").toUInt(&isStated);
    const unsigned delay = isStated ? stated : 1U << retries;
    if (reply.attribute(QNetworkRequest::HttpStatusCodeAttribute) != tooManyRequests || retries == mostRetries ||
        delay > longestDelay) {
        return std::nullopt;
    }
    return std::chrono::seconds(delay);
}

QByteArray bodyOfReply(QNetworkReply& reply, const PinnedModel& model) {
    if (reply.error() != QNetworkReply::NoError) {
        const QString message =
            Text::tr("%1 could not be downloaded (%2).").arg(model.name, reply.errorString().trimmed());
        if (!reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).isValid()) {
            throw HubUnavailable(message);
        }
        throw Error(message);
    }
    if (reply.bytesAvailable() < model.bytes) {
        throw Error(Text::tr("%1 could not be downloaded (only a part arrived).").arg(model.name));
    }
    return reply.readAll();
}

QByteArray fetched(const PinnedModel& model, const Progress& progress) {
    constexpr int longestSilenceMs = 15'000;
    QNetworkAccessManager network;
    QNetworkRequest request(model.url);
    request.setTransferTimeout(longestSilenceMs);
    for (int retries = 0;; ++retries) {
        const std::unique_ptr<QNetworkReply> reply(network.get(request));
        awaitReply(*reply, model, progress);
        const std::optional<std::chrono::seconds> delay = delayBeforeRetry(*reply, retries);
        if (!delay) {
            return bodyOfReply(*reply, model);
        }
        progress.notice(Text::tr("The server is busy. Asking again in %1 s.").arg(delay->count()));
        QEventLoop pause;
        QTimer::singleShot(*delay, &pause, &QEventLoop::quit);
        runUnlessCancelled(pause, progress);
    }
}

} // namespace

QString PinnedModel::cachePath() const {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/stakeout/models/" + fileName;
}

bool PinnedModel::seemsCached() const {
    const QFileInfo file(cachePath());
    return file.isReadable() && file.size() == bytes;
}

bool PinnedModel::isCached() const {
    return seemsCached() && media::footageSha256(cachePath()).toHex() == sha256Hex;
}

void PinnedModel::download(const Progress& progress) const {
    if (isHubOffline()) {
        throw HubUnavailable(Text::tr("No model is downloaded while HF_HUB_OFFLINE is set."));
    }
    progress.notice(Text::tr("Downloading the %1 detector (%2 MB, %3) from %4")
                        .arg(name, QString::number(qRound(double(bytes) / 1e6)), licence, url));
    const QByteArray content = fetched(*this, progress);
    if (QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() != sha256Hex) {
        throw Error(Text::tr("What %1 sent is not %2: its SHA-256 differs, so it was discarded.").arg(url, name));
    }
    QDir().mkpath(QFileInfo(cachePath()).path());
    if (QSaveFile file(cachePath()); !writeWhole(file, content)) {
        throw Error(Text::tr("%1 could not be saved as %2 (%3).").arg(name, cachePath(), file.errorString()));
    }
}

std::vector<PinnedModel> pinnedModels() {
    const QString mirror = qEnvironmentVariable("HF_ENDPOINT").trimmed();
    QString hub = mirror.isEmpty() ? QStringLiteral("https://huggingface.co") : mirror;
    while (hub.endsWith(u'/')) {
        hub.chop(1);
    }
    return {{"YOLOX-S", "Apache-2.0",
             hub + "/opencv/object_detection_yolox/resolve/main/object_detection_yolox_2022nov.onnx",
             "object_detection_yolox_2022nov.onnx", 35'858'002,
             "c5c2d13e59ae883e6af3b45daea64af4833a4951c92d116ec270d9ddbe998063"},
            {"DETR", "Apache-2.0", hub + "/facebook/detr-resnet-50/resolve/main/model.safetensors",
             "detr-resnet-50.safetensors", 166'587'896,
             "830f5e2eeaada8c8c8281779dcc8ab12833972eb8514ed0a35be6c1d4420ad81"}};
}

bool isHubOffline() {
    return QStringList{"1", "on", "true", "yes"}.contains(qEnvironmentVariable("HF_HUB_OFFLINE"), Qt::CaseInsensitive);
}

} // namespace stakeout::perception
