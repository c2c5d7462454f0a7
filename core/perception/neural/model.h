#pragma once

#include "perception/neural/network.h"

#include "scene/tracklet.h"

#include <QImage>

namespace stakeout::perception {

/// Where the inference engine is, if this installation has it.
QString enginePath();

/// An ONNX file of the YOLOX family.
class YoloxModel {
public:
    /// Throws Error if the file cannot be read, has another layout, or there is no inference engine.
    explicit YoloxModel(const QString& path);

    /// The file's name and the start of its SHA-256.
    const QString& name() const { return m_name; }
    /// Gets ready for pictures of this shape, and returns the size of input to give. Where the model allows, that
    /// leaves out the padding which a wide picture would need: up to 40% of the work.
    QSize prepare(QSize picture, int workers, int threads);
    /// `input` is BGR, of the prepared size.
    std::vector<Detection> detect(QImage input, int worker) const;

private:
    void checkLayout();
    bool tryCompile(QSize input);
    [[noreturn]] void refuse(const QString& reason) const;

    QString m_path;
    QString m_name;
    bool m_wantsRgb = false;
    QSize m_nativeInput;
    /// What was asked for, and what the model allowed.
    QSize m_snugInput;
    QSize m_input;
    int m_workers = 0;
    int m_threads = 0;
    std::unique_ptr<Network> m_network;
    std::unique_ptr<CompiledNetwork> m_compiled;
};

} // namespace stakeout::perception
