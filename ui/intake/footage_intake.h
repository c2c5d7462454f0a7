#pragma once

#include "ui/intake/footage_watch.h"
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
    /// Ingests a recorder's folder, and then goes on adding what it writes.
    void takeAndWatch(const QString& folder);
    const FootageWatch& watch() const { return m_watch; }

private:
    enum class Purpose : std::uint8_t { Add, TrackAgain, Watch };

    void askForOptions(const QStringList& paths, Purpose purpose);
    void askAboutDownload(const QStringList& paths, workflows::IngestOptions options);
    void run(const QStringList& paths, const workflows::IngestOptions& options);
    void report(const workflows::IngestReport& outcome, const workflows::IngestOptions& options);
    void askForRate(const QStringList& paths, const workflows::IngestOptions& options);

    Session& m_session;
    QWidget* m_window;
    FootageWatch m_watch;
};

} // namespace stakeout::ui
