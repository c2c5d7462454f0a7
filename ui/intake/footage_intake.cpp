#include "ui/intake/footage_intake.h"

#include "ui/common/fields.h"
#include "ui/common/file_choosers.h"
#include "ui/common/form_dialog.h"
#include "ui/intake/cameras_found.h"
#include "ui/session/session.h"
#include "workflows/detector_choice.h"
#include "workflows/track_again.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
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

FootageIntake::FootageIntake(Session& session, QWidget* window)
    : m_session(session), m_window(window), m_watch(session) {}

void FootageIntake::take(const QStringList& paths) {
    askForOptions(paths, Purpose::Add);
}

void FootageIntake::takeAgain(const QStringList& paths) {
    askForOptions(paths, Purpose::TrackAgain);
}

void FootageIntake::takeAndWatch(const QString& folder) {
    askForOptions({folder}, Purpose::Watch);
}

void FootageIntake::askForOptions(const QStringList& paths, Purpose purpose) {
    const bool again = purpose == Purpose::TrackAgain;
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
    const auto chosen = [=] {
        return workflows::IngestOptions{.detector = detector->currentData().toString(),
                                        .camera = camera->currentText().trimmed(),
                                        .replace = again,
                                        .timeZone = zone->currentData().toString()};
    };
    const auto go = [paths, this](const workflows::IngestOptions& options) {
        QSettings().setValue(detectorSetting, options.detector);
        askAboutDownload(paths, options);
    };
    if (again) {
        dialog->addChoice(tr("&Ingest"), [=] { go(chosen()); });
        dialog->open();
        return;
    }
    QLineEdit* pattern = dialog->addField(tr("Pattern"), new QLineEdit);
    pattern->setObjectName("pattern");
    pattern->setPlaceholderText(tr("Only if the cameras or times below are wrong, such as {camera}/%Y%m%d/%H%M%S"));
    QCheckBox* watch = dialog->addField({}, new QCheckBox(tr("Go on adding files as the recorder finishes them")));
    watch->setObjectName("keepWatching");
    watch->setChecked(purpose == Purpose::Watch);
    watch->setEnabled(std::ranges::any_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); }));
    auto* found = new CamerasFound(m_session.inventory().path, paths);
    dialog->addWideField(found);
    const auto withPattern = [=] {
        workflows::IngestOptions options = chosen();
        options.pattern = pattern->text().trimmed();
        return options;
    };
    const QPushButton* ingest = dialog->addChoice(tr("&Ingest"), [=] {
        workflows::IngestOptions options = withPattern();
        options.cameraNames = found->corrections();
        options.followsChanges = watch->isChecked();
        go(options);
    });
    const auto refresh = [=] { found->showFor(withPattern()); };
    connect(found, &CamerasFound::usableChanged, ingest, &QWidget::setEnabled);
    connect(camera, &QComboBox::currentTextChanged, found, refresh);
    connect(zone, &QComboBox::currentIndexChanged, found, refresh);
    connect(pattern, &QLineEdit::textChanged, found, refresh);
    refresh();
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
        [paths, options, archive = m_session.inventory().path, this](const workflows::IngestReport& outcome) {
            report(outcome, options);
            if (options.followsChanges && archive == m_session.inventory().path) {
                m_watch.start(paths, options);
            }
        });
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
        if (std::exchange(withRate.followsChanges, false)) {
            m_watch.setRate(rate->value());
        }
        run(paths, withRate);
    });
    dialog->open();
}

} // namespace stakeout::ui
