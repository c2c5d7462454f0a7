#include "ui/intake/cameras_found.h"

#include "media/frame_reader.h"
#include "ui/common/controls.h"
#include "ui/common/wording.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace stakeout::ui {
namespace {

constexpr QSize previewStillSize{96, 54};
enum PreviewColumn : std::uint8_t { StillColumn, CameraColumn, FilesColumn, TimesColumn, GapsColumn };

QLineEdit* nameFieldOf(const QTreeWidget& table, int row) {
    return table.itemWidget(table.topLevelItem(row), CameraColumn)->findChild<QLineEdit*>();
}

/// Null if it cannot be read, which the ingest will report.
QImage firstStillOf(const QString& path, std::optional<double> fps, QSize size, const Progress& progress) {
    try {
        const media::Footage footage(path, fps.value_or(1), {progress.stop});
        const std::optional<media::Picture> picture = media::FrameReader(footage, {.threads = 1}).next();
        return picture ? picture->image(media::Pixels::Screen, footage.size().scaled(size, Qt::KeepAspectRatio))
                       : QImage();
    } catch (const Error&) {
        return {};
    }
}

} // namespace

CamerasFound::CamerasFound(QString archive, QStringList paths, QWidget* parent)
    : QWidget(parent), m_archive(std::move(archive)), m_paths(std::move(paths)), m_table(new QTreeWidget),
      m_status(textLabel()), m_remarks(new QPlainTextEdit) {
    m_table->setObjectName("camerasFound");
    m_table->setAccessibleName(tr("Cameras found"));
    m_table->setHeaderLabels({QString(), tr("Camera"), tr("Files"), tr("From and to"), tr("Gaps")});
    m_table->setRootIsDecorated(false);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->setIconSize(previewStillSize);
    m_table->setMinimumHeight(100);
    for (int index = 0; const int width : {112, 180, 100, 200}) {
        m_table->setColumnWidth(index++, width);
    }
    m_remarks->setObjectName("cameraRemarks");
    m_remarks->setAccessibleName(tr("Remarks"));
    m_remarks->setReadOnly(true);
    m_remarks->setTabChangesFocus(true);
    m_remarks->setFixedHeight(84);
    m_remarks->hide();
    setLayout(column({m_status, m_table, m_remarks}, {0, 6, 0, 12}));
    setFixedSize(760, 320);
    connect(&m_planning, &Job::failed, this, [this](const QString& message) {
        m_stills.abandon();
        m_table->clear();
        m_status->clear();
        showRemarks({message});
        emit usableChanged(false);
    });
}

void CamerasFound::showFor(const workflows::IngestOptions& options) {
    m_status->setText(tr("Looking for cameras…"));
    emit usableChanged(true);
    m_planning.start(
        [options, archive = m_archive, paths = m_paths](const Progress& progress) {
            return workflows::previewIngest(archive, paths, options, progress);
        },
        [this, fps = options.fps](const workflows::IngestPreview& preview) { list(preview, fps); });
}

std::map<QString, QString> CamerasFound::corrections() const {
    std::map<QString, QString> names;
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        const QLineEdit* field = nameFieldOf(*m_table, row);
        if (const QString name = field->text().trimmed(); !name.isEmpty() && name != field->placeholderText()) {
            names[field->placeholderText()] = name;
        }
    }
    return names;
}

void CamerasFound::list(const workflows::IngestPreview& preview, std::optional<double> fps) {
    constexpr std::size_t mostListed = 200;
    const std::map<QString, QString> names = corrections();
    const std::vector cameras(preview.cameras.begin(),
                              preview.cameras.begin() + std::ptrdiff_t(std::min(preview.cameras.size(), mostListed)));
    m_table->clear();
    for (const workflows::CameraPreview& camera : cameras) {
        auto* item = new QTreeWidgetItem(m_table);
        item->setSizeHint(StillColumn, previewStillSize + QSize(8, 8));
        item->setText(FilesColumn,
                      countText(camera.files) + (camera.newFiles == camera.files
                                                     ? QString()
                                                     : u'\n' + tr("new: %1").arg(countText(camera.newFiles))));
        item->setText(TimesColumn, camera.timeText(camera.from) + u'\n' + camera.timeText(camera.to));
        item->setText(GapsColumn, camera.gapsText());
        item->setToolTip(StillColumn, plainTip(camera.firstPath));
        auto* name = new QLineEdit(names.contains(camera.name) ? names.at(camera.name) : camera.name);
        name->setPlaceholderText(camera.name);
        name->setAccessibleName(tr("Camera"));
        m_table->setItemWidget(item, CameraColumn, widgetOf(row({name}, {0, 0, 10, 0})));
    }
    m_status->setText(tr("Cameras found: %1. Type over a name to correct it. Two with one name become one.")
                          .arg(preview.cameras.size()));
    showRemarks(preview.notices);
    loadStills(cameras, fps);
}

void CamerasFound::showRemarks(const QStringList& remarks) {
    m_remarks->setPlainText(remarks.join(u'\n'));
    m_remarks->setVisible(!remarks.isEmpty());
}

void CamerasFound::loadStills(const std::vector<workflows::CameraPreview>& cameras, std::optional<double> fps) {
    m_stills.start(
        [cameras, fps, size = previewStillSize * devicePixelRatio(), this](const Progress& progress) {
            for (int row = 0; row < std::ssize(cameras); ++row) {
                progress.throwIfCancelled();
                m_stills.post(progress, [this, row, still = firstStillOf(cameras[row].firstPath, fps, size, progress)] {
                    m_table->topLevelItem(row)->setIcon(StillColumn, QPixmap::fromImage(still));
                });
            }
        },
        [] {});
}

} // namespace stakeout::ui
