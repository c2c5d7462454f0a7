#pragma once

#include "scene/error.h"
#include "scene/progress.h"

#include <QByteArray>

#include <vector>

namespace stakeout::perception {

/// The hub may not be asked or does not answer, so no other model can be had from it either.
class HubUnavailable : public Error {
    using Error::Error;
};

/// A published model, pinned by its size and hash.
struct PinnedModel {
    /// In lower case, it is also what the user calls it.
    QString name;
    QString licence;
    QString url;
    QString fileName;
    qint64 bytes = 0;
    QByteArray sha256Hex;

    /// Its place in the user's cache.
    QString cachePath() const;
    /// Whether a file of the right size is there. It reads nothing, so it is quick.
    bool seemsCached() const;
    /// Whether the file there is whole and unchanged.
    bool isCached() const;
    /// The file appears only once it is verified. Waits and asks again if the hub is busy.
    /// Throws HubUnavailable, Error or Cancelled.
    void download(const Progress& progress) const;
};

/// In order of preference, from Hugging Face or the mirror that HF_ENDPOINT names.
std::vector<PinnedModel> pinnedModels();

/// Whether HF_HUB_OFFLINE forbids downloads.
bool isHubOffline();

} // namespace stakeout::perception
