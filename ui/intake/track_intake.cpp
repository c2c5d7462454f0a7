#include "ui/intake/track_intake.h"

#include "archive/archive.h"
#include "formats/readers.h"
#include "ui/common/controls.h"
#include "ui/common/fields.h"
#include "ui/common/file_choosers.h"
#include "ui/common/form_dialog.h"
#include "ui/intake/import_settings.h"
#include "ui/session/session.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QRegularExpression>

#include <mutex>

namespace stakeout::ui {

TrackIntake::TrackIntake(Session& session, QWidget* window) : m_session(session), m_window(window) {}

void TrackIntake::take(const QStringList& paths, const workflows::ImportOptions& options) {
    using Outcome = std::pair<void (TrackIntake::*)(const Attempt&), Attempt>;
    const auto work = [=, archive = m_session.inventory().path](const Progress& progress) -> Outcome {
        static const QRegularExpression readingOption("--(boxes|size|first-frame|track-fps|labels)");
        std::mutex mutex;
        QStringList doubts;
        Progress listening = progress;
        listening.onNotice = [&](const QString& sentence) {
            if (const std::scoped_lock lock(mutex); sentence.contains(readingOption)) {
                doubts.append(sentence);
            } else {
                progress.notice(sentence);
            }
        };
        try {
            const QString summary = workflows::importTracks(archive, paths, options, listening).summary();
            return {&TrackIntake::report, {paths, options, summary, doubts}};
        } catch (const workflows::ImportNeedsRate& error) {
            return {&TrackIntake::askForRate, {paths, options, error.message()}};
        } catch (const workflows::ImportNeedsFormat& error) {
            return {&TrackIntake::askForFormat, {paths, options, error.message()}};
        } catch (const archive::VideoConflict& error) {
            return {&TrackIntake::askToReplace, {paths, options, error.message()}};
        }
    };
    m_session.stopWatchingDuringTasks();
    m_session.tasks().add(tr("Importing tracks"), work,
                          [this](const Outcome& outcome) { (this->*outcome.first)(outcome.second); });
}

void TrackIntake::report(const Attempt& attempt) {
    emit m_session.noticed(attempt.message);
    if (!attempt.doubts.isEmpty()) {
        askAboutDoubts(attempt);
    }
}

void TrackIntake::askAboutDoubts(const Attempt& attempt) {
    auto* dialog = new FormDialog(m_window, tr("Check the Tracks"), attempt.doubts.join("\n\n"));
    const std::vector<ImportSetting> settings = addImportSettings(*dialog, attempt.doubts.join(' '));
    dialog->setCancelText(tr("&Keep as read"));
    dialog->addChoice(tr("&Import again"), [settings, this, again = attempt]() mutable {
        for (const ImportSetting& apply : settings) {
            apply(again.options);
        }
        // Only the videos that these files have just given are replaced.
        again.options.replace = true;
        take(again.paths, again.options);
    });
    dialog->open();
}

void TrackIntake::askForRate(const Attempt& attempt) {
    auto* dialog = new FormDialog(m_window, tr("Frame Rate"),
                                  tr("Nothing in %1 says how fast its frames follow. Give the rate, or choose the "
                                     "footage or the videos.csv that goes with the tracks.")
                                      .arg(QFileInfo(attempt.paths.first()).fileName()));
    const QDoubleSpinBox* rate = dialog->addField(tr("Frame rate"), frameRateField());
    dialog->addChoice(tr("&Import"), [rate, this, again = attempt]() mutable {
        again.options.fps = rate->value();
        take(again.paths, again.options);
    });
    dialog->addChoice(tr("Choose a &file…"), [attempt, this] {
        chooseFile(
            m_window, tr("Choose the Footage or videos.csv"), {}, [this, again = attempt](const QString& path) mutable {
                (path.endsWith(".csv", Qt::CaseInsensitive) ? again.options.videosCsv : again.options.footage) = path;
                take(again.paths, again.options);
            });
    });
    dialog->open();
}

void TrackIntake::askForFormat(const Attempt& attempt) {
    auto* dialog = new FormDialog(m_window, tr("Track Format"), attempt.message);
    const QComboBox* format =
        dialog->addField(tr("Format"), comboBox("format", tr("Format"), formats::trackFormatNames()));
    dialog->addChoice(tr("&Import"), [format, this, again = attempt]() mutable {
        again.options.format = format->currentText();
        take(again.paths, again.options);
    });
    dialog->open();
}

void TrackIntake::askToReplace(const Attempt& attempt) {
    auto* dialog = new FormDialog(m_window, tr("Replace Tracks?"),
                                  attempt.message + "\n\n" + tr("Replacing keeps the marks, but not the old tracks."));
    dialog->addDestructiveChoice(tr("&Replace"), [this, again = attempt]() mutable {
        again.options.replace = true;
        take(again.paths, again.options);
    });
    dialog->open();
}

} // namespace stakeout::ui
