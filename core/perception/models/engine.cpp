#include "perception/models/engine.h"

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

std::unique_ptr<Network> readOnnx(QFile& file) {
    const auto read = engineExport<decltype(stakeoutReadOnnx)>("stakeoutReadOnnx", file.fileName());
    try {
        return std::unique_ptr<Network>(read(file.readAll().toStdString()));
    } catch (const std::exception&) {
        throw Error(Text::tr("%1 is not an ONNX model that OpenVINO can read. If it is cut off, copy it again.")
                        .arg(file.fileName()));
    }
}

std::unique_ptr<Network> readDetrWeights(QFile& file) {
    const auto build = engineExport<decltype(stakeoutBuildDetr)>("stakeoutBuildDetr", file.fileName());
    const Safetensors weights(file.readAll(), file.fileName());
    try {
        return std::unique_ptr<Network>(build(weights, detrAttentionHeads(file.fileName())));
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

std::unique_ptr<Network> readNetwork(const QString& path) {
    constexpr qint64 largestModel = 1'000'000'000;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || file.size() > largestModel) {
        throw Error(Text::tr("The detector %1 is not a readable file of at most 1 GB. Give “yolox-s”, “detr”, “motion” "
                             "or the path of a model.")
                        .arg(path));
    }
    return path.endsWith(u".safetensors", Qt::CaseInsensitive) ? readDetrWeights(file) : readOnnx(file);
}

} // namespace stakeout::perception
