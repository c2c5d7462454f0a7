#include "workflows/ingest.h"

#include "app/command.h"
#include "app/console.h"
#include "formats/date_text.h"
#include "workflows/ingest_preview.h"
#include "workflows/ingest_watch.h"

#include <cstdio>

namespace stakeout::app {
namespace {

using workflows::Shard;

class IngestCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive, which is created if absent."));
        arguments.add("footage", m_paths, Text::tr("Videos, folders of videos, or folders of numbered images."));
        arguments.add("--detector", m_options.detector,
                      Text::tr("“yolox-s”, “detr”, “motion” or a model's file. The default is the first of the three "
                               "that can be had; models are downloaded on first use."));
        arguments.add("--no-download", m_noDownload, Text::tr("Never download a model."));
        arguments.add("--camera", m_options.camera, Text::tr("The camera. The default comes from each file's name."));
        arguments.add("--pattern", m_options.pattern,
                      Text::tr("Where paths have their camera and time, such as {camera}/%Y%m%d/%H%M%S."));
        arguments.add("--dry-run", m_dryRun, Text::tr("Only show the cameras and times that were found."));
        arguments.add("--watch", m_watch, Text::tr("Go on adding files as a recorder finishes them, until Ctrl+C."));
        arguments.add("--start", m_start,
                      Text::tr("When each camera's first file starts, as 2024-03-11T11:20:00; the rest follow it. "
                               "UTC, unless it has an offset or --time-zone is given."));
        arguments.add("--time-zone", m_options.timeZone,
                      Text::tr("The cameras' time zone, such as Europe/London, for --start and times in file names."));
        arguments.add("--fps", m_options.fps, 0.001, 1000, Text::tr("The frame rate of images and raw streams."));
        arguments.add("--replace", m_options.replace, Text::tr("Track known videos again. Their marks are kept."));
        arguments.add("--spcpe", m_options.spcpe, Text::tr("Refine the motion detector's outlines by SPCPE."));
        arguments.add("--shard", m_shard, Text::tr("I/N takes only the I-th of N equal runs of the files."));
        arguments.add("--threads", m_options.threads, 1, 1024, Text::tr("The default is one for each core."));
    }

    int run() override {
        m_options.mayDownload = !m_noDownload;
        if (!m_start.isEmpty()) {
            m_options.start = givenStart();
        }
        if (!m_shard.isEmpty()) {
            m_options.shard = givenShard();
        }
        if (m_watch && (m_dryRun || m_options.replace || !m_shard.isEmpty())) {
            throw UsageError(Text::tr("--watch cannot go with --dry-run, --replace or --shard."));
        }
        if (m_dryRun) {
            printPreview(workflows::previewIngest(m_archive, m_paths, m_options, consoleProgress()));
            return 0;
        }
        if (m_watch) {
            watch();
            return 0;
        }
        const workflows::IngestReport report = workflows::ingest(m_archive, m_paths, m_options, consoleProgress());
        printReasons(report);
        printLine(report.summary());
        return report.count(workflows::IngestedFile::Outcome::Failed) > 0 ? 1 : 0;
    }

private:
    static void printReasons(const workflows::IngestReport& report) {
        constexpr int mostSkipsListed = 20;
        for (int skips = 0; const workflows::IngestedFile& file : report.files) {
            if (file.outcome == workflows::IngestedFile::Outcome::Skipped && ++skips <= mostSkipsListed) {
                printNotice(Text::tr("Skipped %1. %2").arg(file.path, file.reason));
            } else if (file.outcome == workflows::IngestedFile::Outcome::Failed) {
                printNotice("stakeout: " + file.reason);
            }
        }
    }

    static void printPreview(const workflows::IngestPreview& preview) {
        for (const QString& sentence : preview.notices) {
            printNotice(sentence);
        }
        for (const workflows::CameraPreview& camera : preview.cameras) {
            printLine(Text::tr("%1: files: %2 (new: %3), %4 to %5, %6")
                          .arg(camera.name, QString::number(camera.files), QString::number(camera.newFiles),
                               camera.timeText(camera.from), camera.timeText(camera.to), camera.gapsText()));
            printLine("    " + camera.firstPath);
        }
    }

    void watch() const {
        const auto print = [](const workflows::WatchNews& news) {
            printReasons(news.report);
            printLine(news.summary());
            std::fflush(stdout);
        };
        workflows::watchFootage(m_archive, m_paths, m_options, print, consoleProgress());
    }

    UtcTime givenStart() const {
        try {
            return formats::timeFromText(m_start, m_options.timeZone);
        } catch (const Error& error) {
            throw UsageError("--start: " + error.message());
        }
    }

    Shard givenShard() const {
        const Shard shard{m_shard.section(u'/', 0, 0).toInt(), m_shard.section(u'/', 1).toInt()};
        if (shard.number < 1 || shard.number > shard.count) {
            throw UsageError(Text::tr("--shard: write it as 2/8, for the second of eight."));
        }
        if (m_options.start) {
            throw UsageError(Text::tr("--start counts from a camera's first file, so it cannot go with --shard."));
        }
        return shard;
    }

    QString m_archive;
    QStringList m_paths;
    QString m_start;
    QString m_shard;
    bool m_noDownload = false;
    bool m_dryRun = false;
    bool m_watch = false;
    workflows::IngestOptions m_options;
};

const Registered<IngestCommand> ingestCommand("ingest", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                          "Detect and track what is in footage."));

} // namespace
} // namespace stakeout::app
