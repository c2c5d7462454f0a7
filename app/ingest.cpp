#include "workflows/ingest.h"

#include "app/command.h"
#include "app/console.h"
#include "media/start_time.h"

#include <QDateTime>

namespace stakeout {
namespace {

class IngestCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive, which is created if absent."));
        arguments.add("footage", m_paths, Text::tr("Videos, folders of videos, or folders of numbered images."));
        arguments.add("--detector", m_options.detector,
                      Text::tr("“motion”, or a YOLOX model in ONNX. The default is YOLOX-S, downloaded on first use."));
        arguments.add("--no-download", m_noDownload, Text::tr("Use the motion detector if YOLOX-S is not cached."));
        arguments.add("--camera", m_options.camera, Text::tr("The camera. The default comes from each file's name."));
        arguments.add("--start", m_start,
                      Text::tr("When each camera's first file starts, as 2024-03-11T11:20:00; the rest follow it. "
                               "UTC, unless it has an offset or --time-zone is given."));
        arguments.add("--time-zone", m_options.timeZone,
                      Text::tr("The cameras' time zone, such as Europe/London, for --start and times in file names."));
        arguments.add("--fps", m_options.fps, 0.001, 1000, Text::tr("The frame rate of images and raw streams."));
        arguments.add("--replace", m_options.replace, Text::tr("Track known videos again. Their marks are kept."));
        arguments.add("--spcpe", m_options.spcpe, Text::tr("Refine the motion detector's outlines by SPCPE."));
        arguments.add("--threads", m_options.threads, 1, 1024, Text::tr("The default is one for each core."));
    }

    int run() override {
        m_options.mayDownload = !m_noDownload;
        if (!m_start.isEmpty()) {
            m_options.start = givenStart();
        }
        const IngestReport report = ingest(m_archive, m_paths, m_options, consoleProgress());
        for (const IngestedFile& file : report.files) {
            if (file.outcome == IngestedFile::Outcome::Skipped) {
                printNotice(Text::tr("Skipped %1. %2").arg(file.path, file.reason));
            } else if (file.outcome == IngestedFile::Outcome::Failed) {
                printNotice("stakeout: " + file.reason);
            }
        }
        printLine(report.summary());
        return report.count(IngestedFile::Outcome::Failed) > 0 ? 1 : 0;
    }

private:
    UtcTime givenStart() const {
        const QDateTime iso = QDateTime::fromString(m_start, Qt::ISODateWithMs);
        if (iso.isValid() && iso.timeSpec() != Qt::LocalTime) {
            return UtcTime(std::chrono::milliseconds(iso.toMSecsSinceEpoch()));
        }
        const QString spelled = iso.isValid() ? iso.toString(Qt::ISODate) : m_start;
        if (const std::optional<UtcTime> start = timeInName(spelled, m_options.timeZone)) {
            return *start + std::chrono::milliseconds(iso.isValid() ? iso.time().msec() : 0);
        }
        throw UsageError(
            Text::tr("--start: “%1” is not a date and time. Write it as 2024-03-11T11:20:00.").arg(m_start));
    }

    QString m_archive;
    QStringList m_paths;
    QString m_start;
    bool m_noDownload = false;
    IngestOptions m_options;
};

const Registered<IngestCommand> ingestCommand("ingest", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                          "Detect and track what is in footage."));

} // namespace
} // namespace stakeout
