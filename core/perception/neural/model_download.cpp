#include "perception/neural/model_download.h"

#include "media/footage.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSaveFile>
#include <QStandardPaths>

namespace stakeout::perception {
namespace {

QByteArray fetched(const PinnedModel& model, const Progress& progress) {
    constexpr int longestSilenceMs = 15'000;
    QNetworkAccessManager network;
    QNetworkRequest request(model.url);
    request.setTransferTimeout(longestSilenceMs);
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QEventLoop loop;
    bool tooLong = false;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::downloadProgress, &loop, [&](qint64 received) {
        tooLong = received > model.bytes;
        if (tooLong) {
            loop.quit();
        } else if (progress.onStep) {
            progress.onStep(double(received) / double(model.bytes), Text::tr("Downloading %1").arg(model.name));
        }
    });
    const std::stop_callback onStop(progress.stop,
                                    [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    loop.exec();
    progress.throwIfCancelled();
    if (!tooLong && reply->error() != QNetworkReply::NoError) {
        throw Error(Text::tr("%1 could not be downloaded (%2).").arg(model.name, reply->errorString().trimmed()));
    }
    if (reply->bytesAvailable() < model.bytes) {
        throw Error(Text::tr("%1 could not be downloaded (only a part arrived).").arg(model.name));
    }
    return reply->readAll();
}

} // namespace

QString PinnedModel::cachePath() const {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/stakeout/models/" +
           QUrl(url).fileName();
}

bool PinnedModel::isCached() const {
    const QFileInfo file(cachePath());
    return file.isReadable() && file.size() == bytes && footageSha256(cachePath()).toHex() == sha256Hex;
}

void PinnedModel::download(const Progress& progress) const {
    const QByteArray content = fetched(*this, progress);
    if (QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() != sha256Hex) {
        throw Error(Text::tr("What %1 sent is not %2: its SHA-256 differs, so it was discarded.").arg(url, name));
    }
    QDir().mkpath(QFileInfo(cachePath()).path());
    QSaveFile file(cachePath());
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit()) {
        throw Error(Text::tr("%1 could not be saved as %2 (%3).").arg(name, cachePath(), file.errorString()));
    }
}

PinnedModel defaultModel() {
    const QString hub = qEnvironmentVariable("HF_ENDPOINT", QStringLiteral("https://huggingface.co"));
    return {QStringLiteral("YOLOX-S"), QStringLiteral("Apache-2.0"),
            hub + "/opencv/object_detection_yolox/resolve/main/object_detection_yolox_2022nov.onnx", 35'858'002,
            "c5c2d13e59ae883e6af3b45daea64af4833a4951c92d116ec270d9ddbe998063"};
}

} // namespace stakeout::perception
