#include "ui/common/file_choosers.h"

#include <QFileDialog>
#include <QSettings>

namespace stakeout::ui {
namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filter, QFileDialog::FileMode mode,
                        std::function<void(const QStringList&)> onChosen) {
    static const QString folderKey = QStringLiteral("lastFolder");
    auto* dialog = new QFileDialog(parent, title, QSettings().value(folderKey).toString(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::accepted, parent, [dialog, onChosen = std::move(onChosen)] {
        QSettings().setValue(folderKey, dialog->directory().path());
        onChosen(dialog->selectedFiles());
    });
    return dialog;
}

auto withFirstPath(std::function<void(const QString&)> onChosen) {
    return [onChosen = std::move(onChosen)](const QStringList& paths) { onChosen(paths.first()); };
}

QFileDialog* saveDialog(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                        std::function<void(const QString&)> onChosen) {
    QFileDialog* dialog = fileDialog(parent, title, filter, QFileDialog::AnyFile, withFirstPath(std::move(onChosen)));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    return dialog;
}

} // namespace

void chooseFiles(QWidget* parent, const QString& title, const QString& filter,
                 std::function<void(const QStringList&)> onChosen) {
    fileDialog(parent, title, filter, QFileDialog::ExistingFiles, std::move(onChosen))->open();
}

void chooseFile(QWidget* parent, const QString& title, const QString& filter,
                std::function<void(const QString&)> onChosen) {
    fileDialog(parent, title, filter, QFileDialog::ExistingFile, withFirstPath(std::move(onChosen)))->open();
}

void chooseFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> onChosen) {
    QFileDialog* dialog = fileDialog(parent, title, {}, QFileDialog::Directory, withFirstPath(std::move(onChosen)));
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void chooseNewFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                   std::function<void(const QString&)> onChosen) {
    saveDialog(parent, title, filter, suggestedName, std::move(onChosen))->open();
}

void chooseNewOrExistingFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                             std::function<void(const QString&)> onChosen) {
    QFileDialog* dialog = saveDialog(parent, title, filter, suggestedName, std::move(onChosen));
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->open();
}

} // namespace stakeout::ui
