#include "ui/returns/exporter.h"

#include "archive/archive.h"
#include "query/query_file.h"
#include "ui/common/controls.h"
#include "ui/common/file_choosers.h"
#include "ui/common/form_dialog.h"
#include "ui/window/services.h"
#include "workflows/evidence.h"
#include "workflows/export.h"
#include "workflows/outputs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QFileInfo>

namespace stakeout::ui {
namespace {

struct ExportChoice {
    QString title;
    std::vector<int> positions;
};

std::vector<ExportChoice> exportChoices(const ReturnsModel& returns) {
    constexpr int page = 20;
    const std::vector<int> relevant = returns.positionsWith(feedback::Verdict::Relevant);
    std::vector<int> listed;
    for (int position = 0; position < returns.rowCount(); ++position) {
        if (returns.passesFilter(position)) {
            listed.push_back(position);
        }
    }
    std::vector<ExportChoice> choices{{Exporter::tr("Those marked relevant (%1)").arg(relevant.size()), relevant},
                                      {Exporter::tr("Return %1 alone").arg(returns.current() + 1), {returns.current()}},
                                      {Exporter::tr("The first %1 in the list").arg(page),
                                       {listed.begin(), listed.begin() + (std::ssize(listed) > page ? page : 0)}},
                                      {Exporter::tr("All in the list (%1)").arg(listed.size()), listed}};
    std::erase_if(choices, [](const ExportChoice& choice) { return choice.positions.empty(); });
    return choices;
}

} // namespace

Exporter::Exporter(Services& services, QWidget* window)
    : m_services(services), m_window(window),
      m_evidence(makeAction(this,
                            {"exportEvidence",
                             tr("&Export returns…"),
                             "export",
                             {Qt::CTRL | Qt::Key_E},
                             tr("Clips, a report, tables and a manifest to hand over")},
                            [this] { askAboutEvidence(); })),
      m_tracks(makeAction(this, {"exportTracks", tr("Export all trac&ks…")}, [this] {
          chooseNewFile(m_window, tr("Export Tracks"), tr("CSV files (*.csv)"), tr("tracks") + ".csv",
                        [this](const QString& path) { exportTracks(path); });
      })) {
    connect(&services.returns, &ReturnsModel::listingChanged, this, &Exporter::updateActions);
    connect(&services.session, &Session::footageChanged, this, &Exporter::updateActions);
    updateActions();
}

void Exporter::updateActions() {
    const Listing& listing = *m_services.returns.listing();
    m_evidence->setEnabled(!listing.returns.empty() && listing.kind != Listing::Kind::Blind);
    m_tracks->setEnabled(!m_services.session.inventory().videos.empty());
}

void Exporter::askAboutEvidence() {
    auto* dialog = new FormDialog(m_window, tr("Export Returns"),
                                  tr("Writes a folder with a report, the returns and marks as CSV and JSON, and a "
                                     "manifest with the SHA-256 of every source and clip."));
    const std::vector<ExportChoice> choices = exportChoices(m_services.returns);
    QComboBox* which = dialog->addField(tr("Returns"), new QComboBox);
    for (const ExportChoice& choice : choices) {
        which->addItem(choice.title);
    }
    QCheckBox* clips = dialog->addField({}, new QCheckBox(tr("&Clips, as recorded and with boxes drawn in")));
    clips->setChecked(true);
    const QCheckBox* allMarks =
        dialog->addField({}, new QCheckBox(tr("&All of the query's marks, not only those on these returns")));
    dialog->addChoice(tr("&Export…"), [=, this] {
        exportReturns(choices[which->currentIndex()].positions, clips->isChecked(), allMarks->isChecked());
    });
    // The positions would no longer be those of the same returns.
    connect(&m_services.returns, &ReturnsModel::modelReset, dialog, [dialog, this] {
        if (dialog->isVisible()) {
            dialog->reject();
            emit m_services.session.noticed(tr("The list changed, so nothing was exported. Try again."));
        }
    });
    dialog->open();
}

void Exporter::exportReturns(const std::vector<int>& positions, bool withClips, bool withAllMarks) {
    const SharedListing listing = m_services.returns.listing();
    std::vector<workflows::RankedReturn> chosen;
    chosen.reserve(positions.size());
    for (const int position : positions) {
        chosen.push_back({position + 1, m_services.returns.handedOverAt(position)});
    }
    query::Query query = m_services.searcher.query();
    query.name = m_services.book.query();
    const auto write = [=, searched = m_services.session.inventory().videos,
                        archive = m_services.session.inventory().path](const QString& folder,
                                                                       const Progress& progress) {
        return workflows::exportEvidence(archive, query, chosen, folder,
                                         {.clips = withClips,
                                          .allMarks = withAllMarks,
                                          .colours = listing->colours,
                                          .ranking = listing->returns,
                                          .searched = searched},
                                         progress);
    };
    writeFolder(tr("evidence"), tr("Exporting returns"), write);
}

void Exporter::exportCase(const QString& caseId, bool withClips, bool isRedacted) {
    const auto write = [=, archive = m_services.session.inventory().path](const QString& folder,
                                                                          const Progress& progress) {
        return workflows::exportCase(archive, caseId, folder, {.clips = withClips, .isRedacted = isRedacted}, progress);
    };
    // The last words that were typed may still be on their way to the archive.
    m_services.cases.whenSettled(
        [=, this] { writeFolder(isRedacted ? tr("case-redacted") : tr("case"), tr("Exporting the case"), write); });
}

void Exporter::writeFolder(const QString& stem, const QString& title, const FolderWriter& write) {
    const QString name = stem + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss");
    chooseNewOrExistingFile(m_window, tr("Name the New Folder"), {}, name, [=, this](const QString& folder) {
        m_services.session.tasks().add(title, std::bind_front(write, folder),
                                       [this](const QString& report) { emit reportWritten(report); });
    });
}

void Exporter::exportQuery(const query::Query& query, const QString& path, const std::function<void()>& onWritten) {
    const auto write = [=, archive = m_services.session.inventory().path](const Progress& progress) {
        workflows::requireSafeOutputs({.archive = archive, .outputs = {path}});
        query::writeQueryFile(query, path, progress);
    };
    m_services.session.tasks().add(tr("Saving the query"), write, onWritten);
}

void Exporter::exportTracks(const QString& path) {
    const QString list = QFileInfo(path).path() + '/' + QFileInfo(path).completeBaseName() + ".videos.csv";
    const auto write = [=, archivePath = m_services.session.inventory().path](const Progress& progress) {
        workflows::requireSafeOutputs({.archive = archivePath, .outputs = {path, list}});
        const archive::Archive archive(archivePath);
        workflows::exportArchiveToFile(archive, path, {}, progress);
        workflows::exportArchiveToFile(archive, list, {.format = "videos"}, progress);
    };
    m_services.session.tasks().add(tr("Exporting tracks"), write, [=, this] {
        emit m_services.session.noticed(
            tr("Wrote the tracks to %1, and the list of their videos to %2").arg(path, list));
    });
}

} // namespace stakeout::ui
