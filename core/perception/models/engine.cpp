#include "perception/models/engine.h"

#include "media/footage.h"
#include "perception/models/detr.h"
#include "perception/models/safetensors.h"
#include "scene/error.h"

#include <QDir>
#include <QLibrary>

namespace stakeout::perception {
namespace {

template <typename Function>
Function* engineExport(const char* name, const QString& modelPath) {
    QLibrary engine(enginePath());
    auto* const function = reinterpret_cast<Function*>(engine.resolve(name));
    if (function == nullptr) {
        throw Error(Text::tr("OpenVINO, which runs %1, cannot be loaded. Run “packaging/setup.sh build”, or use the "
                             "motion detector. (%2)")
                        .arg(modelPath, engine.errorString()));
    }
    return function;
}

void openModel(QFile& file) {
    constexpr qint64 largestModel = 1'000'000'000;
    const QString path = file.fileName();
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || file.size() > largestModel) {
        throw Error(Text::tr("The detector %1 is not a readable file of at most 1 GB. Give “yolox-s”, “detr”, “motion” "
                             "or the path of a model.")
                        .arg(path));
    }
}

std::unique_ptr<Network> readOnnx(QFile& file) {
    const auto read = engineExport<decltype(stakeoutReadOnnx)>("stakeoutReadOnnx", file.fileName());
    try {
        return std::unique_ptr<Network>(read(file.readAll().toStdString()));
    } catch (const std::exception&) {
        throw Error(Text::tr("%1 is not an ONNX model that OpenVINO can read. If it is cut off, copy it again.")
                        .arg(file.fileName()));
    }
}

std::unique_ptr<Network> readDetrWeights(QFile& file, Quantisation allowed) {
    const auto build = engineExport<decltype(stakeoutBuildDetr)>("stakeoutBuildDetr", file.fileName());
    const Safetensors weights(file.readAll(), file.fileName());
    try {
        return std::unique_ptr<Network>(build(weights, detrAttentionHeads(file.fileName()), allowed));
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        refuseModel(file.fileName(), Text::tr("its tensors do not fit together"));
    }
}

} // namespace

QString enginePath() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/stakeout/libstakeout_openvino.so");
}

QByteArray modelSha256Hex(const QString& path) {
    QFile file(path);
    openModel(file);
    return media::footageSha256(path).toHex();
}

std::unique_ptr<Network> readNetwork(const QString& path, Quantisation allowed) {
    QFile file(path);
    openModel(file);
    return path.endsWith(u".safetensors", Qt::CaseInsensitive) ? readDetrWeights(file, allowed) : readOnnx(file);
}

} // namespace stakeout::perception
