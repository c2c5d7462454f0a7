#include "ui/intake/track_intake.h"

#include "archive/archive.h"
#include "formats/readers.h"
#include "ui/common/controls.h"
#include "ui/common/fields.h"
#include "ui/common/file_choosers.h"
#include "ui/common/form_dialog.h"
#include "ui/session/session.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>

namespace stakeout::ui {

TrackIntake::TrackIntake(Session& session, QWidget* window) : m_session(session), m_window(window) {}

void TrackIntake::take(const QStringList& paths, const workflows::ImportOptions& options) {
    using Outcome = std::pair<void (TrackIntake::*)(const Attempt&), QString>;
    const auto work = [=, archive = m_session.inventory().path](const Progress& progress) -> Outcome {
        try {
            return {&TrackIntake::report, workflows::importTracks(archive, paths, options, progress).summary()};
        } catch (const workflows::ImportNeedsRate& error) {
            return {&TrackIntake::askForRate, error.message()};
        } catch (const workflows::ImportNeedsFormat& error) {
            return {&TrackIntake::askForFormat, error.message()};
        } catch (const archive::VideoConflict& error) {
            return {&TrackIntake::askToReplace, error.message()};
        }
    };
    m_session.stopWatchingDuringTasks();
    m_session.tasks().add(tr("Importing tracks"), work, [=, this](const Outcome& outcome) {
        (this->*outcome.first)({paths, options, outcome.second});
    });
}

void TrackIntake::report(const Attempt& attempt) {
    emit m_session.noticed(attempt.message);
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
