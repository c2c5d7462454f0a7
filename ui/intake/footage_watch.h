#pragma once

#include "ui/jobs/job.h"
#include "workflows/ingest_watch.h"

class QAction;

namespace stakeout::ui {

class Session;

/// Follows a recorder's folders while the archive is open, and again whenever it is opened, until it is switched off.
class FootageWatch : public QObject {
    Q_OBJECT

public:
    explicit FootageWatch(Session& session);

    /// Checked while it watches.
    QAction* action() const { return m_action; }
    /// Takes the place of the archive's earlier watch.
    void start(const QStringList& paths, const workflows::IngestOptions& options);
    /// For footage with no timestamps.
    void setRate(double fps);

signals:
    /// The user has switched it on, and has to say what to watch.
    void folderWanted();

private:
    QString settingsKey() const;
    void resume();
    void stop();
    void tell(const workflows::WatchNews& news);

    Session& m_session;
    QAction* m_action;
    std::map<QString, int> m_newReturns;
    Job m_job;
};

} // namespace stakeout::ui
