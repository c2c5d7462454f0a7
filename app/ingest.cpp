#include "workflows/ingest.h"

#include "app/command.h"
#include "app/console.h"
#include "formats/date_text.h"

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
        const workflows::IngestReport report = workflows::ingest(m_archive, m_paths, m_options, consoleProgress());
        for (const workflows::IngestedFile& file : report.files) {
            if (file.outcome == workflows::IngestedFile::Outcome::Skipped) {
                printNotice(Text::tr("Skipped %1. %2").arg(file.path, file.reason));
            } else if (file.outcome == workflows::IngestedFile::Outcome::Failed) {
                printNotice("stakeout: " + file.reason);
            }
        }
        printLine(report.summary());
        return report.count(workflows::IngestedFile::Outcome::Failed) > 0 ? 1 : 0;
    }

private:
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
    workflows::IngestOptions m_options;
};

const Registered<IngestCommand> ingestCommand("ingest", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                          "Detect and track what is in footage."));

} // namespace
} // namespace stakeout::app
