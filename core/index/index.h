#pragma once

#include "index/weights.h"
#include "scene/mark.h"
#include "scene/progress.h"
#include "scene/video.h"
#include "scene/zone.h"

#include <QStringList>

#include <memory>

namespace stakeout::vocabulary {
struct Vocabulary;
} // namespace stakeout::vocabulary

namespace stakeout::index {

class IndexConnection;
struct Catalogue;

/// Rebuilds whatever part of an archive's index is stale or missing. Call it after adding or removing videos.
void updateIndex(const QString& archivePath, const Progress& progress = {});

/// What search reads of an archive, as it was when opened, whatever is written since. Any number of threads may share
/// one.
class Index {
public:
    /// Updates the index first. For a read-only archive, what is missing is built in a temporary file.
    explicit Index(const QString& archivePath, const Progress& progress = {});
    /// Indexes the archive under other concepts, in a temporary file.
    Index(const QString& archivePath, const vocabulary::Vocabulary& vocabulary, const Progress& progress = {});
    ~Index();

    QString archivePath() const;
    const std::vector<Video>& videos() const;
    /// The labels and the narrower classes that the archive has.
    QStringList labels() const;
    QStringList classes() const;

    std::vector<Camera> cameras() const;
    /// Without the areas to ignore.
    std::vector<Zone> zones() const;
    std::vector<Mark> marks(const QString& query) const;
    std::vector<Event> events() const;

    /// An index keeps the archive's log from being emptied, so whoever keeps one for long calls this now and then.
    /// It moves to the newest state if that gives the same searches; only marks() and events() show it. False if the
    /// archive has changed and it could not.
    bool catchUp() const;

    const Catalogue& catalogue() const;
    const vocabulary::Vocabulary& vocabulary() const;
    /// For one thread. It is lent again once released, and must not outlive the index.
    std::shared_ptr<IndexConnection> connect() const;
    /// The same archive without re-identification or with hand-set rules alone, built on first use.
    const Index& ablated(bool reidentification, bool learnedConcepts, const Progress& progress) const;

private:
    struct State;
    explicit Index(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace stakeout::index
