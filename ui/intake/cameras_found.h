#pragma once

#include "ui/jobs/job.h"
#include "workflows/ingest_preview.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace stakeout::ui {

/// The cameras that an ingest would find, each with a still. Their names can be edited.
class CamerasFound : public QWidget {
    Q_OBJECT

public:
    CamerasFound(QString archive, QStringList paths, QWidget* parent = nullptr);

    /// Works the cameras out again, off the UI thread.
    void showFor(const workflows::IngestOptions& options);
    /// A value for IngestOptions::cameraNames.
    std::map<QString, QString> corrections() const;

signals:
    /// False after options with which an ingest would fail.
    void usableChanged(bool usable);

private:
    void list(const workflows::IngestPreview& preview, std::optional<double> fps);
    void showRemarks(const QStringList& remarks);
    void loadStills(const std::vector<workflows::CameraPreview>& cameras, std::optional<double> fps);

    QString m_archive;
    QStringList m_paths;
    QTreeWidget* m_table;
    QLabel* m_status;
    QPlainTextEdit* m_remarks;
    Job m_planning;
    Job m_stills;
};

} // namespace stakeout::ui
