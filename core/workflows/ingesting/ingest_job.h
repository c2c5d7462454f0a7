#pragma once

#include "archive/archive.h"
#include "workflows/detector_choice.h"
#include "workflows/ingest_plan.h"

#include <set>
#include <span>

namespace stakeout::workflows {

/// Takes a plan's files into an archive, a reel at a time. A fault of the footage is that file's outcome. One of the
/// archive or the model ends the job.
class IngestJob {
public:
    IngestJob(const QString& archivePath, const IngestPlan& plan, const IngestOptions& options,
              const DetectorChoice& choice, const Progress& progress);

    void run();
    archive::Archive& archive() { return m_archive; }
    /// Of the files that it has finished with, in the plan's order.
    std::vector<IngestedFile> outcomes() const;

private:
    struct ReelFile {
        const FootageSource* source = nullptr;
        Video video;
        /// Nothing if it has its tracks, and so is opened only if the reel has new files too.
        std::optional<media::Footage> footage;

        bool isKnown() const { return !footage; }
    };

    struct TrackedFile {
        TrackedVideo tracked;
        archive::FootageFingerprint fingerprint;
        QStringList damage;
        /// That of its whole reel.
        QByteArray history;
    };

    /// Has the frame indexes of a reel's new files remembered. Each takes some decoding, however short the file.
    void indexSideBySide(std::span<const std::size_t> positions) const;
    int threads() const;
    void take(const FootageSource& source);
    /// Nothing if it has failed, or is skipped and of no use to a reel.
    std::optional<ReelFile> open(const FootageSource& source, const QByteArray& sha256);
    bool continuesReel(const ReelFile& file) const;
    void finishReel();
    /// False if it could not be tracked, and then nothing is stored.
    bool trackAndStore(const std::vector<ReelFile>& reel, const Progress& progress);
    std::vector<TrackedFile> track(const std::vector<ReelFile>& reel, const Progress& progress) const;
    void store(const ReelFile& file, TrackedFile found);
    void skip(const Video& known, const FootageSource& source);
    /// False if `work` met a fault of the footage, which is then the outcome of `blamed`, unless that is null.
    bool attempt(const FootageSource* blamed, const std::function<void()>& work);

    bool isUnchanged(const FootageSource& source) const;
    QString nameFor(const FootageSource& source) const;
    QString freeNameFor(const FootageSource& source) const;
    void keepOverwrittenFootage(Video& video, const FootageSource& source);
    void remember(const Video& video);
    template <typename Key>
    const Video* knownBy(const std::map<Key, QString>& names, const Key& key) const;

    archive::Archive m_archive;
    const IngestPlan& m_plan;
    const IngestOptions& m_options;
    const DetectorChoice& m_choice;
    const Progress& m_progress;
    const std::map<QString, archive::FootageFile> m_files;
    std::map<QString, Video> m_known;
    std::map<QByteArray, QString> m_namesByContent;
    std::map<QString, QString> m_namesByPath;
    std::set<QString> m_failedPaths;
    std::vector<ReelFile> m_reel;
    bool m_hasFailedSinceReel = false;
    std::map<const FootageSource*, IngestedFile> m_outcomes;
    double m_totalBytes = 1;
    /// Of the files that are finished with or in the reel.
    double m_takenBytes = 0;
};

} // namespace stakeout::workflows
