#include "ui/archive/videos_tab.h"

#include "archive/archive.h"
#include "media/recording_timeline.h"
#include "ui/common/controls.h"
#include "ui/common/fields.h"
#include "ui/common/file_choosers.h"
#include "ui/common/form_dialog.h"
#include "ui/common/wording.h"
#include "ui/intake/footage_intake.h"
#include "ui/session/session.h"
#include "workflows/upkeep.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTreeView>

namespace stakeout::ui {

VideosTab::VideosTab(Session& session, FootageIntake& intake)
    : m_session(session), m_videos(new RecordModel<Video>(columns(), this)), m_filter(new QLineEdit),
      m_overview(makeAction(this, {"showSightings", tr("What was seen")},
                            [this] { emit overviewWanted(selectedVideos().front().name); })),
      m_edit(makeAction(this, {"editVideo", tr("Edit…"), nullptr, {Qt::Key_F2}, tr("Set the camera or the start time")},
                        [this] { edit(); })),
      m_ingestAgain(makeAction(this, {"ingestAgain", tr("Ingest again…")},
                               [&intake, this] { intake.takeAgain(selectedFootage()); })),
      m_relink(makeAction(this, {"relink", tr("Relink…"), nullptr, {}, tr("Find moved footage by its content")},
                          [this] {
                              chooseFolder(this, tr("Where Is the Footage Now?"),
                                           [this](const QString& folder) { relink(folder); });
                          })),
      m_remove(
          makeAction(this, {"removeVideos", tr("Remove…"), nullptr, {Qt::Key_Delete}}, [this] { askToRemove(); })) {
    m_filter->setPlaceholderText(tr("Filter by video or camera"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    build("videos", tr("Videos"), m_videos, {m_overview, m_edit, m_ingestAgain, m_relink, m_remove}, m_filter);
    table().setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        table().clearSelection();
        filter();
    });
    connect(&session, &Session::inventoryChanged, this, &VideosTab::invalidate);
    connect(table().selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (selectedRows().size() == 1) {
            emit videoChosen(selectedVideos().front().name);
        }
    });
}

std::vector<RecordModel<Video>::Column> VideosTab::columns() const {
    const auto start = [this](const Video& video) {
        return video.start ? m_session.inventory().timeOf(video.name, Frame(0)) : tr("Unknown");
    };
    const auto picture = [](const Video& video) {
        return tr("%1×%2, %3 fps").arg(video.width).arg(video.height).arg(QLocale().toString(video.fps, 'g', 4));
    };
    const auto tracksFrom = [](const Video& video) {
        return video.lackedModel ? tr("%1, for want of a model").arg(video.detector)
                                 : dotted({video.detector, video.precision});
    };
    return {{tr("Video"), &Video::name},
            {tr("Camera"), &Video::camera},
            {tr("Start"), start},
            {tr("Length"), [](const Video& video) { return media::elapsedText(video.duration()); }},
            {tr("State"), [this](const Video& video) { return stateOf(video); }},
            {tr("Picture"), picture},
            {tr("Tracks from"), tracksFrom}};
}

QString VideosTab::stateOf(const Video& video) const {
    if (video.path.isEmpty()) {
        return tr("Tracks only");
    }
    if (m_withMissingFootage.contains(video.name)) {
        return tr("Footage missing");
    }
    const std::vector<archive::FailedFile>& failures = m_session.inventory().failedFiles;
    const auto failure = std::ranges::find(failures, video.path, &archive::FailedFile::path);
    return failure != failures.end() && failure->partlyKept ? tr("Read in part") : tr("Complete");
}

std::vector<Video> VideosTab::selectedVideos() const {
    std::vector<Video> videos;
    for (const QModelIndex& row : selectedRows()) {
        videos.push_back(*m_videos->recordAt(row));
    }
    return videos;
}

QStringList VideosTab::selectedFootage() const {
    QStringList paths;
    for (const Video& video : selectedVideos()) {
        if (!video.path.isEmpty() && !m_withMissingFootage.contains(video.name)) {
            paths << video.path;
        }
    }
    return paths;
}

void VideosTab::fill() {
    filter();
    if (m_session.isOpen()) {
        m_session.reader().run(workflows::videosWithMissingFootage, [this](const std::vector<Video>& missing) {
            m_withMissingFootage.clear();
            for (const Video& video : missing) {
                m_withMissingFootage.insert(video.name);
            }
            filter();
            updateCommands();
        });
    }
}

void VideosTab::filter() {
    std::vector<Video> shown = m_session.inventory().videos;
    std::erase_if(shown, [text = m_filter->text().trimmed()](const Video& video) {
        return !video.name.contains(text, Qt::CaseInsensitive) && !video.camera.contains(text, Qt::CaseInsensitive);
    });
    m_videos->setRecords(std::move(shown));
}

void VideosTab::updateCommands() {
    const qsizetype selected = selectedRows().size();
    const bool mayChange = m_session.isWritable();
    m_overview->setEnabled(selected == 1);
    m_edit->setEnabled(mayChange && selected > 0);
    m_ingestAgain->setEnabled(mayChange && !selectedFootage().isEmpty());
    m_relink->setEnabled(mayChange && !m_withMissingFootage.isEmpty());
    m_remove->setEnabled(mayChange && selected > 0);
}

void VideosTab::edit() {
    const std::vector<Video> videos = selectedVideos();
    const Video& first = videos.front();
    auto* dialog = new FormDialog(this, tr("Edit Video"),
                                  videos.size() == 1
                                      ? tr("%1. Give the start as the camera's own clock showed it.").arg(first.name)
                                      : tr("Move %n video(s) to a camera.", nullptr, int(videos.size())));
    const QComboBox* camera =
        dialog->addField(tr("Camera"), cameraField(m_session.inventory().cameraNames(), first.camera));
    QLineEdit* start = videos.size() == 1 ? dialog->addField(tr("New start"), new QLineEdit) : nullptr;
    if (start) {
        start->setObjectName("start");
        start->setPlaceholderText(tr("Such as 2024-05-17 14:30:00. Empty leaves it."));
    }
    dialog->addChoice(tr("&Save"), [=, this] {
        m_session.change([videos, name = camera->currentText().trimmed(),
                          time = start ? start->text().trimmed() : QString()](archive::Archive& archive) {
            for (const Video& video : videos) {
                workflows::correctVideo(archive, video.name, name, time);
            }
        });
    });
    dialog->open();
}

void VideosTab::askToRemove() {
    std::vector<VideoId> ids;
    std::ranges::transform(selectedVideos(), std::back_inserter(ids), &Video::id);
    const auto remove = [ids, path = m_session.inventory().path, this] {
        m_session.tasks().add(
            tr("Removing videos"), [=](const Progress& progress) { workflows::removeVideos(path, ids, progress); },
            [] {});
    };
    // On the writer, so that marks still on their way are counted.
    m_session.writer().run([ids](archive::Archive& archive) { return workflows::removalQuestion(archive, ids); },
                           [remove, this](const QString& question) {
                               auto* dialog = new FormDialog(this, tr("Remove from the Archive"), question);
                               dialog->addDestructiveChoice(tr("&Remove"), remove);
                               dialog->open();
                           });
}

void VideosTab::relink(const QString& folder) {
    m_session.tasks().add(
        tr("Looking for the footage"),
        [folder, path = m_session.inventory().path](const Progress& progress) {
            return workflows::relinkFootage(path, {folder}, progress).summary();
        },
        [this](const QString& summary) { emit m_session.noticed(summary); });
}

} // namespace stakeout::ui
