#pragma once

#include "scene/progress.h"
#include "scene/video.h"

#include <QStringList>

#include <memory>

namespace stakeout {

class Archive;
class IndexConnection;
struct Catalogue;
struct Vocabulary;

/// The concepts that an archive is indexed with: its own, if they have been retrained, or else the shipped ones.
QByteArray weightsOf(const Archive& archive);

/// Rebuilds whatever part of an archive's index is stale or missing. Call it after adding or removing videos.
void updateIndex(const QString& archivePath, const Progress& progress = {});

/// What search reads of an archive, as it was when opened. Any number of threads may share one.
class Index {
public:
    /// Updates the index first. For a read-only archive, what is missing is built in a temporary file.
    explicit Index(const QString& archivePath, const Progress& progress = {});
    /// Indexes the archive under other concepts, in a temporary file.
    Index(const QString& archivePath, const Vocabulary& vocabulary, const Progress& progress = {});
    ~Index();

    QString archivePath() const;
    const std::vector<Video>& videos() const;
    /// The labels and the narrower classes that the archive has.
    QStringList labels() const;
    QStringList classes() const;

    const Catalogue& catalogue() const;
    const Vocabulary& vocabulary() const;
    /// For one thread. It is lent again once released, and must not outlive the index.
    std::shared_ptr<IndexConnection> connect() const;
    /// The same archive without re-identification or with hand-set rules alone, built on first use.
    const Index& ablated(bool reidentification, bool learnedConcepts, const Progress& progress) const;

private:
    friend void updateIndex(const QString& archivePath, const Progress& progress);
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace stakeout
