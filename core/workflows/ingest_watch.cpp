#include "workflows/ingest_watch.h"

#include "archive/archive.h"
#include "index/index.h"
#include "media/path_forms.h"
#include "query/query_file.h"
#include "search/search.h"
#include "workflows/detector_choice.h"
#include "workflows/ingest_plan.h"
#include "workflows/video_names.h"

#include <QFileInfo>

#include <set>
#include <thread>

namespace stakeout::workflows {
namespace {

using WatchClock = std::chrono::steady_clock;

std::map<QString, int> returnsIn(const QString& archivePath, const std::set<QString>& videos,
                                 const Progress& progress) {
    constexpr int mostCounted = 10'000;
    const archive::Archive archive(archivePath, archive::Archive::Mode::ReadOnly);
    const std::vector<archive::SavedQuery> queries = archive.savedQueries();
    std::map<QString, int> counts;
    if (queries.empty()) {
        return counts;
    }
    const index::Index index(archivePath, {progress.stop});
    const auto isNew = [&](const Volume& volume) { return videos.contains(volume.video); };
    for (const archive::SavedQuery& saved : queries) {
        try {
            const query::Query query = query::queryFromJson(saved.json.toUtf8(), saved.name);
            for (const Return& found : search::search(index, query, {.top = mostCounted}, {progress.stop}).returns) {
                if (found.score >= search::weakScore &&
                    (isNew(found.volume) || std::ranges::any_of(found.parts, isNew))) {
                    ++counts[saved.name];
                }
            }
        } catch (const Error& error) {
            progress.notice(error.message());
        }
    }
    return counts;
}

// In short sleeps, since a stop may come from a signal handler, which cannot wake a thread.
void pauseWatch(WatchClock::duration time, const Progress& progress) {
    const WatchClock::time_point end = WatchClock::now() + time;
    while (WatchClock::now() < end && !progress.stop.stop_requested()) {
        std::this_thread::sleep_until(std::min(end, WatchClock::now() + std::chrono::milliseconds(100)));
    }
}

/// As one ingest would, whichever of two namesakes is finished first.
void nameInOrderOfPath(std::vector<FootageSource>& sources) {
    std::set<QString> taken;
    for (FootageSource& source : sources) {
        source.name =
            freeVideoName(source.name, source.path, [&](const QString& name) { return taken.contains(name); });
        taken.insert(source.name);
    }
}

class FolderWatch {
public:
    FolderWatch(QString archivePath, QStringList paths, IngestOptions options, const Progress& progress, WatchPace pace)
        : m_archivePath(std::move(archivePath)), m_paths(std::move(paths)), m_options(std::move(options)),
          m_progress(progress), m_pace(pace), m_choice(m_options, progress) {
        m_progress.onNotice = [this, tell = progress.onNotice](const QString& sentence) {
            if (tell && m_said.insert(sentence).second) {
                tell(sentence);
            }
        };
        archive::Archive(m_archivePath, archive::Archive::Mode::CreateIfAbsent).requireWritable();
    }

    /// Long enough that little time goes on what is done again and again: listing, tracking a growing reel, searching.
    WatchClock::duration timeToNextLook() const {
        return m_pace.betweenLooks + 10 * m_listingTime +
               std::min<WatchClock::duration>(5 * m_repeatedTime, std::chrono::minutes(1));
    }

    /// Nothing if nothing was added.
    std::optional<WatchNews> look() {
        const WatchClock::time_point begun = WatchClock::now();
        const std::vector<FootageSource> found = listFootage();
        const WatchClock::time_point now = WatchClock::now();
        m_listingTime = now - begun;
        m_repeatedTime = {};
        std::map<QString, Sighting> sightings;
        std::set<QString> due;
        for (const FootageSource& source : found) {
            const auto before = m_sightings.find(source.path);
            const bool isSame = before != m_sightings.end() && before->second.stamp == source.stamp;
            const Sighting sighting = isSame ? before->second : Sighting{source.stamp, now + m_pace.rest};
            if (sightings[source.path] = sighting; isSame && sighting.due <= now) {
                due.insert(source.path);
            }
        }
        m_sightings = std::move(sightings);
        try {
            return due.empty() ? std::nullopt : take(found, due);
        } catch (const Error& error) {
            m_progress.notice(error.message());
            for (const QString& path : due) {
                m_sightings.at(path).due = now + m_pace.rest;
            }
            return std::nullopt;
        }
    }

private:
    struct Sighting {
        archive::FileStamp stamp;
        /// When to ingest it, if it stays as it is.
        WatchClock::time_point due;
        bool wasTaken = false;

        bool isStored() const { return due == WatchClock::time_point::max(); }
    };

    std::vector<FootageSource> listFootage() {
        QStringList present;
        for (const QString& path : std::as_const(m_paths)) {
            const QString sentence = Text::tr("%1 is not there. It is watched again when it comes back.").arg(path);
            if (QFileInfo::exists(path)) {
                present << path;
                m_said.erase(sentence);
            } else {
                m_progress.notice(sentence);
            }
        }
        return footageIn(present, m_progress);
    }

    std::optional<WatchNews> take(const std::vector<FootageSource>& found, const std::set<QString>& due) {
        // An archive that has gone with its disk must not be made anew.
        archive::Archive(m_archivePath).requireWritable();
        IngestPlan plan = planIngest(m_archivePath, found, m_options);
        nameInOrderOfPath(plan.sources);
        std::set<std::pair<QString, std::optional<UtcTime>>> growingReels;
        for (const FootageSource& source : plan.sources) {
            if (due.contains(source.path)) {
                growingReels.emplace(source.camera, source.reelStart);
            }
        }
        // New files join the reels of earlier ones, and the user's start counts from the first file.
        std::erase_if(plan.sources, [&](const FootageSource& source) {
            const Sighting& sighting = m_sightings.at(source.path);
            const bool isJoined = sighting.isStored() && growingReels.contains({source.camera, source.reelStart});
            return !due.contains(source.path) && !isJoined && !(m_options.start && sighting.wasTaken);
        });
        const WatchClock::time_point begun = WatchClock::now();
        const IngestReport report = ingestPlanned(m_archivePath, plan, m_options, m_choice, m_progress);
        const auto repeated = std::ranges::count_if(report.files, &IngestedFile::joinedNewFiles);
        m_repeatedTime = (WatchClock::now() - begun) * repeated /
                         std::max<std::int64_t>(1, repeated + report.count(IngestedFile::Outcome::Done));
        WatchNews news{{report.detector}};
        for (const IngestedFile& file : report.files) {
            Sighting& sighting = m_sightings.at(file.path);
            const bool hasFailed = file.outcome == IngestedFile::Outcome::Failed;
            if (file.outcome == IngestedFile::Outcome::Done) {
                m_added.insert(file.video);
            }
            // An empty file is most often one that the recorder has only just opened.
            if (file.outcome == IngestedFile::Outcome::Done ||
                (hasFailed && !sighting.wasTaken && sighting.stamp.bytes > 0)) {
                news.report.files.push_back(file);
            }
            sighting.wasTaken = true;
            sighting.due = hasFailed ? WatchClock::now() + m_pace.beforeRetry : WatchClock::time_point::max();
        }
        if (news.report.files.empty()) {
            return std::nullopt;
        }
        const WatchClock::time_point ingested = WatchClock::now();
        news.newReturns = returnsIn(m_archivePath, m_added, m_progress);
        m_repeatedTime += WatchClock::now() - ingested;
        return news;
    }

    QString m_archivePath;
    QStringList m_paths;
    IngestOptions m_options;
    Progress m_progress;
    WatchPace m_pace;
    DetectorChoice m_choice;
    std::map<QString, Sighting> m_sightings;
    WatchClock::duration m_listingTime{0};
    WatchClock::duration m_repeatedTime{0};
    std::set<QString> m_added;
    /// Each notice is given once.
    std::set<QString> m_said;
};

} // namespace

QString WatchNews::summary() const {
    QStringList counts;
    for (const auto& [query, count] : newReturns) {
        counts << QStringLiteral("%1 (%2)").arg(query, QString::number(count));
    }
    return report.summary() +
           (counts.isEmpty() ? QString() : u' ' + Text::tr("New returns: %1.").arg(counts.join(u", ")));
}

void watchFootage(const QString& archivePath, const QStringList& paths, IngestOptions options,
                  const std::function<void(const WatchNews&)>& onNews, const Progress& progress, WatchPace pace) {
    archive::requireTimeZone(options.timeZone);
    if (!options.pattern.isEmpty()) {
        media::formOfPattern(options.pattern);
    }
    options.followsChanges = true;
    try {
        FolderWatch watch(archivePath, paths, std::move(options), progress, pace);
        while (!progress.stop.stop_requested()) {
            if (const std::optional<WatchNews> news = watch.look()) {
                onNews(*news);
            }
            // Looks, and not the file system's events, which network drives do not send.
            pauseWatch(watch.timeToNextLook(), progress);
        }
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace stakeout::workflows
