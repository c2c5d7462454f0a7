#pragma once

#include "scene/progress.h"

#include <QByteArray>

namespace stakeout::perception {

/// A published model, pinned by its size and hash.
struct PinnedModel {
    QString name;
    QString licence;
    QString url;
    qint64 bytes = 0;
    QByteArray sha256Hex;

    /// Its place in the user's cache.
    QString cachePath() const;
    /// Whether the file there is whole and unchanged.
    bool isCached() const;
    /// The file appears only once it is verified. Throws Error or Cancelled.
    void download(const Progress& progress) const;
};

/// YOLOX-S, from Hugging Face or the mirror that HF_ENDPOINT names.
PinnedModel defaultModel();

} // namespace stakeout::perception
