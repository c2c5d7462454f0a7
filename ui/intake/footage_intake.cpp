#include "ui/intake/footage_intake.h"

#include "ui/common/fields.h"
#include "ui/common/file_choosers.h"
#include "ui/common/form_dialog.h"
#include "ui/session/session.h"
#include "workflows/detector_choice.h"
#include "workflows/track_again.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QSettings>

namespace stakeout::ui {
namespace {

const QString detectorSetting = QStringLiteral("ingest/detector");

/// The current data is a value for IngestOptions::detector.
QComboBox* detectorField() {
    auto* field = new QComboBox;
    field->setObjectName("detector");
    field->addItem(FootageIntake::tr("Neural network where available (best)"), QString());
    field->addItem(FootageIntake::tr("Motion (finds only what moves)"), workflows::motionDetectorName);
    field->addItem(QStringLiteral("YOLOX-S"), QStringLiteral("yolox-s"));
    field->addItem(QStringLiteral("DETR"), QStringLiteral("detr"));
    field->addItem(FootageIntake::tr("A model file…"));
    const auto select = [field](const QString& detector) {
        if (field->findData(detector) < 0 && QFileInfo::exists(detector)) {
            field->insertItem(field->count() - 1, QFileInfo(detector).fileName(), detector);
        }
        field->setCurrentIndex(std::max(0, field->findData(detector)));
    };
    select(QSettings().value(detectorSetting).toString());
    QObject::connect(field, &QComboBox::activated, field, [=](int choice) {
        if (choice == field->count() - 1) {
            select(workflows::motionDetectorName);
            chooseFile(field->window(), FootageIntake::tr("Choose a Model"),
                       FootageIntake::tr("Models (*.onnx *.safetensors)"), select);
        }
    });
    return field;
}

} // namespace

FootageIntake::FootageIntake(Session& session, QWidget* window) : m_session(session), m_window(window) {}

void FootageIntake::take(const QStringList& paths) {
    askForOptions(paths, false);
}

void FootageIntake::takeAgain(const QStringList& paths) {
    askForOptions(paths, true);
}

void FootageIntake::askForOptions(const QStringList& paths, bool again) {
    const QString what = paths.size() == 1 ? tr("Find and track what moves in %1.").arg(QFileInfo(paths[0]).fileName())
                                           : tr("Find and track what moves in %n file(s).", nullptr, int(paths.size()));
    auto* dialog = new FormDialog(m_window, tr("Ingest Footage"),
                                  what + ' ' +
                                      (again ? tr("The new tracks replace the old ones, and marks are kept.")
                                             : tr("The footage stays where it is, and you can work meanwhile.")));
    const QComboBox* detector = dialog->addField(tr("Detector"), detectorField());
    QComboBox* camera = dialog->addField(tr("Camera"), cameraField(m_session.inventory().cameraNames()));
    camera->lineEdit()->setPlaceholderText(tr("From each file's name"));
    const QComboBox* zone = dialog->addField(tr("Time zone"), timeZoneField(tr("The camera's, or else UTC")));
    dialog->addChoice(tr("&Ingest"), [=, this] {
        QSettings().setValue(detectorSetting, detector->currentData());
        askAboutDownload(paths, {.detector = detector->currentData().toString(),
                                 .camera = camera->currentText().trimmed(),
                                 .replace = again,
                                 .timeZone = zone->currentData().toString()});
    });
    dialog->open();
}

void FootageIntake::askAboutDownload(const QStringList& paths, workflows::IngestOptions options) {
    const std::vector<workflows::ModelDownload> models = workflows::pendingModelDownloads(options.detector);
    if (models.empty()) {
        run(paths, options);
        return;
    }
    QStringList paragraphs;
    for (const workflows::ModelDownload& model : models) {
        const QString sentence = paragraphs.isEmpty()
                                     ? tr("The neural network needs %1 (%2, licensed under %3):\n%4")
                                     : tr("If that cannot be had, it takes %1 (%2, licensed under %3):\n%4");
        paragraphs << sentence.arg(model.name, QLocale().formattedDataSize(model.bytes, 0, QLocale::DataSizeSIFormat),
                                   model.licence, model.url);
    }
    paragraphs << tr("It would be downloaded once, and kept in %1. No footage leaves this computer.")
                      .arg(QFileInfo(models.front().destination).path());
    auto* dialog = new FormDialog(m_window, tr("Download a Model?"), paragraphs.join("\n\n"));
    dialog->addChoice(tr("Use &motion instead"), [=, this]() mutable {
        // With no model and no leave to fetch one, the default is motion, and the archive notes why.
        options.detector = workflows::isModelCached() ? workflows::motionDetectorName : QString();
        run(paths, options);
    });
    dialog->addChoice(tr("&Download"), [=, this]() mutable {
        options.mayDownload = true;
        run(paths, options);
    });
    dialog->open();
}

void FootageIntake::run(const QStringList& paths, const workflows::IngestOptions& options) {
    m_session.tasks().add(
        tr("Ingesting footage"),
        [=, archive = m_session.inventory().path](const Progress& progress) {
            return options.replace ? workflows::trackAgain(archive, paths, options, progress)
                                   : workflows::ingest(archive, paths, options, progress);
        },
        [options, this](const workflows::IngestReport& outcome) { report(outcome, options); });
}

void FootageIntake::report(const workflows::IngestReport& outcome, const workflows::IngestOptions& options) {
    QStringList withoutRate;
    QStringList failures;
    QString whyKept;
    for (const workflows::IngestedFile& file : outcome.files) {
        if (file.needsRate) {
            withoutRate << file.path;
        } else if (file.outcome == workflows::IngestedFile::Outcome::Failed) {
            failures << file.reason;
        } else if (file.outcome == workflows::IngestedFile::Outcome::Skipped && options.replace && whyKept.isEmpty()) {
            whyKept = ' ' + file.reason;
        }
    }
    if (withoutRate.size() < std::ssize(outcome.files)) {
        emit m_session.noticed(outcome.summary() + whyKept);
    }
    if (!failures.isEmpty()) {
        emit m_session.failed(outcome.summary() + ' ' + failures.join(' '));
    }
    if (!withoutRate.isEmpty()) {
        askForRate(withoutRate, options);
    }
}

void FootageIntake::askForRate(const QStringList& paths, const workflows::IngestOptions& options) {
    auto* dialog = new FormDialog(m_window, tr("Frame Rate"),
                                  tr("%1 has no timestamps. How fast do its frames follow? Every speed and time that "
                                     "search sees depends on it.")
                                      .arg(QFileInfo(paths.first()).fileName()));
    const QDoubleSpinBox* rate = dialog->addField(tr("Frame rate"), frameRateField());
    dialog->addChoice(tr("Ingest %n file(s)", nullptr, int(paths.size())), [=, this, withRate = options]() mutable {
        withRate.fps = rate->value();
        run(paths, withRate);
    });
    dialog->open();
}

} // namespace stakeout::ui
