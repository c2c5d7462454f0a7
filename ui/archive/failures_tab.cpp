#include "ui/archive/failures_tab.h"

#include "archive/archive.h"
#include "ui/common/controls.h"
#include "ui/intake/footage_intake.h"
#include "ui/session/session.h"

#include <QTreeView>

namespace stakeout::ui {

FailuresTab::FailuresTab(Session& session, FootageIntake& intake)
    : m_session(session),
      m_files(new RecordModel<archive::FailedFile>(
          {{tr("File"), &archive::FailedFile::path},
           {tr("Kept"),
            [](const archive::FailedFile& file) { return file.partlyKept ? tr("In part") : tr("Nothing"); }},
           {tr("Reason"), &archive::FailedFile::reason}},
          this)),
      m_retry(
          makeAction(this, {"retryFiles", tr("Try again…")}, [&intake, this] { intake.takeAgain(selectedPaths()); })),
      m_forget(makeAction(this, {"forgetFiles", tr("Forget"), nullptr, {}, tr("Stop listing these files in Coverage")},
                          [this] { forget(); })) {
    build("failedFiles", tr("Failed files"), m_files, {m_retry, m_forget});
    table().setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(&session, &Session::inventoryChanged, this, &FailuresTab::invalidate);
}

QStringList FailuresTab::selectedPaths() const {
    QStringList paths;
    for (const QModelIndex& row : selectedRows()) {
        paths << m_files->recordAt(row)->path;
    }
    return paths;
}

void FailuresTab::fill() {
    m_files->setRecords(m_session.inventory().failedFiles);
}

void FailuresTab::updateCommands() {
    for (QAction* command : {m_retry, m_forget}) {
        command->setEnabled(m_session.isWritable() && !selectedRows().isEmpty());
    }
}

void FailuresTab::forget() {
    m_session.change([paths = selectedPaths()](archive::Archive& archive) {
        for (const QString& path : paths) {
            archive.forgetFailure(path);
        }
    });
}

} // namespace stakeout::ui
