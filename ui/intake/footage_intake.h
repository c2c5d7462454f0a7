#pragma once

#include "workflows/ingest.h"

#include <QObject>

namespace stakeout::ui {

class Session;

/// Ingests footage into the open archive, asking for whatever the files do not say.
class FootageIntake : public QObject {
    Q_OBJECT

public:
    FootageIntake(Session& session, QWidget* window);

    void take(const QStringList& paths);
    /// Tracks footage that the archive already has. Its marks are kept.
    void takeAgain(const QStringList& paths);

private:
    void askForOptions(const QStringList& paths, bool again);
    void askAboutDownload(const QStringList& paths, workflows::IngestOptions options);
    void run(const QStringList& paths, const workflows::IngestOptions& options);
    void report(const workflows::IngestReport& outcome, const workflows::IngestOptions& options);
    void askForRate(const QStringList& paths, const workflows::IngestOptions& options);

    Session& m_session;
    QWidget* m_window;
};

} // namespace stakeout::ui
