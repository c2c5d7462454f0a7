#pragma once

#include "archive/records.h"
#include "scene/error.h"
#include "scene/handover.h"
#include "scene/mark.h"
#include "scene/video.h"
#include "scene/zone.h"

#include <map>
#include <memory>

namespace stakeout::archive {

class Database;

/// The archive holds other content under that video's name.
class VideoConflict : public Error {
    using Error::Error;
};

/// One connection to an archive, for one thread at a time. Failures are thrown as Error.
/// Each change is whole and durable on return; a Transaction on database() makes several into one.
class Archive {
public:
    enum class Mode { CreateIfAbsent, MustExist, ReadOnly };

    explicit Archive(const QString& path, Mode mode = Mode::MustExist);
    Archive(Archive&&) noexcept;
    Archive& operator=(Archive&&) noexcept;
    ~Archive();

    QString path() const;
    bool isReadOnly() const;
    /// Throws the Error that a change to a read-only archive would.
    void requireWritable() const;
    /// For the other files of this folder.
    Database& database() const;
    int formatVersion() const;
    /// Differs after another connection has changed the archive, and between connections. It is cheap enough to poll.
    std::int64_t outsideChanges() const;
    /// A read-only connection may be held to the state in which it found the archive. Once there is a newer one, it
    /// is outdated: open the archive again, to see that state and to let its log be emptied.
    bool isOutdated() const;
    ArchiveCounts counts() const;
    ArchiveCounts counts(VideoId video) const;

    /// Stores a video and its tracks whole, or not at all. The same content again changes nothing, and other content
    /// under its name is a VideoConflict. An empty camera is named after the video.
    VideoId addVideo(const TrackedVideo& tracked);
    /// Like addVideo, but takes the place of other tracks. Marks, events and the start belong to the footage: they stay
    /// if that is the same, or has only grown. Other footage gets a new id, and the earlier video, if it has marks or
    /// events, is set aside with them under another name.
    VideoId replaceVideo(const TrackedVideo& tracked);
    /// Its marks and true events go with it.
    void removeVideo(VideoId video);
    /// Ordered by name.
    std::vector<Video> videos() const;
    std::optional<Video> video(VideoId id) const;
    std::optional<Video> videoNamed(const QString& name) const;
    /// Nothing if the video is gone.
    std::optional<std::int64_t> revisionOf(VideoId video) const;
    void setVideoStart(VideoId video, std::optional<UtcTime> start, StartSource source = StartSource::User);
    void setVideoCamera(VideoId video, const QString& camera);
    void setFootage(VideoId video, const QString& path, const QByteArray& sha256);
    std::optional<FootageFingerprint> footageFingerprint(const QByteArray& sha256) const;
    /// One that is there already stays, unless the new one knows what the file grew from.
    void addFootageFingerprint(const FootageFingerprint& fingerprint);
    /// False only where both files are known, and neither grew from the other.
    bool mayBeSameFootage(const QByteArray& sha256, const QByteArray& otherSha256) const;
    /// By path.
    std::map<QString, FootageFile> footageFiles() const;
    void setFootageFile(const QString& path, const FootageFile& file);

    /// The tracklets whose span meets `span`, with their boxes inside it and the nearest one on each side.
    std::vector<Tracklet> tracklets(VideoId video, std::optional<FrameSpan> span = std::nullopt) const;
    /// With its boxes chosen in the same way. Nothing if it is gone or does not meet `span`.
    std::optional<Tracklet> tracklet(TrackletId id, std::optional<FrameSpan> span = std::nullopt) const;
    /// Who left or took it. None if it is gone.
    std::vector<Handover> handovers(TrackletId id) const;

    std::vector<Camera> cameras() const;
    void setCamera(const Camera& camera);
    /// With the areas to ignore.
    std::vector<Zone> zones() const;
    /// Takes the place of the camera's zone of that name.
    void setZone(const Zone& zone);
    /// Whether there was one.
    bool removeZone(const QString& camera, const QString& name);

    std::vector<FailedFile> failedFiles() const;
    /// Storing a video with that path forgets the failure, so record damage after adding the video.
    void recordFailure(const FailedFile& failure);
    void forgetFailure(const QString& path);

    std::vector<SavedQuery> savedQueries() const;
    std::optional<SavedQuery> savedQuery(const QString& name) const;
    /// Takes the place of the query of that name.
    void saveQuery(const SavedQuery& query);
    /// Its marks follow it. The new name must be free.
    void renameQuery(const QString& from, const QString& to);
    /// Its marks stay, and return with the same query.
    void removeQuery(const QString& name);
    /// In the order first stored.
    std::vector<QueryVersion> queryVersions() const;
    void addQueryVersion(const QueryVersion& version);
    /// The names that have marks.
    QStringList markedQueries() const;

    /// In the order first made.
    std::vector<Mark> marks() const;
    std::vector<Mark> marks(const QString& query) const;
    /// The mark that putMark would replace: that of the same query, volume, author and purpose.
    std::optional<Mark> markLike(const Mark& mark) const;
    /// Returns the mark as stored, with its id, and the time now if it had none. To undo it, put back what markLike
    /// gave before, or remove it.
    Mark putMark(const Mark& mark);
    /// The time of this is remembered.
    void removeMark(MarkId id);
    /// One for each mark, in the order first made, and then one for each that has been cleared.
    std::vector<MarkChange> markChanges() const;
    /// Takes another archive's change, unless this one's is as late. Whether a mark came, went or changed.
    bool adoptIfLater(const MarkChange& change);
    /// The names under which marks have been cleared.
    QStringList queriesWithClearings() const;

    /// What truly happened, by video and frame.
    std::vector<Event> events() const;
    /// Events that are already there are not doubled.
    void addEvents(const std::vector<Event>& events);
    void removeEvents(const QString& activity);

    std::vector<SavedEvaluation> evaluations() const;
    void saveEvaluation(const SavedEvaluation& evaluation);
    void removeEvaluation(const QString& name);

private:
    std::unique_ptr<Database> m_database;
    std::int64_t m_changeOffset;
};

/// Throws unless it is an IANA name, or empty for UTC.
void requireTimeZone(const QString& name);

} // namespace stakeout::archive
